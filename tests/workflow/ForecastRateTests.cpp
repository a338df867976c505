#include "forecast/Hindsight.h"
#include "forecast/MadeEye.h"
#include "workflow/ForecastRate.h"

#include <gmock/gmock.h>

#include <numbers>

namespace retinacast {
namespace {

using test::Disc;

const Disc lesion{{2, 2.5}, 1};

/// It outlines the lesion with its edge moved out by `growthMm`.
Forecast forecastOf(double growthMm, int months) {
    Forecast forecast;
    forecast.card.months = months;
    forecast.known = Mask(framePixels, framePixels, 1);
    forecast.mask = transformed(test::mapOf(lesion, growthMm), [](float share) -> std::uint8_t { return share > 0; });
    forecast.areaMm2 = std::numbers::pi * (1 + growthMm) * (1 + growthMm);
    return forecast;
}

Analysis measured(const test::MadeEye& eye) {
    return Analysis(eye.scan).withSegmentation(eye.segmentation);
}

TEST(ForecastRate, IsTheYearlyGrowthOfTheSquareRoot) {
    const Analysis analysis = measured(test::MadeEye(lesion, 1, 97, 256));
    Forecast forecast = forecastOf(0.1, 6);
    forecast.areaRangeMm2 = Range{3, 4};
    const ForecastRate rate = rateOf(analysis, forecast).value();
    EXPECT_NEAR(rate.rootMmPerYear, 0.2 * std::sqrt(std::numbers::pi), 0.01);
    EXPECT_EQ(rate.range->low, 0) << "atrophy does not heal";
    EXPECT_NEAR(rate.range->high, 2 * (2 - std::sqrt(std::numbers::pi)), 0.01);
    EXPECT_FALSE(rate.fromFaf);
}

TEST(ForecastRate, IsClassedAroundThePublishedOne) {
    EXPECT_EQ(paceOf(0.09), Pace::Slow);
    EXPECT_EQ(paceOf(0.11), Pace::Typical);
    EXPECT_EQ(paceOf(0.29), Pace::Typical);
    EXPECT_EQ(paceOf(0.31), Pace::Fast);
}

TEST(ForecastRate, IsNotGivenWhereItWouldMislead) {
    test::MadeEye eye(lesion);
    EXPECT_TRUE(rateOf(measured(eye), forecastOf(0.1, 12)));
    EXPECT_FALSE(rateOf(measured(eye), forecastOf(-0.1, 12))) << "it shrinks";
    EXPECT_FALSE(rateOf(measured(test::MadeEye({{}, 0})), forecastOf(0.1, 12))) << "there is no lesion to grow";
    eye.segmentation.ungradable[13] = true;
    EXPECT_FALSE(rateOf(measured(eye), forecastOf(0.1, 12))) << "a gap in today's lesion would pass for growth";
}

TEST(Hindsight, ScoresTheForecastAndBothGuessesOnRings) {
    const auto ringMm2 = [](double widthMm) { return std::numbers::pi * ((1 + widthMm) * (1 + widthMm) - 1); };
    const Hindsight scores = hindsightOf(forecastOf(0.4, 12), test::mapOf(lesion), test::mapOf(lesion, 0.3));
    EXPECT_NEAR(scores.ensemble[Score::GrowthDice], 2 * ringMm2(0.3) / (ringMm2(0.3) + ringMm2(0.4)), 0.01);
    EXPECT_NEAR(scores.ensemble[Score::AreaErrorMm2], ringMm2(0.4) - ringMm2(0.3), 0.03);
    EXPECT_NEAR(scores.uniformGrowth[Score::GrowthDice], 2 * ringMm2(0.11) / (ringMm2(0.3) + ringMm2(0.11)), 0.03);
    EXPECT_NEAR(scores.noChange[Score::Dice], 2 / (1 + 1.3 * 1.3), 0.01);
    EXPECT_EQ(scores.coverage, 1);
}

TEST(Hindsight, LeavesOutWhatTheFollowUpDoesNotShow) {
    Map outcome = test::mapOf(lesion, 0.3);
    std::ranges::fill(outcome.values().first(48 * framePixels), missing);
    const Hindsight scores = hindsightOf(forecastOf(0.3, 12), test::mapOf(lesion), outcome);
    EXPECT_EQ(scores.ensemble[Score::Dice], 1);
    EXPECT_EQ(scores.ensemble[Score::AreaErrorMm2], 0);
    EXPECT_EQ(scores.coverage, 80.0 / 128);
}

} // namespace
} // namespace retinacast
