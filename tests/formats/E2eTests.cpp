#include "formats/Expectations.h"
#include "formats/files/HeidelbergFiles.h"

#include <numbers>

namespace retinacast::test {
namespace {

class E2e : public InFolder {
protected:
    E2eRecord& record(std::uint32_t type, int slice) {
        return *std::ranges::find_if(
            records, [=](const E2eRecord& each) { return each.type == type && each.key.slice == slice; });
    }

    /// Of a right eye, with the other eye's radius beside it.
    E2eRecords withOptics(double focusDioptres, double visitRadiusMm, double cameraRadiusMm) const {
        E2eRecords all = records;
        for (E2eRecord& each : all) {
            if (each.type == 10004) {
                each.payload.put(136, focusDioptres / 0.001043);
            }
        }
        all.push_back({{1, 1, -1}, 7, Buffer().add('R').put(17, visitRadiusMm).padTo(68)});
        all.push_back({{1, 1, -1}, 7, Buffer().add('L').put(17, 6.1).padTo(68)});
        all.push_back({{1, 1, 1, 0, 0}, 39, Buffer().put(457, cameraRadiusMm).padTo(497)});
        return all;
    }

    E2eRecords records = [] {
        E2eRecords all = e2eVolume(inferiorFirst());
        all.push_back(e2ePatient(1, "T-1", "M\xFCller"));
        return all;
    }();
};

TEST_F(E2e, TheScaleIsNominalAndFollowsTheStatedAngle) {
    for (const std::uint16_t degrees : std::array<std::uint16_t, 2>{20, 55}) {
        const Scan scan = scanOf(e2eFile(e2eVolume(inferiorFirst(), {.fieldDegrees = degrees})));
        EXPECT_EQ(scan.scaleSource, ScaleSource::Nominal);
        expectSpacing(scan.spacing, {axialUm, lateralUm * 79 / 80, betweenUm});
        EXPECT_EQ(scan.localizer->scaleSource, ScaleSource::Nominal);
        EXPECT_NEAR(scan.localizer->pixelSize->xUm, degrees * 293.3333 / localizerColumns, 1e-3);
    }
    EXPECT_FALSE(scanOf(e2eFile(e2eVolume(inferiorFirst(), {.fieldDegrees = 0}))).localizer->pixelSize);
}

TEST_F(E2e, TheScaleComesFromTheFocusAndTheCornea) {
    using enum ScaleSource;
    // The first is what a device wrote into a .vol file at that focus; the others are worked out by hand.
    for (const auto& [focus, visitRadius, cameraRadius, umPerDegree, source] :
         std::initializer_list<std::tuple<double, double, double, double, ScaleSource>>{
             {-11.79, 7.7, 7.7, 364.5, Device},
             {3, 8.5, 0, 297.08, Device},
             {3, 7.7, 8.5, 297.08, Device},
             {-5, 0, 0, 320.13, Nominal},
             {0, 7, 0, 276.08, Nominal},
             {1e9, missing, 77, 293.33, Nominal}}) {
        const Scan scan = scanOf(e2eFile(withOptics(focus, visitRadius, cameraRadius)));
        EXPECT_NEAR(scan.spacing->betweenUm / betweenUm * 1000 * mmPerDegree, umPerDegree, 0.05) << focus;
        EXPECT_NEAR(scan.spacing->lateralUm / scan.spacing->betweenUm, lateralUm * 79 / 80 / betweenUm, 1e-5);
        EXPECT_NEAR(scan.localizer->pixelSize->xUm * localizerColumns / 30, umPerDegree, 0.05);
        EXPECT_TRUE(scan.scaleSource == source && scan.localizer->scaleSource == source) << focus;
    }
    E2eRecords followUp = withOptics(-11.79, 7.7, 7.7);
    followUp.push_back({{1, 1, 1}, 10025, Buffer().padTo(100)});
    EXPECT_EQ(scanOf(e2eFile(followUp)).scaleSource, Nominal);
}

TEST_F(E2e, AWideFieldPictureHasNoScale) {
    const Series wide = listingOf(e2eFile(e2ePictures(1, {.fieldDegrees = 102, .modality = 17}))).series.at(0);
    EXPECT_TRUE(wide.modality == Modality::Faf && !wide.pixelSize);
}

TEST_F(E2e, AUsersScaleReplacesTheLocalizersToo) {
    const Scan nominal = scanOf(e2eFile(records));
    const Scan scan = scanOf(e2eFile(records), {.spacing = ScanSpacing{3.9, 1.1 * nominal.spacing->lateralUm, 130}});
    EXPECT_EQ(scan.scaleSource, ScaleSource::User);
    EXPECT_NEAR(scan.localizer->pixelSize->xUm, 1.1 * nominal.localizer->pixelSize->xUm, 1e-6);
}

TEST_F(E2e, EachSeriesHasItsOwnPatientEyeAndDate) {
    records.push_back(e2ePatient(2, "T-2", "Old", 10959));
    records.append_range(
        e2eVolume(inferiorFirst(50), {.key = {1, 2, 2}, .eye = 'L', .time = visitFileTime - 400 * fileTimeDay}));
    records.append_range(
        e2eVolume(inferiorFirst(100), {.key = {2, 3, 3}, .eye = 'R', .time = visitFileTime + fileTimeDay}));
    std::ranges::shuffle(records, std::mt19937(1));
    const Listing listing = listingOf(e2eFile(records));
    ASSERT_EQ(listing.series.size(), 6);
    const std::array<Acquisition, 3> expected{
        {{testPatient, Eye::Right, Timestamp{visitDate, 12h, 0min}},
         {testPatient, Eye::Left, Timestamp{2023y / 4 / 2, 12h, 0min}},
         {{"T-2", "Test Old", 1930y / 1 / 1}, Eye::Right, Timestamp{2024y / 5 / 7, 12h, 0min}}}};
    for (std::size_t index = 0; index < expected.size(); ++index) {
        const Scan scan = loadScan(listing.series[2 * index]);
        EXPECT_EQ(scan.acquisition, expected[index]);
        EXPECT_LE(greyError(scan, static_cast<int>(50 * index)), 1);
    }
    EXPECT_THAT(refusalOfScan(folder / "file"), HasSubstr("3 series that fit (0, 2, 4)"));
    EXPECT_LE(greyError(readScan(folder / "file", {.eye = Eye::Left}), 50), 1);
    EXPECT_LE(greyError(readScan(folder / "file", {.eye = Eye::Right, .date = 2024y / 5 / 7}), 100), 1);
    EXPECT_THAT(refusalOfScan(folder / "file", {.series = 2, .eye = Eye::Right}),
                HasSubstr("is of the eye OS, not OD"));
    EXPECT_THAT(refusalOfScan(folder / "file", {.series = 0, .date = 2020y / 1 / 1}), HasSubstr("is from 2024-05-06"));
    EXPECT_THAT(refusalOfScan(folder / "file", {.series = 1}), HasSubstr("a fundus picture as series 1"));
    EXPECT_THAT(refusalOfScan(folder / "file", {.series = 6}), HasSubstr("from 0 to 5"));
}

TEST_F(E2e, RecordsThatDisagreeLeaveTheEyeUnknown) {
    record(5, 0).payload.put(2, 'L');
    EXPECT_EQ(scanOf(e2eFile(records)).acquisition.eye, Eye::Unknown);
    EXPECT_THAT(joined(warnings), HasSubstr("both eyes"));
}

TEST_F(E2e, EveryPictureIsListedAndOnlyBlueAutofluorescenceIsFaf) {
    E2eRecords all = e2ePictures(3, {.key = {1, 1, 1}, .modality = 10});
    all.append_range(e2ePictures(1, {.key = {1, 1, 2}, .modality = 43}));
    all.append_range(e2ePictures(1, {.key = {1, 1, 3}, .modality = 36}));
    all.append_range(e2ePictures(1, {.key = {1, 1, 4}, .modality = 0}));
    all.push_back({{1, 1, 4}, 9007, Buffer().add(1, 8, std::u16string(u"IRAF"))});
    all.append_range(e2eVolume({superiorFirst().front()}, {.key = {1, 1, 5}}));
    const Listing listing = listingOf(e2eFile(all));
    using enum Modality;
    EXPECT_TRUE(std::ranges::equal(listing.series, std::array{Faf, Faf, Faf, Other, Other, Other, Oct, Infrared}, {},
                                   &Series::modality));
    EXPECT_EQ(loadFundus(listing.series.at(2)).grey, fundusPicture(20));
    EXPECT_EQ(loadScan(listing.series.at(6)).pattern, ScanPattern::Line);
    EXPECT_THAT(refusalOf([&] { readFundus(folder / "file"); }), HasSubstr("(0, 1, 2)"));
    EXPECT_EQ(readFundus(folder / "file", {.series = 3, .isFaf = true}).modality, Faf);
}

TEST_F(E2e, SeparateLineScansEachKeepTheirLocalizer) {
    E2eRecords lines = e2eVolume({superiorFirst()[0], superiorFirst()[5]});
    lines[0].payload.put(0, 701);
    lines[1].key.slice = 0;
    lines.push_back(lines[1]);
    lines.back().key.slice = 2;
    const Listing listing = listingOf(e2eFile(lines));
    ASSERT_EQ(listing.series.size(), 4);
    EXPECT_LE(greyError(loadScan(listing.series[2]).bscan(0), 5), 1);
}

TEST_F(E2e, ACircleHasTheLengthOfItsCircumference) {
    E2eRecords circle = e2eVolume({superiorFirst().front()});
    circle[3].payload.put(12, -6.0F, 0.0F, -6.0F, 0.0F).put(72, 2, 0.0F, 0.0F);
    const Scan scan = scanOf(e2eFile(circle));
    EXPECT_EQ(scan.pattern, ScanPattern::Circle);
    EXPECT_NEAR(scan.spacing->lateralUm, 12 * std::numbers::pi * 293.3333 / 80, 1e-3);
}

TEST_F(E2e, PixelsAreUnsignedHalfFloatsTimesTheBScansScale) {
    EXPECT_LE(greyError(scanOf(e2eFile(e2eVolume(inferiorFirst(), {.intensity = 3})))), 1);
    record(e2eImage, 12).payload.put(20, std::array<std::uint16_t, 6>{0, 0xD400, 0xF200, 0xE001, 0xFC00, 0xFFFF});
    const BScan bscan = scanOf(e2eFile(records)).bscan(0);
    EXPECT_THAT(bscan.grey.row(0).first(6), testing::ElementsAre(0, 49, 204, 107, 255, 0));
    EXPECT_TRUE(bscan.isValid(0, 0) && !bscan.isValid(0, 5));
}

TEST_F(E2e, AlignmentMovesABScanAndItsLinesTogether) {
    records.push_back(
        {{1, 1, 1, 12, 1}, 10012, Buffer().put(4, 1.0F, 0, 3.0F).put(28, std::atan(0.25F), 0, 2.0F).padTo(100)});
    const Scan scan = scanOf(e2eFile(records));
    const Map& ilm = (*scan.deviceLayers)[Boundary::Ilm];
    EXPECT_NEAR(ilm(0, 17), 30 - (0.25 * (17 - 40) + 2), 1e-4);
    EXPECT_NEAR(ilm(0, 20), 10 - (0.25 * (20 - 40) + 2), 1e-4);
    EXPECT_NEAR(scan.bscan(0).grey(20, 48), greyAt(0, 24, 51), 1);
    EXPECT_TRUE(std::isnan(ilm(0, 79)) && !scan.bscan(0).isValid(20, 79));
    EXPECT_EQ(ilm(1, spikeColumn), 31);
}

TEST_F(E2e, LinesStartAfterEitherHeaderAndTheNewestCounts) {
    record(10019, 4).payload.erase(16, 20);
    E2eRecord older = record(10019, 2);
    record(10019, 2).payload.put(0, 1);
    records.push_back({older.key, older.type, older.payload.put(36, 5.0F)});
    EXPECT_TRUE(hasTestIlm(scanOf(e2eFile(records))));
}

TEST_F(E2e, AMissingBScanIsAGapEvenAtTheEdge) {
    for (const int slice : {0, 4, 12}) {
        E2eRecords fewer = records;
        std::erase_if(fewer, [=](const E2eRecord& each) { return each.key.slice == slice && each.key.channel == 1; });
        EXPECT_TRUE(hasGapAt(scanOf(e2eFile(fewer)), 6 - slice / 2)) << slice;
    }
}

TEST_F(E2e, OddRecordsCostOnlyThemselves) {
    records.pop_back();
    records.push_back({{}, 777, Buffer().padTo(50)});
    records.push_back({{}, 11, Buffer().add(0x7FFFFFF0)});
    records.push_back({{1, 1, -1}, 58, Buffer().padTo(7)});
    records.push_back({{1, 1, 1, 3, 0}, e2eImage, Buffer().add(20, 0x02010101).padTo(40)});
    record(10004, 6).payload.resize(10);
    record(10019, 8).payload.resize(50);
    const Scan scan = scanOf(e2eFile(records) + "trailing bytes");
    EXPECT_LE(greyError(scan), 1);
    EXPECT_THAT(joined(warnings), testing::AllOf(HasSubstr("without a patient record"), HasSubstr("of an unknown kind"),
                                                 HasSubstr("ILM lines that do not fit")));
}

TEST_F(E2e, ADamagedRecordIsNamedAndLeavesAGap) {
    Buffer file = e2eFile(records);
    file.put(file.find(record(e2eImage, 4).payload) - 60, "XXX").put(file.find(record(e2eImage, 6).payload) + 21, '\1');
    const Scan scan = scanOf(file);
    EXPECT_TRUE(scan.bscan(4).isAbsent());
    EXPECT_THAT(joined(warnings),
                testing::AllOf(HasSubstr("1 of its records were skipped (type image)"), HasSubstr("checksums")));
}

TEST_F(E2e, RecordsAreFoundBehindAPrefixAndWithoutDirectories) {
    const Buffer file = e2eFile(records);
    const Buffer looping = Buffer(file).put(88 + 44, 88);
    for (const Buffer& bytes :
         {Buffer().add("E2EMultipleVolumeFile").put(64, file), Buffer(file).put(76, 1 << 30), looping}) {
        const Scan scan = scanOf(bytes);
        EXPECT_TRUE(greyError(scan) <= 1 && hasTestIlm(scan));
        EXPECT_EQ(scan.acquisition.patient, testPatient);
    }
    EXPECT_THAT(joined(warnings), HasSubstr("lost its directory"));
}

TEST_F(E2e, AStoreFileTakesItsOwnFactsFromItsSiblings) {
    E2eRecords visit = e2eVolume(inferiorFirst(), {.key = {4, 5, 6}, .eye = 'L'});
    const auto rest = std::ranges::stable_partition(visit, [](const E2eRecord& each) { return each.type < 100; });
    save(folder / "00000006.SDB", e2eFile({rest.begin(), rest.end()}));
    visit.erase(rest.begin(), rest.end());
    visit.append_range(e2ePictures(1, {.key = {4, 5, 7}}));
    save(folder / "00000005.edb", e2eFile(visit));
    save(folder / "00000003.pdb", e2eFile({e2ePatient(3, "T-3", "Other")}));
    save(folder / "00000004.pdb", e2eFile({e2ePatient(4, "T-1", "M\xFCller")}));
    const Listing listing = listSeries(folder.path());
    ASSERT_EQ(listing.series.size(), 2);
    EXPECT_EQ(listing.series[0].acquisition, (Acquisition{testPatient, Eye::Left, Timestamp{visitDate, 12h, 0min}}));
    EXPECT_EQ(joined(listing.warnings), "");
}

TEST_F(E2e, ListingDecodesNoPixels) {
    const Listing listing = listingOf(e2eFile(records));
    save(folder / "file", e2eFile(e2eVolume(inferiorFirst(9))));
    EXPECT_LE(greyError(loadScan(listing.series.at(0)), 9), 1);
}

} // namespace
} // namespace retinacast::test
