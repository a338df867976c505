#include "shell/LanguageMenu.h"

#include "kit/Controls.h"
#include "wording/Language.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace retinacast {
namespace {

struct LanguageMenu {
    Q_DECLARE_TR_FUNCTIONS(LanguageMenu)
};

void choose(const QString& code, QWidget* window) {
    QSettings().setValue("language", code);
    auto* notice = new QMessageBox(QMessageBox::Information, LanguageMenu::tr("Language"),
                                   LanguageMenu::tr("The language changes when Retinacast is next started."),
                                   QMessageBox::Ok, window);
    notice->setInformativeText(translationNotice());
    notice->setObjectName("languageDialog");
    notice->setAttribute(Qt::WA_DeleteOnClose);
    notice->open();
}

} // namespace

std::string rememberedLanguage() {
    return QSettings().value("language").toString().toStdString();
}

QString translationNotice() {
    return LanguageMenu::tr("The translations were made by a language model. No clinician has checked them.");
}

void addLanguageMenu(QMenu* parent, QWidget* window) {
    QMenu* menu = parent->addMenu(LanguageMenu::tr("L&anguage"));
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& code, const QString& text) {
        group->addAction(addSwitch(menu, "language" + code.toUpper(), text, {},
                                   code.toStdString() == rememberedLanguage(),
                                   [code, window](bool) { choose(code, window); }));
    };
    add({}, LanguageMenu::tr("That of the &System"));
    // Each under its own name, for whoever cannot read the present one.
    add("en", QStringLiteral("Englis&h"));
    add("de", QStringLiteral("&Deutsch"));
    add("es", QStringLiteral("Es&pañol"));
    add("fr", QStringLiteral("&Français"));
}

} // namespace retinacast
