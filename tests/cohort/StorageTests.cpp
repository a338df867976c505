#include "archive/BothDatabases.h"
#include "archive/Confirmations.h"
#include "archive/FetchedObjects.h"
#include "archive/StoredCohort.h"
#include "archive/StoredMatches.h"
#include "archive/StoredPopulation.h"
#include "archive/Surveys.h"

#include <gmock/gmock.h>

namespace retinacast::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A row in each table of the surveys, the matches, the cohort and the PACS, written as staff.
class CohortRows : public OnBothDatabases {
protected:
    CohortRows() {
        storePopulation(archive, {.rootMmPerYear = 0.1 + 0.2, .patients = 21, .eyes = 40});
        changeCriteria(archive, {}, criteria);
        changeRecord(archive, first.patient, {}, Observation{.kind = ObservationKind::Variant, .text = "c.5882G>A"});
        Match match{first.series, second.series, "older inputs", {}};
        keepMatches(archive, {&match, 1});
        match.inputs = "newer inputs";
        keepMatches(archive, {&match, 1});
        replaceLandmarks(archive, second.series, first.series, {}, landmarks);
        setConfirmed(archive, archive.visit(second.visit), {&second.series, 1}, true);
        noteFetched(archive, {"1.2.3", "1.2.3"}, first.patient, first.series);
        noteFetched(archive, {"1.2.4"}, first.patient);
        const std::string inputs = surveyInputsOf(archive, first.patient);
        storeSurvey(archive, {first.patient, inputs, {{second.visit, Suspicion::Jump, Message("%1", "It jumped.")}}});
        keepFigures(archive, first.patient, inputs, "older figures");
        keepFigures(archive, first.patient, inputs, figures);
        keepFigures(archive, first.patient, "inputs of before", "outdated figures");
    }

    void expectCohortIn(const Archive& held) const {
        const StoredCohort cohort = storedCohortOf(held);
        EXPECT_THAT(cohort.criteria, ElementsAre(criteria));
        EXPECT_EQ(cohort.population.rootMmPerYear, 0.1 + 0.2);
        ASSERT_EQ(cohort.patients.size(), 2);
        const CohortPatient& patient = cohort.patients[0];
        EXPECT_EQ(patient.record.patient, ada);
        EXPECT_EQ(patient.figures, figures);
        EXPECT_EQ(patient.clinical.all(ObservationKind::Variant).at(0).text, "c.5882G>A");
        EXPECT_THAT(patient.visits, ElementsAre(testing::Pair(Eye::Right, ReviewCounts{2, 0, 0})));
        EXPECT_EQ(cohort.patients[1].figures, "");
    }

    void expectAllIn(const Archive& held) const {
        expectCohortIn(held);
        const std::vector<Match> matches = storedMatches(held, first.patient);
        ASSERT_EQ(matches.size(), 2);
        EXPECT_EQ(matches[0].inputs, "newer inputs");
        EXPECT_EQ(matches[1].registration.landmarks, landmarks);
        EXPECT_THAT(confirmedSeriesOf(held, first.patient), ElementsAre(second.series));
        EXPECT_THAT(fetchedAmong(held, {"1.2.3", "1.2.4", "1.2.5"}), ElementsAre("1.2.3", "1.2.4"));
        EXPECT_THAT(patientsToSurvey(held), ElementsAre(other.patient));
        EXPECT_EQ(reasonsOf(withFindings(held, {held.visit(second.visit)}).at(0)).at(0).text(), "It jumped.");
    }

    const Imported other = archive.add(madeFaf(seen(bob), 3));
    const Imported first = archive.add(madeFaf(seen(ada, Eye::Right, 2020y / 1 / 2), 1));
    const Imported second = archive.add(madeFaf(seen(ada), 2));
    const std::vector<Landmark> landmarks{{{1, 2}, {3, 4.1}}};
    const std::string figures{"\0\xff'\\?", 5};
    const EntryCriteria criteria{
        "O'Neil \\ Ω?", 2025y / 3 / 1, {{Criterion::Area, {{}, 7.62}}, {Criterion::Acuity, {-0.1, 1.0 / 3}}}};
};

TEST_P(CohortRows, ComeBackAsTheyWereAlsoFromACopyInTheOtherDatabase) {
    expectAllIn(archive);
    const auto empty = server ? nullptr : std::make_unique<TestDatabase>();
    const std::filesystem::path place = empty ? std::filesystem::path(empty->address()) : scratch / "copy";
    EXPECT_THAT(archive.backup(place), IsEmpty());
    if (empty) { // without these counts, the cohort takes a time that goes with the square of its size
        EXPECT_THAT(empty->sql("owner", "SELECT reltuples FROM pg_class WHERE relname = 'series'").rows,
                    ElementsAre("3"));
    }
    const Archive copy = Archive::open(place);
    expectAllIn(copy);
    replaceLandmarks(copy, second.series, first.series, landmarks, std::vector<Landmark>{{{1, 2}, {3, 5}}});
    EXPECT_THAT(patientsToSurvey(copy), ElementsAre(other.patient, first.patient)); // the keys went on counting
}

TEST_P(CohortRows, AreNotBelievedAfterAMove) {
    archive.move(archive.visit(second.visit), {other.patient, Eye::Left, may6});
    for (const CohortPatient& patient : storedCohortOf(archive).patients) {
        EXPECT_EQ(patient.figures, "");
        EXPECT_THAT(storedMatches(archive, patient.record.key), IsEmpty());
        EXPECT_THAT(confirmedSeriesOf(archive, patient.record.key), IsEmpty());
    }
    EXPECT_THAT(withFindings(archive, {archive.visit(second.visit)}).at(0).findings, IsEmpty());
}

TEST_P(CohortRows, GoWithTheirPatient) {
    for (const char* words : {"newer inputs", "1.2.4", "It jumped.", "c.5882G>A"}) {
        EXPECT_THAT(contents(), testing::Contains(testing::Pair(testing::_, HasSubstr(words))));
    }
    archive.deletePatient(first.patient);
    for (const char* words : {"newer inputs", "1.2.4", "It jumped.", "c.5882G>A"}) {
        EXPECT_THAT(contents(), testing::Each(testing::Pair(testing::_, testing::Not(HasSubstr(words))))) << words;
    }
    EXPECT_THAT(storedCohortOf(archive).criteria, ElementsAre(criteria));
    EXPECT_THAT(archive.verify().problems, IsEmpty());
}

ON_BOTH_DATABASES(CohortRows);

} // namespace
} // namespace retinacast::test
