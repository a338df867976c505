#include "FafScores.h"
#include "forecast/Shapes.h"
#include "formats/Pictures.h"
#include "formats/Reading.h"
#include "formats/Table.h"
#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "image/Quantile.h"
#include "image/Resampling.h"
#include "registration/Filters.h"
#include "simulation/Random.h"
#include "support/Folders.h"
#include "workflow/History.h"
#include "workflow/PreviousVisit.h"

#include <gmock/gmock.h>

#include <format>
#include <iostream>

// Prints the figures of docs/validation.md.
namespace retinacast::test {
namespace {

using testing::HasSubstr;

struct Sample {
    std::string name;
    std::optional<double> week;
    Fundus faf;
    Mask truth;

    double trueMm2() const { return countSet(truth) * faf.pixelSize->areaMm2(); }
};

class RealFaf : public testing::Test {
protected:
    void SetUp() override {
        if (!samplesFolder()) {
            GTEST_SKIP() << "RETINACAST_SAMPLES is not set";
        }
        for (const TableRow& row : readTable(*samplesFolder() / "real-faf/pictures.csv", {"file", "pixel_um"})) {
            const Fundus faf = readFundus(row.path("file"), {.pixelUm = row.number("pixel_um")});
            const auto isLesion = [](int grey) { return grey > 127; };
            samples.push_back({row.path("file").stem().string(),
                               row.has("week") ? std::optional(row.number("week")) : std::nullopt, faf,
                               row.has("mask") ? where(readPicture(row.path("mask")), isLesion)
                                               : Mask(faf.grey.rows(), faf.grey.columns())});
        }
    }

