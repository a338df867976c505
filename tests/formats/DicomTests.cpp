#include "formats/Expectations.h"
#include "formats/files/DicomFiles.h"

namespace retinacast::test {
namespace {

using Attributes = std::map<std::string, std::string>;

class Dicom : public InFolder {
protected:
    Series photograph(const Attributes& attributes) {
        return listSeries(savePhotograph(folder / "picture", fundusPicture(), {.attributes = attributes})).series.at(0);
    }
    path tomogram(const DicomSettings& settings) { return saveTomogram(folder / "scan", superiorFirst(), settings); }
};

TEST_F(Dicom, EachSharedSpacingIsOnItsOwnAxis) {
    const Scan scan = readScan(tomogram({.positions = Positions::None}));
    expectSpacing(scan.spacing, {axialUm, lateralUm, betweenUm});
    EXPECT_EQ(scan.acquisition, (Acquisition{testPatient, Eye::Right, Timestamp{visitDate, 12h}}));
    EXPECT_EQ(photograph({{"PixelSpacing", R"(0.01\0.02)"}}).pixelSize, (PixelSize{20, 10}));
}

TEST_F(Dicom, WithoutASpacingTheScaleIsUnknown) {
    for (const Positions positions : {Positions::None, Positions::OnLocalizer, Positions::InPatient}) {
        const Scan scan = readScan(tomogram({.positions = positions, .spacing = false}));
        EXPECT_TRUE(!scan.spacing && scan.scaleSource == ScaleSource::Unknown);
    }
    EXPECT_FALSE(photograph({{"PixelSpacing", ""}, {"HorizontalFieldOfView", "30"}}).pixelSize);
    EXPECT_FALSE(photograph({{"PixelSpacing", R"(1\1)"}}).pixelSize);
    EXPECT_FALSE(photograph({{"SOPClassUID", "1.2.840.10008.5.1.4.1.1.77.1.5.5"}}).pixelSize); // wide field
}

TEST_F(Dicom, PositionsOutrankTheSliceThickness) {
    Stack stack = superiorFirst();
    for (StoredBScan& stored : stack) {
        stored.startMm.y = stored.endMm.y *= 0.5;
    }
    EXPECT_NEAR(readScan(saveDicomStudy(folder.path(), stack)).spacing->betweenUm, 60.5, 0.01);
    EXPECT_NEAR(readScan(saveTomogram(folder / "a", stack, {.positions = Positions::InPatient})).spacing->betweenUm,
                60.5, 0.01);
}

TEST_F(Dicom, WithoutPositionsTheOrderIsAskedFor) {
    const path file = tomogram({.positions = Positions::None});
    EXPECT_TRUE(listSeries(file).series.at(0).orderUnknown);
    const Scan assumed = readScan(file);
    EXPECT_TRUE(assumed.orderAssumed);
    EXPECT_EQ(greyError(assumed.bscan(0), 6), 0);
    const Scan told = readScan(file, {.firstScan = FirstScan::Superior});
    EXPECT_TRUE(greyError(told) == 0 && !told.orderAssumed);
}

TEST_F(Dicom, SingleFramesFollowTheirNumbersAndSeries) {
    for (int number = 1; const StoredBScan& stored : inferiorFirst()) {
        for (const std::string series : {"1.2.4", "1.2.5"}) {
            const std::string uid = series + "." + std::to_string(20 - number);
            if (number != 3) {
                saveTomogram(folder / series / uid, {stored},
                             {.positions = Positions::None,
                              .attributes = {{"SeriesInstanceUID", series},
                                             {"SOPInstanceUID", uid},
                                             {"InstanceNumber", std::to_string(number)}}});
            }
        }
        ++number;
    }
    std::filesystem::copy(folder / "1.2.4/1.2.4.19", folder / "1.2.4/copy");
    const Listing listing = listSeries(folder.path());
    ASSERT_EQ(listing.series.size(), 2);
    EXPECT_TRUE(hasGapAt(loadScan(listing.series[0]), 4));
}

TEST_F(Dicom, ThePartsOfAConcatenationAreOneScan) {
    const Stack stack = inferiorFirst();
    for (const auto& [number, part] : {std::pair<std::string, Stack>("2", {stack.begin() + 4, stack.end()}),
                                       {"1", {stack.begin(), stack.begin() + 4}}}) {
        saveTomogram(folder / (number == "1" ? "b" : "a"), part,
                     {.positions = Positions::None,
                      .attributes = {{"ConcatenationUID", "1.2.9"},
                                     {"InConcatenationNumber", number},
                                     {"SOPInstanceUID", "1.2.9." + number}}});
    }
    EXPECT_EQ(greyError(readScan(folder.path())), 0);
}

TEST_F(Dicom, AStudyListsItsScanAndLocalizerOnce) {
    saveDicomStudy(folder.path(), inferiorFirst());
    const Listing listing = listSeries(folder.path());
    ASSERT_EQ(listing.series.size(), 2);
    EXPECT_TRUE(listing.series[1].isLocalizer);
    EXPECT_EQ(joined(listing.warnings), "");
    EXPECT_TRUE(std::isnan((*loadScan(listing.series[0]).deviceLayers)[Boundary::Orpe](0, 0)));
    EXPECT_THAT(refusalOfScan(folder / "IM3"), HasSubstr("holds only the lines of a scan"));
}

TEST_F(Dicom, OnlyBlueAutofluorescenceIsFaf) {
    using enum Modality;
    for (const auto& [type, description, wavelength, modality] :
         std::initializer_list<std::tuple<std::string, std::string, std::string, Modality>>{
             {"AF", "", "", Faf},
             {"AUTOFLUORESCENCE", "", "488", Faf},
             {"", "BAF 30°", "", Faf},
             {"RED", "Volume IR", "", Infrared},
             {"INFRARED", "", "", Infrared},
             {"RED", "BAF", "", Infrared},
             {"BLUE", "", "488", Other},
             {"AF", "IRAF", "", Other},
             {"AF", "", "787", Other},
             {"AF", "", "518", Other},
             {"FA", "", "488", Other},
             {"", "after surgery", "488", Unknown}}) {
        const Series series = photograph({{"ImageType", R"(ORIGINAL\PRIMARY\\)" + type},
                                          {"SeriesDescription", description},
                                          {"IlluminationWaveLength", wavelength}});
        EXPECT_EQ(series.modality, modality) << type << " " << description << " " << wavelength;
    }
}

TEST_F(Dicom, PhotographsOfAnyDepthAndColourBecomeGrey) {
    const auto grey = [&](const DicomSettings& settings) {
        return readFundus(savePhotograph(folder / "picture", fundusPicture(), settings)).grey;
    };
    EXPECT_EQ(grey({.bitsStored = 16}), fundusPicture());
    EXPECT_EQ(grey({.attributes = {{"PatientOrientation", R"(R\F)"}}}), mirroredLeftRight(fundusPicture()));
    EXPECT_EQ(grey({.attributes = {{"PhotometricInterpretation", "MONOCHROME1"}}})(90, 20), 155);
    using enum Compression;
    for (const Compression compression : {None, Rle, JpegBaseline, JpegLossless, JpegLs}) {
        EXPECT_NEAR(grey({.compression = compression, .colour = true})(90, 20), 88.6, 1.5); // of (100, 100, 0)
    }
}

TEST_F(Dicom, NamesKeepTheirLettersInAnyCharacterSet) {
    for (const auto& [characterSet, stored, name] : std::initializer_list<std::array<std::string, 3>>{
             {"ISO_IR 192", "Müller^Zoë", "Zoë Müller"},
             {"", "M\xFCller", "Müller"},
             {"ISO_IR 144", "\xBB\xEE\xDA\xE1", "Люкс"},
             {"GB18030", "=\xCD\xF5^\xD0\xA1\xB6\xAB", "小东 王"},
             {R"(\ISO 2022 IR 87)", "=\x1B$B;3ED\x1B(B^\x1B$BB@O:\x1B(B", "太郎 山田"}}) {
        EXPECT_EQ(
            photograph({{"SpecificCharacterSet", characterSet}, {"PatientName", stored}}).acquisition.patient.name,
            name);
    }
}

TEST_F(Dicom, DatesAreThoseOfTheExamination) {
    const auto acquired = [&](const Attributes& attributes) {
        return iso8601(*photograph(attributes).acquisition.acquired);
    };
    EXPECT_EQ(acquired({{"AcquisitionDateTime", "20240506231500.25-0530"}}), "2024-05-06T23:15:00-05:30");
    EXPECT_EQ(acquired({{"AcquisitionDateTime", ""}, {"ContentDate", "20250101"}}), "2024-05-06");
    EXPECT_FALSE(photograph({{"AcquisitionDateTime", ""}, {"StudyDate", ""}}).acquisition.acquired);
    EXPECT_EQ(photograph({{"PatientBirthDate", "19300101"}}).acquisition.patient.birthDate, 1930y / 1 / 1);
}

TEST_F(Dicom, AttributesThatDisagreeLeaveTheEyeUnknown) {
    EXPECT_EQ(readScan(tomogram({.attributes = {{"ImageLaterality", "L"}}}), {}, &warnings).acquisition.eye,
              Eye::Unknown);
    EXPECT_THAT(joined(warnings), HasSubstr("both eyes"));
}

TEST_F(Dicom, AnUnusableObjectSaysWhatItIs) {
    EXPECT_THAT(refusalOfScan(tomogram({.compression = Compression::Scrambled})),
                HasSubstr("scrambled frames, as Zeiss"));
    EXPECT_THAT(refusalOfScan(tomogram({.attributes = {{"SOPClassUID", "1.2.840.10008.5.1.4.1.1.66"}}})),
                testing::AllOf(HasSubstr("Raw Data"), HasSubstr("export the scan as")));
    EXPECT_THAT(refusalOfScan(tomogram({.attributes = {{"SOPClassUID", "1.2.840.10008.5.1.4.1.1.104.1"}}})),
                HasSubstr("EncapsulatedPDF"));
    EXPECT_THAT(refusalOfScan(tomogram({.attributes = {{"NumberOfFrames", "8"}}})), HasSubstr("cut short"));
    EXPECT_THAT(refusalOfScan(tomogram({.attributes = {{"NumberOfFrames", "2000000000"}}})), HasSubstr("the limit"));
    EXPECT_THAT(refusalOfScan(save(folder / "cut", load(tomogram({})).substr(0, 9000))), HasSubstr("cut short"));
}

TEST_F(Dicom, PixelsOfAnotherSizeThanStatedAreRefusedInEveryCompression) {
    using enum Compression;
    const GreyImage model = readScan(tomogram({})).bscan(0).grey;
    const auto sized = [&](int moreRows, int moreColumns) {
        return Attributes{{"Rows", std::to_string(model.rows() + moreRows)},
                          {"Columns", std::to_string(model.columns() + moreColumns)}};
    };
    const Attributes deeper{{"BitsAllocated", "16"}, {"BitsStored", "16"}, {"HighBit", "15"}};
    const Attributes coloured{{"SamplesPerPixel", "3"}, {"PhotometricInterpretation", "RGB"}};
    for (const Compression compression : {None, Rle, JpegLossless, JpegBaseline, JpegLs, Jpeg2000}) {
        EXPECT_NO_THROW(readScan(tomogram({.compression = compression, .attributes = sized(0, 0)})));
        std::vector wrong{sized(236, 0), sized(1, 0), sized(-1, 0), sized(0, 1), sized(0, -1)};
        if (compression != Jpeg2000) { // whose own depth and colours count
            wrong.insert(wrong.end(), {deeper, coloured});
        }
        for (const Attributes& attributes : wrong) {
            EXPECT_THROW(readScan(tomogram({.compression = compression, .attributes = attributes})), InputError)
                << static_cast<int>(compression) << testing::PrintToString(attributes);
        }
    }
    EXPECT_THAT(refusalOfScan(tomogram({.compression = JpegLossless, .attributes = sized(236, 0)})),
                HasSubstr("not of the stated size"));
}

TEST_F(Dicom, AJpegOfEightBitsMayHaveSixteenAllocated) {
    const GreyImage model = readScan(tomogram({})).bscan(0).grey;
    const Scan scan =
        readScan(tomogram({.compression = Compression::JpegLossless, .attributes = {{"BitsAllocated", "16"}}}));
    EXPECT_EQ(scan.bscan(0).grey, model);
}

TEST_F(Dicom, ADamagedFrameIsAGap) {
    std::string bytes = load(tomogram({.compression = Compression::Jpeg2000}));
    bytes[bytes.rfind("\xFF\x4F\xFF\x51") + 11] = 9; // its width
    EXPECT_TRUE(hasGapAt(scanOf(bytes), 6));
    EXPECT_THAT(joined(warnings), HasSubstr("left as a gap"));
}

} // namespace
} // namespace retinacast::test
