#include "report/Language.h"
#include "report/Wording.h"

#include <QCoreApplication>
#include <gtest/gtest.h>

namespace retinacast {
namespace {

std::string shown(const Message& message) {
    return translated(message).toStdString();
}

TEST(Languages, FollowTheLocaleAndFallBackToEnglish) {
    EXPECT_EQ(Language::preferredIn(QLocale("de_CH")), "de");
    EXPECT_EQ(Language::preferredIn(QLocale("es_MX")), "es");
    EXPECT_EQ(Language::preferredIn(QLocale("fr_CA")), "fr");
    EXPECT_EQ(Language::preferredIn(QLocale("ja_JP")), "en");
    EXPECT_EQ(Language::preferredIn(QLocale::c()), "en");
}

TEST(Languages, EachHasItsOwnCatalogueAndQts) {
    for (const auto& [code, eye, cancel] : {std::tuple("de", "Linkes Auge (OS)", "Abbrechen"),
                                            {"es", "Ojo izquierdo (OS)", "Cancelar"},
                                            {"fr", "Œil gauche (OS)", "Annuler"},
                                            {"en", "Left eye (OS)", "Cancel"}}) {
        const Language language(code);
        EXPECT_EQ(titleOf(Eye::Left).toStdString(), eye);
        EXPECT_EQ(QCoreApplication::translate("QPlatformTheme", "Cancel").toStdString(), cancel);
    }
}

TEST(Languages, AMessagesNumbersAndDatesFollowTheLocaleButItsStoredTextDoesNot) {
    const Language german("de");
    const Message approval("Approved the lesion, with %1 mm² of DDAF and %2 mm² of QDAF.", "≥ 1.234", 0.5);
    EXPECT_EQ(shown(approval), "Läsion freigegeben, mit ≥ 1,234 mm² DDAF und 0,5 mm² QDAF.");
    EXPECT_EQ(approval.text(), "Approved the lesion, with ≥ 1.234 mm² of DDAF and 0.5 mm² of QDAF.");
    EXPECT_EQ(shown(Message("Changed the date of series %1 from %2 to %3.", 1200, "-", "2024-03-04")),
              "Datum der Serie 1200 von - auf 04.03.2024 geändert.");
}

TEST(Languages, MessagesInsideMessagesAreTranslated) {
    const Language german("de");
    const Message cell("\"%1\" in the column \"%2\" %3", "1.5", "eye", Message("is neither OD nor OS."));
    const InputError error("a: b.csv", Message("line %1: %2", 7, cell));
    EXPECT_EQ(shown(Message("%1 The row is left out.", error.what())),
              "a: b.csv: Zeile 7: „1.5“ in der Spalte „eye“ ist weder OD noch OS. Die Zeile wird ausgelassen.");
}

TEST(Languages, EveryPatternIsRecognisedInsideAnother) {
    const Language french("fr");
    for (const char* pattern : {
#include "report/Messages.inc"
         }) {
        const Message message(pattern, 11, 12, 13, 14, 15);
        if (std::string_view(pattern).find_first_of("aeiou") != std::string_view::npos) {
            EXPECT_NE(shown(message), message.text());
            EXPECT_EQ(shown(Message("%1", message)), shown(message));
        }
    }
}

TEST(Languages, UsersTextStaysAsItIs) {
    const Language german("de");
    for (const std::string text : {"The eye is unknown.", "12.5", "2024-03-04", "mean", "%1 %2"}) {
        EXPECT_EQ(shown(Message("Reason: %1", text)), "Grund: " + text);
        EXPECT_EQ(shown(Message("Marked the visit as ungradable: %1", text)),
                  "Visite als nicht auswertbar markiert: " + text);
        EXPECT_EQ(shown(Message("%1", Message("Another patient has the identifier %1.", text))),
                  "Ein anderer Patient hat die Kennung " + text + ".");
        EXPECT_EQ(shown(Message("%1, %2: %3", text, "OD", Message("It is ungradable."))),
                  text + ", OD: Sie ist nicht auswertbar.");
    }
}

} // namespace
} // namespace retinacast