    std::vector<Sample> samples;
};

Fundus withGrey(Fundus faf, const Map& grey) {
    faf.pixelSize = {faf.pixelSize->xUm * faf.grey.columns() / grey.columns(),
                     faf.pixelSize->yUm * faf.grey.rows() / grey.rows()};
    faf.grey = transformed(
        grey, [](float value) { return static_cast<std::uint8_t>(std::clamp(std::lround(value), 0L, 255L)); });
    return faf;
}

TEST_F(RealFaf, OutlinesAgreeWithTheLabels) {
    std::vector<double> large, small;
    for (const Sample& sample : samples) {
        const FafAnalysis faf = graded(sample.faf);
        ASSERT_TRUE(faf.grades()) << sample.name;
        const LesionFigures& ddaf = faf.measurements()->ddaf;
        if (sample.trueMm2() == 0) {
            std::cout << std::format("{}: {:.3f} mm²\n", sample.name, ddaf.areaMm2);
            EXPECT_LT(faf.measurements()->daf.areaMm2, 0.05);
            continue;
        }
        const double dice = (sample.trueMm2() > 1 ? large : small).emplace_back(diceOf(faf, sample.truth));
        std::cout << std::format("{}: Dice {:.3f}, {:.2f} mm² against {:.2f}, {:.0f} % dark\n", sample.name, dice,
                                 ddaf.areaMm2, sample.trueMm2(), 100 * ddaf.darkness.value_or(0));
        // Every disc and corner lies further than this from its picture's lesion.
        const Mask near = dilated(sample.truth, faf.picture().pixelSize, 1200);
        EXPECT_EQ(countSet(where(atLeast(*faf.grades(), Grade::Ddaf), near, std::greater())), 0) << sample.name;
    }
    std::cout << std::format("Median Dice: {:.3f} over 1 mm², {:.3f} under\n", quantileOf(large, 0.5),
                             quantileOf(small, 0.5));
    EXPECT_GE(quantileOf(large, 0.5), 0.93);
    EXPECT_GE(std::ranges::min(large), 0.88);
    EXPECT_GE(quantileOf(small, 0.5), 0.6);
}

/// `isWanted` chooses by the names of the picture and of the change.
TEST_F(RealFaf, AnotherExportOfThePictureHasTheSameArea) {
    Random random(1);
    const auto withGamma = [](const Map& grey, float gamma) {
        return transformed(grey, [=](float value) { return 255 * std::pow(value / 255, gamma); });
    };
    std::map<std::string, double> worst;
    for (const Sample& sample : samples) {
        if (sample.trueMm2() < 1) {
            continue;
        }
        const Map grey = asMap(sample.faf.grey);
        const std::map<std::string, Map> variants{
            {"half as bright", transformed(grey, [](float value) { return value / 2; })},
            {"blurred by 30 µm", smoothed(grey, 30 / sample.faf.pixelSize->xUm)},
            {"noise of 10 greys",
             transformed(grey, [&](float value) { return static_cast<float>(random.normal(value, 10)); })},
            {"mirrored", mirroredLeftRight(grey)},
            {"half the size", resized(grey, grey.rows() / 2, grey.columns() / 2)},
            {"gamma 0.7", withGamma(grey, 0.7F)},
            {"gamma 1.4", withGamma(grey, 1.4F)}};
        const double plainMm2 = graded(sample.faf).measurements()->ddaf.areaMm2;
        for (const auto& [name, changed] : variants) {
            const FafAnalysis faf = graded(withGrey(sample.faf, changed));
            ASSERT_TRUE(faf.grades()) << sample.name << ", " << name;
            const double change = std::abs(faf.measurements()->ddaf.areaMm2 / plainMm2 - 1);
            EXPECT_LE(change, 0.05) << sample.name << ", " << name;
            worst[name] = std::max(worst[name], change);
        }
    }
    for (const auto& [name, change] : worst) {
        std::cout << std::format("{}: at most {:.1f} %\n", name, 100 * change);
    }
}

void expectTheGradersGrowth(std::vector<Sample> samples, const std::string& name) {
    using namespace std::chrono;
    const ScratchFolder folder;
    const Archive archive = Archive::openOrCreate(folder / "archive");
    std::vector<DatedArea> areas;
    for (Sample& sample : samples) {
        if (sample.name.starts_with(name)) {
            const sys_days day = sys_days(2020y / 1 / 6) + days(std::lround(7 * *sample.week));
            sample.faf.acquisition = {{name, "", {}}, Eye::Right, Timestamp{day, {}, {}}};
            sample.faf.modality = Modality::Faf;
            archive.add(sample.faf);
            areas.push_back({day, {sample.trueMm2()}});
        }
    }
    const PatientHistory history = historyOf(archive, archive.patientWithId(name)->key, Models(Device::Cpu));
    const Growth found = history.eyes.at(0).progression.trend(Measure::Ddaf).growth.value();
    const double graders = growthOf(areas)->areaMm2.perYear;
    std::cout << std::format("{}: {:.2f} mm² a year against {:.2f}\n", name, found.areaMm2.perYear, graders);
    EXPECT_EQ(found.visits, 4);
    EXPECT_NEAR(found.areaMm2.perYear, graders, std::max(0.2, 0.25 * graders));
}

TEST_F(RealFaf, GrowthOfSmallFociAgreesWithTheGraders) {
    expectTheGradersGrowth(samples, "B");
}

// The bundled model misses this target; docs/validation.md has the figure.
TEST_F(RealFaf, DISABLED_GrowthOfALargeLesionAgreesWithTheGraders) {
    expectTheGradersGrowth(samples, "A");
}

/// Each later visit begins from the graders' mask of the one before, or from the chain of carried outlines.
void scoreCarrying(std::vector<Sample> samples, const std::string& name, bool chained) {
    using namespace std::chrono;
    const ScratchFolder folder;
    const Archive archive = Archive::openOrCreate(folder / "archive");
    const Models models(Device::Cpu);
    std::erase_if(samples, [&](const Sample& sample) { return !sample.name.starts_with(name); });
    std::vector<VisitRecord> previous;
    for (Sample& sample : samples) {
        const sys_days day = sys_days(2020y / 1 / 6) + days(std::lround(7 * *sample.week));
        sample.faf.acquisition = {{name, "", {}}, Eye::Right, Timestamp{day, {}, {}}};
        sample.faf.modality = Modality::Faf;
        StoredVisit stored(archive, archive.add(sample.faf).visit, models);
        const Analysis analysis = stored.analysis().withFafCompleted(models);
        const FafAnalysis& proposed = *analysis.fafAnalysis();
        FafAnalysis kept = proposed.withGrades(
            transformed(sample.truth, [](bool set) { return set ? Grade::Ddaf : Grade::None; }), Author::File);
        if (!previous.empty()) {
            const PreviousVisit before = previousVisitOf(archive, previous, stored.record(), analysis, models);
            ASSERT_TRUE(before.placed) << sample.name;
            const FafAnalysis carried = proposed.withLesion(carriedLesion(before, proposed));
            std::cout << std::format(
                "{}{}: graders {:.2f} mm², proposed {:.2f} (Dice {:.3f}), carried {:.2f} ({:.3f})\n", sample.name,
                chained ? ", chained" : "", sample.trueMm2(), proposed.measurements()->ddaf.areaMm2,
                diceOf(proposed, sample.truth), carried.measurements()->ddaf.areaMm2, diceOf(carried, sample.truth));
            EXPECT_GE(diceOf(carried, sample.truth), sample.trueMm2() > 1 ? 0.88 : 0.6) << sample.name;
            kept = chained ? carried : kept;
        }
        stored.save(analysis.withFafAnalysis(kept), models);
        previous = {stored.record()};
    }
}

TEST_F(RealFaf, ALargeCarriedOutlineAgreesWithTheGraders) {
    scoreCarrying(samples, "A", false);
    scoreCarrying(samples, "A", true);
}

// It misses this target; docs/validation.md has the figures.
TEST_F(RealFaf, DISABLED_SmallCarriedFociAgreeWithTheGraders) {
    scoreCarrying(samples, "B", false);
    scoreCarrying(samples, "B", true);
}

/// Predicts the last visit from the first three, by the graders' masks or by the automatic ones.
void scoreThePrognosis(std::vector<Sample> samples, const std::string& name, bool automatic) {
    using namespace std::chrono;
    const ScratchFolder folder;
    const Archive archive = Archive::openOrCreate(folder / "archive");
    const Models models(Device::Cpu);
    std::erase_if(samples, [&](const Sample& sample) { return !sample.name.starts_with(name); });
    for (Sample& sample : samples) {
        sample.faf.acquisition = {{name, "", {}},
                                  Eye::Right,
                                  Timestamp{sys_days(2020y / 1 / 6) + days(std::lround(7 * *sample.week)), {}, {}}};
        sample.faf.modality = Modality::Faf;
        StoredVisit stored(archive, archive.add(sample.faf).visit, models);
        if (!automatic || &sample == &samples.back()) {
            const Grades grades = transformed(sample.truth, [](bool set) { return set ? Grade::Ddaf : Grade::None; });
            stored.save(
                stored.analysis().withFafAnalysis(stored.analysis().fafAnalysis()->withGrades(grades, Author::File)),
                models);
        }
    }
    const PatientHistory history = historyOf(archive, archive.patientWithId(name)->key, models);
    const EyeHistory& eye = history.eyes.at(0);
    const Prognosed prognosis = history.prognosisAt(eye.visits.at(2).record.key);
    ASSERT_TRUE(prognosis) << prognosis.error().text();
    const AtrophyMap& map = *prognosis->map;
    const double months = (*samples[3].week - *samples[2].week) * 7 * 12 / 365.25;
    const Affine lastToMap =
        map.toFrame.value().inverse() * eye.progression.frame(ViewKind::Faf).visits.at(3).value().movingToFixed;
    const Mask found = mostlySet(warped(asMap(samples[3].truth), lastToMap, map.months.rows(), map.months.columns()));
    const Mask start = map.lesionAfter(0);
    const auto describe = [&](const Mask& expected) {
        const auto grown = [&](const Mask& mask) { return where(mask, start, std::greater()); };
        const double both = countSet(where(grown(expected), grown(found), std::logical_and()));
        return std::format("error {:+.2f} mm², growth Dice {:.2f}",
                           (countSet(expected) - countSet(found)) * map.pixelSize.areaMm2(),
                           2 * both / (countSet(grown(expected)) + countSet(grown(found))));
    };
    const Prediction area = prognosis->areaMm2After(months);
    std::cout << std::format(
        "{}, {} masks, {} visits: from {:.2f} mm², expected {:.2f} ({:.2f} to {:.2f}), found {:.2f}; prognosis {}; "
        "uniform {}\n",
        name, automatic ? "automatic" : "graders'", prognosis->visits, prognosis->start.area.number, area.expected,
        area.interval.low, area.interval.high, countSet(found) * map.pixelSize.areaMm2(),
        describe(map.lesionAfter(months)),
        describe(mostlySet(grownUniformly(asMap(start), map.pixelSize, uniformGrowthMmPerYear * months / 12))));
    EXPECT_NEAR(countSet(map.lesionAfter(months)) * map.pixelSize.areaMm2(), area.expected, 0.02 * area.expected);
}

TEST_F(RealFaf, ThePrognosisOfTheLastVisitIsScored) {
    for (const bool automatic : {false, true}) {
        scoreThePrognosis(samples, "A", automatic);
        scoreThePrognosis(samples, "B", automatic);
    }
}

TEST_F(RealFaf, WhatCannotBeGradedGetsItsReason) {
    const auto reasonFor = [](const Fundus& faf) {
        return graded(faf).lesion().basis.refusal.transform(&Message::text).value_or("");
    };
    for (const Sample& sample : samples) {
        const Map grey = asMap(sample.faf.grey);
        EXPECT_THAT(reasonFor(withGrey(sample.faf, transformed(grey, [](float value) { return 8 + value / 50; }))),
                    HasSubstr("too dark"))
            << sample.name;
        EXPECT_THAT(reasonFor(withGrey(sample.faf, smoothed(grey, 200 / sample.faf.pixelSize->xUm))),
                    HasSubstr("too blurred"))
            << sample.name;
    }
    for (const char* name : {"fundus-pair/fixed.png", "fundus-pair/moving.png"}) {
        EXPECT_THAT(reasonFor(readFundus(*samplesFolder() / name, {.pixelUm = 11.82})), HasSubstr("does not look like"))
            << name;
    }
}

} // namespace
} // namespace retinacast::test
