// Grading an eye visit by visit: the previous one beside the present, carrying forward, and landmarks between visits.
#include "archive/StoredMatches.h"
#include "state/HistoryLoader.h"
#include "ui/ArchiveTest.h"
#include "workflow/FollowedEye.h"

namespace retinacast::test {
namespace {

class BetweenVisits : public ArchiveTest {
protected:
    VisitKey addFaf(const SimulatedFaf& faf) { return archive().add(faf.fundus).visit; }
    const FafAnalysis& faf() { return *analysis().fafAnalysis(); }
    double ddafMm2() { return faf().measurements()->ddaf.areaMm2; }

    void key(const char* keys) {
        type(QKeySequence(keys));
        settle();
    }

    std::string logged() {
        std::string entries;
        for (const LogEntry& entry : archive().log(visit().patientKey)) {
            entries += entry.what.text() + '\n';
        }
        return entries;
    }

    /// A dark spot that is no atrophy, at the same place of the retina at each visit.
    static SimulatedFaf withShadow(SimulatedFaf faf) {
        GreyImage& grey = faf.fundus.grey;
        for (int row = 0; row < grey.rows(); ++row) {
            for (int column = 0; column < grey.columns(); ++column) {
                if (length(faf.pixelsToMm(pixelAt(row, column)) - shadowMm) < 0.35) {
                    grey(row, column) = static_cast<std::uint8_t>(grey(row, column) / 8);
                }
            }
        }
        return faf;
    }

    /// Adds each pair with a click in the present picture, and drags its partner to its place.
    void place(const std::vector<Landmark>& landmarks) {
        for (const Landmark& landmark : landmarks) {
            click(view("movingView"), landmark.moving);
            drag(view("fixedView"), view("fixedView").drawing("landmarks").markers.back().at, landmark.fixed);
        }
        settle();
    }

