#include "ui/WindowTest.h"

#include "formats/Pictures.h"
#include "report/Drawing.h"
#include "simulation/SimulatedFundus.h"

#include <QAbstractButton>
#include <QSpinBox>
#include <QTreeWidget>

#include <numbers>

namespace retinacast::test {
namespace {

using testing::IsEmpty;

constexpr RasterProtocol protocol{.bscans = 25, .ascans = 128};

const SimulatedEye& eye() {
    static const SimulatedEye kept = [] {
        SimulatedEye drawn = drawStargardtEye(4, Eye::Left);
        drawn.atrophy.foci = {{{0.2, 0.1}, 1.1}};
        drawn.atrophy.islands.clear();
        return drawn;
    }();
    return kept;
}

const SimulatedFaf& photograph() {
    static const SimulatedFaf kept = photographFaf(eye(), 0);
    return kept;
}

const Analysis& scanned() {
    static const Analysis kept = [] {
        SimulatedVisit visit = scanEye(eye(), 0, protocol);
        addLocalizer(visit.scan, eye(), 0, protocol);
        return Analysis(visit.scan).withSegmentation(visit.truth, Author::File);
    }();
    return kept;
}

class GradingFaf : public WindowTest {
protected:
    void showStep(const char* step, bool inMemory = false) {
        static const Analysis registered = scanned().withFaf(photograph().fundus).withFafCompleted(Models());
        inMemory ? showInMemory(registered) : show(registered);
        choose(step);
    }

