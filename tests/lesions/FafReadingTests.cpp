#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "image/Resampling.h"
#include "lesions/FafGrowing.h"
#include "lesions/FafMeasurements.h"
#include "lesions/FafProposal.h"

#include <gmock/gmock.h>

#include <numbers>

namespace retinacast::test {
namespace {

using std::numbers::pi;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

/// A picture of 7.2 × 4.8 mm, whose retina is 200 and disc 20, with evidence that is worked out, not a network's.
class MadeEvidence : public testing::Test {
protected:
    MadeEvidence() {
        for (Map* map : {&evidence.qdaf, &evidence.flecks, &evidence.disc, &evidence.fovea, &evidence.unseen}) {
            *map = Map(100, 150, -9);
        }
        evidence.dark = evidence.blurred = evidence.foreign = -9;
        evidence.ddaf = Map(200, 300, -9);
        mark(evidence.disc, {6.6, 2}, 0.6);
        darken({6.6, 2}, 0.6, 20);
    }

    static void forEachPlace(Map& map, const auto& change) {
        for (int row = 0; row < map.rows(); ++row) {
            for (int column = 0; column < map.columns(); ++column) {
                const Point mm{(column + 0.5) * 7.2 / map.columns(), (row + 0.5) * 4.8 / map.rows()};
                map(row, column) = static_cast<float>(change(mm, map(row, column)));
            }
        }
    }

    /// Log-odds that rise by 1 every 10 µm inwards, up to `highest`.
    static void mark(Map& logOdds, Point centreMm, double radiusMm, double highest = 9) {
        forEachPlace(logOdds, [&](Point mm, double old) {
            return std::max(old, std::min(100 * (radiusMm - length(mm - centreMm)), highest));
        });
    }

    void darken(Point centreMm, double radiusMm, double grey) {
        forEachPlace(faf.grey, [&](Point mm, double old) { return length(mm - centreMm) < radiusMm ? grey : old; });
    }

    void lesion(Point centreMm, double radiusMm, double grey, double highest = 9) {
        mark(evidence.ddaf, centreMm, radiusMm, highest);
        darken(centreMm, radiusMm, grey);
    }

    FafReading reading() {
        evidence.grey = resized(faf.grey, 200, 300);
        return readingOf(faf, evidence, "made");
    }

    double areaMm2(const Grades& grades, Grade grade) const {
        return static_cast<double>(std::ranges::count(grades.values(), grade)) * faf.pixelSize.areaMm2();
    }

    Point pixelOf(Point mm) const { return toMicrons(faf.pixelSize).inverse()(mm * 1000) - Point{0.5, 0.5}; }

    NeighbouringDdaf neighbourWith(const std::vector<Point>& fociMm) const {
        Map shares(600, 1200);
        for (const Point centreMm : fociMm) { // its picture lies 0.3 mm to the left
            forEachPlace(shares,
                         [&](Point mm, double old) { return length(mm - centreMm - Point{0.3, 0}) < 0.2 ? 1 : old; });
        }
        return {shares, Affine{1, 0, 50, 0, 1, 0}};
    }

