#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "progression/MadeVisits.h"
#include "progression/Prognosis.h"
#include "progression/SimulatedAnalysis.h"
#include "workflow/AnalysisViews.h"

#include <gmock/gmock.h>

#include <numbers>
#include <random>

namespace retinacast {
namespace {

using test::clearRows;
using test::hideRows;
using test::madeProgression;
using test::MadeView;
using testing::HasSubstr;

constexpr int fourYears = 1461;

std::vector<DatedArea> areasOn(const std::vector<int>& days, const std::vector<double>& mm2) {
    std::vector<DatedArea> areas(days.size());
    for (std::size_t index = 0; index < days.size(); ++index) {
        areas[index] = {test::firstDay + std::chrono::days(days[index]), {mm2[index]}};
    }
    return areas;
}

std::string refusalOf(const std::expected<Growth, Message>& growth) {
    return growth ? "a rate" : growth.error().text();
}

TEST(Growth, TwoVisitsGiveARateWithoutAnInterval) {
    const Growth growth = growthOf(areasOn({0, fourYears}, {1, 9})).value();
    EXPECT_DOUBLE_EQ(growth.areaMm2.perYear, 2);
    EXPECT_DOUBLE_EQ(growth.rootMm->perYear, 0.5);
    EXPECT_FALSE(growth.areaMm2.interval);
}

TEST(Growth, TheIntervalIsStudents) {
    // Years 0, 4, 8 and 16: Sxx = 140, Sxy = 76 and Syy = 42; t(0.975, 2) = 4.302653.
    const Growth growth = growthOf(areasOn({0, fourYears, 2 * fourYears, 4 * fourYears}, {1, 4, 5, 10})).value();
    const double reach = 4.302653 * std::sqrt((42 - 76.0 * 76 / 140) / 2 / 140);
    EXPECT_NEAR(growth.areaMm2.perYear, 76.0 / 140, 1e-12);
    EXPECT_NEAR(growth.areaMm2.interval->low, 76.0 / 140 - reach, 1e-6);
    EXPECT_NEAR(growth.areaMm2.interval->high, 76.0 / 140 + reach, 1e-6);
}

TEST(Growth, AChangeOfMethodIsAStepAndNoGrowth) {
    std::vector<DatedArea> areas =
        areasOn({0, fourYears, 2 * fourYears, 3 * fourYears, 4 * fourYears}, {11, 13, 5, 9, 10});
    areas[0].method = areas[1].method = "earlier";
    // Within the methods: Sxx = 8 + 32, Sxy = 4 + 20 and Syy = 2 + 14, with two degrees of freedom.
    const Growth growth = growthOf(areas).value();
    EXPECT_NEAR(growth.areaMm2.perYear, 0.6, 1e-12);
    EXPECT_NEAR(growth.areaMm2.interval->high, 0.6 + 4.302653 * std::sqrt((16 - 24 * 0.6) / 2 / 40), 1e-6);
    EXPECT_TRUE(growth.hasSteps);
    EXPECT_FALSE(growth.shrinks);
    EXPECT_EQ(growthOf(std::span(areas).subspan(1))->visits, 3);
    EXPECT_THAT(refusalOf(growthOf(std::span(areas).subspan(1, 2))), HasSubstr("different models"));
}

TEST(Growth, TheIntervalHoldsTheTrueRateNineteenTimesInTwenty) {
    std::mt19937 random(1);
    std::normal_distribution noise(0.0, 0.15);
    int held = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const std::vector days{0, 200, 390, 800};
        std::vector<double> mm2(days.size());
        std::ranges::transform(days, mm2.begin(), [&](int day) { return 3 + 0.7 * day / 365.25 + noise(random); });
        const Range interval = growthOf(areasOn(days, mm2))->areaMm2.interval.value();
        held += interval.low < 0.7 && 0.7 < interval.high ? 1 : 0;
    }
    EXPECT_NEAR(held, 1900, 30);
}

TEST(Growth, ALowerBoundAllowsForTheErrorsOfTheOutlines) {
    const auto cut = [](const std::vector<int>& days, const std::vector<double>& mm2) {
        std::vector<DatedArea> areas = areasOn(days, mm2);
        areas.back().area.lowerBound = true;
        return growthOf(areas);
    };
    EXPECT_THAT(refusalOf(cut({0, 365, 730}, {10.5, 14.4, 14.6})), HasSubstr("reaches beyond")) << "one is far off";

    std::mt19937 random(2);
    std::normal_distribution noise(0.0, outlineErrorRootMm);
    int given = 0;
    int overstated = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        const auto measured = [&](double mm2) { return std::pow(std::sqrt(mm2) + noise(random), 2); };
        const auto growth = cut({0, 365, 730}, {measured(9), measured(10.5), measured(12)});
        given += growth ? 1 : 0;
        overstated += growth && growth->areaMm2.perYear > 1.5 ? 1 : 0;
    }
    EXPECT_GT(given, 750);
    EXPECT_LT(overstated, 50);
}