    const FafAnalysis& faf() { return *analysis().fafAnalysis(); }
    std::vector<Landmark> landmarks() { return faf().registration()->landmarks; }
    double ddafMm2() { return faf().measurements()->ddaf.areaMm2; }
    bool canApprove() { return the("approveRegistrationButton").isEnabled(); }
    std::string rowTitle(int row) { return the<QTreeWidget>("landmarkTable").topLevelItem(row)->text(0).toStdString(); }
    static Point atMm(Point mm) { return photograph().pixelsToMm.inverse()(mm); }
};

TEST_F(GradingFaf, ASpoiledLandmarkIsFlaggedDraggedBackApprovedAndUndone) {
    showStep("registrationStep");
    ImageView& moving = view("movingView");
    const Point right = landmarks()[4].moving;
    const Point wrong = right + Point{right.x < 384 ? 60.0 : -60.0, 0};
    press(moving, right);
    moveTo(moving, wrong);
    EXPECT_THAT(text("fitProblem"), HasSubstr("Pair 5 lies")); // while the button is still down
    release(moving, wrong);
    settle();
    EXPECT_EQ(rowTitle(4), "outlier 5");
    EXPECT_FALSE(canApprove());
    EXPECT_FALSE(faf().toEnFace());

    drag(moving, wrong, right);
    settle();
    EXPECT_THAT(text("fitProblem"), IsEmpty());
    EXPECT_LT(length(landmarks()[4].moving - right), 2);
    clickOn("approveRegistrationButton");
    EXPECT_TRUE(faf().isRegistrationApproved());

    type(QKeySequence::Undo);
    EXPECT_FALSE(faf().isRegistrationApproved());
    type(QKeySequence::Undo);
    EXPECT_EQ(rowTitle(4), "outlier 5");
    type(QKeySequence::Undo);
    EXPECT_EQ(faf().registration()->source, Registration::Source::Automatic);
    type(QKeySequence::Redo);
    EXPECT_EQ(rowTitle(4), "outlier 5");
}

TEST_F(GradingFaf, LandmarksAreAddedNudgedAndDeleted) {
    showStep("registrationStep");
    const std::size_t proposed = landmarks().size();
    const Affine fit = *faf().registration()->movingToFixed;
    click(view("movingView"), atMm({}));
    ASSERT_EQ(landmarks().size(), proposed + 1);
    const Landmark added = landmarks().back();
    EXPECT_LT(length(fit(added.moving) - added.fixed), 1e-6);

    type(Qt::Key_Left);
    type(Qt::SHIFT | Qt::Key_Down);
    const Point movedUm = toMicrons(faf().picture().pixelSize)(landmarks().back().moving - added.moving);
    EXPECT_LT(length(movedUm - Point{-5, 25}), 1e-6);
    type(QKeySequence::Undo);
    EXPECT_EQ(landmarks().back(), added);
    type(QKeySequence::Delete);
    EXPECT_EQ(landmarks().size(), proposed);

    type(Qt::Key_S);
    const Point branching = view("movingView").drawing("landmarks").markers.front().at;
    drag(view("movingView"), landmarks()[0].moving, branching - Point{4, 3});
    EXPECT_EQ(landmarks()[0].moving, branching);
}

TEST_F(GradingFaf, TheZoomAndThePointerAreLinkedThroughTheFit) {
    showStep("registrationStep");
    ImageView& moving = view("movingView");
    turnWheel(moving, moving.toWidget(atMm({1, 1})), 5);
    const Framing fixed = view("fixedView").framing();
    EXPECT_NEAR(fixed.zoom, moving.framing().zoom, 0.1);
    EXPECT_LT(length(fixed.centre - (*faf().registration()->movingToFixed)(moving.framing().centre)), 1e-6);

    const QPointF place = moving.toWidget(atMm({1, 1}));
    QMouseEvent hover(QEvent::MouseMove, place, moving.mapToGlobal(place), Qt::NoButton, {}, {});
    QApplication::sendEvent(&moving, &hover);
    const Point shown = view("fixedView").drawing("pointer").markers.at(0).at;
    EXPECT_LT(length(shown - (*faf().registration()->movingToFixed)(atMm({1, 1}))), 1e-6);
}

TEST_F(GradingFaf, AnAddedPictureIsRegisteredUnaskedAndAStrangersFailsWithAReason) {
    Fundus stranger = photographFaf(drawStargardtEye(5, Eye::Left), 0).fundus;
    stranger.acquisition = {};
    show(scanned().withFaf(stranger));
    choose("registrationStep");
    EXPECT_THAT(text("fitProblem"), HasSubstr("could not be matched"));
    EXPECT_FALSE(canApprove());
    for (const double x : {100, 300, 500, 700}) {
        click(view("fixedView"), {x, 200});
    }
    EXPECT_THAT(text("fitProblem"), HasSubstr("one line"));
    EXPECT_FALSE(canApprove());
    choose("lesionStep");
    EXPECT_THAT(text("lesionCaveat"), HasSubstr("estimated from the FAF alone"));
}

TEST_F(GradingFaf, TheToolsChangeTheAreaByWhatTheyDraw) {
    showStep("lesionStep");
    ImageView& picture = view("gradedFaf");
    const double proposed = ddafMm2();
    type(Qt::Key_O);
    for (const Point corner : {Point{-1, 3}, Point{1, 3}, Point{1, 3.5}, Point{-1, 3.5}, Point{-1, 3}}) {
        click(picture, atMm(corner));
    }
    EXPECT_NEAR(ddafMm2() - proposed, 1, 0.06);
    type(Qt::Key_E);
    drag(picture, atMm({0, 2.8}), atMm({0, 3.7}));
    EXPECT_NEAR(ddafMm2() - proposed, 0.9, 0.06);
    type(Qt::Key_B);
    type(Qt::Key_2);
    const double qdafMm2 = faf().measurements()->qdaf.areaMm2;
    drag(picture, atMm({-1, -3.4}), atMm({1, -3.4}));
    EXPECT_NEAR(faf().measurements()->qdaf.areaMm2 - qdafMm2, 0.4 + std::numbers::pi * 0.01, 0.02);

    lookAtDoubts(Part::Lesion);
    type(Qt::Key_Y);
    EXPECT_THAT(text("gradingState"), HasSubstr("corrected by hand, approved"));
    for (int step = 0; step < 4; ++step) {
        type(QKeySequence::Undo);
    }
    EXPECT_EQ(ddafMm2(), proposed);
    EXPECT_THAT(text("gradingState"), HasSubstr("proposed automatically, not approved"));
}

TEST_F(GradingFaf, GrowingRefillsAnEmptyMaskAndThresholdsSpareWorkByHand) {
    showStep("lesionStep");
    const double proposed = ddafMm2();
    typeInto("ddafThreshold", "100\r");
    settle();
    EXPECT_EQ(ddafMm2(), 0);
    EXPECT_GE(faf().measurements()->qdaf.areaMm2, proposed - 1e-9);
    type(QKeySequence::Undo);
    EXPECT_EQ(ddafMm2(), proposed);
    EXPECT_EQ(the<QSpinBox>("ddafThreshold").value(), 0);

    writeMaskPng(folder / "empty.png", Mask(768, 768));
    choose("loadMask");
    answerFileDialog(folder / "empty.png");
    EXPECT_EQ(ddafMm2(), 0);
    choose("grow");
    click(view("gradedFaf"), atMm(eye().atrophy.foci[0].centreMm + Point{0.7, 0}));
    const double grown = ddafMm2();
    EXPECT_NEAR(grown, proposed, 0.15 * proposed);
    typeInto("ddafThreshold", "100\r");
    settle();
    EXPECT_EQ(ddafMm2(), grown);

    showStep("lesionStep");
    EXPECT_EQ(the<QSpinBox>("ddafThreshold").value(), qRound(100 * DarknessThresholds().ddaf)) << "for the next scan";
}

TEST_F(GradingFaf, AHalfTypedDarknessIsDroppedWithItsVisit) {
    showStep("lesionStep");
    typeInto("ddafThreshold", "55");
    showStep("lesionStep");
    EXPECT_TRUE(faf().context().protocol.areOff());
    EXPECT_EQ(the<QSpinBox>("ddafThreshold").value(), 0);
}

TEST_F(GradingFaf, APictureThatCannotBeGradedSaysWhyAndCanBeOutlinedByHand) {
    Fundus dark = photograph().fundus;
    dark.grey = transformed(dark.grey, [](int grey) { return static_cast<std::uint8_t>(10 + grey / 64); });
    show(scanned().withFaf(dark).withFafCompleted(Models()));
    choose("lesionStep");
    EXPECT_THAT(text("lesionCaveat"), HasSubstr("too dark"));
    EXPECT_THAT(text("lesionFigures"), IsEmpty());
    EXPECT_FALSE(the("approveLesionButton").isEnabled());
    clickOn("outlineByHandButton");
    choose("brush");
    click(view("gradedFaf"), atMm({}));
    EXPECT_NEAR(ddafMm2(), std::numbers::pi * 0.01, 0.003);
    type(QKeySequence::Undo);
    type(QKeySequence::Undo);
    EXPECT_THAT(text("gradingState"), HasSubstr("Cannot be graded"));
}

TEST_F(GradingFaf, UnsavedWorkIsAskedAboutAndLoadsAgain) {
    showStep("registrationStep", true);
    click(view("movingView"), atMm({}));
    choose("lesionStep");
    choose("brush");
    click(view("gradedFaf"), atMm({0, 3.3}));
    const Grades corrected = *faf().grades();
    const std::size_t count = landmarks().size();

    choose("closeScan");
    settle();
    answerUnsavedQuestion(QMessageBox::Cancel);
    ASSERT_NE(session().analysis(), nullptr);
    choose("closeScan");
    settle();
    answerUnsavedQuestion(QMessageBox::Save);
    answerFileDialog(folder / "pairs.csv");
    answerUnsavedQuestion(QMessageBox::Save);
    answerFileDialog(folder / "grades.png");
    ASSERT_EQ(session().analysis(), nullptr);

    showStep("registrationStep", true);
    choose("loadLandmarks");
    answerFileDialog(folder / "pairs.csv");
    choose("lesionStep");
    choose("loadMask");
    answerFileDialog(folder / "grades.png");
    EXPECT_EQ(landmarks().size(), count);
    EXPECT_EQ(*faf().grades(), corrected);
    choose("closeScan");
    settle();
    EXPECT_EQ(session().analysis(), nullptr);
}

TEST_F(GradingFaf, SavingTheLinesDoesNotPassForSavingTheLandmarks) {
    showStep("registrationStep", true);
    click(view("movingView"), atMm({}));
    choose("saveLines");
    answerFileDialog(folder / "layers.nrrd");
    EXPECT_FALSE(window().close());
    settle();
    EXPECT_THAT(the<QMessageBox>("unsavedQuestion").text().toStdString(), HasSubstr("landmarks"));
    answerUnsavedQuestion(QMessageBox::Discard);
}

TEST_F(GradingFaf, TheFafSharesTheCursorAndShowsTheForecast) {
    showStep("lesionStep");
    click(view("gradedFaf"), atMm({1.5, -1}));
    const Point expected = placementOf(eye()).enFaceToMm(protocol).inverse()({1.5, -1});
    EXPECT_LT(length(session().cursor() - expected), 1.2);

    show(finishedExample());
    choose("forecastStep");
    select("backdrop", "Whole fundus");
    const Polyline latest = view("fundus").drawing("forecast").lines.back();
    const Point inMask = faf().fromScannedArea(128, 128)->inverse()(latest.points.front());
    EXPECT_LT(length(inMask - fromQt(outlinesOf(analysis().forecasts()->back().mask).back().front())), 1e-6);
}

} // namespace
} // namespace retinacast::test
