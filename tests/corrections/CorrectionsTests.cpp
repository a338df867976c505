#include "corrections/Carry.h"
#include "corrections/Corrections.h"
#include "corrections/Difference.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <random>

namespace retinacast {
namespace {

using enum Boundary;

constexpr int bscans = 5;
constexpr int rows = 200;
constexpr int ascans = 240;
constexpr PerBoundary<float> flatDepths{{40, 90, 97, 106, 112, 150}};

/// Pixels are 4 µm deep and 10 µm wide.
Scan blankScan() {
    Scan scan;
    scan.bscans.assign(bscans, {GreyImage(rows, ascans), {}});
    scan.spacing = {4, 10, 120};
    return scan;
}

Segmentation flatRetina() {
    Segmentation flat;
    for (const Boundary boundary : allBoundaries) {
        flat.layers[boundary] = Map(bscans, ascans, flatDepths[boundary]);
        flat.confidence[boundary] = Map(bscans, ascans, 0.8F);
    }
    flat.ezPresence = flat.rpePresence = Map(bscans, ascans, 0.9F);
    flat.ungradable.assign(bscans, false);
    return flat;
}

const Scan scan = blankScan();

Segmentation withAtrophy() {
    return markLost(markLost(flatRetina(), scan, {Ez, 1, 50, 120}), scan, {Irpe, 1, 70, 100});
}

TEST(Dragging, FallsOffSmoothlyAndLeavesTheRestAlone) {
    const Segmentation dragged = dragLine(flatRetina(), scan, Ilm, 1, 60, -8, 200);
    EXPECT_FLOAT_EQ(dragged.layers[Ilm](1, 60), 32);
    EXPECT_FLOAT_EQ(dragged.layers[Ilm](1, 70), 36);
    EXPECT_FLOAT_EQ(dragged.layers[Ilm](1, 80), 40);
    EXPECT_EQ(dragged.confidence[Ilm](1, 70), 1);
    EXPECT_EQ(dragged.confidence[Ilm](1, 80), 0.8F);
    EXPECT_EQ(dragged.layers[Ilm](2, 60), 40);
    EXPECT_EQ(dragged.ezPresence, flatRetina().ezPresence);
}

TEST(Dragging, ALineOntoTheNextLosesItsBand) {
    const Segmentation dragged = dragLine(flatRetina(), scan, Ez, 1, 60, 8.8, 200);
    EXPECT_EQ(dragged.layers[Ez](1, 60), 106);
    EXPECT_EQ(dragged.ezPresence(1, 60), 0);
    EXPECT_EQ(dragged.ezPresence(1, 70), 1);
    EXPECT_EQ(dragged.rpePresence(1, 60), 0.9F);
}

TEST(Dragging, ThroughOtherLinesInventsNoAtrophyAndMakesThemDoubtful) {
    const Segmentation dragged = dragLine(flatRetina(), scan, Orpe, 1, 60, -20, 200);
    EXPECT_FLOAT_EQ(dragged.layers[Orpe](1, 60), 92);
    EXPECT_FLOAT_EQ(dragged.layers[Irpe](1, 60), 90.5);
    EXPECT_FLOAT_EQ(dragged.layers[Ez](1, 60), 89);
    EXPECT_EQ(dragged.rpePresence(1, 60), 1);
    EXPECT_EQ(dragged.ezPresence(1, 60), 1);
    EXPECT_LT(dragged.confidence[Irpe](1, 60), doubtfulBelow);
    EXPECT_EQ(dragged.confidence[Ilm](1, 60), 0.8F);
}

TEST(Dragging, BruchsMembraneUnderAtrophyRevivesNothing) {
    const Segmentation dragged = dragLine(withAtrophy(), scan, Orpe, 1, 85, 10, 100);
    EXPECT_FLOAT_EQ(dragged.layers[Ez](1, 85), 122);
    EXPECT_FLOAT_EQ(dragged.layers[Irpe](1, 85), 122);
    EXPECT_EQ(dragged.layers[Elm](1, 85), 90);
    EXPECT_EQ(dragged.rpePresence(1, 85), 0);
    EXPECT_EQ(dragged.ezPresence(1, 85), 0);
}

TEST(Dragging, BesideALesionDoesNotShrinkIt) {
    const Segmentation dragged = dragLine(withAtrophy(), scan, Ez, 1, 45, -4, 300);
    EXPECT_FLOAT_EQ(dragged.layers[Ez](1, 45), 93);
    EXPECT_EQ(std::ranges::count(dragged.ezPresence.values(), 0), 71);
    EXPECT_EQ(dragLine(withAtrophy(), scan, Ez, 1, 55, -4, 300).ezPresence(1, 55), 1);

    const Segmentation replaced = replaceLine(withAtrophy(), scan, Ez, 1, 45, std::vector<float>(ascans, 95));
    EXPECT_EQ(replaced.layers[Ez](1, 45), 95);
    EXPECT_EQ(std::ranges::count(replaced.ezPresence.values(), 0), 71);
}

TEST(Redrawing, FollowsTheLastPassAndJoinsTheEnds) {
    const std::vector<Point> stroke{{100, 30}, {140, 20}, {120, 34}};
    const Segmentation drawn = redrawLine(flatRetina(), scan, Ilm, 3, stroke);
    EXPECT_FLOAT_EQ(drawn.layers[Ilm](3, 110), 27.5);
    EXPECT_FLOAT_EQ(drawn.layers[Ilm](3, 130), 27);
    EXPECT_FLOAT_EQ(drawn.layers[Ilm](3, 97), 35);
    EXPECT_FLOAT_EQ(drawn.layers[Ilm](3, 143), 30);
    EXPECT_EQ(drawn.layers[Ilm](3, 94), 40);
}

TEST(Redrawing, FillsAGapThatDraggingLeaves) {
    Segmentation gap = flatRetina();
    gap.layers[Cs](0, 5) = missing;
    EXPECT_TRUE(std::isnan(dragLine(gap, scan, Cs, 0, 6, 3, 100).layers[Cs](0, 5)));
    const std::vector<Point> stroke{{-30, 160}, {10, 160}};
    EXPECT_EQ(redrawLine(gap, scan, Cs, 0, stroke).layers[Cs](0, 5), 160);
}

TEST(Marking, LostRestsTheLineOnTheOneBelow) {
    const Segmentation marked = withAtrophy();
    EXPECT_EQ(marked.layers[Ez](1, 50), 106);
    EXPECT_EQ(marked.layers[Ez](1, 70), 112);
    EXPECT_EQ(marked.layers[Ez](1, 121), 97);
    EXPECT_EQ(std::ranges::count(marked.ezPresence.values(), 0), 71);
    EXPECT_EQ(std::ranges::count(marked.rpePresence.values(), 0), 31);
}

TEST(Marking, PresentLiftsTheLineToItsThicknessElsewhere) {
    const Segmentation marked = markPresent(withAtrophy(), scan, {Irpe, 1, 60, 80});
    EXPECT_EQ(marked.layers[Irpe](1, 75), 106);
    EXPECT_EQ(marked.rpePresence(1, 75), 1);
    EXPECT_EQ(marked.ezPresence(1, 75), 0);
    EXPECT_EQ(marked.rpePresence(1, 81), 0);

    const Segmentation noEz = markLost(flatRetina(), scan, {Ez, 0, 0, ascans});
    EXPECT_FLOAT_EQ(markPresent(noEz, scan, {Ez, 0, 3, 4}).layers[Ez](0, 3), 106 - 35.0F / 4);
}

TEST(DeviceLines, ReplaceOursOnlyWhereTheDeviceHasThem) {
    Scan withLines = scan;
    withLines.deviceLayers = uniformLayers(bscans, ascans);
    for (const int bscan : {1, 2}) {
        (*withLines.deviceLayers)[Ilm](bscan, 7) = 33;
        (*withLines.deviceLayers)[Irpe](bscan, 7) = 120;
        (*withLines.deviceLayers)[Orpe](bscan, 7) = 125;
    }
    const Segmentation adopted = adoptDeviceLines(flatRetina(), withLines, 2, 2);
    EXPECT_EQ(adopted.layers[Ilm](2, 7), 33);
    EXPECT_EQ(adopted.layers[Irpe](2, 7), 120);
    EXPECT_EQ(adopted.layers[Orpe](2, 7), 125);
    EXPECT_EQ(adopted.layers[Ez](2, 7), 97);
    EXPECT_EQ(adopted.layers[Ilm](2, 8), 40);
    EXPECT_EQ(adopted.layers[Ilm](1, 7), 40);
}

TEST(Accepting, ClearsDoubtButNotGaps) {
    Segmentation gap = flatRetina();
    gap.layers[Cs](2, 5) = missing;
    const Segmentation accepted = acceptBScan(gap, 2);
    EXPECT_EQ(accepted.confidence[Cs](2, 4), 1);
    EXPECT_EQ(accepted.confidence[Cs](2, 5), 0);
    EXPECT_EQ(accepted.confidence[Cs](1, 4), 0.8F);
}

TEST(Differences, HoldOnlyWhatChanged) {
    const Segmentation dragged = dragLine(flatRetina(), scan, Ilm, 1, 60, -8, 200);
    Segmentation elsewhere = flatRetina();
    elsewhere.layers[Ilm](1, 40) = 3;
    const Segmentation applied = Difference(flatRetina(), dragged).applied(elsewhere);
    EXPECT_EQ(applied.layers[Ilm](1, 40), 3);
    EXPECT_EQ(applied.layers[Ilm](1, 41), dragged.layers[Ilm](1, 41));
    EXPECT_TRUE(Difference(dragged, dragged).empty());
    EXPECT_EQ(changedStretch(flatRetina(), dragged, Ilm, 1)->first, 41);
    EXPECT_EQ(changedStretch(flatRetina(), dragged, Ilm, 1)->last, 79);
}

Segmentation anyCorrection(const Segmentation& before) {
    const Boundary boundary = *rc::gen::elementOf(allBoundaries);
    const int at = *rc::gen::inRange(-10, 60);
    const int to = *rc::gen::inRange(-10, 60);
    const double depth = *rc::gen::inRange(-300, 2300) / 10.0;
    const Stretch band{*rc::gen::element(Elm, Ez, Irpe), 1, at, to};
    switch (*rc::gen::inRange(0, 6)) {
    case 0:
        return dragLine(before, scan, boundary, 1, at, depth - 100, 300);
    case 1:
        return redrawLine(before, scan, boundary, 1, std::vector<Point>{{at * 1.0, depth}, {to * 1.0, 100}});
    case 2:
        return markLost(before, scan, band);
    case 3:
        return markPresent(before, scan, band);
    case 4:
        return markUngradable(before, 1, !before.ungradable[1]);
    default:
        return moveFovea(before, scan, {at * 1.0, depth});
    }
}

void assertSound(const Segmentation& segmentation, int ascan) {
    float above = 0;
    for (const Boundary boundary : allBoundaries) {
        if (const float depth = segmentation.layers[boundary](1, ascan); !std::isnan(depth)) {
            RC_ASSERT(depth >= above && depth <= rows - 1);
            above = depth;
        }
    }
    const auto collapsed = [&](Boundary upper, Boundary lower) {
        return segmentation.layers[lower](1, ascan) - segmentation.layers[upper](1, ascan) < 0.5F;
    };
    RC_ASSERT(collapsed(Ez, Irpe) == (segmentation.ezPresence(1, ascan) < 0.5F));
    RC_ASSERT(collapsed(Irpe, Orpe) == (segmentation.rpePresence(1, ascan) < 0.5F));
}

TEST(AnyCorrections, KeepOrderAndPresenceAndCanBeUndone) {
    const auto property = [] {
        Segmentation now = flatRetina();
        now.layers[Cs](1, 20) = now.layers[Elm](1, 21) = missing;
        for (int step = 0; step < 8; ++step) {
            const Segmentation next = anyCorrection(now);
            for (int ascan = 0; ascan < 90; ++ascan) {
                assertSound(next, ascan);
            }
            const Difference difference(now, next);
            RC_ASSERT(Difference(difference.applied(now), next).empty());
            RC_ASSERT(Difference(difference.reverted(next), now).empty());
            now = next;
        }
    };
    EXPECT_TRUE(rc::check(property));
}

/// A retina with one druse, seen by an eye that jumps and tilts between B-scans.
class MovingEye : public testing::Test {
protected:
    static constexpr std::array<float, bscans> drop{-9, 24, 0, -21, 6};
    static constexpr std::array<float, bscans> tilt{0, -0.05F, 0, 0.06F, 0};
    static constexpr std::array<int, bscans> sideways{0, 8, 0, -6, 0};