TEST(Growth, SaysWhyThereIsNoRate) {
    EXPECT_THAT(refusalOf(growthOf(areasOn({0}, {1}))), HasSubstr("two visits"));
    EXPECT_THAT(refusalOf(growthOf(areasOn({0, 70, 149}, {1, 2, 3}))), HasSubstr("too close in time"));
    EXPECT_THAT(refusalOf(growthOf(areasOn({0, 400}, {0, 0.01}))), HasSubstr("No visit has a lesion"));
    EXPECT_THAT(refusalOf(growthOf(areasOn({0, 400}, {0, 1}))), HasSubstr("is new"));
    EXPECT_THAT(refusalOf(growthOf(areasOn({0, 400, 430}, {0, 1, 1.1}))), HasSubstr("too close in time"));
}

TEST(Growth, YearsBeforeTheLesionAppearedDoNotSlowIt) {
    EXPECT_DOUBLE_EQ(growthOf(areasOn({0, fourYears, 2 * fourYears}, {0, 1, 9}))->areaMm2.perYear, 2);
}

TEST(Progression, MeasuresAtTheFirstVisitsScale) {
    // The second picture is shifted and has twice the magnification across, which its file does not know.
    const Progression progression =
        madeProgression({MadeView{}.faf(), MadeView{.day = fourYears, .left = 4, .width = 50, .height = 30}.faf()},
                        {Placement(), Placement{{0.5, 0, 6, 0, 1, -3}}});
    const Trend& trend = progression.trend(Measure::Ddaf);
    EXPECT_NEAR(trend.points[0].compared->number, 2, 0.01);
    EXPECT_NEAR(trend.points[1].own.number, 7.5, 1e-9);
    EXPECT_NEAR(trend.points[1].compared->number, 3.75, 0.01);
    EXPECT_NEAR(trend.growth->areaMm2.perYear, 1.75 / 4, 0.005);
    EXPECT_NEAR(trend.sharedMm2, 3 * 3.85, 0.1);
}

TEST(Progression, ALesionThatLeavesTheSharedAreaHasOnlyALeastRate) {
    // The second picture lacks the first's left 1.5 mm, so 15 of the lesion's 20 columns are shared.
    const Progression progression =
        madeProgression({MadeView{}.faf(), MadeView{.day = fourYears, .left = 0, .width = 25}.faf()},
                        {Placement(), Placement{{1, 0, 15, 0, 1, 0}}});
    const Trend& trend = progression.trend(Measure::Ddaf);
    EXPECT_FALSE(trend.points[0].own.lowerBound);
    EXPECT_TRUE(trend.points[0].compared->lowerBound);
    EXPECT_NEAR(trend.points[0].compared->number, 1.5, 0.02);
    EXPECT_TRUE(trend.growth->lowerBound);
    EXPECT_NEAR(trend.growth->areaMm2.perYear, 0.25 - 1.645 * 2 * std::sqrt(2.5) * 0.04 / std::sqrt(8), 0.005);
    EXPECT_FALSE(trend.growth->rootMm);
    EXPECT_EQ(prognosisOf(progression, nullptr, {})->visits, 1);
    EXPECT_THAT(refusalOf(progression.trend(Measure::Qdaf).growth), HasSubstr("reaches beyond"));
}

TEST(Lesion, IsTheSameAfterItWasPacked) {
    std::mt19937 random(23);
    for (const double share : {0.0, 0.1, 0.5, 0.9, 1.0}) {
        const Mask known = where(Mask(7, 13), [&](bool) { return std::bernoulli_distribution(share)(random); });
        const Mask mask = where(known, [&](bool isKnown) { return isKnown && random() % 2 == 0; });
        const Lesion lesion{mask, known};
        EXPECT_EQ(lesion.known.unpacked(), known);
        EXPECT_EQ(lesion.mask.setPixels(), std::ranges::count(mask.values(), 1));
        EXPECT_EQ(knownIn(lesion.shares()), known);
        EXPECT_EQ(mostlySet(lesion.shares()), mask);
    }
}

