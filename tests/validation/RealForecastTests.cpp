#include "image/MaskEdges.h"
#include "image/Resampling.h"
#include "support/Folders.h"
#include "validation/RealScans.h"
#include "workflow/Analysis.h"
#include "workflow/Models.h"

#include <gtest/gtest.h>

namespace retinacast::test {
namespace {

/// How a lesion is cut into real tissue.
struct Cut {
    const char* name;
    int outerRows;    ///< taken out above the RPE
    int membraneRows; ///< of Bruch's membrane, which stay
    double rimMm;     ///< of lost photoreceptors around the lesion
    double gain;      ///< grey levels of hypertransmission
};

double outsideMm(const Scan& scan, int bscan, int ascan) {
    const PixelSize pixel = scan.spacing->enFace();
    return std::hypot((ascan - 230) * pixel.xUm / 1.15, (bscan - 26) * pixel.yUm) / 1000 - 0.95;
}

/// Takes out the rows above `below`; what lay over them settles.
void takeOut(std::vector<double>& column, int below, double rows) {
    const auto count = static_cast<int>(std::lround(rows));
    std::shift_right(column.begin(), column.begin() + below, count);
}

Scan withLesion(Scan scan, const Cut& cut) {
    for (int bscan = 0; bscan < scan.bscanCount(); ++bscan) {
        GreyImage& grey = scan.bscans[bscan].grey;
        for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
            const double awayMm = outsideMm(scan, bscan, ascan);
            if (awayMm > cut.rimMm + 0.04) {
                continue;
            }
            const double lost = std::clamp(0.5 - awayMm / 0.08, 0.0, 1.0);
            const double rim = cut.rimMm > 0 ? std::clamp((cut.rimMm - awayMm) / 0.15, 0.0, 0.7) : 0;
            const auto rpeTop = static_cast<int>((*scan.deviceLayers)[Boundary::Irpe](bscan, ascan)) - 3;
            const auto membrane = static_cast<int>((*scan.deviceLayers)[Boundary::Orpe](bscan, ascan)) + 1;
            std::vector<double> column(scan.rows());
            for (int row = 0; row < scan.rows(); ++row) {
                column[row] =
                    grey(row, ascan) + (row >= membrane ? lost * cut.gain * std::exp((membrane - row) / 120.0) : 0);
            }
            takeOut(column, rpeTop, cut.outerRows * std::max(lost, rim));
            takeOut(column, membrane - cut.membraneRows, lost * std::max(membrane - cut.membraneRows - rpeTop, 0));
            for (int row = 0; row < scan.rows(); ++row) {
                grey(row, ascan) = static_cast<std::uint8_t>(std::min(column[row], 255.0));
            }
        }
    }
    return scan;
}

double diceWithTheCut(const Scan& scan, const Mask& found) {
    Map truth(scan.bscanCount(), scan.ascans());
    for (int bscan = 0; bscan < truth.rows(); ++bscan) {
        for (int ascan = 0; ascan < truth.columns(); ++ascan) {
            truth(bscan, ascan) = outsideMm(scan, bscan, ascan) < 0 ? 1 : 0;
        }
    }
    truth = resized(truth, found.rows(), found.columns());
    double both = 0;
    double either = countSet(found);
    for (std::size_t at = 0; at < truth.values().size(); ++at) {
        both += truth.values()[at] > 0.5F && found.values()[at] != 0 ? 2 : 0;
        either += truth.values()[at] > 0.5F ? 1 : 0;
    }
    return both / either;
}

Analysis analysed(Scan scan) {
    static const Models models(Device::Cpu);
    scan.acquisition.eye = Eye::Right;
    return Analysis(std::move(scan)).completed(models);
}

using RealForecasts = WithRealScans;

TEST_F(RealForecasts, FindNoAtrophyAmongDrusen) {
    const Analysis analysis = analysed(drusenScan());
    ASSERT_EQ(analysis.forecasts()->size(), 2U);
    for (const Forecast& forecast : *analysis.forecasts()) {
        ASSERT_FALSE(forecast.withheld) << forecast.withheld->text();
        std::printf("drusen, %d months: %.2f mm²\n", forecast.card.months, forecast.areaMm2);
        EXPECT_LE(forecast.areaMm2, 0.1);
    }
}

TEST_F(RealForecasts, OutlineALesionCutIntoRealTissue) {
    for (const Cut& cut : {Cut{"with a rim", 28, 2, 0.3, 45}, Cut{"without a rim", 28, 2, 0, 45},
                           Cut{"under a nuclear layer", 16, 1, 0, 30}, Cut{"without a membrane", 24, 0, 0.2, 60}}) {
        const Analysis analysis = analysed(withLesion(drusenScan(), cut));
        const double measured = diceWithTheCut(analysis.scan(), analysis.measurements()->rpeLoss.mask);
        std::printf("%s: Dice of the RPE loss %.2f\n", cut.name, measured);
        EXPECT_GE(measured, 0.8) << cut.name;
        for (const Forecast& forecast : *analysis.forecasts()) {
            ASSERT_FALSE(forecast.withheld) << forecast.withheld->text();
            const double dice = diceWithTheCut(analysis.scan(), forecast.mask);
            std::printf("  of the %d-month forecast %.2f\n", forecast.card.months, dice);
            EXPECT_GE(dice, 0.8) << cut.name;
        }
    }
}

} // namespace
} // namespace retinacast::test
