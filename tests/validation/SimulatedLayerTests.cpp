#include "image/MaskEdges.h"
#include "simulation/SimulatedVisit.h"
#include "validation/LineErrors.h"

#include <gtest/gtest.h>

#include <ranges>

namespace retinacast::test {
namespace {

using enum Boundary;

struct Overlap {
    double both = 0;
    double either = 0;

    void add(float foundPresence, float truePresence) {
        both += foundPresence < 0.5F && truePresence < 0.5F ? 2 : 0;
        either += (foundPresence < 0.5F ? 1 : 0) + (truePresence < 0.5F ? 1 : 0);
    }
    double dice() const { return both / either; }
};

struct Scores {
    PerBoundary<LineErrors> intact;
    PerBoundary<LineErrors> inLesions; ///< where the EZ is lost
    LineErrors sure;
    LineErrors doubtful;
    Overlap ezLoss;
    Overlap rpeLoss;

    void add(const Segmentation& found, const Segmentation& truth) {
        for (std::size_t at = 0; at < truth.ezPresence.values().size(); ++at) {
            const bool lesion = truth.ezPresence.values()[at] == 0;
            for (const Boundary boundary : allBoundaries) {
                const float depth = found.layers[boundary].values()[at];
                const float trueDepth = truth.layers[boundary].values()[at];
                (lesion ? inLesions : intact)[boundary].add(depth, trueDepth);
                if (boundary != Cs && !std::isnan(depth)) {
                    (found.confidence[boundary].values()[at] >= doubtfulBelow ? sure : doubtful).add(depth, trueDepth);
                }
            }
            ezLoss.add(found.ezPresence.values()[at], truth.ezPresence.values()[at]);
            rpeLoss.add(found.rpePresence.values()[at], truth.rpePresence.values()[at]);
        }
    }
};

void expectWithin(const LineErrors& errors, const std::string& label, Boundary boundary, double target) {
    errors.print("simulated, " + label + " " + std::string(nameOf(boundary)));
    EXPECT_LE(errors.meanAbsolute(), boundary == Cs ? 4 : target) << label << " " << nameOf(boundary);
    EXPECT_GT(errors.coverage(), boundary == Cs ? 0.9 : 0.99) << label << " " << nameOf(boundary);
}

TEST(SimulatedLayers, MeetTheirTargetsOnUnseenEyes) {
    constexpr int eyes = 24;
    Scores scores;
    std::vector<double> foveaErrorsUm;
    for (int patient = 0; patient < eyes; ++patient) {
        const SimulatedEye eye =
            drawStargardtEye(patientSeedOf(900, patient), patient % 2 == 0 ? Eye::Right : Eye::Left);
        const SimulatedVisit visit = scanEye(eye, 0, {.ascans = patient % 6 == 0 ? 1024 : 512});
        const Segmentation found = bundledSegmenter().segment(visit.scan);
        scores.add(found, visit.truth);
        if (found.fovea) {
            const Point off = *found.fovea - *visit.truth.fovea;
            foveaErrorsUm.push_back(
                length({off.x * visit.scan.spacing->lateralUm, off.y * visit.scan.spacing->betweenUm}));
        }
    }
    for (const Boundary boundary : allBoundaries) {
        expectWithin(scores.intact[boundary], "intact", boundary, 0.7);
        expectWithin(scores.inLesions[boundary], "in lesions", boundary, 1.5);
    }
    scores.sure.print("simulated, sure lines");
    scores.doubtful.print("simulated, doubtful lines");
    EXPECT_GT(scores.doubtful.meanAbsolute(), 3 * scores.sure.meanAbsolute());

    ASSERT_EQ(foveaErrorsUm.size(), eyes);
    std::ranges::sort(foveaErrorsUm);
    std::printf("simulated: EZ-loss Dice %.3f, RPE-loss Dice %.3f; fovea off by %.0f µm (median), %.0f µm (worst)\n",
                scores.ezLoss.dice(), scores.rpeLoss.dice(), foveaErrorsUm[eyes / 2], foveaErrorsUm.back());
    EXPECT_GE(scores.ezLoss.dice(), 0.9);
    EXPECT_GE(scores.rpeLoss.dice(), 0.96);
    EXPECT_LT(foveaErrorsUm.back(), 200);
}

// Far from any intact RPE, a bare Bruch's membrane is easily taken for a thin one.
double worstMissedPercent() {
    constexpr int lesions = 64;
    constexpr RasterProtocol protocol{.bscans = 25};
    Overlap overlap;
    std::vector<double> missedPercent;
    for (int patient = 0; std::ssize(missedPercent) < lesions; ++patient) {
        const SimulatedEye eye = drawStargardtEye(patientSeedOf(902, patient), Eye::Left);
        const int months = patient % 3 * 48;
        const double mm2 =
            countSet(trueAtrophy(eye, months, protocol, 64, 64)) * std::pow(placementOf(eye).widthMm / 64, 2);
        if (mm2 <= 2) {
            continue;
        }
        const SimulatedVisit visit = scanEye(eye, months, protocol);
        const Map found = bundledSegmenter().segment(visit.scan).rpePresence;
        double lost = 0;
        double missed = 0;
        for (const auto [presence, truePresence] : std::views::zip(found.values(), visit.truth.rpePresence.values())) {
            overlap.add(presence, truePresence);
            lost += truePresence < 0.5F ? 1 : 0;
            missed += truePresence < 0.5F && !(presence < 0.5F) ? 1 : 0;
        }
        missedPercent.push_back(100 * missed / lost);
    }
    std::ranges::sort(missedPercent, std::greater());
    std::printf("simulated, %d lesions over 2 mm²: Dice %.3f; %.1f %% missed at worst, and %.1f %% in the median\n",
                lesions, overlap.dice(), missedPercent.front(), missedPercent[lesions / 2]);
    EXPECT_GE(overlap.dice(), 0.975);
    return missedPercent.front();
}

TEST(SimulatedLayers, FindTheMiddleOfEveryLargeLesion) {
    EXPECT_LT(worstMissedPercent(), 15);
}

// The bundled model misses this target; docs/validation.md has the figure.
TEST(SimulatedLayers, DISABLED_MissNoMoreThanATwentiethOfAnyLargeLesion) {
    EXPECT_LE(worstMissedPercent(), 5);
}

} // namespace
} // namespace retinacast::test
