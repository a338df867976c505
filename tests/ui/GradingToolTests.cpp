// The lesion's tools, working them by the keys alone, and what must be seen before an approval.
#include "ui/ArchiveTest.h"

#include "image/Pixelwise.h"
#include "ui/MadeRetina.h"
#include "workflow/History.h"

#include <QTabBar>

#include <numbers>

namespace retinacast::test {
namespace {

/// A FAF of 8 × 8 mm in pixels of 20 µm, with a reading that is made up. Its retina is 180 and its atrophy 70.
class MadeFaf : public ArchiveTest {
protected:
    static constexpr Point large{120, 150};
    static constexpr Point twin{205, 150}; ///< a dark bridge joins it to `large`
    static constexpr Point atEdge{6, 300};
    static constexpr Point disc{335, 200}; ///< the reading takes it for a lesion

    static double circleMm2(double radius) { return std::numbers::pi * radius * radius * 0.0004; }

    static Runs circle(Point centre, double radius) {
        Grades grades(400, 400);
        paintStroke(grades, centre, centre, radius, {1, 1}, Grade::Ddaf);
        return runsOf(atLeast(grades, Grade::Ddaf));
    }

    void openMade(int doubtfulRegions = 0) {
        GreyImage grey(400, 400);
        std::uint32_t noise = 1;
        std::ranges::generate(grey.values(), [&] {
            return static_cast<std::uint8_t>(177 + ((noise = noise * 1664525 + 1013904223) >> 29));
        });
        for (const Runs& dark : {circle(large, 50), circle(twin, 25), circle({175, 150}, 12)}) {
            fill(grey, dark, std::uint8_t{70});
        }
        fill(grey, circle(disc, 40), std::uint8_t{10});
        FafReading reading;
        reading.model = "made";
        reading.rows = reading.columns = 400;
        reading.scale = {Map(4, 4, 180), 40};
        reading.fovea = large;
        reading.regions = {{.pixels = circle(large, 50)}, {.pixels = circle(atEdge, 10)}, {.pixels = circle(disc, 40)}};
        for (int index = 0; index < doubtfulRegions; ++index) {
            reading.regions.push_back(
                {.pixels = circle({50.0 + 30 * index, 350}, 5 + index / 2.0), .doubtful = true, .faint = index == 9});
        }
        key = archive().add(Fundus{adaRight, Modality::Faf, grey, PixelSize{20, 20}, ScaleSource::Device}).visit;
        StoredVisit made(archive(), key, session().models());
        made.save(made.analysis().withFafAnalysis(made.analysis().fafAnalysis()->withReading(reading).proposedAgain()),
                  session().models());
        openNow(made);
        settle();
        choose("lesionStep");
    }

    const FafAnalysis& faf() { return *analysis().fafAnalysis(); }
    const LesionFigures& ddaf() { return faf().measurements()->ddaf; }
    ImageView& picture() { return view("gradedFaf"); }

