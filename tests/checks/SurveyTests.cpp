#include "archive/BothDatabases.h"
#include "archive/ClinicalRecord.h"
#include "archive/Confirmations.h"
#include "archive/StoredMatches.h"
#include "archive/StoredPopulation.h"
#include "archive/Surveys.h"
#include "tasks/Approve.h"

#include <gmock/gmock.h>

#include <ranges>

namespace retinacast::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Surveys : public OnBothDatabases {
protected:
    VisitKey add(const Patient& who, Eye eye, std::chrono::year year, double doubt = 0) {
        const VisitKey visit = archive.add(madeFaf(seen(who, eye, year / 5 / 6), ++m_seed)).visit;
        Work lesion = madeWork("lesion", Author::Program);
        lesion.doubt = doubt;
        archive.save(changeOf(archive, visit, Part::Lesion, lesion));
        return visit;
    }

    PatientKey keyOf(const Patient& who) const { return archive.patientWithId(who.id)->key; }

    void survey(const Patient& who, std::vector<Finding> findings = {}) const {
        storeSurvey(archive, {keyOf(who), surveyInputsOf(archive, keyOf(who)), std::move(findings)});
    }

    std::vector<std::string> reasonsFor(VisitKey visit) const {
        return reasonsOf(withFindings(archive, {archive.visit(visit)}).front()) |
               std::views::transform(&Message::text) | std::ranges::to<std::vector>();
    }

    std::vector<VisitKey> order() const {
        return archive.worklist(Review::NeedsReview) | std::views::transform(&VisitRecord::key) |
               std::ranges::to<std::vector>();
    }

    static Finding shrunk(VisitKey visit) { return {visit, Suspicion::Shrinkage, Message("%1", "It shrank.")}; }

private:
    unsigned m_seed = 0;
};

TEST_P(Surveys, EachChangeOutdatesThatPatientsSurveyAlone) {
    const VisitKey first = add(ada, Eye::Right, 2020y);
    const VisitKey second = add(ada, Eye::Right, 2021y);
    add(bob, Eye::Left, 2021y);
    EXPECT_THAT(patientsToSurvey(archive), ElementsAre(keyOf(ada), keyOf(bob)));
    survey(bob);
    const SeriesKey fixed = *archive.visit(first).faf;
    const SeriesKey moving = *archive.visit(second).faf;
    const std::vector<Landmark> one{{{1, 2}, {3, 4}}};
    const std::vector<Landmark> other{{{1, 2}, {3, 5}}};
    const std::vector<std::function<void()>> changes{
        [&] { add(ada, Eye::Left, 2020y); },
        [&] { archive.save(changeOf(archive, first, Part::Lesion, madeWork("another model's", Author::Program))); },
        [&] { archive.save(changeOf(archive, first, Part::Lesion, madeWork("mine", Author::Person, true))); },
        [&] { replaceLandmarks(archive, fixed, moving, {}, one); },
        [&] { replaceLandmarks(archive, fixed, moving, one, other); },
        [&] { changeRecord(archive, keyOf(ada), {}, Observation{.text = "A note"}); },
        [&] { setConfirmed(archive, archive.visit(first), std::array{fixed}, true); },
        [&] { archive.setPixelSize(archive.visit(second), moving, {9, 9}); },
        [&] { archive.move(archive.visit(second), {keyOf(ada), Eye::Right, 2022y / 1 / 1}); },
        [&] { archive.setUngradable(archive.visit(second), true); }};
    for (int number = 0; const auto& change : changes) {
        survey(ada);
        archive.note(Message("Wrote a report."), keyOf(ada));
        EXPECT_THAT(patientsToSurvey(archive), IsEmpty());
        change();
        EXPECT_THAT(patientsToSurvey(archive), ElementsAre(keyOf(ada))) << number;
        ++number;
    }
    survey(ada);
    storePopulation(archive, {.rootMmPerYear = 0.3, .patients = 40, .eyes = 70});
    EXPECT_THAT(patientsToSurvey(archive), ElementsAre(keyOf(ada), keyOf(bob)));
    archive.add(madeFaf(seen(bob), 99));
    EXPECT_THAT(patientsToSurvey(archive, true), ElementsAre(keyOf(ada)));
}

