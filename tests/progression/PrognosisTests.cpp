#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "progression/MadeVisits.h"
#include "progression/Prognosis.h"

#include <gmock/gmock.h>

#include <numbers>

namespace retinacast {
namespace {

using testing::HasSubstr;

/// A round lesion on a picture 6 mm wide and 5 mm high, of 30 x 25 µm a pixel.
struct RoundView {
    int day = 0;
    double radiusMm = 0.8;
    Point centreMm{2.2, 2.4};
    double statedScale = 1;
    bool estimated = false;
    Point foveaMm{3.5, 2.4};

    std::shared_ptr<View> of(Measure measure) const {
        auto view = std::make_shared<View>();
        view->acquisition.acquired = Timestamp{test::firstDay + std::chrono::days(day), {}, {}};
        view->grey = GreyImage(200, 200);
        view->pixelSize = {30 * statedScale, 25 * statedScale};
        view->estimated = estimated;
        view->fovea = Point{foveaMm.x / 0.03, foveaMm.y / 0.025};
        Mask mask(200, 200);
        for (int row = 0; row < 200; ++row) {
            for (int column = 0; column < 200; ++column) {
                mask(row, column) = length(Point{0.03 * column, 0.025 * row} - centreMm) < radiusMm ? 1 : 0;
            }
        }
        view->lesions[measure] = {mask, Mask(200, 200, 1)};
        return view;
    }

