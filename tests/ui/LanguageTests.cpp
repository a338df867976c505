#include "report/Language.h"
#include "shell/Actions.h"
#include "shell/LanguageMenu.h"
#include "ui/Driver.h"

#include <QMenuBar>
#include <QSettings>
#include <gtest/gtest.h>

namespace retinacast::test {
namespace {

/// Of the menu and of those inside it. Fails where two entries of one menu share a mnemonic.
QStringList shortcutsOf(const QWidget& menu) {
    QStringList shortcuts;
    QMap<QKeySequence, QString> mnemonics;
    for (const QAction* entry : menu.actions()) {
        if (const QKeySequence key = QKeySequence::mnemonic(entry->text()); !key.isEmpty()) {
            EXPECT_EQ(mnemonics.value(key).toStdString(), "") << "clashes with " << entry->text().toStdString();
            mnemonics[key] = entry->text();
        }
        shortcuts << QKeySequence::listToString(entry->shortcuts());
        if (entry->menu() != nullptr) {
            shortcuts << shortcutsOf(*entry->menu());
        }
    }
    return shortcuts;
}

TEST(Languages, HaveTheSameShortcutsAndNoMnemonicTwiceInAMenu) {
    std::string english;
    for (const std::string& code : Language::codes()) {
        SCOPED_TRACE(code);
        const Language language(code);
        Driver driver;
        const std::string shortcuts = shortcutsOf(*driver.window().menuBar()).join(u'\n').toStdString();
        english = code == "en" ? shortcuts : english;
        EXPECT_EQ(shortcuts, english);
    }
}

TEST(Languages, TheChoiceHoldsFromTheNextStart) {
    {
        Driver driver;
        EXPECT_TRUE(actionOf(driver.window(), "language")->isChecked());
        driver.choose("languageES");
        EXPECT_NE(driver.shown("languageDialog"), nullptr);
    }
    const Language language(rememberedLanguage());
    Driver driver;
    EXPECT_EQ(driver.window().menuBar()->actions().first()->text().toStdString(), "&Archivo");
    EXPECT_TRUE(actionOf(driver.window(), "languageES")->isChecked());
    QSettings().remove("language");
}

} // namespace
} // namespace retinacast::test
