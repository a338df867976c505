#pragma once

#include <QLocale>
#include <QTranslator>

#include <string>
#include <vector>

namespace retinacast {

/// While it lives, tr() and translated() answer in one language, and so do Qt's own buttons and dialogs. It needs the
/// application object. Files are written the same in every language.
class Language {
public:
    /// "en", and then those with a catalogue.
    static const std::vector<std::string>& codes();

    /// The first of the locale's languages that is among the codes, or else "en".
    static std::string preferredIn(const QLocale& locale);

    /// Anything but one of the codes means the system's language. Numbers and dates follow QLocale(), except that a
    /// translation chosen against that locale brings its own: 03/04/2024 must not mean March in a French report.
    explicit Language(const std::string& code);
    ~Language();

private:
    QLocale m_localeBefore;
    QTranslator m_qtWords;
    QTranslator m_ownWords;
};

} // namespace retinacast
