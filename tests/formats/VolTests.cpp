#include "formats/Expectations.h"
#include "formats/Heidelberg.h"
#include "formats/VolWriter.h"
#include "formats/files/HeidelbergFiles.h"

#include <numbers>
#include <random>

namespace retinacast::test {
namespace {

TEST(HeidelbergValues, GreyIsTheRoundedCurveForAnyFloat) {
    std::mt19937 random(1);
    std::vector<float> linear{0, -0.0F, -1, 1, 7, 0.01F, 1e-40F};
    while (linear.size() < 200'000) {
        linear.push_back(std::exp2(std::uniform_real_distribution<float>(-20, 1)(random)));
    }
    BScan bscan{GreyImage(1, static_cast<int>(linear.size())), {}};
    formats::setLinearRows(bscan, 0, linear);
    EXPECT_TRUE(std::ranges::equal(linear, bscan.grey.values(), [](double value, int grey) {
        return std::abs(grey - 255 * std::log2(1 + 4096 * std::clamp(value, 0.0, 1.0)) / 12) < 0.5001;
    }));
    EXPECT_TRUE(bscan.valid.empty());
}

TEST(HeidelbergValues, DatesAgreeWithKnownOnes) {
    EXPECT_EQ(iso8601(*formats::fromFileTime(129653134761562500)), "2011-11-09T11:57:56Z");
    EXPECT_EQ(iso8601(*formats::fromOleDate(40856.53828703704)), "2011-11-09T12:55:08");
    EXPECT_EQ(iso8601(*formats::fromOleDate(10959)), "1930-01-01");
    EXPECT_FALSE(formats::fromOleDate(1e-300) || formats::fromOleDate(missing) || formats::fromFileTime(0));
}

using Vol = InFolder;

TEST_F(Vol, NamesItsPatientEyeAndDate) {
    const Acquisition acquisition = scanOf(volFile(inferiorFirst())).acquisition;
    EXPECT_EQ(acquisition, (Acquisition{{"T-1", "", 2005y / 3 / 4}, Eye::Left, Timestamp{visitDate, 12h, 0min}}));
}

TEST_F(Vol, IsDatedByTheClinicsCalendar) {
    const Buffer file = volFile(inferiorFirst()).put(88, visitFileTime - fileTimeDay * 14 / 24).put(200, 45418.33);
    EXPECT_EQ(scanOf(file).acquisition.acquired->date, visitDate); // 8 in the morning in Sydney
}

TEST_F(Vol, GivesEachOfUpTo19LinesItsBoundary) {
    for (int lines = 0; lines <= 19; ++lines) {
        const Scan scan = scanOf(volFile(inferiorFirst(), {.lines = lines}) + "trailing bytes");
        EXPECT_EQ(greyError(scan), 0);
        ASSERT_EQ(scan.deviceLayers.has_value(), lines > 0);
        for (const auto& [boundary, index] :
             {std::pair(Boundary::Orpe, 1), {Boundary::Elm, 8}, {Boundary::Ez, 14}, {Boundary::Irpe, 16}}) {
            const float depth = lines > 0 ? (*scan.deviceLayers)[boundary](3, 5) : missing;
            EXPECT_THAT(depth, testing::NanSensitiveFloatEq(index < lines ? static_cast<float>(20 + index) : missing));
        }
    }
}

TEST_F(Vol, InvalidPixelsAndPointsAreMissing) {
    Buffer file = volFile(inferiorFirst());
    const std::size_t superior = volBScanAt(file, 6);
    file.put(superior + 256 + 4 * 3, noData).put(file.size() - 8, missing, noData);
    const Scan scan = scanOf(file);
    EXPECT_TRUE(std::isnan((*scan.deviceLayers)[Boundary::Ilm](0, 3)));
    EXPECT_EQ(std::ranges::count(scan.bscan(0).valid.values(), 0), 2);
    EXPECT_FALSE(scan.bscan(0).isValid(47, 79));
    EXPECT_EQ(scan.bscan(0).grey(47, 79), 0);
    EXPECT_TRUE(scan.bscan(1).valid.empty());
}

TEST_F(Vol, ADamagedBScanHeaderCostsOnlyItself) {
    Buffer file = volFile(inferiorFirst());
    file.put(volBScanAt(file, 0) + 48, 1000).put(volBScanAt(file, 2), "garbage");
    const Scan scan = scanOf(file);
    EXPECT_TRUE(hasGapAt(scan, 4));
    EXPECT_TRUE(std::isnan((*scan.deviceLayers)[Boundary::Ilm](6, 0)));
    EXPECT_THAT(joined(warnings), HasSubstr("damaged lines in stored B-scan 1"));
}

TEST_F(Vol, EachPatternIsNamed) {
    const Stack one{superiorFirst().front()};
    EXPECT_EQ(scanOf(volFile(one, {.pattern = 1})).pattern, ScanPattern::Line);
    EXPECT_TRUE(scanOf(volFile(one, {.pattern = 2})).tracks.at(0).circle);
    EXPECT_EQ(scanOf(volFile(one, {.pattern = 2})).pattern, ScanPattern::Circle);
    EXPECT_EQ(scanOf(volFile(inferiorFirst(), {.pattern = 0})).pattern, ScanPattern::Raster);
    EXPECT_EQ(scanOf(volFile(inferiorFirst(), {.pattern = 4})).pattern, ScanPattern::Raster);
    Stack star = starOf(superiorFirst());
    for (StoredBScan& circle : std::span(star).last(3)) {
        circle.endMm = (circle.startMm + circle.endMm) * 0.5;
    }
    const Scan lines = scanOf(volFile(star, {.pattern = 6}));
    EXPECT_TRUE(lines.pattern == ScanPattern::Radial && lines.bscanCount() == 4);
    expectSpacing(lines.spacing, {axialUm, lateralUm, 0});
    const Scan circles = readScan(folder / "file", {.series = 2}); // each has a line as its diameter
    EXPECT_TRUE(circles.pattern == ScanPattern::Circle && circles.bscanCount() == 3);
    expectSpacing(circles.spacing, {axialUm, lateralUm * std::numbers::pi, 0});
    EXPECT_EQ(greyError(circles.bscan(0), 4), 0);
}

TEST_F(Vol, AngiographyIsNeverTheScanThatIsMeasured) {
    for (const std::string name : {"a_Angio.vol", "aANGIO (2).vol", "a-flow_01.vol"}) {
        save(folder / name / name, volFile(inferiorFirst(100)));
        save(folder / name / "b Angiolini overflow.vol", volFile(inferiorFirst()));
        EXPECT_EQ(greyError(readScan(folder / name)), 0) << name;
        const Scan flow = readScan(folder / name / name, {}, &warnings);
        EXPECT_TRUE(flow.pattern == ScanPattern::Other && flow.spacing->betweenUm == 0 && greyError(flow, 100) == 0);
    }
    EXPECT_THAT(joined(warnings), HasSubstr("is not measured"));
}

TEST_F(Vol, SizesAreCheckedBeforeAnythingIsRead) {
    const Buffer file = volFile(inferiorFirst());
    const auto refusal = [&](std::string_view bytes) { return refusalOfScan(save(folder / "a.vol", bytes)); };
    EXPECT_THAT(refusal(file.substr(0, file.size() - 1)), HasSubstr("a.vol: is cut short"));
    EXPECT_THAT(refusal(Buffer(file).put(12, 4096, 200, 4096)), HasSubstr("is cut short"));
    EXPECT_THAT(refusal(Buffer(file).put(16, 1025)), HasSubstr("the limit is 1024"));
    EXPECT_THAT(refusal(Buffer(file).put(12, 4096, 1024, 4096)), HasSubstr("4 GiB"));
    EXPECT_THAT(refusal(Buffer(file).put(20, -1)), HasSubstr("is damaged"));
}

TEST_F(Vol, WhatIsWrittenReadsBackTheSame) {
    Scan scan = scanOf(volFile(inferiorFirst()));
    std::ranges::iota(scan.bscans[1].grey.values(), std::uint8_t{0});
    scan.bscans[2] = {GreyImage(rowCount, ascanCount), Mask(rowCount, ascanCount)};
    scan.acquisition = {{"Zoë-7", "", 1930y / 1 / 1}, Eye::Right, Timestamp{visitDate}, true};
    writeVol(folder / "copy.vol", scan);

    const Scan copy = readScan(folder / "copy.vol");
    EXPECT_EQ(copy.acquisition, scan.acquisition);
    EXPECT_EQ(copy.spacing, scan.spacing);
    EXPECT_TRUE(std::ranges::equal(copy.bscans, scan.bscans, {}, &BScan::grey, &BScan::grey));
    EXPECT_TRUE(copy.bscan(2).isAbsent());
    EXPECT_TRUE(hasTestIlm(copy));
    EXPECT_EQ((*copy.deviceLayers)[Boundary::Irpe](0, 0), 36);
    EXPECT_EQ(copy.localizer->grey, fundusPicture());
    EXPECT_LT(length(copy.tracks.at(0).start - Point{49.5, 19.5}), 1e-9);

    scan = scanOf(volFile(inferiorFirst()));
    scan.localizer.reset();
    writeVol(folder / "copy.vol", scan);
    EXPECT_EQ(greyError(readScan(folder / "copy.vol")), 0);
    EXPECT_EQ(readScan(folder / "copy.vol").spacing, scan.spacing);
}

} // namespace
} // namespace retinacast::test
