// The views against pictures that were inspected, in both eyes.
#include "ui/MadeRetina.h"
#include "ui/WindowTest.h"
#include "views/Canvas.h"

namespace retinacast::test {
namespace {

/// How many pixels differ plainly, leaving out the margins, whose lettering depends on the system's fonts.
int differenceOf(const QImage& first, const QImage& second) {
    const QRect middle = first.rect().adjusted(30, 55, -30, -70);
    int differing = 0;
    for (int y = middle.top(); y < middle.bottom(); ++y) {
        for (int x = middle.left(); x < middle.right(); ++x) {
            const QRgb a = first.pixel(x, y);
            const QRgb b = second.pixel(x, y);
            differing += std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                                   std::abs(qBlue(a) - qBlue(b))}) > 64;
        }
    }
    return differing;
}

class Baselines : private FreshSettings, public WindowTest, public testing::WithParamInterface<Eye> {
protected:
    void SetUp() override { show(madeAnalysis(GetParam())); }

    void expectBaseline(const QString& viewName, const QString& name) {
        constexpr int tolerated = 100; // fewer than the lesion's outline has
        auto& shown = the<AbstractView>(viewName);
        QFont font("DejaVu Sans");
        font.setPixelSize(12);
        for (QWidget* widget : shown.findChildren<QWidget*>()) {
            widget->setFont(font);
        }
        shown.setFixedSize(400, 300);
        QApplication::processEvents();
        const QImage picture = shown.snapshot();
        const QString file = QStringLiteral("%1-%2.png").arg(name, QString::fromUtf8(nameOf(GetParam())));
        const QImage baseline(QStringLiteral(RETINACAST_BASELINES "/") + file);
        if (baseline.size() != picture.size() || differenceOf(picture, baseline) > tolerated) {
            picture.save(QApplication::applicationDirPath() + '/' + file);
            FAIL() << file.toStdString() << " differs. The new picture lies beside this program; if it is right, copy "
                   << "it to tests/ui/baselines.";
        }
        for (const QImage& wrong : {picture.flipped(Qt::Horizontal), picture.flipped(Qt::Vertical),
                                    picture.copy(picture.rect().translated(2, 2))}) {
            EXPECT_GT(differenceOf(wrong, baseline), tolerated)
                << "the comparison would miss a fault in " << qPrintable(file);
        }
    }
};

TEST_P(Baselines, TheViewsShowTheLesionSuperiorAndTemporalUnderItsOverlays) {
    session().setCursor({GetParam() == Eye::Right ? 120.0 : 79.0, 6});
    choose("etdrsGrid");
    select("map", "Feature map");
    const bool rightEye = GetParam() == Eye::Right;
    for (const char* name : {"enFace", "bscan", "fundus"}) {
        EXPECT_EQ(view(name).captions().edges.left, rightEye ? "T" : "N");
    }
    expectBaseline("enFace", "map");
    expectBaseline("bscan", "b-scan");
    expectBaseline("fundus", "localizer");
    choose("lesionStep");
    expectBaseline("gradedFaf", "faf");
    if (hasUsableOpenGl()) {
        choose("featuresStep");
        choose("inThreeD");
        select("drape", "EZ and RPE");
        expectBaseline("volume", "3d");
    }
}

INSTANTIATE_TEST_SUITE_P(BothEyes, Baselines, testing::Values(Eye::Right, Eye::Left),
                         [](const auto& eye) { return std::string(nameOf(eye.param)); });

} // namespace
} // namespace retinacast::test