    static float trueDepth(Boundary boundary, int bscan, int ascan) {
        const auto index = static_cast<std::size_t>(bscan);
        const auto x = static_cast<float>(ascan - sideways[index] - 100);
        const float druse = boundary >= Elm && boundary <= Irpe ? 14 * std::exp(-x * x / 200) : 0;
        return flatDepths[boundary] - druse + drop[index] + tilt[index] * x;
    }

    void SetUp() override {
        std::mt19937 random(3);
        std::normal_distribution<float> speckle(0, 18);
        for (int bscan = 0; bscan < bscans; ++bscan) {
            for (int ascan = 0; ascan < ascans; ++ascan) {
                const auto depth = [&](Boundary boundary) { return trueDepth(boundary, bscan, ascan); };
                for (const Boundary boundary : allBoundaries) {
                    lines.layers[boundary](bscan, ascan) = depth(boundary);
                }
                for (int row = 0; row < rows; ++row) {
                    const auto y = static_cast<float>(row);
                    const bool bright = std::abs(y - depth(Ez)) < 2 || (y > depth(Irpe) && y < depth(Irpe) + 6);
                    const float grey = bright ? 200 : (y > depth(Ilm) && y < depth(Cs) ? 80 : 20);
                    moving.bscans[static_cast<std::size_t>(bscan)].grey(row, ascan) =
                        static_cast<std::uint8_t>(std::clamp(grey + speckle(random), 0.0F, 255.0F));
                }
                if (bscan != 2) { // the druse was missed
                    lines.layers[Irpe](bscan, ascan) = depth(Orpe) - 6;
                }
            }
        }
    }

