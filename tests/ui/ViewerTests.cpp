#include "ui/MadeRetina.h"
#include "ui/WindowTest.h"
#include "views/Canvas.h"
#include "views/CheckingMaps.h"
#include "views/VolumeView.h"

#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QScopeGuard>
#include <QSplitter>

namespace retinacast::test {
namespace {

class Viewing : private FreshSettings, public WindowTest {
protected:
    static const Analysis& rightEye() {
        static const Analysis made = madeAnalysis(Eye::Right);
        return made;
    }

    void SetUp() override { show(rightEye()); }

    void showScan(const std::function<void(Scan&)>& change) {
        Scan scan = madeScan(Eye::Right);
        change(scan);
        const Analysis bare(scan);
        show(scan.spacing ? bare.withSegmentation(madeLines(Eye::Right), Author::File) : bare);
    }

    /// The label of a caliper between two places of a picture, which need not be whole pixels of the screen.
    std::string measure(const QString& name, Point from, Point to, Qt::KeyboardModifiers modifiers = {}) {
        type(Qt::Key_M);
        for (const auto& [kind, at] : {std::pair(QEvent::MouseButtonPress, from), {QEvent::MouseButtonRelease, to}}) {
            const QPointF place = view(name).toWidget(at);
            QMouseEvent event(kind, place, view(name).mapToGlobal(place), Qt::LeftButton, {}, modifiers);
            QApplication::sendEvent(&view(name), &event);
        }
        return view(name).calipers().markers.at(view(name).calipers().markers.size() - 1).label.toStdString();
    }

    QRectF outerRingIn(const QString& name) {
        QPolygonF ring;
        std::ranges::transform(view(name).drawing("grid").lines.at(2).points, std::back_inserter(ring), toQt);
        return ring.boundingRect();
    }

