#include "ui/WindowTest.h"

#include "corrections/Difference.h"
#include "formats/Nrrd.h"
#include "simulation/SimulatedVisit.h"

#include <QAbstractButton>
#include <QListWidget>

namespace retinacast::test {
namespace {

using enum Boundary;

constexpr int edge = 2;    // a B-scan that misses the lesion
constexpr int intact = 70; // an A-scan that does

/// The example with its true lines, and the ILM and ORPE as a device's lines, 3 rows too high.
const Analysis& trueExample() {
    static const Analysis example = [] {
        auto [scan, truth] = scanEye(drawStargardtEye(examplePatientSeed, Eye::Right), 0);
        scan.deviceLayers = uniformLayers(scan.bscanCount(), scan.ascans());
        for (const Boundary boundary : {Ilm, Orpe}) {
            (*scan.deviceLayers)[boundary] = transformed(truth.layers[boundary], [](float row) { return row - 3; });
        }
        truth.confidence = uniformLayers(scan.bscanCount(), scan.ascans(), 0.9F);
        std::ranges::fill(truth.confidence[Ez].row(30).first(60), 0.2F);
        std::ranges::fill(truth.confidence[Ilm].row(7).first(200), 0.2F);
        return Analysis(std::move(scan)).withSegmentation(truth, Author::Program);
    }();
    return example;
}

class Correcting : public WindowTest {
protected:
    void SetUp() override {
        show(trueExample());
        session().setCursor({intact, edge});
    }

    static const Segmentation& original() { return *trueExample().segmentation(); }
    static Point onLine(Boundary boundary, int ascan, double rowsBelow = 0) {
        return {static_cast<double>(ascan), original().layers[boundary](edge, ascan) + rowsBelow};
    }

    double moved(Boundary boundary, int ascan, int bscan = edge) {
        return lines().layers[boundary](bscan, ascan) - original().layers[boundary](bscan, ascan);
    }

    ImageView& bscan() const { return view("bscan"); }
    double rpeLossMm2() { return *analysis().measurements()->rpeLoss.areaMm2; }

    /// One undo must give back everything, and one redo the correction.
    void expectOneUndoStep() {
        const Segmentation corrected = lines();
        ASSERT_FALSE(Difference(original(), corrected).empty());
        type(QKeySequence::Undo);
        EXPECT_TRUE(Difference(original(), lines()).empty());
        EXPECT_EQ(analysis().linesAuthor(), Author::Program);
        EXPECT_FALSE(window().isWindowModified());
        type(QKeySequence::Redo);
        EXPECT_TRUE(Difference(corrected, lines()).empty());
    }

