#include "archive/Packing.h"
#include "wording/Language.h"
#include "wording/Wording.h"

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
    const Message approval("Approved the lesion, with %1 mm² of DDAF and %2 mm² of QDAF.", Message("≥ %1", 1.234), 0.5);
    EXPECT_EQ(shown(approval), "Läsion freigegeben, mit ≥ 1,234 mm² DDAF und 0,5 mm² QDAF.");
    EXPECT_EQ(approval.text(), "Approved the lesion, with ≥ 1.234 mm² of DDAF and 0.5 mm² of QDAF.");
    EXPECT_EQ(shown(Message("Changed the date of series %1 from %2 to %3.", 1200, std::optional<int>(),
                            std::chrono::year(2024) / 3 / 4)),
              "Datum der Serie 1200 von - auf 04.03.2024 geändert.");
}

TEST(Languages, MessagesInsideMessagesAreTranslated) {
    const Language german("de");
    const Message cell("\"%1\" in the column \"%2\" %3", "1.5", "eye", Message("is neither OD nor OS."));
    const InputError error("a: b.csv", Message("line %1: %2", 7, cell));
    EXPECT_EQ(shown(Message("%1 The row is left out.", error)),
              "a: b.csv: Zeile 7: „1.5“ in der Spalte „eye“ ist weder OD noch OS. Die Zeile wird ausgelassen.");
}

TEST(Languages, AStoredMessageKeepsTheKindOfEachArgument) {
    const Language german("de");
    const Message stored = unpackedMessage(
        packedMessage(Message("%1; %2; %3; %4; %5; %6; %7", "2.5", 2.5, 1200, std::chrono::year(2024) / 3 / 4,
                              Eye::Unknown, Message("Reason: %1", "mean"), NAN)));
    EXPECT_EQ(shown(stored), "2.5; 2,5; 1200; 04.03.2024; unbekannt; Grund: mean; nan");
    EXPECT_EQ(stored.text(), "2.5; 2.5; 1200; 2024-03-04; unknown; Reason: mean; nan");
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