    VisitKey key{};
};

/// Brings the keys' pointer to a place, to within a pixel of the screen.
void steer(ImageView& view, Point place) {
    for (const auto& [axis, less, more] :
         {std::tuple(&Point::x, Qt::Key_Left, Qt::Key_Right), {&Point::y, Qt::Key_Up, Qt::Key_Down}}) {
        const auto away = [&] { return fromQt(view.toWidget(place) - view.toWidget(view.keyPointer().value())).*axis; };
        for (int presses = 0; std::abs(away()) > 0.5 && presses < 300; ++presses) {
            QTest::keyClick(QApplication::focusWidget(), away() < 0 ? less : more,
                            std::abs(away()) < 8 ? Qt::ShiftModifier : Qt::NoModifier);
        }
    }
}

TEST_F(MadeFaf, ARegionGoesInTwoGesturesChangesItsGradeInTwoAndAllGoWithOneKey) {
    openMade();
    const double before = ddaf().areaMm2;
    ASSERT_THAT(text("lesionFigures"), HasSubstr("≥"));
    type(Qt::Key_Delete);
    click(picture(), atEdge);
    EXPECT_THAT(text("lesionFigures"), Not(HasSubstr("≥")));
    EXPECT_NEAR(ddaf().areaMm2, circleMm2(50) + circleMm2(40), 0.02);

    type(Qt::Key_S);
    click(picture(), disc);
    EXPECT_NEAR(faf().measurements()->qdaf.areaMm2, circleMm2(40), 0.01);
    click(picture(), disc);
    EXPECT_EQ(faf().measurements()->qdaf.areaMm2, 0);

    type(Qt::Key_0);
    settle();
    EXPECT_EQ(visit().values.at(Measure::Ddaf).number, 0);
    for (int step = 0; step < 4; ++step) {
        type(QKeySequence::Undo);
    }
    EXPECT_EQ(ddaf().areaMm2, before);
    EXPECT_EQ(faf().gradesAuthor(), Author::Program);
}

TEST_F(MadeFaf, ASloppyEraserLeavesNoCrumbAtTheEdge) {
    openMade();
    type(Qt::Key_E);
    drag(picture(), {14, 285}, {14, 315});
    drag(picture(), {7, 285}, {7, 315}); // misses the first two columns
    EXPECT_FALSE(ddaf().lowerBound);
    EXPECT_EQ(ddaf().foci, 2);
}

TEST_F(MadeFaf, TheEdgeToolOutlinesAPatchFromFourRoughClicks) {
    openMade();
    type(Qt::Key_0);
    type(Qt::Key_W);
    click(picture(), large); // by mistake
    type(Qt::Key_Escape);
    for (const Point offset : {Point{42, 0}, {0, -38}, {-41, 3}, {-80, 80}}) {
        click(picture(), disc + offset);
    }
    type(Qt::Key_Backspace);
    click(picture(), disc + Point{2, 42});
    type(Qt::Key_Return);
    EXPECT_NEAR(ddaf().areaMm2, circleMm2(40), 0.03 * circleMm2(40)); // straight sides would give 64 %
}

TEST_F(MadeFaf, ABlockingLineStopsGrowAndIsStoredUndoneAndRemoved) {
    openMade();
    const auto reachesTwin = [this] {
        type(Qt::Key_0);
        type(Qt::Key_R);
        click(picture(), large);
        EXPECT_GT(ddaf().areaMm2, 0.95 * circleMm2(50));
        return (*faf().grades())(150, 205) == Grade::Ddaf;
    };
    ASSERT_TRUE(reachesTwin());
    type(Qt::Key_L);
    drag(picture(), {176, 115}, {174, 185});
    type(Qt::Key_Delete);
    click(picture(), twin);
    EXPECT_NEAR(ddaf().areaMm2, circleMm2(50), 0.05 * circleMm2(50));
    EXPECT_FALSE(reachesTwin());
    settle();
    EXPECT_THAT(faf().lesion().marks.blockingLines, testing::SizeIs(1));
    EXPECT_EQ(stored(key).analysis().fafAnalysis()->lesion().marks, faf().lesion().marks);

    type(Qt::Key_Delete);
    click(picture(), {175, 125});
    EXPECT_TRUE(faf().lesion().marks.isEmpty());
    type(QKeySequence::Undo);
    EXPECT_THAT(picture().drawing("lines that block").lines, testing::SizeIs(1));
}

TEST_F(MadeFaf, APlacedFoveaMovesItsFiguresAndIsApprovedWithTheLesion) {
    openMade();
    type(Qt::Key_Y);
    ASSERT_EQ(ddaf().foveaDistanceMm, 0);
    type(Qt::Key_F);
    click(picture(), large + Point{0, 90});
    settle();
    EXPECT_NEAR(ddaf().foveaDistanceMm.value(), 0.8, 0.025);
    EXPECT_THAT(text("lesionCaveat"), testing::AllOf(HasSubstr("placed by hand"), Not(HasSubstr("estimated"))));
    EXPECT_THAT(visit().approvals, testing::IsEmpty());
    EXPECT_EQ(archive().work(key).parts.at(Part::Lesion).author, Author::Person);

    choose("proposeAgain");
    type(Qt::Key_Y);
    settle();
    const PatientHistory history = historyOf(archive(), visit().patientKey, session().models());
    const VisitSummary& reported = history.eyes.at(0).visits.at(0);
    EXPECT_TRUE(reported.isFafsFoveaApproved());
    EXPECT_EQ(reported.faf->ddaf.foveaDistanceMm, ddaf().foveaDistanceMm);
    choose("forgetAnatomy");
    EXPECT_EQ(faf().fovea(), large);
}

TEST_F(MadeFaf, APlacedDiscIsNoLesionAndSetsTheDarkness) {
    openMade();
    ASSERT_NEAR(ddaf().darkness.value(), 110.0 / 140, 0.01);
    type(Qt::SHIFT | Qt::Key_F);
    drag(picture(), disc, disc + Point{0, 42});
    EXPECT_EQ(ddaf().foci, 2);
    EXPECT_NEAR(ddaf().darkness.value(), 110.0 / 170, 0.01);
    the("ddafThreshold").setFocus();
    typeInto("ddafThreshold", "70\r");
    picture().setFocus();
    EXPECT_EQ(ddaf().areaMm2, 0);
    type(QKeySequence::Undo);
    type(QKeySequence::Undo);
    EXPECT_EQ(ddaf().foci, 3);
    EXPECT_NEAR(ddaf().darkness.value(), 110.0 / 140, 0.01);
}

TEST_F(MadeFaf, TheLesionsToolsAndTheCaliperWorkByTheKeysAlone) {
    openMade();
    const auto pressAt = [this](std::initializer_list<Point> places) {
        for (const Point place : places) {
            steer(picture(), place);
            type(Qt::Key_Space);
        }
    };
    type(Qt::Key_Delete);
    type(Qt::Key_Left);
    pressAt({atEdge, disc});
    EXPECT_EQ(ddaf().foci, 1);
    type(Qt::Key_0);
    type(Qt::Key_O);
    pressAt({{250, 40}, {350, 40}, {350, 90}, {250, 90}, {250, 40}});
    EXPECT_NEAR(ddaf().areaMm2, 2, 0.07);
    type(Qt::Key_E);
    pressAt({{300, 30}, {300, 100}});
    EXPECT_NEAR(ddaf().areaMm2, 1.8, 0.07);
    type(Qt::Key_R);
    type(Qt::Key_2);
    pressAt({disc, disc});
    EXPECT_NEAR(faf().measurements()->qdaf.areaMm2, circleMm2(40), 0.1);

    const Grades drawn = *faf().grades();
    type(Qt::Key_B);
    pressAt({large});
    type(Qt::Key_Escape);
    type(Qt::Key_M);
    pressAt({{100, 300}, {130, 340}});
    EXPECT_EQ(*faf().grades(), drawn);
    const std::vector<Point> ends = picture().calipers().lines.at(0).points;
    EXPECT_NEAR(length(ends.back() - ends.front()), 50, 1);
    EXPECT_FALSE(picture().isMeasuring());
}

TEST_F(MadeFaf, DoubtfulRegionsAreShownBeforeAnyApprovalAlsoAfterACorrection) {
    openMade(11);
    type(Qt::Key_Delete);
    click(picture(), {50, 350});
    EXPECT_THAT(picture().drawing("in doubt").lines, testing::SizeIs(10));
    type(Qt::Key_Y);
    EXPECT_EQ(text("doubtHeading"), "Doubtful regions: 8 here, 2 to come");
    EXPECT_THAT(view("doubt2").captions().title.toStdString(), HasSubstr("not counted"));
    type(Qt::Key_0);
    EXPECT_EQ(ddaf().foci, 12) << "the step's keys rest";
    EXPECT_THAT(text("gradingState"), HasSubstr("not approved"));

    type(Qt::Key_2);
    EXPECT_EQ(shown("doubtSheet"), nullptr);
    for (const Qt::Key pressed : {Qt::Key_S, Qt::Key_Space, Qt::Key_Space}) {
        type(pressed);
    }
    EXPECT_EQ((*faf().grades())(350, 320), Grade::Ddaf);
    type(Qt::Key_F9);
    EXPECT_EQ(text("doubtHeading"), "Doubtful regions: 2 here, 0 to come");
    EXPECT_FALSE(faf().areGradesApproved());
    type(Qt::SHIFT | Qt::Key_F9);
    settle();
    EXPECT_EQ(visit().review, Review::Approved);
    EXPECT_EQ(shown("doubtSheet"), nullptr);
}

TEST_F(MadeFaf, AHiddenOutlineIsNotApprovedAndStepsWithoutAScanAreDisabled) {
    openMade();
    type(Qt::Key_H);
    type(Qt::Key_Y);
    EXPECT_FALSE(faf().areGradesApproved());
    EXPECT_FALSE(window().findChild<QAction*>("approveLesion")->isChecked());
    type(Qt::Key_Y);
    EXPECT_TRUE(faf().areGradesApproved());

    auto& tabs = the<QTabBar>("steps");
    const auto lightest = [&](int tab) {
        const QImage text =
            tabs.grab(tabs.tabRect(tab).adjusted(36, 3, 0, -3)).toImage().convertToFormat(QImage::Format_Grayscale8);
        int most = 0;
        for (int row = 0; row < text.height(); ++row) {
            most = std::max<int>(most, *std::max_element(text.scanLine(row), text.scanLine(row) + text.width()));
        }
        return most;
    };
    EXPECT_LT(lightest(0), 0.6 * lightest(6));
}

class MadeVisit : public WindowTest {
protected:
    static Analysis withDoubtIn(int bscans) {
        Segmentation doubted = madeLines(Eye::Right);
        for (int bscan = 0; bscan < bscans; ++bscan) {
            std::ranges::fill(doubted.confidence[Boundary::Ez].row(bscan).first(20 + static_cast<std::size_t>(bscan)),
                              0.0F);
        }
        return Analysis(madeScan(Eye::Right)).withSegmentation(doubted, Author::File);
    }