TEST_P(Surveys, LeaveNoMarkAndNeverPassForCurrentWhenTheyAreNot) {
    const VisitKey visit = add(ada, Eye::Right, 2020y);
    EXPECT_THAT(reasonsFor(visit), ElementsAre(HasSubstr("not been checked")));
    const VisitChange begunBefore = changeOf(archive, visit, Part::Lesion, madeWork("mine"));
    const std::size_t entries = archive.log().size();
    const std::string inputs = surveyInputsOf(archive, keyOf(ada));
    survey(ada, {shrunk(visit)});
    EXPECT_EQ(archive.log().size(), entries);
    EXPECT_THAT(reasonsFor(visit), ElementsAre("It shrank."));

    archive.save(begunBefore);
    storeSurvey(archive, {keyOf(ada), inputs, {}}); // of a history that was read before the edit
    EXPECT_THAT(reasonsFor(visit), ElementsAre(HasSubstr("not been checked"), "Before that change: It shrank."));

    archive.move(archive.visit(visit), {archive.addPatient(bob), Eye::Right, may6});
    EXPECT_THAT(reasonsFor(visit), ElementsAre(HasSubstr("not been checked")));
    survey(bob, {shrunk(visit)});
    const auto hasWords = testing::Contains(testing::Pair(testing::_, HasSubstr("It shrank.")));
    EXPECT_THAT(contents(), hasWords);
    archive.deletePatient(keyOf(bob));
    EXPECT_THAT(contents(), testing::Not(hasWords));
}

TEST_P(Surveys, TheWorklistGoesThroughTheWorstEyeInOrderOfTime) {
    const VisitKey late = add(ada, Eye::Left, 2022y);
    const VisitKey doubtful = add(bob, Eye::Right, 2021y, 0.5);
    const VisitKey fellow = add(ada, Eye::Right, 2020y, 0.01);
    const VisitKey early = add(ada, Eye::Left, 2020y);
    const VisitKey plain = add(bob, Eye::Right, 2019y);
    EXPECT_THAT(order(), ElementsAre(plain, doubtful, fellow, early, late));
    survey(ada, {shrunk(early)});
    EXPECT_THAT(order(), ElementsAre(early, late, plain, doubtful, fellow));

    archive.save(changeOf(archive, early, Part::Lesion, madeWork("mine", Author::Person, true)));
    EXPECT_EQ(nextToReview(archive, {}, archive.visit(early))->key, late);
    EXPECT_EQ(nextToReview(archive, {late}, archive.visit(late))->key, plain);
}

TEST_P(Surveys, APatientsVisitsAreDaysOfExamination) {
    const VisitKey right = add(ada, Eye::Right, 2020y);
    add(ada, Eye::Left, 2020y);
    const VisitKey later = add(ada, Eye::Left, 2021y);
    archive.add(madeFaf(seen(ada, Eye::Left, {}), 50));
    archive.add(madeFaf(seen(ada, Eye::Left, {}), 51));
    for (const VisitKey visit : {right, later}) {
        archive.save(changeOf(archive, visit, Part::Lesion, madeWork("mine", Author::Person, true)));
    }
    EXPECT_EQ(archive.patient(keyOf(ada)).visits, 4);
    EXPECT_EQ(archive.patient(keyOf(ada)).visitsToReview, 3);
}

TEST_P(Surveys, AConfirmationHoldsOnlyForItsPatientAndEye) {
    const VisitRecord before = archive.visit(add(ada, Eye::Right, 2020y));
    const std::array series{*before.faf};
    setConfirmed(archive, before, series, true);
    EXPECT_THAT(confirmedSeriesOf(archive, keyOf(ada)), ElementsAre(series[0]));
    EXPECT_THAT(archive.log().front().what.text(), HasSubstr("shows this eye"));
    EXPECT_THROW(setConfirmed(archive, before, series, false), EditConflict);
    archive.move(archive.visit(before.key), {keyOf(ada), Eye::Left, before.date});
    EXPECT_THAT(confirmedSeriesOf(archive, keyOf(ada)), IsEmpty());
}

ON_BOTH_DATABASES(Surveys);

} // namespace
} // namespace retinacast::test