TEST(Progression, WhatOneVisitCannotJudgeCountsForNone) {
    View gapped = MadeView{.day = fourYears}.of(ViewKind::Oct);
    hideRows(gapped.lesions[Measure::RpeLoss], 25, 30);
    const Progression progression = madeProgression({MadeView{}.oct(), {nullptr, std::make_shared<View>(gapped), {}}});
    const Trend& trend = progression.trend(Measure::RpeLoss);
    EXPECT_NEAR(trend.points[0].compared->number, trend.points[1].compared->number, 1e-6);
    EXPECT_THAT(refusalOf(trend.growth), HasSubstr("reaches beyond"));
    EXPECT_FALSE(progression.trend(Measure::EzLoss).growth->lowerBound);
}

TEST(Progression, AVisitThatIsNotRegisteredEntersNoRate) {
    const VisitViews wild = MadeView{.day = 2 * fourYears, .width = 45, .height = 50}.faf();
    const Placed failed = std::unexpected(Message("No."));
    const Trend trend = madeProgression({MadeView{}.faf(), MadeView{.day = fourYears, .width = 40}.faf(), wild},
                                        {Placement(), Placement(), failed})
                            .trend(Measure::Ddaf);
    EXPECT_NEAR(trend.growth->areaMm2.perYear, 0.5, 0.005);
    EXPECT_FALSE(trend.points[2].compared);
    EXPECT_THAT(refusalOf(madeProgression({MadeView{}.faf(), wild}, {Placement(), failed}).trend(Measure::Ddaf).growth),
                HasSubstr("could not be registered"));
}

TEST(Progression, NeverMixesModalitiesAndKeepsTheMarks) {
    const Progression mixed = madeProgression({MadeView{}.faf(), MadeView{.day = 400, .width = 30}.oct()});
    for (const Trend& trend : mixed.trends) {
        EXPECT_THAT(refusalOf(trend.growth), HasSubstr("two visits"));
    }
    EXPECT_EQ(leadingMeasureOf(mixed), Measure::RpeLoss);
    EXPECT_NEAR(prognosisOf(mixed, nullptr, {})->areaMm2After(12).expected, std::pow(std::sqrt(3) + 0.2, 2), 1e-9);

    const Progression nominal =
        madeProgression({MadeView{.estimated = true}.faf(), MadeView{.day = 400, .width = 30, .approved = true}.faf()});
    EXPECT_TRUE(nominal.trend(Measure::Ddaf).estimated);
    EXPECT_FALSE(nominal.trend(Measure::Ddaf).isApproved() || prognosisOf(nominal, nullptr, {})->approved);
}

TEST(Progression, AtrophyThatShrinksIsFlagged) {
    const Trend trend =
        madeProgression({MadeView{}.faf(), MadeView{.day = 400, .width = 15}.faf()}).trend(Measure::Ddaf);
    EXPECT_TRUE(trend.growth->shrinks);
}

TEST(Progression, ARepeatOnOneDayIsNoThirdVisit) {
    const VisitViews later = MadeView{.day = 400, .width = 30}.faf();
    EXPECT_FALSE(madeProgression({MadeView{}.faf(), later, later}).trend(Measure::Ddaf).growth->areaMm2.interval);
    EXPECT_TRUE(progressionOf({}).trend(Measure::Ddaf).points.empty());
}

TEST(EtdrsFields, HaveTheirTrueAreasBetweenBScansThatLieFarApart) {
    View view;
    view.acquisition.eye = Eye::Right;
    view.pixelSize = {12, 250};
    Lesion& lesion = view.lesions[Measure::RpeLoss] = {Mask(25, 512, 1), Mask(25, 512, 1)};
    view.fovea = Point{250.3, 12};
    const EtdrsAreas lost = etdrsAreasOf(view, Measure::RpeLoss).value();
    EXPECT_NEAR(lost.mm2[0], std::numbers::pi / 4, 0.005);
    EXPECT_NEAR(lost.mm2[1], std::numbers::pi / 2, 0.01);
    EXPECT_THAT(lost.coverage, testing::Each(testing::Gt(0.99)));

    clearRows(lesion.mask, 13, 25); // it now ends 125 µm below the fovea
    const double belowMm2 = 0.25 * std::acos(0.25) - 0.125 * std::sqrt(0.25 - 0.125 * 0.125);
    EXPECT_NEAR(etdrsAreasOf(view, Measure::RpeLoss)->mm2[0], std::numbers::pi / 4 - belowMm2, 0.005);
}