    void dragIlm() {
        clickOn("dragLineButton");
        drag(bscan(), onLine(Ilm, intact), onLine(Ilm, intact, -12));
    }
};

TEST_F(Correcting, DragsTheLineUnderThePointerAndUpdatesTheMaps) {
    const auto thickness = [&] { return (*analysis().featureMaps())[Slab::ElmIrpe][Feature::Thickness](edge, intact); };
    const float before = thickness();
    clickOn("dragLineButton");
    drag(bscan(), onLine(Elm, intact), onLine(Elm, intact, -8));
    EXPECT_NEAR(moved(Elm, intact), -8, 1);
    EXPECT_NEAR(moved(Elm, intact + 13), -4, 1); // half of the 300 µm that a drag reaches
    EXPECT_EQ(moved(Elm, intact + 30), 0);
    EXPECT_EQ(moved(Ez, intact), 0);
    EXPECT_NEAR(thickness() - before, 8 * 3.87, 5);
    EXPECT_TRUE(the<QAbstractButton>("lineELMButton").isChecked());
    expectOneUndoStep();
}

TEST_F(Correcting, AClickOrAnEscapedDragChangesNothing) {
    clickOn("dragLineButton");
    click(bscan(), onLine(Ilm, intact));
    press(bscan(), onLine(Ilm, intact));
    moveTo(bscan(), onLine(Ilm, intact, -12));
    QTest::keyClick(&bscan(), Qt::Key_Escape);
    release(bscan(), onLine(Ilm, intact, -12));
    press(bscan(), onLine(Ilm, intact));
    moveTo(bscan(), onLine(Ilm, intact, -12));
    session().setCursor({intact, edge + 1});
    release(bscan(), onLine(Ilm, intact, -12));
    EXPECT_EQ(session().undoStack().count(), 0);
}

TEST_F(Correcting, RedrawsAStretchOfTheChosenLine) {
    type({Qt::Key_R, Qt::Key_6});
    const Point from = onLine(Cs, 100, 15);
    drag(bscan(), from, from + Point{80, 4});
    EXPECT_NEAR(lines().layers[Cs](edge, 140), from.y + 2, 1);
    EXPECT_EQ(lines().confidence[Cs](edge, 140), 1);
    EXPECT_EQ(moved(Cs, 200), 0);
    expectOneUndoStep();
}

TEST_F(Correcting, PinsALineToAPoint) {
    clickOn("pinButton");
    clickOn("lineILMButton");
    click(bscan(), onLine(Ilm, 200, -9));
    settle();
    EXPECT_NEAR(moved(Ilm, 200), -9, 1);
    EXPECT_EQ(moved(Ilm, 300), 0);
    expectOneUndoStep();
}

TEST_F(Correcting, LosesNoneOfSeveralQuickPins) {
    type({Qt::Key_P, Qt::Key_1});
    click(bscan(), onLine(Ilm, 100, -9));
    click(bscan(), onLine(Ilm, 400, -6));
    settle();
    EXPECT_NEAR(moved(Ilm, 100), -9, 1);
    EXPECT_NEAR(moved(Ilm, 400), -6, 1);
    EXPECT_EQ(session().undoStack().count(), 2);
}

TEST_F(Correcting, MarksTheRpeAsLostAndTheAreaFollows) {
    const double before = rpeLossMm2();
    const std::string shownBefore = text("rpeLossArea");
    clickOn("rpeLostButton");
    drag(bscan(), onLine(Irpe, 160), onLine(Irpe, 61));
    const double pixelMm2 = analysis().scan().spacing->enFace().areaMm2();
    EXPECT_NEAR(rpeLossMm2() - before, 100 * pixelMm2, 1.1 * pixelMm2);
    EXPECT_NE(text("rpeLossArea"), shownBefore);
    EXPECT_EQ(bscan().drawing("lines").ribbons.front().label, "RPE loss");
    expectOneUndoStep();
}

TEST_F(Correcting, MarksTheEzAsLost) {
    clickOn("ezLostButton");
    drag(bscan(), onLine(Ez, 60), onLine(Ez, 90));
    EXPECT_EQ(analysis().measurements()->ezLoss.mask(edge, intact), 1);
    EXPECT_EQ(lines().layers[Ez](edge, intact), lines().layers[Irpe](edge, intact));
    expectOneUndoStep();
}

TEST_F(Correcting, MarksEitherBandAsPresent) {
    const Mask& lost = trueExample().measurements()->rpeLoss.mask;
    const int through = static_cast<int>(std::ranges::find(lost.values(), 1) - lost.values().begin()) / lost.columns();
    ASSERT_LT(through, lost.rows());
    session().setCursor({0, static_cast<double>(through)});
    for (const auto& [tool, band] :
         {std::pair("rpePresentButton", &OctLesions::rpeLoss), {"ezPresentButton", &OctLesions::ezLoss}}) {
        clickOn(tool);
        drag(bscan(), {0, 250}, {511, 250});
        EXPECT_EQ(std::ranges::count(((*analysis().measurements()).*band).mask.row(through), 1), 0) << tool;
        expectOneUndoStep();
        type(QKeySequence::Undo);
    }
}

TEST_F(Correcting, CarriesAMarkToTheNeighbours) {
    EXPECT_FALSE(the<QAbstractButton>("carryButton").isEnabled());
    clickOn("ezLostButton");
    drag(bscan(), onLine(Ez, 40), onLine(Ez, 100));
    clickOn("carryButton");
    settle();
    const Mask& lost = analysis().measurements()->ezLoss.mask;
    EXPECT_EQ(lost(edge - 1, intact), 1);
    EXPECT_EQ(lost(edge + 1, intact), 1);
    EXPECT_EQ(lost(edge + 2, intact), 0);
    type(QKeySequence::Undo);
    EXPECT_EQ(analysis().measurements()->ezLoss.mask(edge + 1, intact), 0);
    expectOneUndoStep();
}

TEST_F(Correcting, LeavesAnUngradableBScanOutOfTheMaps) {
    clickOn("ungradableButton");
    EXPECT_TRUE(std::isnan((*analysis().featureMaps())[Slab::ElmIrpe][Feature::Mean](edge, intact)));
    EXPECT_THAT(bscan().captions().notice.toStdString(), HasSubstr("Ungradable"));
    dragIlm();
    expectOneUndoStep();
}

TEST_F(Correcting, MovesTheFovea) {
    clickOn("foveaButton");
    click(view("enFace"), {300, 20});
    EXPECT_NEAR(lines().fovea->x, 300, 1.5);
    EXPECT_NEAR(lines().fovea->y, 20, 0.2);
    expectOneUndoStep();
}

TEST_F(Correcting, ShowsAndAdoptsTheDevicesLines) {
    clickOn("deviceLinesButton");
    EXPECT_EQ(bscan().drawing("lines of the device").lines.size(), 2);
    clickOn("adoptHereButton");
    EXPECT_NEAR(moved(Orpe, intact), -3, 1e-4);
    EXPECT_EQ(moved(Orpe, intact, edge + 1), 0);
    expectOneUndoStep();
    type(QKeySequence::Undo);
    clickOn("adoptEverywhereButton");
    EXPECT_NEAR(moved(Ilm, intact, edge + 1), -3, 1e-4);
    expectOneUndoStep();
}

TEST_F(Correcting, WorksThroughTheDoubtfulBScansByKey) {
    const auto& list = the<QListWidget>("doubtfulBScans");
    ASSERT_EQ(list.count(), 2);
    EXPECT_EQ(list.item(0)->text(), "B-scan 8: 40 % doubtful");
    type(Qt::Key_N);
    EXPECT_EQ(session().bscan(), 7);
    const Polyline first = bscan().drawing("lines").lines.front();
    EXPECT_EQ(first.style, Qt::DotLine);
    EXPECT_EQ(first.points.back().x, 200);
    type(Qt::Key_Y);
    EXPECT_EQ(session().bscan(), 30);
    EXPECT_EQ(list.count(), 1);
    expectOneUndoStep();
    EXPECT_EQ(session().bscan(), 7);
}

TEST_F(Correcting, KeysOfThisStepDoNothingInAnother) {
    choose("forecastStep");
    type(Qt::Key_U);
    EXPECT_EQ(session().undoStack().count(), 0);
}

TEST_F(Correcting, SavesAndLoadsEverythingThatAPersonSaid) {
    dragIlm();
    clickOn("foveaButton");
    click(view("enFace"), {300, 20});
    clickOn("ungradableButton");
    const Segmentation corrected = lines();
    const double area = rpeLossMm2();
    choose("saveLines");
    answerFileDialog(folder / "layers.nrrd");
    EXPECT_FALSE(window().isWindowModified());
    EXPECT_TRUE(std::isnan(readLayers(folder / "layers.nrrd", analysis().scan())[Ilm](20, 5)));

    show(trueExample());
    choose("loadLines");
    answerFileDialog(folder / "layers.nrrd");
    EXPECT_EQ(lines().layers[Ilm](edge, intact), corrected.layers[Ilm](edge, intact));
    EXPECT_EQ(lines().ungradable, corrected.ungradable);
    EXPECT_LT(length(*lines().fovea - *corrected.fovea), 1e-3);
    EXPECT_EQ(rpeLossMm2(), area);
    EXPECT_EQ(lines().confidence[Ilm](edge, intact), 1);
    EXPECT_LT(lines().confidence[Ilm](7, 0), doubtfulBelow); // nobody has looked at it
}

TEST_F(Correcting, RefusesTheLinesOfAnotherScan) {
    Scan other = analysis().scan();
    std::ranges::reverse(other.bscans);
    writeLayers(folder / "layers.nrrd", original().layers, other);
    choose("loadLines");
    answerFileDialog(folder / "layers.nrrd");
    EXPECT_THAT(text("bannerText"), HasSubstr("another scan"));
    EXPECT_EQ(session().undoStack().count(), 0);
}

TEST_F(Correcting, AsksBeforeCorrectionsOfAScanThatIsOnlyOpenedAreDropped) {
    const auto correctInMemory = [this] {
        showInMemory(trueExample());
        session().setCursor({intact, edge});
        dragIlm();
        settle();
    };
    correctInMemory();
    window().close();
    answerUnsavedQuestion(QMessageBox::Cancel);
    EXPECT_TRUE(window().isVisible());

    openExample();
    answerUnsavedQuestion(QMessageBox::Save);
    answerFileDialog(folder / "no such folder" / "layers.nrrd");
    EXPECT_THAT(text("bannerText"), HasSubstr("cannot be written"));
    EXPECT_NEAR(moved(Ilm, intact), -12, 1);

    choose("closeScan");
    answerUnsavedQuestion(QMessageBox::Save);
    answerFileDialog(folder / "layers.nrrd");
    EXPECT_EQ(session().scan(), nullptr);
    EXPECT_TRUE(std::filesystem::exists(folder / "layers.nrrd"));

    correctInMemory();
    choose("nudgeUp");
    settle();
    window().close();
    answerUnsavedQuestion(QMessageBox::Discard);
    EXPECT_FALSE(window().isVisible());
}

} // namespace
} // namespace retinacast::test
