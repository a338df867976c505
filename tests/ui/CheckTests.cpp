// The worklist's reasons, and a picture of another eye.
#include "archive/Surveys.h"
#include "state/Surveyor.h"
#include "ui/ArchiveTest.h"
#include "workflow/FollowedEye.h"

namespace retinacast::test {
namespace {

class Checking : public ArchiveTest {
protected:
    VisitKey file(std::uint64_t patient, Eye shown, Eye filedAs, int months) {
        Fundus faf = FollowedEye{FollowedEye::withOneFocus(drawStargardtEye(patient, shown))}.at(months).fundus;
        faf.acquisition = simulatedAcquisition(4, filedAs, months);
        return archive().add(faf).visit;
    }

    void waitForSurveys() {
        settle();
        waitUntil([this] { return patientsToSurvey(archive()).empty(); }, &session(), SIGNAL(archiveChanged()));
        noticeChanges();
        settle();
    }
};

TEST_F(Checking, AFellowEyesPictureIsMovedInOneActionAndAnotherIsConfirmed) {
    file(4, Eye::Right, Eye::Right, 0);
    const VisitKey first = file(4, Eye::Left, Eye::Left, 0);
    const VisitKey second = file(4, Eye::Left, Eye::Left, 12);
    const VisitKey fellows = file(4, Eye::Right, Eye::Left, 24);
    const VisitKey stranger = file(9, Eye::Left, Eye::Left, 36);
    noticeChanges();
    choose("analyseNew");
    settle();
    EXPECT_THAT(text("patientFacts"), HasSubstr("Days with visits: 4."));
    choose("showWorklist");
    settle();
    EXPECT_THAT(column("worklist", 5), testing::ElementsAre(Not(HasSubstr("left out")), Not(HasSubstr("left out")),
                                                            HasSubstr("the patient's other eye"),
                                                            HasSubstr("does not match"), Not(HasSubstr("left out"))));
    choose("openVisit");
    for (const VisitKey expected : {first, second}) {
        settle();
        EXPECT_EQ(visit().key, expected);
        EXPECT_EQ(shown("confirmEyeButton"), nullptr);
        EXPECT_EQ(shown("giveScaleButton"), nullptr);
        choose("skipVisit");
    }
    settle();
    ASSERT_EQ(visit().key, fellows);
    EXPECT_THAT(text("findingsText"), HasSubstr("the patient's other eye"));
    clickOn("moveToFellowEyeButton");
    waitForSurveys();
    EXPECT_EQ(visit().eye, Eye::Right);
    EXPECT_EQ(shown("moveToFellowEyeButton"), nullptr);
    ASSERT_NE(HistoryLoader::of(session()).history(), nullptr) << "the survey's history is not read again";
    EXPECT_EQ(HistoryLoader::of(session()).history()->leftOut.at(0).record.key, stranger);

    choose("progressionStep");
    waitForHistory();
    EXPECT_THAT(text("leftOut"), testing::AllOf(HasSubstr("does not match"), Not(HasSubstr("not registered"))));

    openVisit(stranger);
    EXPECT_EQ(shown("moveToFellowEyeButton"), nullptr);
    EXPECT_NE(shown("giveScaleButton"), nullptr);
    choose("progressionStep");
    waitForHistory();
    EXPECT_THAT(text("findingsText"), HasSubstr("does not match"));
    EXPECT_THAT(text("leftOut"), testing::MatchesRegex("Visits left out: 1. Left eye [^:]*: the open visit."));
    EXPECT_NE(shown("repairMatch"), nullptr);
    clickOn("confirmEyeButton");
    waitForSurveys();
    EXPECT_THAT(HistoryLoader::of(session()).history()->leftOut, testing::IsEmpty());
    choose("unconfirmEye");
    waitForSurveys();
    EXPECT_THAT(text("findingsText"), testing::StartsWith("The FAF does not match"));
}

} // namespace
} // namespace retinacast::test
