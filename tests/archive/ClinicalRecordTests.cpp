#include "archive/Acuity.h"
#include "archive/Archive.h"
#include "archive/BothDatabases.h"
#include "archive/ClinicalRecord.h"

#include <gmock/gmock.h>

#include <format>
#include <fstream>

namespace retinacast::test {
namespace {

using namespace std::chrono_literals;

TEST(Acuity, ReadsEachScale) {
    // From the usual conversion tables; a letter is 0.02.
    const std::vector<std::pair<const char*, double>> known{
        {"20/20", 0},           {"20/200", 1},          {"20 / 40", 0.3},      {"6/60", 1},        {"6/7,5", 0.1},
        {"6/4.8", -0.1},        {"3/60", 1.3},          {"5/200", 1.6},        {"8/10", 0.1},      {"20/40-2", 0.34},
        {"6/12 (+1)", 0.28},    {"0.48 logMAR", 0.48},  {"LogMAR −0,1", -0.1}, {"+0.3", 0.3},      {"0,1 dezimal", 1},
        {"decimal 1.25", -0.1}, {"85 letters", 0},      {"ETDRS 35", 1},       {"0 letters", 1.7}, {"CF", 1.85},
        {"cf at 2 ft", 1.85},   {"Hand movements", 2.3}};
    for (const auto& [typed, logMar] : known) {
        EXPECT_NEAR(logMarOf(typed).value(), logMar, 0.005) << typed;
    }
    EXPECT_EQ(logMarOf("LP"), std::nullopt);
    EXPECT_EQ(logMarOf("no light perception"), std::nullopt);
    for (int letters = 0; letters <= 100; letters += 5) {
        const double logMar = logMarOf(std::format("{} letters", letters)).value();
        EXPECT_NEAR(logMarOf(std::format("20/{:.1f}", 20 * std::pow(10, logMar))).value(), logMar, 0.003);
    }
}

TEST(Acuity, RefusesWhatHasTwoMeaningsOrNone) {
    const std::vector<std::pair<const char*, const char*>> refused{
        {"0.5", "needs its scale"},   {"60", "needs its scale"},  {"12-Jun", "a date"},
        {"2024-06-12", "a date"},     {"Jun-60", "a date"},       {"6/12/2024", "a date"},
        {"200/20", "no acuity"},      {"20/0", "no acuity"},      {"0/0", "no acuity"},
        {"101 letters", "no acuity"}, {"0 decimal", "no acuity"}, {"30 logMAR", "no acuity"},
        {"20/40 Erika", "no acuity"}};
    for (const auto& [typed, cause] : refused) {
        EXPECT_THAT([&] { logMarOf(typed); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(cause))) << typed;
    }
}

class KeptRecord : public OnBothDatabases {
protected:
    void add(const Observation& entry) const { changeRecord(archive, key, std::nullopt, entry); }
    ClinicalRecord record() const { return clinicalRecordOf(archive, key); }
    std::string lastLogged() const { return archive.log(key).front().what.text(); }

    PatientKey key = archive.addPatient({"A-1", "Ada", 2001y / 5 / 31});
    Observation acuity{ObservationKind::Acuity, Eye::Left, 2024y / 5 / 6, {}, "20/200"};
};
ON_BOTH_DATABASES(KeptRecord);

TEST_P(KeptRecord, KeepsEntriesByDateAndLogsEachChange) {
    add(acuity);
    EXPECT_EQ(lastLogged(), "Added to the record: 2024-05-06, OS, acuity 20/200");
    add({ObservationKind::Acuity, Eye::Left, 2022y / 1 / 3, {}, " 6/12 "});
    add({ObservationKind::Treatment, Eye::Unknown, 2023y / 2 / 1, 2023y / 9 / 1, "Tinlarebant"});
    add({ObservationKind::Treatment, Eye::Right, 2024y / 2 / 1, {}, "Injection"});
    EXPECT_EQ(record().observations.front().text, "6/12");
    EXPECT_EQ(record().latestAcuity(Eye::Right), std::nullopt);
    EXPECT_EQ(record().all(ObservationKind::Treatment, Eye::Left).size(), 1);
    EXPECT_EQ(record().all(ObservationKind::Treatment, Eye::Right).size(), 2);

    const Observation seen = record().latestAcuity(Eye::Left).value();
    EXPECT_EQ(seen.number, 1.0);
    acuity.text = "HM";
    changeRecord(archive, key, seen, acuity);
    EXPECT_THAT(lastLogged(), testing::ContainsRegex("20/200.* to .*HM"));
    EXPECT_THROW(changeRecord(archive, key, seen, std::nullopt), EditConflict);
    changeRecord(archive, key, record().latestAcuity(Eye::Left), std::nullopt);
    EXPECT_EQ(record().latestAcuity(Eye::Left).value().text, "6/12");
}

TEST_P(KeptRecord, RefusesWhatCannotBeAndChangesNothing) {
    using enum ObservationKind;
    add(acuity);
    add({.kind = OnsetAge, .text = "12,5"});
    const std::vector<Observation> before = record().observations;
    EXPECT_EQ(before.front().number, 12.5);
    for (const Observation& wrong : std::vector<Observation>{{Acuity, Eye::Left, acuity.date, {}, "6/60"},
                                                             {Acuity, Eye::Unknown, acuity.date, {}, "6/6"},
                                                             {Acuity, Eye::Left, {}, {}, "6/6"},
                                                             {Acuity, Eye::Left, 2000y / 1 / 1, {}, "6/6"},
                                                             {Acuity, Eye::Left, 2999y / 1 / 1, {}, "6/6"},
                                                             {Treatment, Eye::Left, acuity.date, 2024y / 5 / 5, "A"},
                                                             {.kind = OnsetAge, .text = "13"},
                                                             {.kind = Note, .text = " \n"},
                                                             {.kind = Note, .text = std::string(4001, 'x')}}) {
        EXPECT_THROW(add(wrong), InputError) << wrong.text;
    }
    EXPECT_THROW(changeRecord(archive, key, before.front(), Observation{.kind = OnsetAge, .text = "105"}), InputError);
    EXPECT_EQ(record().observations, before);
}

TEST_P(KeptRecord, GoesIntoABackupAndLeavesWithItsPatient) {
    add({.kind = ObservationKind::Variant, .text = "c.5461-10T>C"});
    changeComment(archive, key, "", "Reads with a magnifier");
    EXPECT_THROW(changeComment(archive, key, "", "Another's words"), EditConflict);
    archive.backup(scratch / "backup");
    const ClinicalRecord copied = clinicalRecordOf(Archive::open(scratch / "backup"), key);
    EXPECT_EQ(copied.observations, record().observations);
    EXPECT_EQ(copied.comment, "Reads with a magnifier");

    const auto bytes = [&] {
        std::string all;
        for (const auto& [name, content] : contents()) {
            all += content;
        }
        return all;
    };
    ASSERT_TRUE(bytes().contains("5461-10T"));
    archive.deletePatient(key);
    EXPECT_FALSE(bytes().contains("5461-10T") || bytes().contains("magnifier"));
}

} // namespace
} // namespace retinacast::test