class SimulatedVisits : public testing::Test {
protected:
    static inline const SimulatedEye eye = test::eyeWithSmallLesion();

    static const VisitViews& visitAt(int months) {
        static std::map<int, VisitViews> visits;
        if (!visits.contains(months)) {
            visits[months] = viewsOf(test::simulatedAnalysis(eye, months));
        }
        return visits[months];
    }

    /// Another patient's eye, filed under this one.
    static VisitViews stranger() {
        Fundus faf = photographFaf(drawStargardtEye(patientSeedOf(3, 1), Eye::Right), 0).fundus;
        faf.acquisition = simulatedAcquisition(eye.patientSeed, eye.side, 0);
        SimulatedVisit visit = scanEye(eye, 0, {.bscans = 2, .rows = 64, .ascans = 128, .axialUm = 30});
        return {viewsOf(Analysis(visit.scan).withSegmentation(visit.truth).withFaf(faf).withFafCompleted(Models())).faf,
                nullptr,
                {}};
    }

    static double diceWithTruth(const Map& shares, int months) {
        const Mask truth = trueAtrophy(eye, months, test::smallRaster, shares.rows(), shares.columns());
        double both = 0;
        double each = countSet(truth);
        for (std::size_t index = 0; index < truth.values().size(); ++index) {
            const bool set = shares.values()[index] >= 0.5F;
            both += set && truth.values()[index] != 0 ? 2 : 0;
            each += set ? 1 : 0;
        }
        return both / each;
    }

    Matches matches;
};

TEST_F(SimulatedVisits, ALesionIsCarriedOntoAnEarlierScanByEveryRoute) {
    const VisitViews octAlone{nullptr, visitAt(0).oct, {}};
    const VisitViews fafAlone{visitAt(24).faf, nullptr, {}};
    const VisitViews bare = viewsOf(test::simulatedAnalysis(eye, 24, false, false));

    for (const VisitViews* scanned : {&visitAt(0), &octAlone}) {
        for (const VisitViews* later : {&visitAt(24), &fafAlone, &bare}) {
            const auto carried =
                lesionOnScanOf(*scanned, *later, later->faf ? Measure::Ddaf : Measure::RpeLoss, 128, 96, matches);
            ASSERT_TRUE(carried) << carried.error().text();
            EXPECT_GT(diceWithTruth(*carried, 24), 0.96);
        }
    }
    EXPECT_GT(diceWithTruth(lesionOnScanOf(visitAt(0), visitAt(0), Measure::Ddaf, 64, 64, matches).value(), 0), 0.96);
}

TEST_F(SimulatedVisits, WhatTheOtherVisitDoesNotShowStaysMissing) {
    View half = *visitAt(24).faf;
    Lesion& lesion = half.lesions[Measure::Ddaf];
    hideRows(lesion, 0, lesion.mask.rows() / 2);
    const auto carried =
        lesionOnScanOf(visitAt(0), {std::make_shared<View>(half), nullptr, {}}, Measure::Ddaf, 64, 64, matches);
    EXPECT_TRUE(std::isnan(carried.value()(5, 32)));
    EXPECT_EQ(carried.value()(62, 32), 0);
}

TEST_F(SimulatedVisits, AMisfiledFirstVisitIsLeftOutAndTheRestGiveTheTrueRate) {
    EXPECT_FALSE(lesionOnScanOf(visitAt(0), stranger(), Measure::Ddaf, 64, 64, matches));
    const Progression progression = progressionOf({stranger(), visitAt(0), visitAt(24)});
    EXPECT_EQ(progression.frame(ViewKind::Faf).reference, 1);
    EXPECT_FALSE(progression.trend(Measure::Ddaf).points[0].compared);
    const double truth = (test::trueAreaMm2(eye, 24) - test::trueAreaMm2(eye, 0)) / 2;
    for (const Measure measure : {Measure::Ddaf, Measure::RpeLoss}) {
        EXPECT_NEAR(progression.trend(measure).growth.value().areaMm2.perYear, truth, 0.05 * truth) << nameOf(measure);
    }
}

} // namespace
} // namespace retinacast