    Point crosshairIn(const QString& name) { return view(name).drawing("pointer").markers.back().at; }
};

MATCHER_P(isAt, place, "") {
    return length(arg - place) < 0.01;
}

TEST_F(Viewing, OneCursorRunsThroughThePicturesWithTheirValues) {
    click(view("fundus"), {80, 115});
    EXPECT_NEAR(session().cursor().x, 40, 1);
    EXPECT_EQ(session().bscan(), 6);
    session().setCursor({40, 6});
    EXPECT_THAT(crosshairIn("fundus"), isAt(Point{80, 115}));
    EXPECT_THAT(crosshairIn("enFace"), isAt(Point{40, 6}));
    select("map", "Retinal thickness");
    EXPECT_EQ(view("enFace").readout(), "240 µm");
    EXPECT_EQ(view("fundus").readout(), "20 grey");

    choose("lesionStep");
    EXPECT_THAT(crosshairIn("gradedFaf"), isAt(Point{121, 148}));
    click(view("gradedFaf"), {253, 256});
    EXPECT_NEAR(session().cursor().x, 150, 1);
    EXPECT_EQ(view("bscan").captions().title, "B-scan 16 of 21");

    choose("featuresStep");
    EXPECT_EQ(view("tile8").readout(), "100 µm");
    EXPECT_EQ(view("tile2").readout(), "160 grey");
}

TEST_F(Viewing, AtrophyIsCheckedOnHypertransmissionThicknessAndTheFaf) {
    session().setCursor({40, 6});
    EXPECT_EQ(view("enFace").captions().title, "Hypertransmission");
    EXPECT_EQ(view("enFace").readout(), "110 grey") << "19 rows of 240, and 36 of 42";
    EXPECT_EQ(the<QLabel>("centralThickness").text(), "340 µm");

    select("map", "Outer retinal");
    EXPECT_EQ(view("enFace").readout(), "0 µm");
    const std::vector<Marker> fields = view("enFace").drawing("grid").markers;
    ASSERT_EQ(fields.size(), 9);
    EXPECT_EQ(fields[0].label, "140");
    EXPECT_THAT(fields[0].at, isAt(Point{90, 12.1}));

    choose("fafInPlaceOfMap");
    EXPECT_EQ(view("enFace").captions().title, "Registered FAF");
    const QImage faf = pictureOf(CheckingMap::Faf, *session().analysis()).image;
    EXPECT_LT(qGray(faf.pixel(115, 146)), 20) << "the lesion, at A-scan 44.5 of 200 and B-scan 5.5 of 21";
    EXPECT_GT(qGray(faf.pixel(115, 366)), 100);
    choose("fafInPlaceOfMap");
    EXPECT_EQ(view("enFace").captions().title, "Outer retinal thickness");
}

TEST_F(Viewing, AZoomedViewFollowsTheCursor) {
    view("enFace").zoomBy(8);
    click(view("bscan"), {190, 50});
    EXPECT_TRUE(view("enFace").rect().contains(view("enFace").toWidget(session().cursor()).toPoint()));
}

TEST_F(Viewing, TheChosenSlabIsShadedBetweenItsLines) {
    select("map", "Feature map");
    select("slab", "IRPE");
    const std::vector<Point> shade = view("bscan").drawing("chosen slab").lines.at(0).points;
    EXPECT_THAT(shade.front(), isAt(Point{0, 80}));
    EXPECT_THAT(shade.back(), isAt(Point{0, 88}));
    choose("shadedSlab");
    EXPECT_TRUE(view("bscan").drawing("chosen slab").lines.empty());
}

TEST_F(Viewing, ACaliperIsTrueWhateverTheStretchAndTheZoom) {
    const Point cursor = session().cursor();
    EXPECT_EQ(measure("bscan", {100, 20}, {110, 100}), "500 µm\n300 µm across, 400 µm deep");
    type(Qt::Key_T);
    EXPECT_EQ(view("bscan").calipers().markers.back().label, "500 µm");
    view("bscan").zoomBy(3);
    EXPECT_EQ(measure("bscan", {100, 20}, {101, 100}, Qt::ControlModifier), "400 µm");
    EXPECT_EQ(measure("enFace", {100, 5}, {130, 9}), "1,500 µm");
    EXPECT_EQ(measure("fundus", {100, 100}, {130, 140}), "1,500 µm");
    EXPECT_EQ(measure("enFace", {189.5, 5}, {260, 5}), "300 µm") << "it ends at the picture's edge";
    EXPECT_EQ(session().cursor(), cursor);

    click(view("enFace"), {20, 3});
    EXPECT_EQ(session().bscan(), 3) << "the tool is back";
    EXPECT_TRUE(view("bscan").calipers().lines.empty()) << "they belong to another B-scan";
    QTest::keyClick(&view("enFace"), Qt::Key_Escape);
    EXPECT_TRUE(view("enFace").calipers().lines.empty());
}

TEST_F(Viewing, ACaliperFollowsTheLocale) {
    const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
    QLocale::setDefault(QLocale(QLocale::German));
    EXPECT_EQ(measure("enFace", {100, 5}, {130, 9}), "1.500 µm");
}

TEST_F(Viewing, LengthsFollowAChangedScale) {
    session().edit([](const Analysis& analysis) { return analysis.withSpacing({4, 20, 200}); });
    EXPECT_EQ(measure("bscan", {100, 20}, {100, 100}), "320 µm");
    EXPECT_EQ(measure("enFace", {100, 5}, {130, 9}), "1,000 µm");
    EXPECT_EQ(measure("fundus", {100, 100}, {130, 140}), "1,000 µm");
}

TEST_F(Viewing, WithoutAScaleThereIsNoLengthAndNoGrid) {
    showScan([](Scan& scan) {
        scan.spacing.reset();
        scan.localizer->pixelSize.reset();
    });
    type(Qt::CTRL | Qt::Key_G);
    EXPECT_EQ(measure("bscan", {100, 20}, {110, 100}), "No scale, so no length");
    EXPECT_EQ(measure("fundus", {100, 20}, {110, 100}), "No scale, so no length");
    EXPECT_TRUE(view("fundus").drawing("grid").lines.empty());
    EXPECT_EQ(view("fundus").captions().notice, "No ETDRS grid without a scale.");
}

TEST_F(Viewing, ANominalScaleGivesEstimates) {
    showScan([](Scan& scan) { scan.scaleSource = scan.localizer->scaleSource = ScaleSource::Nominal; });
    session().setCursor({100, 12});
    EXPECT_THAT(text("readout"), HasSubstr("≈ 0.30 mm nasal, ≈ 0.30 mm inferior"));
    type(Qt::CTRL | Qt::Key_G);
    EXPECT_EQ(measure("bscan", {100, 20}, {120, 20}), "≈ 600 µm");
    EXPECT_EQ(measure("fundus", {100, 20}, {120, 20}), "≈ 600 µm");
    EXPECT_THAT(view("enFace").captions().notice.toStdString(), HasSubstr("estimate"));
}

TEST_F(Viewing, TheGridIsSixMillimetresAroundTheFoveaInEveryPicture) {
    const auto expectRing = [this](const QString& name, Point centre, Point size) {
        const QRectF ring = outerRingIn(name);
        EXPECT_THAT(fromQt(ring.center()), isAt(centre)) << name.toStdString();
        EXPECT_THAT((Point{ring.width(), ring.height()}), isAt(size)) << name.toStdString();
    };
    type(Qt::CTRL | Qt::Key_G);
    expectRing("enFace", {90, 11}, {200, 20});
    expectRing("fundus", {130, 165}, {200, 200});
    choose("registrationStep");
    expectRing("fixedView", {130, 165}, {200, 200});
    choose("lesionStep");
    expectRing("gradedFaf", {181, 208}, {240, 240});
    type(Qt::Key_D);
    EXPECT_TRUE(view("gradedFaf").drawing("grid").lines.empty());
}

TEST_F(Viewing, AMaximisedViewTakesTheRoomAndGivesItBack) {
    for (const auto& [step, name] : {std::pair("layersStep", "fundus"), {"featuresStep", "tile4"}}) {
        choose(step);
        const QSize before = view(name).size();
        const QSize other = view("bscan").size();
        QTest::mouseDClick(&view(name), Qt::LeftButton);
        QApplication::processEvents();
        EXPECT_GT(view(name).width(), 950) << name;
        EXPECT_GT(view(name).height(), 450) << name;
        type(Qt::Key_Escape);
        QApplication::processEvents();
        EXPECT_EQ(view(name).size(), before) << name;
        EXPECT_EQ(view("bscan").size(), other) << name;
    }
    type(Qt::Key_X);
    ImageView& tile = view("tile4");
    EXPECT_TRUE(tile.isMaximised());
    choose("layersStep");
    EXPECT_FALSE(tile.isMaximised());
}

TEST_F(Viewing, WindowAndLevelWorkByMouseAndKeys) {
    ImageView& bscan = view("bscan");
    session().setCursor({100, 10}); // each B-scan has a grey of its own
    const auto innerRetina = [&] { return bscan.snapshot().pixelColor(bscan.toWidget({150, 55}).toPoint()).red(); };
    EXPECT_EQ(innerRetina(), 100);
    QTest::mousePress(&bscan, Qt::RightButton, {}, {300, 200});
    QTest::mouseMove(&bscan, {145, 145});
    QTest::mouseRelease(&bscan, Qt::RightButton, {}, {145, 145});
    EXPECT_EQ(bscan.contrast(), (Contrast{100, 100}));
    EXPECT_EQ(innerRetina(), 128);
    type(Qt::CTRL | Qt::SHIFT | Qt::Key_Up);
    EXPECT_EQ(innerRetina(), 148);
    type(Qt::CTRL | Qt::Key_0);
    EXPECT_EQ(innerRetina(), 100);

    QTest::mouseClick(&bscan, Qt::RightButton);
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    EXPECT_NE(QApplication::activePopupWidget()->findChild<QAction*>("caliper"), nullptr);
    QApplication::activePopupWidget()->close();
}

TEST_F(Viewing, AViewIsCopiedAndSavedAndSaysWhenItIsSimulated) {
    choose("copyView");
    EXPECT_EQ(QApplication::clipboard()->image().size(), view("bscan").size());
    showScan([](Scan& scan) { scan.acquisition.simulated = true; });
    choose("saveView");
    answerFileDialog(folder / "b-scan.png");
    const QImage saved(QString::fromStdString((folder / "b-scan.png").string()));
    ASSERT_EQ(saved.width(), view("bscan").width());
    EXPECT_EQ(saved.pixelColor(2, saved.height() - 2), canvasCaution);
}

TEST_F(Viewing, TheNextWindowHasTheSwitchesAndTheLayoutButShowsTheLines) {
    for (const char* entry : {"trueProportions", "etdrsGrid", "overlays"}) {
        choose(entry);
    }
    const int before = view("enFace").width();
    QSplitterHandle* handle = the("layers").findChild<QSplitter*>()->handle(1);
    QTest::mousePress(handle, Qt::LeftButton, {}, {1, 50});
    QTest::mouseMove(handle, {101, 50});
    QTest::mouseRelease(handle, Qt::LeftButton, {}, {1, 50});
    QApplication::processEvents();
    ASSERT_EQ(view("enFace").width(), before + 100);

    Driver next;
    next.openNow(filed(Archive::inMemory(), rightEye(), session().models()));
    next.settle();
    EXPECT_EQ(next.session().display(), (Display{.trueProportions = true, .etdrsGrid = true}));
    EXPECT_NEAR(next.view("enFace").width(), before + 100, 2);
}

TEST_F(Viewing, TheKeysWalkThroughTheMapsAndTheirZoomIsLinked) {
    choose("featuresStep");
    type(Qt::SHIFT | Qt::Key_N);
    EXPECT_EQ(view("enFace").captions().title, "ELM–IRPE, Thickness");
    EXPECT_EQ(view("enFace").captions().colourBar->high, "100 µm");
    type(Qt::Key_S);
    type(Qt::Key_2);
    EXPECT_EQ(view("enFace").captions().title, view("tile5").captions().title + ", Mean");
    EXPECT_THAT(text("featureMeaning"), HasSubstr("on average"));
    turnWheel(view("tile1"), {30, 30}, 3);
    EXPECT_GT(view("enFace").framing().zoom, 1.9);
    EXPECT_EQ(view("tile4").framing(), view("enFace").framing());
}

TEST_F(Viewing, TheRetinaIn3DSharesTheCursorOrSaysWhyItIsMissing) {
    choose("featuresStep");
    type(Qt::Key_3);
    auto& volume = the<VolumeView>("volume");
    if (!hasUsableOpenGl()) {
        EXPECT_THAT(volume.captions().placeholder.toStdString(), HasSubstr("needs OpenGL"));
        QTest::mouseClick(&volume, Qt::LeftButton);
        return;
    }
    QTest::mouseClick(&volume, Qt::LeftButton, {}, volume.toWidget({150, 17})->toPoint());
    EXPECT_NEAR(session().cursor().x, 150, 1);
    EXPECT_EQ(session().bscan(), 17);

    choose("tissue");
    choose("cut");
    select("drape", "EZ and RPE");
    for (int presses = 0; presses < 10; ++presses) {
        QTest::keyClick(&volume, Qt::Key_Down);
    }
    const auto redness = [&](Point place) {
        const QColor colour = volume.snapshot().pixelColor(volume.toWidget(place)->toPoint());
        return colour.red() - colour.blue();
    };
    EXPECT_GT(redness({45, 5.5}), 50);
    EXPECT_LT(redness({155, 5.5}), 5);
    EXPECT_LT(redness({45, 14.5}), 5);
    EXPECT_LT(volume.toWidget({45, 5})->x(), volume.toWidget({155, 5})->x()) << "from above, it is the fundus view";
    EXPECT_LT(volume.toWidget({45, 5})->y(), volume.toWidget({45, 15})->y());

    select("drape", "The forecast");
    session().edit([](const Analysis& now) { return now.withStaleForecasts(); });
    EXPECT_THAT(volume.captions().notice.toStdString(), HasSubstr("no current forecast"));
    session().closeVisit();
    EXPECT_FALSE(volume.toWidget({45, 5})) << "nothing of the last patient is left";
}

TEST_F(Viewing, TheForecastIsDrapedWithItsCaveat) {
    if (!hasUsableOpenGl()) {
        GTEST_SKIP() << "there is no 3D view without OpenGL";
    }
    show(finishedExample());
    choose("featuresStep");
    choose("inThreeD");
    select("drape", "The forecast");
    const Captions captions = the<VolumeView>("volume").captions();
    EXPECT_EQ(captions.title, "Probability of atrophy in 12 months");
    EXPECT_EQ(captions.notice, "The model was not tested on patients.");
    EXPECT_EQ(captions.legend.size(), 3);
}

} // namespace
} // namespace retinacast::test
