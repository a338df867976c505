#include "formats/Expectations.h"
#include "formats/Pictures.h"
#include "formats/files/HeidelbergFiles.h"
#include "formats/files/OtherFiles.h"

namespace retinacast::test {
namespace {

using Topcon = InFolder;

TEST_F(Topcon, NamesItsPatientAndLiesOnItsLocalizer) {
    const Scan scan = scanOf(topconFile(superiorFirst(), true));
    EXPECT_EQ(scan.acquisition, (Acquisition{testPatient, Eye::Left, Timestamp{visitDate, 12h}}));
    EXPECT_EQ(scan.localizer->grey, fundusPicture());
    EXPECT_NEAR(scan.localizer->pixelSize->xUm, 80 * lateralUm / 45, 1e-6);
    // The outline runs from 50, 17 to 95, 59, counted from the picture's corner.
    EXPECT_LT(length((*enFaceToLocalizer(scan))({-0.5, -0.5}) - Point{49.5, 16.5}), 1e-6);
    EXPECT_LT(length((*enFaceToLocalizer(scan))({79.5, 6.5}) - Point{94.5, 58.5}), 1e-6);
}

TEST_F(Topcon, OlderRecordsSayTheSame) {
    const Scan newer = scanOf(topconFile(superiorFirst(), false));
    const Scan older = scanOf(topconFile(superiorFirst(), false, true));
    EXPECT_EQ(older.acquisition, (Acquisition{testPatient, Eye::Left, Timestamp{visitDate, 12h}}));
    EXPECT_EQ(older.localizer->pixelSize.value(), newer.localizer->pixelSize);
    EXPECT_EQ(enFaceToLocalizer(older).value(), enFaceToLocalizer(newer));
}

TEST_F(Topcon, AnEncryptedPatientIsNamedAsTheCause) {
    Buffer file = topconFile(superiorFirst(), true);
    EXPECT_EQ(scanOf(file.put(file.find("@PATIENT_INFO_02"), "@PATIENT_INFO_03")).acquisition.patient, Patient());
    EXPECT_THAT(joined(warnings), HasSubstr("encrypted"));
}

TEST_F(Topcon, ACutAfterTheBScansCostsOnlyWhatFollows) {
    const Buffer file = topconFile(superiorFirst(), false);
    const Scan scan = scanOf(file.substr(0, file.size() - 50));
    EXPECT_TRUE(greyError(scan) == 0 && !scan.deviceLayers);
    EXPECT_THAT(joined(warnings), HasSubstr("the rest was skipped"));
    EXPECT_THAT(refusalOfScan(save(folder / "a", file.substr(0, 5000))), HasSubstr("cut short"));
}

using Cirrus = InFolder;

TEST_F(Cirrus, TheNameIsReadFromTheRight) {
    const path file = save(folder / cirrusName, cirrusFile(superiorFirst()));
    const Scan scan = readScan(file);
    EXPECT_EQ(scan.acquisition, (Acquisition{{"T_OS_1"}, Eye::Right, Timestamp{visitDate, 9h + 5min + 3s}}));
    expectSpacing(scan.spacing, {2000.0 / 48, 75, 6000.0 / 7});
    EXPECT_TRUE(scan.scaleSource == ScaleSource::Nominal && scan.orderAssumed);
    EXPECT_EQ(greyError(readScan(file, {.firstScan = FirstScan::Inferior}).bscan(0), 6), 0);
    EXPECT_THAT(refusalOfScan(save(file, load(file) + "x")), HasSubstr("cut short or misnamed"));
}

TEST_F(Cirrus, ARenamedCubeHasNoEyeAndNoScale) {
    std::filesystem::resize_file(save(folder / "renamed.IMG", "x"), 40'960'000);
    const Series series = listSeries(folder / "renamed.IMG").series.at(0);
    EXPECT_THAT(series.shape(), testing::ElementsAre(200, 1024, 200));
    EXPECT_TRUE(series.acquisition == Acquisition{} && !series.spacing);
}

class Pictures : public InFolder {
protected:
    /// The test volume, inferior first, numbered from `first`.
    void saveStack(const std::string& before, int first, int step, int seed = 0) {
        for (const GreyImage& grey : greysOf(inferiorFirst(seed))) {
            save(folder / (before + std::to_string(first) + ".tif"), tiffFile({grey}));
            first += step;
        }
    }
};

TEST_F(Pictures, NumbersGiveTheOrderAndStrayFilesAreLeftOut) {
    const auto greys = greysOf(inferiorFirst());
    save(folder / "1.tif", tiffFile({greys[0]}));
    save(folder / "2.TIF", tiffFile({greys[1]}));
    save(folder / "10.tif", tiffFile({greys[2]}));
    save(folder / "overview.tif", tiffFile({greys[5]}));
    save(folder / "Thumbs.db", "\xD0\xCF\x11\xE0");
    save(folder / "._1.tif", "resource fork");
    save(folder / "notes.txt", "BM is thin");
    const Scan scan = readScan(folder.path(), {.firstScan = FirstScan::Superior}, &warnings);
    EXPECT_TRUE(std::ranges::equal(scan.bscans, std::span(greys).first(3), {}, &BScan::grey));
    EXPECT_TRUE(!scan.spacing && scan.scaleSource == ScaleSource::Unknown && scan.acquisition == Acquisition{});
    EXPECT_THAT(joined(warnings), testing::AllOf(HasSubstr("notes.txt"), HasSubstr("unevenly numbered"),
                                                 testing::Not(HasSubstr("Thumbs"))));
}

TEST_F(Pictures, AMissingOrDamagedPictureIsAGap) {
    saveStack("", 1, 3);
    EXPECT_EQ(greyError(readScan(folder.path())), 0);
    save(folder / "7.tif", load(folder / "7.tif").substr(0, 100));
    EXPECT_TRUE(hasGapAt(readScan(folder.path(), {}, &warnings), 4));
    EXPECT_THAT(joined(warnings),
                testing::AllOf(HasSubstr("7.tif: is a picture that is damaged"), HasSubstr("lacks 1 of its 7")));
}

TEST_F(Pictures, APictureOfAnotherSizeIsNamed) {
    saveStack("", 1, 1);
    save(folder / "8.tif", tiffFile({fundusPicture()}));
    EXPECT_EQ(greyError(readScan(folder.path(), {}, &warnings)), 0);
    EXPECT_THAT(joined(warnings), HasSubstr("8.tif: has 120 × 100 pixels, unlike the others"));
}

TEST_F(Pictures, AFewLargeSquarePicturesAreNoRaster) {
    for (const char* name : {"faf1.tif", "faf2.tif", "faf3.tif"}) {
        save(folder / name, tiffFile({GreyImage(768, 768)}));
    }
    EXPECT_EQ(std::ranges::count(listSeries(folder.path()).series, SeriesKind::Fundus, &Series::kind), 3);
}

TEST_F(Pictures, AStackOfPagesCutShortIsNoSmallerVolume) {
    const Buffer file = tiffFile(greysOf(inferiorFirst()));
    EXPECT_THAT(refusalOfScan(save(folder / "a", file.substr(0, file.size() / 2))), HasSubstr("damaged or cut short"));
}

TEST_F(Pictures, StacksThatShareAFolderStayApart) {
    saveStack("OD_v1_", 1, 1, 0);
    saveStack("OD_v2_", 1, 1, 10);
    saveStack("OS_v1_", 1, 1, 20);
    saveStack("deeper/down/", 0, 1, 30);
    const Listing listing = listSeries(folder.path());
    ASSERT_EQ(listing.series.size(), 4);
    for (int seed = 0; const Series& series : listing.series) {
        EXPECT_EQ(greyError(loadScan(series), seed), 0);
        seed += 10;
    }
}

TEST_F(Pictures, OnePictureIsAFundusPictureOrABScan) {
    const path file = save(folder / "a.jpg", colourFile(fundusPicture(), "png"));
    const Fundus fundus = readFundus(file, {.eye = Eye::Left, .date = visitDate, .pixelUm = 11, .isFaf = true});
    EXPECT_EQ(fundus.grey, fundusPicture());
    EXPECT_EQ(fundus.acquisition, (Acquisition{{}, Eye::Left, Timestamp{visitDate}}));
    EXPECT_TRUE(fundus.pixelSize == (PixelSize{11, 11}) && fundus.scaleSource == ScaleSource::User);
    EXPECT_TRUE(fundus.modality == Modality::Faf && readFundus(file).modality == Modality::Unknown);

    const Scan scan = readScan(file, {.spacing = ScanSpacing{3.9, 11, 120}});
    EXPECT_TRUE(scan.pattern == ScanPattern::Line && scan.spacing == (ScanSpacing{3.9, 11, 0}) && !scan.orderAssumed);
    EXPECT_THAT(refusalOfScan(file, {.spacing = ScanSpacing{0.0039, 0.011, 0.12}}), HasSubstr("in micrometres"));
    EXPECT_EQ(thumbnail(listSeries(file).series.at(0), 60).rows(), 50);
}

TEST_F(Pictures, APictureCutShortIsRefused) {
    for (const char* format : {"png", "jpeg", "bmp", "tiff"}) {
        const std::string bytes = colourFile(fundusPicture(), format);
        const path file = save(folder / "a", bytes.substr(0, bytes.size() * 3 / 4));
        testing::internal::CaptureStderr();
        EXPECT_THAT(refusalOf([&] { readFundus(file); }), HasSubstr("damaged or cut short")) << format;
        EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    }
}

TEST_F(Pictures, WhatIsNoScanIsRefusedWithItsCause) {
    EXPECT_THAT(refusalOfScan(folder / "none"), HasSubstr("none: does not exist."));
    EXPECT_THAT(refusalOfScan(folder.path()), HasSubstr("holds no scan"));
    EXPECT_THAT(refusalOfScan(save(folder / "a.vol", "")), HasSubstr("a.vol: is empty."));
    EXPECT_THAT(refusalOfScan(save(folder / "a.vol", "text")), HasSubstr("a.vol: is not a scan"));
    EXPECT_THAT(refusalOfScan(save(folder / "a", tiffFile({GreyImage(1, 9000)}))), HasSubstr("the limit is 8192"));
    std::filesystem::resize_file(save(folder / "a.vol", "HSF-OCT-103"), (4ULL << 30) + 1);
    EXPECT_THAT(refusalOfScan(folder / "a.vol"), HasSubstr("limit of 4 GiB"));
}

TEST_F(Pictures, OurPngFilesKeepWhatTheyShow) {
    Fundus fundus{{{"S-1"}, Eye::Left, Timestamp{visitDate}, true},
                  Modality::Faf,
                  fundusPicture(),
                  PixelSize{11.5, 12},
                  ScaleSource::Device};
    const Mask mask = transformed(fundus.grey, [](std::uint8_t grey) -> std::uint8_t { return grey > 90; });
    writeFundusPng(folder / "faf-0.png", fundus);
    writeFundusPng(folder / "faf-6.png", fundus);
    writeMaskPng(folder / "mask.png", mask);
    writePng(folder / "ones.png", mask);
    EXPECT_TRUE(readMask(folder / "mask.png") == mask && readMask(folder / "ones.png") == mask);
    const Fundus copy = readFundus(folder.path(), {.series = 1, .pixelUm = 5}, &warnings);
    EXPECT_TRUE(copy.grey == fundus.grey && copy.modality == Modality::Faf && copy.pixelSize == fundus.pixelSize);
    EXPECT_EQ(copy.acquisition, fundus.acquisition);
    EXPECT_THAT(joined(warnings), HasSubstr("in place of your 5 µm"));
}

TEST_F(Pictures, AMaskHasEveryLabelButNoNoiseAndNoDoubtfulGrey) {
    const auto setIn = [&](std::initializer_list<std::uint8_t> greys) {
        GreyImage grey(1, static_cast<int>(greys.size()));
        std::ranges::copy(greys, grey.values().begin());
        writePng(folder / "mask.png", grey);
        return std::ranges::count(readMask(folder / "mask.png").values(), 1);
    };
    EXPECT_EQ(setIn({0, 1, 2, 3, 0, 4}), 4);
    EXPECT_EQ(setIn({0, 29, 76, 150}), 3);                              // blue, red and green
    EXPECT_EQ(setIn({0, 0, 0, 0, 0, 0, 0, 64, 128, 191, 255, 255}), 4); // an edge drawn at twice the size
    EXPECT_THAT(refusalOf([&] { setIn({0, 128, 255}); }), HasSubstr("mid-grey"));
    EXPECT_THAT(refusalOf([&] { setIn({0, 127, 255}); }), HasSubstr("mid-grey"));
    EXPECT_THAT(refusalOf([&] { setIn({0, 1, 2}); }), HasSubstr("mid-grey"));
    EXPECT_THAT(refusalOf([&] { setIn({30, 215, 30}); }), HasSubstr("no black"));

    GreyImage foci(3, 8);
    for (int row = 0; row < 3; ++row) {
        std::ranges::copy(std::array<std::uint8_t, 8>{60, 60, 60, 0, 0, 0, 0, 255}, foci.row(row).begin());
    }
    writePng(folder / "foci.png", foci);
    EXPECT_EQ(std::ranges::count(readMask(folder / "foci.png").values(), 1), 12);

    GreyImage disc(100, 120);
    for (int row = 0; row < 100; ++row) {
        for (int column = 0; column < 120; ++column) {
            disc(row, column) = std::hypot(row - 40, column - 70) < 30 ? 255 : 0;
        }
    }
    EXPECT_EQ(std::ranges::count(readMask(save(folder / "a.jpg", colourFile(disc, "jpeg"))).values(), 1),
              std::ranges::count(disc.values(), 255));
    writePng(folder / "faf.png", fundusPicture());
    EXPECT_THAT(refusalOf([&] { readMask(folder / "faf.png"); }), HasSubstr("is no mask"));
}

} // namespace
} // namespace retinacast::test
