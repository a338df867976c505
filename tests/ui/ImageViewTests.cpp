#include "ui/Pointer.h"
#include "views/Canvas.h"
#include "views/Pictures.h"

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
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&view));
    }

    QColor shownAt(int x, int y) { return view.grab().toImage().scaled(view.size()).pixelColor(x, y); }

    ImageView view{nullptr, GetParam()};
};

TEST(Display, HasOpenGl) {
    EXPECT_TRUE(hasUsableOpenGl()) << "without it, the VTK views are not tested";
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

} // namespace
} // namespace retinacast::test