    Picture faf{Map(600, 1200, 200), {6, 8}};
    FafEvidence evidence;
};

TEST_F(MadeEvidence, EdgesLieBetweenTheNetworksPixels) {
    const Point centreMm{2.013, 1.777};
    lesion(centreMm, 0.9, 56);
    const Grades grades = proposeGrades(reading());
    EXPECT_NEAR(areaMm2(grades, Grade::Ddaf), pi * 0.81, 0.002 * pi * 0.81);
    for (int degrees = 0; degrees < 360; degrees += 7) { // to a third of the network's 24 µm
        const Point out{std::cos(degrees * pi / 180), std::sin(degrees * pi / 180)};
        EXPECT_EQ(nearestValue(grades, pixelOf(centreMm + out * 0.892), {}), Grade::Ddaf) << degrees;
        EXPECT_EQ(nearestValue(grades, pixelOf(centreMm + out * 0.908), {}), Grade::None) << degrees;
    }
}

TEST_F(MadeEvidence, AProtocolTakesOrLeavesWholeRegions) {
    lesion({1.5, 1.5}, 0.8, 29); // 95 % dark
    darken({1.7, 1.5}, 0.3, 150);
    lesion({4, 3}, 0.5, 92);  // 60 %
    lesion({1, 4}, 0.3, 146); // 30 %
    const FafReading found = reading();
    ASSERT_THAT(found.regions, SizeIs(3));
    EXPECT_NEAR(found.regions[0].darkness, 0.95, 0.01);
    EXPECT_NEAR(found.regions[1].darkness, 0.6, 0.01);
    EXPECT_NEAR(areaMm2(proposeGrades(found), Grade::Ddaf), pi * (0.64 + 0.25 + 0.09), 0.01);
    const Grades strict = proposeGrades(found, {0.9, 0.5});
    EXPECT_NEAR(areaMm2(strict, Grade::Ddaf), pi * 0.64, 0.01); // with its pale middle
    EXPECT_NEAR(areaMm2(strict, Grade::Qdaf), pi * 0.25, 0.01);
    FafMeasurements measured;
    addDarkness(measured, faf, strict, found.scale);
    EXPECT_NEAR(measured.qdaf.darkness.value(), 0.6, 0.01);
}

TEST_F(MadeEvidence, SpecksPinholesTheDiscAndTheUnseenAreNoLesion) {
    lesion({2, 2}, 0.7, 40);
    evidence.ddaf(83, 83) = -5;
    lesion({4, 1}, 0.05, 40);
    mark(evidence.ddaf, {6.6, 2}, 0.5);
    lesion({4.5, 4}, 0.3, 40);
    mark(evidence.unseen, {4.5, 4}, 0.5);
    const FafReading found = reading();
    EXPECT_THAT(found.regions, SizeIs(1));
    EXPECT_EQ(nearestValue(proposeGrades(found), pixelOf({2.004, 2.004}), {}), Grade::Ddaf);
    EXPECT_NEAR(pixelsIn(found.unseen) * faf.pixelSize.areaMm2(), pi * 0.25, 0.01);
    EXPECT_NEAR(pixelsIn(found.disc) * faf.pixelSize.areaMm2(), pi * 0.36, 0.01);
}

TEST_F(MadeEvidence, ALesionThatLeavesTheFieldReachesItsEdge) {
    lesion({1, 2}, 0.8, 40);
    forEachPlace(faf.grey, [](Point mm, double grey) { return mm.x + 0.3 * mm.y < 1.21 ? missing : grey; });
    forEachPlace(evidence.ddaf, [](Point mm, double old) { return mm.x + 0.3 * mm.y < 1.21 ? -9 : old; });
    const Grades grades = proposeGrades(reading());
    EXPECT_TRUE(measureFaf(judgedIn(faf, grades), faf.pixelSize, grades, {}, Eye::Left).ddaf.lowerBound);
}

TEST_F(MadeEvidence, QdafSurroundsDdafWithoutAGap) {
    lesion({3, 2.4}, 0.5, 30);
    mark(evidence.qdaf, {3, 2.4}, 1.2);
    forEachPlace(evidence.qdaf,
                 [](Point mm, double old) { return std::min(old, 100 * (length(mm - Point{3, 2.4}) - 0.5)); });
    const Grades grades = proposeGrades(reading());
    EXPECT_NEAR(areaMm2(grades, Grade::Qdaf), pi * (1.44 - 0.25), 0.04);
}

TEST_F(MadeEvidence, OnlyDoubtfulFociOnWhichBothNeighboursAgreeAreOverruled) {
    const Point sure{1, 0.6}, faint{2, 1.5}, likely{3, 2.4}, arriving{4, 3.3}, young{5, 4.2};
    lesion(sure, 0.2, 60);
    lesion(faint, 0.2, 120, -0.5);
    lesion(likely, 0.2, 120, 0.5);
    lesion(arriving, 0.2, 120, -0.5);
    lesion(young, 0.2, 120, 0.5);
    const FafReading found = reading();
    ASSERT_THAT(found.regions, SizeIs(5));
    EXPECT_EQ(std::ranges::count_if(found.regions, &FafRegion::doubtful), 4);
    const auto gradesAt = [&](const std::vector<int>& overruled) {
        std::vector<bool> lost;
        for (const Point mm : {sure, faint, likely, arriving, young}) {
            lost.push_back(nearestValue(proposeGrades(found, {}, overruled), pixelOf(mm), {}) == Grade::Ddaf);
        }
        return lost;
    };
    EXPECT_THAT(gradesAt({}), ElementsAre(true, false, true, false, true));
    const NeighbouringDdaf before = neighbourWith({faint});
    NeighbouringDdaf after = neighbourWith({faint, arriving, young});
    EXPECT_THAT(gradesAt(overruledFoci(found, before, after)), ElementsAre(true, true, false, false, true));
    // Time has no direction in it, so it cannot make a rate.
    EXPECT_EQ(overruledFoci(found, after, before), overruledFoci(found, before, after));
    after.shares = Map(600, 1200, missing);
    EXPECT_THAT(overruledFoci(found, before, after), IsEmpty());
}

TEST_F(MadeEvidence, TheFoveaIsTheMiddleOfAWholeBell) {
    const auto withBell = [&](double peak) {
        forEachPlace(evidence.fovea, [=](Point mm, double) {
            const double heat = peak * std::exp(-8 * std::pow(length(mm - Point{2.71, 1.93}), 2));
            return std::max(std::log(heat / (1 - heat)), -12.0);
        });
        return reading().fovea;
    };
    EXPECT_LT(length(withBell(0.9).value() - pixelOf({2.71, 1.93})), 0.5);
    EXPECT_FALSE(withBell(0.2));
}

TEST_F(MadeEvidence, ARefusedPictureHasAReasonAndNoRegions) {
    lesion({2, 2}, 0.7, 40);
    for (const auto& [flaw, reason] : {std::pair(&evidence.blurred, "blurred"),
                                       {&evidence.foreign, "not look like"},
                                       {&evidence.dark, "too dark"}}) {
        *flaw = 3;
        EXPECT_THAT(reading().refusal.value().text(), HasSubstr(reason));
        EXPECT_THAT(reading().regions, IsEmpty());
    }
}

TEST_F(MadeEvidence, GrowTakesOnlyThePatchThatWasClickedHoweverPaleItIs) {
    lesion({2, 2}, 0.7, 110);
    lesion({4, 3}, 0.4, 110);
    const GrowingMaps maps = growingMapsOf(faf, findVessels(faf), reading().scale);
    const auto grownMm2 = [&](Point mm) {
        return countSet(grownFrom(maps, pixelOf(mm), darknessToGrowFrom(maps, pixelOf(mm)))) * faf.pixelSize.areaMm2();
    };
    EXPECT_NEAR(grownMm2({2.2, 2}), pi * 0.49, 0.03);
    EXPECT_EQ(grownMm2({3.2, 1}), 0);
}

TEST_F(MadeEvidence, GrowTakesASmallFocusThatLiesOnAVesselButNoWideVessel) {
    forEachPlace(faf.grey, [](Point mm, double old) {
        return std::abs(mm.y - 1) < 0.035 || std::abs(mm.y - 3.5) < 0.08 ? 60 : old;
    });
    darken({2, 1.02}, 0.11, 60);
    GrowingMaps maps = growingMapsOf(faf, findVessels(faf), reading().scale);
    std::ranges::fill(maps.mainVessels.values(), 1);
    const auto grownMm2 = [&](Point mm) {
        return countSet(grownFrom(maps, pixelOf(mm), 0.5)) * faf.pixelSize.areaMm2();
    };
    EXPECT_NEAR(grownMm2({2, 1.02}), pi * 0.11 * 0.11, 0.015);
    EXPECT_EQ(grownMm2({4, 1}), 0);
    EXPECT_EQ(grownMm2({2, 3.5}), 0);
}

} // namespace
} // namespace retinacast::test
