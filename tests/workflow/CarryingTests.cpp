#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "lesions/FafCarrying.h"

#include <gmock/gmock.h>

#include <numbers>

namespace retinacast::test {
namespace {

/// Discs on a picture of 20 µm pixels, 4.8 mm wide and 4 mm high.
class CarriedOutline : public testing::Test {
protected:
    struct Disc {
        Point centre;
        double radiusUm = 0;
        Grade grade = Grade::Ddaf;
    };

    static constexpr PixelSize size{20, 20};
    static constexpr Point lesion{80, 110};
    static constexpr Point aside{190, 50};

    static Grades drawn(std::initializer_list<Disc> discs) {
        Grades grades(200, 240);
        for (const Disc& disc : discs) {
            paintStroke(grades, disc.centre, disc.centre, disc.radiusUm, size, disc.grade);
        }
        return grades;
    }

    Grades carried(const Grades& graded, const Grades& proposedThen, const Grades& proposedNow) const {
        const Map darkness = transformed(dark, [](Grade grade) { return grade == Grade::Ddaf ? 0.6F : 0.0F; });
        return carriedForward({graded, proposedThen, 1}, proposedNow, size,
                              {200, 240, size, {}, darkness, Mask(200, 240)}, lines);
    }

    static double mm2Of(const Grades& grades) { return countSet(atLeast(grades, Grade::Ddaf)) * size.areaMm2(); }
    static double discMm2(double radiusUm) { return std::numbers::pi * radiusUm * radiusUm * 1e-6; }

    Grades dark = drawn({});
    std::vector<BlockingLine> lines;
};

TEST_F(CarriedOutline, TakesInGrowthAndNewFociAndKeepsWhatIsNoLongerProposed) {
    const Grades before = drawn({{lesion, 600}, {aside, 200}});
    const Disc focus{{200, 160}, 150};
    EXPECT_EQ(carried(before, before, drawn({{lesion, 750}, focus})), drawn({{lesion, 750}, {aside, 200}, focus}));
}

TEST_F(CarriedOutline, DoesNotGrowByTheRegistrationsError) {
    Grades outline = drawn({{lesion, 800}});
    Grades proposed = outline;
    for (const Point error : {Point{2, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        const Grades now = drawn({{lesion + error, 800}});
        outline = carried(outline, std::exchange(proposed, now), now);
    }
    EXPECT_NEAR(mm2Of(outline), discMm2(800), 0.02);
}

TEST_F(CarriedOutline, WhatAPersonRemovedOrRegradedStaysSo) {
    const Disc island{lesion, 250, Grade::None};
    const Disc doubtful{{190, 150}, 200};
    const Grades now =
        carried(drawn({{lesion, 700}, island, {doubtful.centre, 200, Grade::Qdaf}}),
                drawn({{lesion, 700}, {aside, 200}, doubtful}), drawn({{lesion, 850}, {aside, 300}, doubtful}));
    EXPECT_NEAR(mm2Of(now), discMm2(850) - discMm2(250), 0.06);
    EXPECT_EQ(nearestValue(now, aside, {}), Grade::None);
    EXPECT_EQ(nearestValue(now, lesion, Grade::Ddaf), Grade::None);
    EXPECT_EQ(nearestValue(now, doubtful.centre, {}), Grade::Qdaf);
}

TEST_F(CarriedOutline, AnEdgeThatAPersonMovedAdvancesAsTheProgramsDoes) {
    for (const double byUm : {-100, 100}) {
        const Grades now = carried(drawn({{lesion, 700 + byUm}}), drawn({{lesion, 700}}), drawn({{lesion, 860}}));
        EXPECT_NEAR(std::sqrt(mm2Of(now) / std::numbers::pi), (860 + byUm) / 1000, 0.01) << byUm;
    }
}

TEST_F(CarriedOutline, AFocusThatAPersonFilledInIsNotEnlargedAgain) {
    const Grades filledIn = drawn({{lesion, 220}});
    const Grades glimpsed = drawn({{lesion, 120}});
    EXPECT_EQ(carried(filledIn, glimpsed, drawn({{lesion, 260}})), drawn({{lesion, 260}}));
    EXPECT_EQ(carried(filledIn, glimpsed, drawn({{lesion, 140}})), filledIn);
}

TEST_F(CarriedOutline, ARegionThatAPersonAddedGrowsByItsDarknessUnlessThatSpills) {
    const Grades before = drawn({{lesion, 400}});
    dark = drawn({{lesion, 560}});
    EXPECT_NEAR(mm2Of(carried(before, drawn({}), drawn({}))), discMm2(560), 0.03);
    dark = drawn({{lesion, 1400}});
    EXPECT_EQ(carried(before, drawn({}), drawn({})), before);
}

TEST_F(CarriedOutline, DoesNotGrowAcrossABlockingLine) {
    const Grades before = drawn({{lesion, 500}});
    lines = {{{110, 0}, {110, 199}}};
    const Grades now = carried(before, before, drawn({{lesion, 900}, {aside, 200}}));
    EXPECT_EQ(nearestValue(now, lesion + Point{38, 0}, Grade::Ddaf), Grade::None);
    EXPECT_EQ(nearestValue(now, lesion - Point{38, 0}, {}), Grade::Ddaf);
    EXPECT_EQ(nearestValue(now, aside, {}), Grade::Ddaf);
}

} // namespace
} // namespace retinacast::test