    static constexpr Point shadowMm{-1.4, -1.5};
    FollowedEye followed;
};

TEST_F(BetweenVisits, AnEyeIsGradedByCarryingItsOutlineForward) {
    const std::array pictures{withShadow(followed.at(0)), withShadow(followed.at(12)), withShadow(followed.at(24)),
                              withShadow(followed.unmatchableAt(36))};
    std::vector<VisitKey> visits;
    std::ranges::transform(pictures, std::back_inserter(visits), [&](const auto& each) { return addFaf(each); });
    const auto expectTheTruth = [&](std::size_t index) {
        EXPECT_NEAR(ddafMm2() / atrophyMm2Of(pictures.at(index)), 1, 0.04) << index;
        EXPECT_EQ(faf().measurements()->ddaf.foci, 1) << index;
    };

    openVisit(visits[0], "lesion");
    EXPECT_EQ(shown("previousFaf"), nullptr);
    ASSERT_EQ(faf().measurements()->ddaf.foci, 2);
    key("Del");
    click(view("gradedFaf"), pictures[0].pixelsToMm.inverse()(shadowMm));
    expectTheTruth(0);
    key("Y");

    for (const std::size_t index : {1U, 2U}) {
        openVisit(visits.at(index), "lesion");
        const double proposedMm2 = ddafMm2();
        key("C");
        expectTheTruth(index);
        const QStringList words = QString::fromStdString(text("growthSince")).split(' ');
        EXPECT_NEAR(words.at(3).toDouble(), atrophyMm2Of(pictures.at(index)) - atrophyMm2Of(pictures.at(index - 1)),
                    0.1);
        EXPECT_THAT(text("growthSince"), HasSubstr("Left out as last time"));
        key("Ctrl+Z");
        EXPECT_EQ(ddafMm2(), proposedMm2);
        EXPECT_EQ(faf().gradesAuthor(), Author::Program);
        choose("redo");
        key("Y");
        EXPECT_EQ(visit().review, Review::Approved);
        EXPECT_EQ(stored(visit().key).analysis().fafAnalysis()->lesion().basis.carriedFrom,
                  archive().visit(visits.at(index - 1)).date);
    }
    EXPECT_THAT(logged(), HasSubstr("from the outline of"));

    openVisit(visits[3], "lesion");
    key("C");
    EXPECT_EQ(faf().gradesAuthor(), Author::Program);
    EXPECT_THAT(text("growthSince"), HasSubstr("could not be matched"));
    clickOn("registerToPreviousButton");
    settle();
    EXPECT_THAT(text("fitProblem"), HasSubstr("by hand"));
    place(trueLandmarks(pictures[2], pictures[3]));
    clickOn("closeMatchButton");
    settle();
    key("C");
    expectTheTruth(3);
    key("Y");

    choose("progressionStep");
    waitForHistory();
    const Growth growth =
        HistoryLoader::of(session()).history()->eyes.at(0).progression.trend(Measure::Ddaf).growth.value();
    EXPECT_EQ(growth.visits, 4);
    EXPECT_NEAR(growth.areaMm2.perYear, (atrophyMm2Of(pictures[3]) - atrophyMm2Of(pictures[0])) / 3, 0.06);
}

TEST_F(BetweenVisits, AFailedMatchIsRepairedFromTheProgressionAndCanBeTakenBack) {
    const std::array pictures{followed.at(6), followed.unmatchableAt(12)};
    addFaf(followed.at(0));
    addFaf(pictures[0]);
    openVisit(addFaf(pictures[1]), "progression");
    waitForHistory();
    EXPECT_THAT(text("leftOut"), HasSubstr("Visits left out: 1."));
    clickOn("repairMatch");
    settle();
    for (const Point place : {Point{110, 100}, {280, 130}, {170, 290}}) {
        click(view("movingView"), place);
    }
    waitForHistory();
    EXPECT_THAT(text("matchProblem"), HasSubstr("only a guess"));
    EXPECT_NE(shown("repairMatch"), nullptr);
    clickOn("giveUpMatchButton");
    settle();
    EXPECT_EQ(shown("matchProblem"), nullptr);
    place(trueLandmarks(pictures[0], pictures[1]));
    waitForHistory();
    EXPECT_EQ(shown("repairMatch"), nullptr);
    EXPECT_THAT(text("registrationState"), HasSubstr("by landmarks"));

    clickOn("giveUpMatchButton");
    settle();
    EXPECT_THAT(personsMatches(archive(), visit().patientKey), testing::IsEmpty());
    EXPECT_NE(shown("repairMatch"), nullptr);
    clickOn("undoMatchButton");
    settle();
    const std::vector<Landmark> kept = personsMatches(archive(), visit().patientKey).at(0).registration.landmarks;
    EXPECT_EQ(kept.size(), 4);

    const Match match = personsMatches(archive(), visit().patientKey).at(0);
    replaceLandmarks(Archive::open(archive().folder(), "someone else"), match.fixed, match.moving, kept, {});
    click(view("movingView"), {190, 190});
    settle();
    EXPECT_THAT(text("matchProblem"), HasSubstr("Someone else"));
    EXPECT_THAT(view("movingView").drawing("landmarks").markers, testing::IsEmpty());
}

TEST_F(BetweenVisits, OfTwoVisitsThatDoNotMatchNeitherIsLeftOut) {
    addFaf(followed.at(0));
    openVisit(addFaf(followed.unmatchableAt(12)), "progression");
    waitForHistory();
    EXPECT_THAT(text("leftOut"), testing::AllOf(HasSubstr("not registered"), Not(HasSubstr("left out"))));
    EXPECT_NE(shown("repairMatch"), nullptr);
}

TEST_F(BetweenVisits, ThePreviousVisitMovesWithThePresentOneAndBringsItsBlockingLines) {
    const std::array pictures{followed.at(0), followed.at(12)};
    openVisit(addFaf(pictures[0]), "lesion");
    key("L");
    drag(view("gradedFaf"), {70, 90}, {120, 60});
    settle();
    const Point end = faf().lesion().marks.blockingLines.at(0).back();
    openVisit(addFaf(pictures[1]), "lesion");
    view("gradedFaf").setFraming({3, {230, 190}});
    EXPECT_EQ(view("previousFaf").framing(), view("gradedFaf").framing());
    EXPECT_FALSE(view("gradedFaf").drawing("previous outline").lines.empty());
    key("P");
    EXPECT_EQ(shown("previousFaf"), nullptr);
    EXPECT_TRUE(view("gradedFaf").drawing("previous outline").lines.empty());
    key("C");
    EXPECT_LT(length(faf().lesion().marks.blockingLines.at(0).back() - trueTransform(pictures[1], pictures[0])(end)),
              2);
    key("P");
    EXPECT_EQ(view("previousFaf").framing().zoom, 3);

    const Archive alone = Archive::inMemory();
    openNow(StoredVisit(alone, alone.add(pictures[1].fundus).visit, session().models()));
    settle();
    EXPECT_EQ(shown("previousFaf"), nullptr);
    EXPECT_TRUE(view("gradedFaf").drawing("previous outline").lines.empty());
    EXPECT_THROW(choose("carryForward"), std::runtime_error);
}

} // namespace
} // namespace retinacast::test