    static const Analysis& clean() {
        static const Analysis kept = madeAnalysis(Eye::Right);
        return kept;
    }

    bool approves() {
        type(Qt::SHIFT | Qt::Key_F9);
        settle();
        return session().visit()->review == Review::Approved;
    }
};

TEST_F(MadeVisit, EveryDoubtfulBScanIsShownBeforeTheApproval) {
    show(withDoubtIn(14));
    EXPECT_FALSE(window().findChild<QAction*>("lesionStep")->isEnabled());
    EXPECT_THAT(the<QTabBar>("steps").tabToolTip(3).toStdString(), HasSubstr("no FAF"));
    std::set<QString> titles{view("bscan").captions().title};
    for (int sheet = 0; sheet < 3; ++sheet) {
        ASSERT_FALSE(approves());
        for (const ImageView* tile : the("doubtSheet").findChildren<ImageView*>()) {
            EXPECT_GT(tile->width(), 380);
            titles.insert(tile->captions().title.section("  ", 1));
        }
    }
    for (int bscan = 1; bscan <= 14; ++bscan) {
        EXPECT_TRUE(titles.contains(QString("B-scan %1 of 21").arg(bscan))) << bscan;
    }
    click(view("doubt1"), {100, 80});
    EXPECT_EQ(session().bscan(), 0);
    EXPECT_EQ(shown("doubtSheet"), nullptr);

    Segmentation moved = lines();
    moved.layers[Boundary::Ilm](5, 10) -= 1; // out of sight, as carrying does
    session().edit([&](const Analysis& now) { return now.withSegmentation(moved); });
    settle();
    ASSERT_FALSE(approves());
    EXPECT_THAT(view("doubt1").captions().title.toStdString(), HasSubstr("B-scan 6 of"));
    EXPECT_TRUE(approves());
}

TEST_F(MadeVisit, ACleanVisitTakesThreePressesAndAnOutlierMustBeMended) {
    show(clean());
    EXPECT_FALSE(approves());
    EXPECT_FALSE(approves());
    EXPECT_TRUE(approves());

    const Affine toFaf = clean().fafAnalysis()->registration()->movingToFixed->inverse();
    std::vector<Landmark> pairs;
    for (const Point place :
         {Point{30, 40}, {270, 30}, {250, 260}, {50, 280}, {150, 60}, {140, 250}, {60, 150}, {160, 150}}) {
        pairs.push_back({place, toFaf(place)});
    }
    pairs.back().moving.x += 9;
    show(clean().withFafAnalysis(clean().fafAnalysis()->withLandmarks(pairs)));
    ASSERT_TRUE(analysis().fafAnalysis()->registration()->ok());
    for (int press = 0; press < 4; ++press) {
        ASSERT_FALSE(approves());
    }
    type(Qt::Key_Y);
    EXPECT_FALSE(analysis().fafAnalysis()->isRegistrationApproved());
    EXPECT_THAT(note(), HasSubstr("Pair 8"));
    type(Qt::Key_Delete);
    EXPECT_FALSE(approves());
    EXPECT_TRUE(approves());
}

TEST_F(MadeVisit, LinesAndLandmarksAreCorrectedByTheKeysAlone) {
    show(clean());
    const Point on{150, lines().layers[Boundary::Ilm](session().bscan(), 150)};
    type(Qt::Key_D);
    type(Qt::Key_Space);
    for (const Point place : {on, on - Point{0, 10}}) {
        steer(view("bscan"), place);
        type(Qt::Key_Space);
    }
    EXPECT_NEAR(lines().layers[Boundary::Ilm](session().bscan(), 150), on.y - 10, 0.7);
    type(Qt::Key_F);
    type(Qt::Key_Space);
    EXPECT_NEAR(lines().fovea->x, 150, 1);
    const int bscan = session().bscan();
    type(Qt::Key_Escape);
    type(Qt::Key_Down);
    EXPECT_EQ(session().bscan(), bscan + 1);

    type(Qt::CTRL | Qt::Key_3);
    type(Qt::Key_Space);
    steer(view("movingView"), {230, 120});
    type(Qt::Key_Space);
    type(Qt::Key_Space);
    const std::vector<Landmark>& pairs = analysis().fafAnalysis()->registration()->landmarks;
    ASSERT_THAT(pairs, testing::SizeIs(5));
    EXPECT_LT(length(pairs.back().moving - Point{230, 120}), 1);
}

} // namespace
} // namespace retinacast::test
