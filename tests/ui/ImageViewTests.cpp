#include "ui/MadeRetina.h"
#include "ui/Pointer.h"
#include "views/Canvas.h"
#include "views/CaptionPainter.h"
#include "views/Pictures.h"
#include "views/RetinaScene.h"

#include <QPainter>

#include <gtest/gtest.h>

namespace retinacast::test {
namespace {

/// A picture of 40 x 10 pixels, each 10 x 20 µm, in a widget of 400 x 400: it fills y from 100 to 300.
class ImageViewTest : public testing::TestWithParam<ImageView::Renderer> {
protected:
    void SetUp() override {
        Map map(10, 40, 0.4F);
        for (int row = 0; row < 3; ++row) {
            for (int column = 0; column < 10; ++column) {
                map(row, column) = 1;
                map(9 - row, 39 - column) = missing;
            }
        }
        view.setPicture(imageOf(map, 0, 1, greyColours()), PixelSize{10, 20});
        view.resize(400, 400);
        view.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&view, 120'000));
    }

    QColor shownAt(int x, int y) { return view.grab().toImage().scaled(view.size()).pixelColor(x, y); }

    ImageView view{nullptr, GetParam()};
};

TEST(Display, HasOpenGl) {
    EXPECT_TRUE(hasGraphicsCard()) << "without it, the VTK views are not tested";
}

TEST_P(ImageViewTest, ShowsRowZeroAtTheTopInTrueProportions) {
    EXPECT_EQ(shownAt(2, 102), QColor(Qt::white));
    EXPECT_EQ(shownAt(2, 97), canvasBackground);
    EXPECT_EQ(shownAt(397, 102), QColor(102, 102, 102));
    EXPECT_EQ(shownAt(2, 297), QColor(102, 102, 102));
    EXPECT_EQ(view.toWidget({0, 0}), QPointF(5, 110));
}

TEST_P(ImageViewTest, ShowsMissingValuesInNoShadeOfTheMap) {
    const QColor shown = shownAt(370, 285);
    EXPECT_GT(shown.blue(), shown.red() + 5);
}

TEST_P(ImageViewTest, LaysRastersAndLinesWhereTheyBelong) {
    Mask mask(2, 4);
    mask(0, 3) = 1;
    view.setRaster("mask", {imageOf(mask, QColor(Qt::red)), sameArea({4, 2}, {40, 10}), 0.5, false});
    view.setDrawing("line", {.lines = {{{{19.5, 0}, {19.5, 4}}, Qt::green, 4}}});
    EXPECT_NEAR(shownAt(303, 197).red(), (255 + 102) / 2.0, 2);
    EXPECT_NEAR(shownAt(303, 197).green(), 102 / 2.0, 2);
    EXPECT_EQ(shownAt(297, 197).red(), 102);
    EXPECT_EQ(shownAt(303, 203).red(), 102);
    EXPECT_EQ(shownAt(200, 150), QColor(Qt::green));

    view.setOverlaysVisible(false);
    EXPECT_EQ(shownAt(303, 197).red(), 102);
    EXPECT_EQ(shownAt(200, 150).red(), 102);
}

TEST_P(ImageViewTest, ZoomsAboutThePointerPansAndFits) {
    const QPointF pointer(90, 150);
    const Point under = view.toPicture(pointer);
    turnWheel(view, pointer, 4);
    EXPECT_GT(view.framing().zoom, 2);
    EXPECT_LT(length(view.toPicture(pointer) - under), 1e-9);
    EXPECT_EQ(shownAt(2, 97), QColor(Qt::white));

    QTest::mousePress(&view, Qt::MiddleButton, {}, pointer.toPoint());
    QTest::mouseMove(&view, {120, 110});
    QTest::mouseRelease(&view, Qt::MiddleButton, {}, {120, 110});
    EXPECT_LT(length(view.toPicture({120, 110}) - under), 1e-9);

    view.fit();
    EXPECT_EQ(view.toWidget({0, 0}), QPointF(5, 110));
}

TEST_P(ImageViewTest, GivesItsToolPlacesInThePicture) {
    struct Recorder : PointerTool {
        void release(const PointerEvent& event) override { released.push_back(event.at); }
        void cancel() override { ++cancelled; }
        std::vector<Point> released;
        int cancelled = 0;
    } tool;
    view.setTool(&tool);
    drag(view, {3, 2}, {30, 7});
    press(view, {3, 2});
    QTest::keyClick(&view, Qt::Key_Escape);
    release(view, {3, 2});
    view.setTool(nullptr);
    ASSERT_EQ(tool.released.size(), 1);
    EXPECT_LT(length(tool.released[0] - Point{30, 7}), 1e-9);
    EXPECT_EQ(tool.cancelled, 1);
}

INSTANTIATE_TEST_SUITE_P(Renderers, ImageViewTest,
                         testing::Values(ImageView::Renderer::Vtk, ImageView::Renderer::Painter));

TEST(ScaleBar, HasAnArmOfTheSameTrueLengthForEachAxis) {
    QImage image(500, 500, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    CaptionPainter(painter, image.rect()).paintScaleBar({{10, 2.5}});
    const auto run = [&](QPoint step) {
        int pixels = 0;
        for (QPoint at(6, 494); image.pixelColor(at) == canvasInk; at += step) {
            ++pixels;
        }
        return pixels;
    };
    EXPECT_NEAR(run({1, 0}), 200 / 10.0, 1);
    EXPECT_NEAR(run({0, -1}), 200 / 2.5, 1);
}

TEST(RetinaScene, PutsEachVoxelWhereItsPixelsLieAndLeavesGaps) {
    Segmentation lines = madeLines(Eye::Right);
    lines.ungradable[15] = true;
    const RetinaScene scene(std::make_shared<Scan>(madeScan(Eye::Right)), std::make_shared<Segmentation>(lines), 2);
    EXPECT_LT((scene.placeOf({100, 10}, 50) - QVector3D(3, -3, -0.5)).length(), 1e-5);
    const Block block = scene.block();
    const auto greyAt = [&](Point enFace, double row) {
        const QVector3D index = (scene.placeOf(enFace, row) - block.first) / block.step;
        return block.greys.at((qRound(index.z()) * block.rows + qRound(index.y())) * block.columns + qRound(index.x()));
    };
    EXPECT_EQ(greyAt({45, 5}, 105), 240);
    EXPECT_EQ(greyAt({45, 16}, 105), 90 + 2 * 16);
    EXPECT_EQ(greyAt({155, 5}, 115), 90 + 2 * 5);
    EXPECT_EQ(greyAt({45, 5}, 30), 0);
    EXPECT_EQ(greyAt({45, 15}, 105), 0);
    EXPECT_TRUE(std::isnan(scene.surface(Boundary::Ez).corners(15, 45).z()));
}

} // namespace
} // namespace retinacast::test
