#include "features/RetinaMaps.h"
#include "lesions/OctLesions.h"
#include "lesions/Thickness.h"

#include <gmock/gmock.h>

#include <numbers>

namespace retinacast {
namespace {

using enum Boundary;
using testing::HasSubstr;
using testing::IsNan;

/// A tilted wedge of 7 mm each way. It is 250 µm thick at the fovea, and gains 20 µm for each mm to the right and 8 for
/// each mm down.
class TiltedRetina : public testing::Test {
protected:
    static constexpr int bscans = 57;
    static constexpr int ascans = 280;

    TiltedRetina() {
        scan.acquisition.eye = Eye::Right;
        scan.spacing = {4, 25, 125};
        scan.bscans.assign(bscans, {GreyImage(400, ascans, 200), {}});
        for (int bscan = 0; bscan < bscans; ++bscan) {
            for (int ascan = 0; ascan < ascans; ++ascan) {
                const double xMm = (ascan - lines.fovea->x) * 0.025;
                const double yMm = (bscan - lines.fovea->y) * 0.125;
                const double orpe = 200.5 + 14 * xMm - 6 * yMm;
                const PerBoundary<double> aboveUm{{250 + 20 * xMm + 8 * yMm, 80 - 4 * xMm, 50, 24, 0, -200}};
                for (const Boundary boundary : allBoundaries) {
                    lines.layers[boundary](bscan, ascan) = static_cast<float>(orpe - aboveUm[boundary] / 4);
                }
            }
        }
    }

    void changeBScans(int first, int count, Map& map, auto change) {
        for (float& value : map.values().subspan(first * std::size_t{ascans}, count * std::size_t{ascans})) {
            value = change(value);
        }
    }

    std::string reason() const {
        return measureOctLesions(scan, lines).withheld.transform(&Message::text).value_or("");
    }

    Scan scan;
    Segmentation lines{uniformLayers(bscans, ascans), uniformLayers(bscans, ascans, 1), Map(bscans, ascans, 1),
                       Map(bscans, ascans, 1),        std::vector<bool>(bscans),        Point{133.3, 29.6}};
};

TEST_F(TiltedRetina, EachFieldHasTheThicknessAtItsCentroid) {
    const auto centroidMm = [](double inner, double outer) {
        return 4 * std::numbers::sqrt2 / (3 * std::numbers::pi) * (std::pow(outer, 3) - std::pow(inner, 3)) /
               (outer * outer - inner * inner);
    };
    const double near = centroidMm(0.5, 1.5);
    const double far = centroidMm(1.5, 3);
    const PerEtdrsField expected{250,           250 - 8 * near, 250 + 20 * near, 250 + 8 * near, 250 - 20 * near,
                                 250 - 8 * far, 250 + 20 * far, 250 + 8 * far,   250 - 20 * far};
    const Thickness right = thicknessOf(scan, lines).value();
    for (std::size_t field = 0; field < expected.size(); ++field) {
        EXPECT_NEAR(right.retinaUm[field].value(), expected[field], 0.3) << etdrsFieldNames[field];
    }
    EXPECT_NEAR(right.outerRetinaUm[6].value(), 80 - 4 * far, 0.1);

    scan.acquisition.eye = Eye::Left;
    EXPECT_NEAR(thicknessOf(scan, lines)->retinaUm[2].value(), 250 - 20 * near, 0.3);
    scan.acquisition.eye = Eye::Unknown;
    const FieldsUm unsided = thicknessOf(scan, lines)->retinaUm;
    EXPECT_TRUE(unsided[0] && unsided[1] && unsided[7]);
    EXPECT_FALSE(unsided[2] || unsided[4] || unsided[6] || unsided[8]);
}

TEST_F(TiltedRetina, AFieldThatIsMissingOrDoubtfulHasNoThickness) {
    std::fill_n(lines.ungradable.begin(), 13, true);
    changeBScans(45, 12, lines.confidence[Ilm], [](float) { return 0.2F; });
    const FieldsUm fields = thicknessOf(scan, lines)->retinaUm;
    EXPECT_FALSE(fields[5] || fields[7]);
    EXPECT_NEAR(fields[0].value(), 250, 0.1);
    EXPECT_TRUE(thicknessOf(scan, lines)->outerRetinaUm[7]);
    changeBScans(26, 4, lines.confidence[Elm], [](float) { return 0.2F; });
    EXPECT_FALSE(thicknessOf(scan, lines)->outerRetinaUm[0]);
    EXPECT_THAT(retinaMapsOf(scan, lines).retinaUm(12, 100), IsNan());
    lines.fovea.reset();
    EXPECT_FALSE(thicknessOf(scan, lines));
}

TEST_F(TiltedRetina, HypertransmissionIsTheMeanOfItsSlab) {
    for (int row = 0; row < 400; ++row) {
        std::ranges::fill(scan.bscans[3].grey.row(row), row / 2);
    }
    lines.layers[Orpe](3, 10) = 100; // rows 116 to 199
    lines.layers[Orpe](3, 11) = 340; // rows 356 to 399, of 84
    lines.layers[Orpe](3, 12) = 344;
    const Map map = retinaMapsOf(scan, lines).hypertransmission;
    EXPECT_FLOAT_EQ(map(3, 10), 78.5);
    EXPECT_FLOAT_EQ(map(3, 11), 188.5);
    EXPECT_THAT(map(3, 12), IsNan());
    EXPECT_FLOAT_EQ(map(4, 10), 200);
}

TEST_F(TiltedRetina, GrossSwellingGetsAReasonInPlaceOfAreas) {
    changeBScans(20, 9, lines.rpePresence, [](float) { return 0.0F; });
    changeBScans(20, 1, lines.layers[Ilm], [](float row) { return row - 90; });
    EXPECT_EQ(reason(), "");
    changeBScans(21, 3, lines.layers[Ilm], [](float row) { return row - 90; });
    EXPECT_THAT(reason(), HasSubstr("swollen"));
    const OctLesions lesions = measureOctLesions(scan, lines);
    EXPECT_FALSE(lesions.rpeLoss.areaMm2 || lesions.ezLoss.areaMm2);
    EXPECT_FALSE(std::ranges::contains(lesions.rpeLoss.mask.values(), 1));
    EXPECT_TRUE(thicknessOf(scan, lines)->retinaUm[0]);
}

TEST_F(TiltedRetina, SoDoesALiftedRetina) {
    changeBScans(20, 3, lines.layers[Elm], [](float row) { return row - 40; });
    EXPECT_THAT(reason(), HasSubstr("lifted"));
}

TEST_F(TiltedRetina, AMostlyDoubtfulScanIsMeasuredOnceAGraderHasSetItsBadBScansAside) {
    changeBScans(0, 30, lines.confidence[Irpe], [](float) { return 0.3F; });
    EXPECT_THAT(reason(), HasSubstr("doubtful or missing in 52 %"));
    std::fill_n(lines.ungradable.begin(), 10, true);
    EXPECT_EQ(reason(), "");
    changeBScans(0, 55, lines.layers[Orpe], [](float) { return missing; });
    EXPECT_THAT(reason(), HasSubstr("may not be B-scans"));
}

} // namespace
} // namespace retinacast
