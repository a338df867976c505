#include "wording/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>

#include <algorithm>
#include <clocale>

namespace retinacast {

const std::vector<std::string>& Language::codes() {
    static const std::vector<std::string> codes{"en", "de", "es", "fr"};
    return codes;
}

std::string Language::preferredIn(const QLocale& locale) {
    for (const QString& tag : locale.uiLanguages()) {
        if (std::string code = tag.section(u'-', 0, 0).toStdString(); std::ranges::contains(codes(), code)) {
            return code;
        }
    }
    return "en";
}

Language::Language(const std::string& code) {
    std::setlocale(LC_NUMERIC, "C"); // Qt gave the C library the user's locale, and C libraries write files with it
    const bool isChosen = std::ranges::contains(codes(), code);
    const QString name = QString::fromStdString(isChosen ? code : preferredIn(QLocale::system()));
    if (name == u"en") {
        return;
    }
    if (const QLocale own(name); isChosen && own.language() != m_localeBefore.language()) {
        QLocale::setDefault(own);
    }
    if (m_qtWords.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qtWords);
    }
    if (m_ownWords.load(":/translations/retinacast_" + name)) {
        QCoreApplication::installTranslator(&m_ownWords);
    }
}

Language::~Language() {
    QLocale::setDefault(m_localeBefore);
}

} // namespace retinacast
