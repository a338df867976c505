#include "base/Message.h"
#include "layers/BScanFrame.h"
#include "layers/Doubt.h"
#include "layers/Fovea.h"
#include "layers/GivenLayers.h"
#include "layers/Neighbours.h"
#include "layers/ShortestPath.h"
#include "simulation/Noise.h"
#include "simulation/Random.h"

#include <gmock/gmock.h>

namespace retinacast {
namespace {

using enum Boundary;
using testing::HasSubstr;
using testing::ThrowsMessage;

double costOfPath(const Map& cost, StepCost step, const Profile& guide, const std::vector<int>& path) {
    double total = cost(0, path[0]);
    for (int column = 1; column < cost.rows(); ++column) {
        const double excess =
            static_cast<double>(path[column] - path[column - 1]) - (guide[column] - guide[column - 1]);
        total += cost(column, path[column]) + std::min<double>(step.stiffness * excess * excess, step.jump);
    }
    return total;
}

TEST(ShortestPath, IsAsCheapAsTheBestOfAllPaths) {
    constexpr int columns = 4;
    constexpr int rows = 7;
    Random random(1);
    for (int trial = 0; trial < 60; ++trial) {
        const Map cost =
            transformed(Map(columns, rows), [&](float) { return static_cast<float>(random.uniform(0, 9)); });
        const StepCost step{static_cast<float>(random.uniform(0.1, 3)), static_cast<float>(random.uniform(1, 9))};
        Profile guide(columns);
        std::ranges::generate(guide, [&] { return static_cast<float>(random.uniform(0, 5)); });
        double best = 1e9;
        for (int code = 0; code < rows * rows * rows * rows; ++code) {
            const std::vector path{code % rows, code / rows % rows, code / rows / rows % rows,
                                   code / rows / rows / rows};
            best = std::min(best, costOfPath(cost, step, guide, path));
        }
        EXPECT_NEAR(costOfPath(cost, step, guide, shortestPath(cost, step, guide)), best, 1e-4);
    }
}

constexpr int columns = 90;
constexpr PerBoundary<double> usualRows{{20.3, 60.6, 66.2, 75.4, 81.7, 130.1}};

double trueRow(Boundary boundary, int column, double shift = 0, double tilt = 0.6) {
    return usualRows[boundary] + shift + tilt * column;
}

/// Makes `share` of a column's probability a peak at this row.
void addPeak(Evidence& evidence, Boundary boundary, int column, double centre, double share) {
    for (int row = 0; float& value : evidence.logProbability[boundary].row(column)) {
        const double peak = bell(row++ - centre, 0.8) / (0.8 * std::sqrt(2 * std::numbers::pi));
        value = static_cast<float>(std::log((1 - share) * std::exp(value) + share * peak + 1e-12));
    }
}

Evidence clearEvidence(double shift = 0, double tilt = 0.6) {
    Evidence evidence;
    evidence.ezPresence.assign(columns, 1);
    for (const Boundary boundary : allBoundaries) {
        evidence.logProbability[boundary] = Map(columns, 240);
        evidence.visible[boundary].assign(columns, 1);
        for (int column = 0; column < columns; ++column) {
            addPeak(evidence, boundary, column, trueRow(boundary, column, shift, tilt), 1);
        }
    }
    return evidence;
}

TEST(Tracing, FollowsATiltedRetinaToAFractionOfARow) {
    const Trace trace = traceLines(clearEvidence());
    for (const Boundary boundary : allBoundaries) {
        for (int column = 0; column < columns; ++column) {
            ASSERT_NEAR(trace.rows[boundary][column], trueRow(boundary, column), 0.02) << nameOf(boundary);
            ASSERT_GT(trace.confidence[boundary][column], 0.98);
        }
    }
}

TEST(Tracing, PassesABriefDistractionAndDoubtsItselfThere) {
    Evidence evidence = clearEvidence();
    for (int column = 40; column < 45; ++column) {
        addPeak(evidence, Orpe, column, trueRow(Orpe, column) + 12, 0.9);
    }
    const Trace trace = traceLines(evidence);
    EXPECT_NEAR(trace.rows[Orpe][42], trueRow(Orpe, 42), 0.1);
    EXPECT_LT(trace.confidence[Orpe][42], doubtfulBelow);
}

/// ORPE with a long stretch in which the choroid is the likelier answer.
Evidence divingEvidence(double share) {
    Evidence evidence = clearEvidence();
    for (int column = 60; column < columns; ++column) {
        addPeak(evidence, Orpe, column, trueRow(Orpe, column) + 12, share);
    }
    return evidence;
}

TEST(Neighbours, SettleACloseCallThoughTheEyeMovedBetweenThem) {
    const Evidence evidence = divingEvidence(0.8);
    const Trace alone = traceLines(evidence);
    ASSERT_NEAR(alone.rows[Orpe][80], trueRow(Orpe, 80) + 12, 0.1);
    const auto expected =
        expectationOfNeighbours(traceLines(clearEvidence(25, 0.4)), alone, traceLines(clearEvidence(-9, 0.9)));
    ASSERT_TRUE(expected);
    EXPECT_NEAR(traceLines(evidence, *expected).rows[Orpe][80], trueRow(Orpe, 80), 0.1);
}

TEST(Neighbours, ChangeNothingWhenOnlyTheEyeMovedOrTheBScanIsSure) {
    const Trace before = traceLines(clearEvidence(25, 0.4));
    const Trace after = traceLines(clearEvidence(25, 0.9));
    EXPECT_FALSE(expectationOfNeighbours(before, traceLines(clearEvidence()), after));
    const Evidence sure = divingEvidence(0.999);
    const Expectation expected = expectationOfNeighbours(before, traceLines(sure), after).value_or(Expectation{});
    EXPECT_NEAR(traceLines(sure, expected).rows[Orpe][80], trueRow(Orpe, 80) + 12, 0.1);
}

TEST(Tracing, APinBringsTheLineOntoTheNetworksSecondChoice) {
    const Evidence evidence = divingEvidence(0.9);
    Profile guide(columns);
    Profile pins(columns, missing);
    for (int column = 0; column < columns; ++column) {
        guide[column] = static_cast<float>(trueRow(Orpe, column));
    }
    pins[0] = guide[0];
    pins[75] = guide[75];
    const Profile line = traceThrough(evidence, Orpe, pins, guide);
    for (int column = 0; column < columns; ++column) {
        EXPECT_NEAR(line[column], guide[column], 0.1);
    }
}

TEST(BScanFrame, HasTheSameMicrometresOnAnyDevice) {
    const BScanFrame frame(1024, 200, {1.935835, 33, 0});
    EXPECT_EQ(frame.rows(), 512);
    EXPECT_EQ(frame.columns(), 300);
    EXPECT_FLOAT_EQ(frame.toFrameRow(10.5F), 5);
    EXPECT_FLOAT_EQ(frame.toScanRow(0), 0.5F);
}

Scan blankScan(int bscans, int ascans) {
    Scan scan;
    scan.bscans.assign(bscans, {GreyImage(140, ascans), {}});
    scan.spacing = {4, 40, 120};
    return scan;
}

Layers levelLayers(const Scan& scan) {
    Layers layers;
    for (const Boundary boundary : allBoundaries) {
        layers[boundary] = Map(scan.bscanCount(), scan.ascans(), static_cast<float>(usualRows[boundary]));
    }
    return layers;
}

TEST(GivenLayers, ACollapsedBandIsLostAndAMissingOneIsUnknown) {
    const Scan scan = blankScan(2, 3);
    Layers layers = levelLayers(scan);
    layers[Ez](0, 1) = layers[Irpe](0, 1) + 0.4F; // crossed by rounding
    layers[Irpe](1, 0) = layers[Orpe](1, 0);
    layers[Orpe](1, 2) = std::numeric_limits<float>::infinity();
    const Segmentation given = segmentationFrom(scan, layers);
    EXPECT_EQ(given.layers[Ez](0, 1), given.layers[Irpe](0, 1));
    EXPECT_EQ(given.ezPresence(0, 0), 1);
    EXPECT_EQ(given.ezPresence(0, 1), 0);
    EXPECT_EQ(given.rpePresence(0, 1), 1);
    EXPECT_EQ(given.rpePresence(1, 0), 0);
    EXPECT_TRUE(std::isnan(given.rpePresence(1, 2)));
    EXPECT_EQ(given.confidence[Orpe](1, 2), 0);
}

TEST(GivenLayers, RefusesLinesOfAnotherSizeOrOrder) {
    const Scan scan = blankScan(2, 3);
    EXPECT_THAT([&] { segmentationFrom(scan, uniformLayers(3, 2)); }, ThrowsMessage<InputError>(HasSubstr("3 of 2")));
    Layers layers = levelLayers(scan);
    layers[Elm](1, 2) = 70;
    EXPECT_THAT([&] { segmentationFrom(scan, layers); },
                ThrowsMessage<InputError>(HasSubstr("ELM lies below EZ in B-scan 2, A-scan 3")));
}

TEST(Fovea, IsThePitOfGivenLinesAndAbsentWithoutOne) {
    const Scan scan = blankScan(40, 130);
    Layers layers = levelLayers(scan);
    EXPECT_FALSE(segmentationFrom(scan, layers).fovea);
    for (int bscan = 0; bscan < 40; ++bscan) {
        for (int ascan = 0; ascan < 130; ++ascan) {
            layers[Ilm](bscan, ascan) +=
                static_cast<float>(30 * bell(length({40 * (ascan - 48.4), 120 * (bscan - 22.5)}), 350));
        }
    }
    const std::optional<Point> fovea = segmentationFrom(scan, layers).fovea;
    ASSERT_TRUE(fovea);
    EXPECT_NEAR(fovea->x, 48.4, 0.5);
    EXPECT_NEAR(fovea->y, 22.5, 0.2);
}

TEST(Doubt, RanksTheWorstFirstAndSkipsTheUngradableAndTheChoroid) {
    const Scan scan = blankScan(5, 10);
    Segmentation segmentation = segmentationFrom(scan, levelLayers(scan));
    segmentation.confidence[Ez](0, 3) = 0.2F;
    std::ranges::fill(segmentation.confidence[Cs].row(1), 0.0F);
    std::ranges::fill(segmentation.confidence[Orpe].row(2).first(4), 0.4F);
    std::ranges::fill(segmentation.confidence[Ilm].row(4), 0.0F);
    segmentation.ungradable[4] = true;
    EXPECT_THAT(rankByDoubt(segmentation),
                testing::ElementsAre(testing::FieldsAre(2, 0.4), testing::FieldsAre(0, 0.1)));
}

} // namespace
} // namespace retinacast
