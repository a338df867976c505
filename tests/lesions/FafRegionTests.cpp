#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "lesions/FafEdges.h"
#include "lesions/FafRegions.h"

#include <gmock/gmock.h>

#include <numbers>
#include <random>

namespace retinacast::test {
namespace {

/// 3 × 2 mm in pixels of 10 µm.
class Regions : public testing::Test {
protected:
    void paint(int top, int left, int rows, int columns, Grade grade) {
        for (int row = top; row < top + rows; ++row) {
            std::fill_n(&grades(row, left), columns, grade);
        }
    }

    void edit(int top, int left, int rows, int columns, Grade grade) {
        const Grades before = grades;
        paint(top, left, rows, columns, grade);
        grades = withoutCrumbs(grades, before, Mask(200, 300, 1), {10, 10});
    }

    long pixelsOf(Grade grade) const { return std::ranges::count(grades.values(), grade); }

    Grades grades{200, 300};
};

TEST_F(Regions, SpecksAndSliversThatAnEditLeavesGoAndOthersStay) {
    paint(10, 0, 150, 40, Grade::Ddaf);
    paint(180, 200, 3, 3, Grade::Ddaf); // small, but untouched
    edit(30, 2, 130, 38, Grade::None);
    EXPECT_EQ(pixelsOf(Grade::Ddaf), 20 * 40 + 130 * 2 + 9) << "the sliver still hangs on a lesion";
    edit(10, 2, 20, 35, Grade::None);
    EXPECT_EQ(pixelsOf(Grade::Ddaf), 9);
}

TEST_F(Regions, WhatIsPaintedStaysAndACrumbAmidQdafJoinsIt) {
    paint(20, 30, 60, 80, Grade::Ddaf);
    edit(40, 50, 2, 3, Grade::Qdaf);
    EXPECT_EQ(pixelsOf(Grade::Qdaf), 6);
    edit(20, 32, 60, 78, Grade::Qdaf);
    EXPECT_EQ(pixelsOf(Grade::Ddaf), 0);
    EXPECT_EQ(pixelsOf(Grade::Qdaf), 60 * 80);
}

TEST_F(Regions, AThinRimSurvivesANickAndGoesWithItsRegionButAWideSurroundDoesNot) {
    paint(17, 27, 66, 86, Grade::Qdaf);
    paint(20, 30, 60, 80, Grade::Ddaf);
    edit(10, 50, 15, 10, Grade::None);
    EXPECT_EQ(pixelsOf(Grade::Qdaf), 66 * 86 - 60 * 80 - 30);
    paint(100, 150, 90, 120, Grade::Qdaf);
    paint(120, 170, 20, 30, Grade::Ddaf);
    EXPECT_EQ(countSet(withRim(regionAt(grades, {60, 50}), grades)), 66 * 86 - 80);
    EXPECT_EQ(countSet(withRim(regionAt(grades, {180, 130}), grades)), 600);
    EXPECT_EQ(nearestGraded(grades, {146, 130}, 5), (Point{150, 130}));
    EXPECT_EQ(nearestGraded(grades, {144, 130}, 5), std::nullopt);
}

TEST_F(Regions, NoRegionLeaksThroughALineAtAnyAngle) {
    paint(0, 0, 200, 300, Grade::Ddaf);
    std::mt19937 random(7);
    std::uniform_real_distribution<double> unit;
    for (int trial = 0; trial < 40; ++trial) {
        const double angle = trial * std::numbers::pi / 40;
        const Point way{std::cos(angle), std::sin(angle)};
        const Point across{-way.y, way.x};
        const Point middle{140 + unit(random), 90 + unit(random)};
        const std::vector<BlockingLine> lines{{middle - way * 400, middle + way * 400}};
        const Mask region = regionAt(grades, middle + across * 20, lines);
        EXPECT_EQ(nearestValue(region, middle + across * 3, {}), 1) << trial;
        EXPECT_EQ(nearestValue(region, middle - across * 3, {}), 0) << trial;
    }
}

TEST(LiveWire, FollowsANoisyLobedEdgeOnMapsCoarserThanThePicture) {
    const Point centre{290, 190};
    const auto radiusAt = [](double angle) { return 120 + 18 * std::sin(3 * angle + 1); };
    const auto missOf = [&](Point place) {
        return length(place - centre) - radiusAt(std::atan2(place.y - centre.y, place.x - centre.x));
    };
    GrowingMaps maps{400, 600, {12, 12}, rescaling(0.5, 0.5), Map(200, 300), {}};
    std::mt19937 random(3);
    std::normal_distribution<float> noise(0, 0.08F);
    for (int row = 0; row < 200; ++row) {
        for (int column = 0; column < 300; ++column) {
            maps.darkness(row, column) =
                (missOf(maps.fromFaf.inverse()(pixelAt(row, column))) < 0 ? 0.7F : 0.2F) + noise(random);
        }
    }
    const EdgeFinder finder(maps);
    const auto clickAt = [&](double angle) {
        return finder.snapped(centre + Point{std::cos(angle), std::sin(angle)} * (radiusAt(angle) + 8), 80);
    };
    for (const auto& [from, to] : {std::pair(0.0, 1.6), {3.0, 1.6}, {3.0, 4.7}}) {
        const std::vector<Point> path = finder.wayOn(std::array{clickAt(from)}, clickAt(to));
        EXPECT_GT(path.size(), 60);
        for (const Point place : path) {
            ASSERT_LT(std::abs(missOf(place)), 3) << from; // 18 µm
        }
    }
    const std::vector<Point> drawn = finder.wayOn(std::array{clickAt(0)}, clickAt(1.6));
    const std::vector<Point> back = finder.wayOn(drawn, drawn.front());
    EXPECT_GT(std::abs(missOf(back[back.size() / 2])), 10) << "it does not run back along itself";
}

TEST(Outline, KeepsNoSpeckWhereItCrossesItself) {
    const std::vector<Point> corners{{9.5, 9.5},  {59.5, 9.5}, {59.5, 39.5}, {4.5, 39.5}, {4.5, 36.5},
                                     {2.5, 36.5}, {2.5, 42.5}, {4.5, 42.5},  {4.5, 39.5}, {9.5, 39.5}};
    EXPECT_EQ(countSet(enclosedBy(corners, 50, 70, {10, 10})), 50 * 30);
    EXPECT_EQ(countSet(enclosedBy(std::span(corners).subspan(4, 4), 50, 70, {10, 10})), 12);
}

} // namespace
} // namespace retinacast::test