    VisitViews faf() const { return {of(Measure::Ddaf), nullptr, {}}; }
};

Prognosed prognosisFrom(const std::vector<VisitViews>& visits, const std::vector<Placed>& placed = {}) {
    return prognosisOf(test::madeProgression(visits, placed), nullptr, {});
}

std::string whyNone(const Prognosed& prognosis) {
    return prognosis ? "a prognosis" : prognosis.error().text();
}

double monthsAt(const Prognosis& prognosis, Point mm) {
    return nearestValue(prognosis.map->months, prognosis.map->toView.inverse()({mm.x / 0.03, mm.y / 0.025}), missing);
}

TEST(Prognosis, ACircleGrowsByItsRadiusAndReachesTheFoveaWhenThatDoes) {
    const Prognosis prognosis = prognosisFrom({RoundView().faf()}).value();
    const double edgeMmPerYear = 0.2 / std::sqrt(std::numbers::pi);
    EXPECT_NEAR(prognosis.edgeMmPerYear.value(), edgeMmPerYear, 0.004);
    EXPECT_NEAR(prognosis.fovea->distanceUm, 500, 25);
    EXPECT_NEAR(prognosis.fovea->months.expected, 12 * 0.5 / edgeMmPerYear, 2);
    EXPECT_LT(prognosis.fovea->months.interval.low, 25);
    EXPECT_TRUE(std::isinf(prognosis.fovea->months.interval.high));
    for (const Point direction : {Point{0, 1}, Point{-1, 0}, Point{0.6, -0.8}}) {
        EXPECT_NEAR(monthsAt(prognosis, Point{2.2, 2.4} + direction * (0.8 + 2 * edgeMmPerYear)), 24, 2);
    }
    EXPECT_FALSE(prognosis.map->ownDirections);
    EXPECT_TRUE(prognosisFrom({RoundView{.foveaMm = {2.5, 2}}.faf()})->fovea->isReached());
}

TEST(Prognosis, TheDistanceToTheFoveaIsThatOfTheGradedPictureDownToItsLastPixel) {
    for (int step = 0; step < 30; ++step) {
        const double awayMm = 0.78 + 0.0001 * step * step;
        const RoundView round{.foveaMm = Point{2.2, 2.4} + Point{0.6, -0.8} * awayMm};
        const std::shared_ptr<const View> view = round.of(Measure::Ddaf);
        const Lesion& lesion = view->lesions.at(Measure::Ddaf);
        const Grades grades =
            transformed(lesion.mask.unpacked(), [](bool inside) { return inside ? Grade::Ddaf : Grade::None; });
        const FafMeasurements graded =
            measureFaf(lesion.known.unpacked(), view->pixelSize, grades, view->fovea, Eye::Right);
        const FoveaOutlook fovea = prognosisFrom({round.faf()})->fovea.value();
        EXPECT_DOUBLE_EQ(fovea.distanceUm / 1000, graded.ddaf.foveaDistanceMm.value()) << awayMm;
        EXPECT_EQ(fovea.months.expected == 0, graded.fovea == FovealState::Involved) << awayMm;
    }
    const auto distanceAt = [](double stated) {
        return prognosisFrom({RoundView{.radiusMm = 0.6}.faf(), RoundView{365, 0.7}.faf(),
                              RoundView{.day = 730, .statedScale = stated}.faf()})
            ->fovea->distanceUm;
    };
    EXPECT_NEAR(distanceAt(1.12), distanceAt(1), 0.01);
}

TEST(Prognosis, TheMapHasTheExpectedAreasAndLeansTheWayTheEyeHasGrown) {
    // Its left edge stands still, and its right one moves by 0.4 mm.
    const Prognosis prognosis =
        prognosisFrom({RoundView{.radiusMm = 0.6, .centreMm = {2, 2.4}}.faf(), RoundView{.day = 730}.faf()}).value();
    EXPECT_TRUE(prognosis.map->ownDirections);
    EXPECT_GT(monthsAt(prognosis, {1.2, 2.4}), 1.7 * monthsAt(prognosis, {3.2, 2.4}));
    EXPECT_NEAR(monthsAt(prognosis, {2.2, 1.4}), monthsAt(prognosis, {2.2, 3.4}), 3);
    for (const int months : prognosisMonths) {
        const double expected = prognosis.areaMm2After(months).expected;
        EXPECT_NEAR(countSet(prognosis.map->lesionAfter(months)) * prognosis.map->pixelSize.areaMm2(), expected, 0.02);
        EXPECT_NEAR(countSet(prognosis.map->lesionAfter(months, prognosis.map->toView, 200, 200)) * 0.03 * 0.025,
                    expected, 0.03);
    }
    EXPECT_NEAR(prognosis.lastChange->mm2, std::numbers::pi * (0.64 - 0.36), 0.02);
    EXPECT_TRUE(prognosis.lastChange->exceedsNoise());
    EXPECT_FALSE(
        prognosisFrom({RoundView{.radiusMm = 0.75}.faf(), RoundView{.day = 200}.faf()})->lastChange->exceedsNoise());
}

TEST(Prognosis, AScaleThatTheVesselsContradictIsOutvotedOrStopsIt) {
    const std::array views{RoundView{.radiusMm = 0.6}, RoundView{365, 0.7}, RoundView{730, 0.8}};
    const Progression right = test::madeProgression({views[0].faf(), views[1].faf(), views[2].faf()});
    const double truth = prognosisOf(right, nullptr, {})->areaMm2After(12).expected;
    for (const double stated : {0.88, 1.12, 1.05}) {
        for (std::size_t wrong = 0; wrong < 3; ++wrong) {
            std::array changed = views;
            changed.at(wrong).statedScale = stated;
            const Progression eye = test::madeProgression({changed[0].faf(), changed[1].faf(), changed[2].faf()});
            EXPECT_THAT(eye.frame(ViewKind::Faf).scaleConflicts,
                        testing::ElementsAre(testing::FieldsAre(wrong, testing::DoubleNear(1 / stated, 1e-9), true)));
            EXPECT_NEAR(prognosisOf(eye, nullptr, {})->areaMm2After(12).expected, truth, 0.01);
            EXPECT_NEAR(eye.trend(Measure::Ddaf).growth->areaMm2.perYear,
                        right.trend(Measure::Ddaf).growth->areaMm2.perYear, 0.005);
        }
        RoundView later{.day = 365, .statedScale = stated};
        EXPECT_THAT(whyNone(prognosisFrom({views[0].faf(), later.faf()})), HasSubstr("scales contradict"));
        later.estimated = true; // a nominal scale yields to a measured one
        EXPECT_NEAR(prognosisFrom({views[0].faf(), later.faf()})->start.area.number, std::numbers::pi * 0.64, 0.02);
    }
    const auto besideScan = [](double stated) {
        return prognosisFrom(
            {{RoundView{.statedScale = stated}.of(Measure::Ddaf), RoundView().of(Measure::RpeLoss), Affine()}});
    };
    EXPECT_THAT(whyNone(besideScan(0.88)), HasSubstr("scales contradict"));
    EXPECT_TRUE(besideScan(1.06));
}

TEST(Prognosis, SaysWhyThereIsNone) {
    EXPECT_THAT(whyNone(prognosisFrom({})), HasSubstr("could be measured"));
    EXPECT_THAT(whyNone(prognosisFrom({RoundView{.radiusMm = 0.1}.faf()})), HasSubstr("large enough"));
    const std::vector shrinking{RoundView().faf(), RoundView{365, 0.6}.faf()};
    EXPECT_THAT(whyNone(prognosisFrom(shrinking)), HasSubstr("fell"));
    EXPECT_THAT(whyNone(prognosisFrom(shrinking, {Placement(), std::unexpected(Message("No."))})), HasSubstr("fell"));
}

TEST(Prognosis, SmallFallsThatAddUpStopItToo) {
    EXPECT_THAT(
        whyNone(prognosisFrom({RoundView{0, 1.0}.faf(), RoundView{365, 0.94}.faf(), RoundView{730, 0.88}.faf()})),
        HasSubstr("fell"));
}

TEST(Prognosis, APictureThatCutsTheLesionCostsOnlyItsOwnVisit) {
    const std::shared_ptr<View> cut = RoundView{0, 0.5}.of(Measure::Ddaf);
    test::hideRows(cut->lesions.at(Measure::Ddaf), 0, 90);
    const std::vector whole{RoundView{365, 0.7}.faf(), RoundView{730, 0.75}.faf(), RoundView{1095, 0.8}.faf()};
    const Prognosis with = prognosisFrom({{cut, nullptr, {}}, whole[0], whole[1], whole[2]}).value();
    EXPECT_EQ(with.visits, 3);
    EXPECT_NEAR(with.areaMm2After(12).expected, prognosisFrom(whole)->areaMm2After(12).expected, 0.005);
    EXPECT_TRUE(std::isfinite(with.areaMm2After(12).interval.high));

    const Prognosis alone = prognosisFrom({{cut, nullptr, {}}}).value();
    EXPECT_TRUE(std::isinf(alone.areaMm2After(12).interval.high)) << "the unseen part has no limit";
    EXPECT_TRUE(std::isinf(alone.mm2PerYear().interval.high));
}

TEST(Prognosis, TwoDaysShowNoSpeedAndAnEdgeBesideTheFoveaMayBeThereAlready) {
    const Prognosis prognosis =
        prognosisFrom({RoundView().faf(), RoundView{.day = 2, .foveaMm = {3.03, 2.4}}.faf()}).value();
    EXPECT_FALSE(prognosis.hasOwnSpeed());
    EXPECT_EQ(prognosis.fovea->months.interval.low, 0);
}

TEST(Prognosis, AnUnregisteredVisitIsAStartAndNoStep) {
    const Prognosis prognosis = prognosisFrom({RoundView{.radiusMm = 0.3}.faf(), RoundView{.day = 365}.faf()},
                                              {Placement(), std::unexpected(Message("No."))})
                                    .value();
    EXPECT_NEAR(prognosis.areaMm2After(12).expected, std::pow(0.8 * std::sqrt(std::numbers::pi) + 0.2, 2), 0.02);
    EXPECT_FALSE(prognosis.lastChange || prognosis.map->toFrame);
    EXPECT_EQ(prognosis.visits, 1);
}

TEST(Prognosis, AtAnEarlierVisitKnowsNothingOfLaterOnes) {
    const std::vector visits{RoundView{0, 0.5}.faf(), RoundView{365, 0.6}.faf(), RoundView{730, 1.2}.faf()};
    const Progression all = test::madeProgression(visits);
    const Progression early = test::madeProgression({visits[0], visits[1]});
    const Prognosis then = prognosisAt(1, Measure::Ddaf, all, &all, {}).value();
    EXPECT_DOUBLE_EQ(then.areaMm2After(12).expected, prognosisOf(early, &early, {})->areaMm2After(12).expected);
    EXPECT_EQ(std::pair(then.visits, then.fellowVisits), std::pair(2, 2));

    const GrowthAround around = growthAround(all, Measure::Ddaf, test::firstDay + std::chrono::days(365));
    EXPECT_NEAR(around.before->areaMm2.perYear, std::numbers::pi * 0.11, 0.02);
    EXPECT_NEAR(around.after->areaMm2.perYear, std::numbers::pi * 1.08, 0.03);
}

TEST(Prognosis, IsLaidOnTheScanThroughTheRegistration) {
    const Progression eye = test::madeProgression(
        {{RoundView().of(Measure::Ddaf), RoundView().of(Measure::RpeLoss), Affine{1, 0, 40, 0, 1, -20}}});
    const Map lesion = expectedOnScan(prognosisOf(eye, nullptr, {}).value(), eye, 12, 100, 50).value();
    const auto at = [&](double xMm, double yMm) {
        return nearestValue(lesion, {xMm / 0.12 - 0.5, yMm / 0.05}, missing);
    };
    EXPECT_EQ(at(3.4, 1.9 - 0.85), 1);
    EXPECT_EQ(at(3.4, 1.9 - 1), 0);
    EXPECT_EQ(at(2.2, 2.4), 0);
}

} // namespace
} // namespace retinacast