    Scan moving = blankScan();
    Segmentation lines = flatRetina();
};

TEST_F(MovingEye, ACarriedLineLandsOnTheSameTissue) {
    const Segmentation carried = carryToNeighbours(lines, moving, {Irpe, 2, 60, 140}, 2);
    for (int bscan = 0; bscan < bscans; ++bscan) {
        for (int ascan = 0; ascan < ascans; ++ascan) {
            ASSERT_NEAR(carried.layers[Irpe](bscan, ascan), trueDepth(Irpe, bscan, ascan), 1.5)
                << bscan << ", " << ascan;
        }
    }
    EXPECT_EQ(carried.confidence[Irpe](1, 100), 0.8F);
}

TEST_F(MovingEye, ACarriedLossRestsOnTheNeighboursOwnLine) {
    const Stretch stretch{Ez, 2, 170, 220, true};
    const Segmentation carried = carryToNeighbours(markLost(lines, moving, stretch), moving, stretch, 1);
    EXPECT_EQ(carried.layers[Ez](1, 195), lines.layers[Irpe](1, 195));
    EXPECT_EQ(carried.ezPresence(3, 195), 0);
    EXPECT_EQ(carried.ezPresence(4, 195), 0.9F);
}

TEST_F(MovingEye, OnlyACarriedMarkRevivesABand) {
    lines = markLost(lines, moving, {Ez, 1, 180, 200});
    EXPECT_EQ(carryToNeighbours(lines, moving, {Ez, 2, 160, 220}, 1).ezPresence(1, 190), 0);
    const Segmentation carried = carryToNeighbours(lines, moving, {Ez, 2, 160, 220, true}, 1);
    EXPECT_EQ(carried.ezPresence(1, 190), 1);
    EXPECT_NEAR(carried.layers[Ez](1, 190), trueDepth(Ez, 1, 190), 1.5);
}

TEST_F(MovingEye, CarryingStopsAtABlinkAndAtAnUngradableBScan) {
    std::mt19937 random(4);
    std::ranges::generate(moving.bscans[1].grey.values(), [&] { return static_cast<std::uint8_t>(random() % 40); });
    lines.ungradable[3] = true;
    EXPECT_TRUE(Difference(lines, carryToNeighbours(lines, moving, {Irpe, 2, 60, 140}, 2)).empty());
}

} // namespace
} // namespace retinacast
