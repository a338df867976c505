// What a DICOM object is, which of its frames make the scan, and whose scale counts.
#include "formats/Expectations.h"
#include "formats/files/DicomFiles.h"
#include "formats/files/ExportedFiles.h"
#include "formats/files/OtherFiles.h"

#include <format>
#include <random>

namespace retinacast::test {
namespace {

using Keywords = std::map<std::string, std::string>;

const std::string sharedMeasures = "SharedFunctionalGroupsSequence[0].PixelMeasuresSequence[0].";
constexpr const char* captureClass = "1.2.840.10008.5.1.4.1.1.7";

std::string ofFrame(int frame, const std::string& rest) {
    return std::format("PerFrameFunctionalGroupsSequence[{}].{}", frame, rest);
}

class DicomKinds : public InFolder {
protected:
    Series picture(const Keywords& attributes) {
        return listSeries(savePhotograph(folder / "picture", fundusPicture(), {.attributes = attributes})).series.at(0);
    }
    Scan scan(const Stack& stack, const DicomSettings& settings) {
        return readScan(saveTomogram(folder / "scan", stack, settings), {}, &warnings);
    }
};

TEST_F(DicomKinds, AFileWithoutAPreambleOpens) {
    for (const Compression syntax : {Compression::None, Compression::Implicit}) {
        EXPECT_EQ(greyError(scan(inferiorFirst(), {.compression = syntax, .preamble = false})), 0);
    }
    EXPECT_EQ(greyError(scanOf(load(saveTomogram(folder / "scan", inferiorFirst())).substr(132))), 0);
}

TEST_F(DicomKinds, ADiscGivesWhatItsIndexListsAndNoPreviews) {
    saveTomogram(folder / "disc/dicom/im2;1", inferiorFirst());
    savePhotograph(folder / "disc/dicom/im1.", fundusPicture());
    savePhotograph(folder / "secret", fundusPicture(), {.attributes = {{"SOPInstanceUID", "1.2.7"}}});
    std::filesystem::create_symlink(folder / "secret", folder / "disc/link");
    const path index = saveDiscIndex(folder / "disc/dicomdir",
                                     {R"(DICOM\IM2)", "DICOM/IM1", R"(..\secret)", "LINK", folder / "secret"});
    const Listing listed = listSeries(index);
    ASSERT_EQ(listed.series.size(), 2);
    EXPECT_EQ(loadScan(listed.series[0]).localizer->grey, fundusPicture());
    EXPECT_THAT(joined(listed.warnings), HasSubstr("3 of the files that it lists are not with it"));

    std::filesystem::remove(folder / "disc/link");
    for (const char* name : {"disc/web/1.jpg", "disc/web/2.jpg", "disc2/own.jpg"}) {
        save(folder / name, colourFile(fundusPicture(), "jpeg"));
    }
    EXPECT_EQ(listSeries(folder / "disc").series.size(), 2);
    EXPECT_EQ(listSeries(folder.path()).series.size(), 4);
    EXPECT_THAT(refusalOfScan(saveDiscIndex(folder / "DICOMDIR", {"GONE"})), HasSubstr("copy the whole disc"));
}

TEST_F(DicomKinds, APictureIsOneWhateverItsClass) {
    const std::string tomography = "1.2.840.10008.5.1.4.1.1.77.1.5.4";
    for (const Keywords& attributes : {Keywords{{"SOPClassUID", "1.2.840.10008.5.1.4.1.1.77.1.4"}},
                                       Keywords{{"SOPClassUID", tomography}, {"Modality", "OP"}, {"ImageType", ""}},
                                       Keywords{{"SOPClassUID", tomography}, {"Modality", "OPT"}}}) {
        EXPECT_EQ(loadFundus(picture(attributes)).grey, fundusPicture());
    }
    const Scan line = scan({superiorFirst()[2]}, {.positions = Positions::None, .attributes = {{"Modality", "OP"}}});
    EXPECT_EQ(greyError(line.bscan(0), 2), 0);
}

TEST_F(DicomKinds, ACapturedScreenIsAScanOnlyIfItShowsOneOrTheUserSaysSo) {
    const auto captured = [&](const GreyImage& grey, const char* burntIn) {
        const Keywords attributes{{"SOPClassUID", captureClass}, {"Modality", "OPT"}, {"BurnedInAnnotation", burntIn}};
        return listSeries(saveTomogram(folder / "page", {{grey, {}, {}, {}}},
                                       {.positions = Positions::None, .spacing = false, .attributes = attributes}));
    };
    const GreyImage bscan = paintedBScan(0, 140, 220);
    EXPECT_EQ(captured(bscan, "YES").series.at(0).kind, SeriesKind::Oct);
    EXPECT_EQ(captured(GreyImage(20, 30, 9), "YES").series.at(0).kind, SeriesKind::Fundus);
    const GreyImage sideBySide = exported(bscan, {.localizerSide = 140});
    const Listing screen = captured(sideBySide, "");
    EXPECT_TRUE(screen.series.at(0).kind == SeriesKind::Fundus && screen.series[0].modality == Modality::Other);
    EXPECT_THAT(joined(screen.warnings), HasSubstr("page of a report"));
    EXPECT_EQ(readScan(folder / "page", {.picturesAre = SeriesKind::Oct}).bscan(0).grey, sideBySide);
}

TEST_F(DicomKinds, FlowIsNeverTheScan) {
    saveTomogram(folder / "b", inferiorFirst(), {.attributes = {{"SeriesDescription", "Angiography 6x6"}}});
    for (const Keywords& named :
         {Keywords{{"SeriesDescription", "Angio_Flow"}}, Keywords{{"ImageType", R"(DERIVED\PRIMARY\OCTA)"}}}) {
        DicomSettings settings{.attributes = named};
        settings.attributes["SOPInstanceUID"] = "1.2.8";
        EXPECT_EQ(readScan(saveTomogram(folder / "a", inferiorFirst(100), settings)).pattern, ScanPattern::Other);
        EXPECT_EQ(greyError(readScan(folder.path())), 0);
    }
}

TEST_F(DicomKinds, OnlyBlueLightMakesAFaf) {
    using enum Modality;
    for (auto [type, attributes, modality] : std::initializer_list<std::tuple<std::string, Keywords, Modality>>{
             {R"(\FAFBLUE)", {}, Faf},
             {"FAFBLUE", {}, Faf},
             {R"(\FAFGREEN)", {{"SeriesDescription", "FAF"}}, Other},
             {R"(\\OPTOMAPPLUS AF)", {}, Other},
             {R"(\AF)", {{"Manufacturer", "Optos plc"}}, Other},
             {R"(\AF)", {{"LightPathFilterPassBand", R"(530\580)"}}, Other},
             {R"(\BAF)", {{"LightPathFilterPassThroughWavelength", "560"}}, Other},
             {R"(\AF)", {{"LightPathFilterTypeStackCodeSequence[0].CodeValue", "445465004"}}, Other},
             {R"(\AF)", {{"Manufacturer", "Topcon"}, {"LightPathFilterPassThroughWavelength", "480"}}, Faf},
             {R"(\AF)", {{"ManufacturerModelName", "EIDON FA"}}, Faf},
             {"", {{"ManufacturerModelName", "Eidon AF"}}, Unknown}}) {
        attributes["ImageType"] = R"(ORIGINAL\PRIMARY\)" + type;
        EXPECT_EQ(picture(attributes).modality, modality) << testing::PrintToString(attributes);
    }
}

TEST_F(DicomKinds, AWideFieldHasNoScale) {
    EXPECT_TRUE(picture({{"HorizontalFieldOfView", "55"}}).pixelSize);
    EXPECT_FALSE(picture({{"HorizontalFieldOfView", "133"}}).pixelSize);
    EXPECT_FALSE(picture({{"Manufacturer", "OPTOS"}}).pixelSize);
    savePhotograph(folder / "wide", fundusPicture(), {.attributes = {{"HorizontalFieldOfView", "200"}}});
    EXPECT_FALSE(readFundus(folder / "wide", {.pixelUm = 11.5}).pixelSize);
}

TEST_F(DicomKinds, AStrayFrameIsLeftOutWhereverItIs) {
    for (int place = 0; place <= bscanCount; ++place) {
        Stack stack = inferiorFirst();
        stack.insert(stack.begin() + place, superiorFirst(100)[3]);
        const std::string axes = ofFrame(place, "PlaneOrientationSequence[0].ImageOrientationPatient");
        Stack crossed = stack;
        crossed[place].endMm = crossed[place].startMm + Point{0, 0.5};
        for (const auto& [frames, settings] : std::initializer_list<std::pair<Stack, DicomSettings>>{
                 {stack, {.positions = Positions::InPatient, .attributes = {{axes, R"(1\0\0\0\0\-1)"}}}},
                 {stack, {.attributes = {{ofFrame(place, "OphthalmicFrameLocationSequence"), ""}}}},
                 {crossed, {.positions = Positions::InPatient}},
                 {crossed, {}}}) {
            warnings.clear();
            const Scan read = scan(frames, settings);
            EXPECT_TRUE(greyError(read) == 0 && !read.orderAssumed) << place;
            expectSpacing(read.spacing, {axialUm, lateralUm, betweenUm});
            EXPECT_THAT(joined(warnings), HasSubstr("1 of them were left out"));
        }
    }
}

TEST_F(DicomKinds, FramesKeepTheirOwnSpacing) {
    const std::string spacing = "PixelMeasuresSequence[0].PixelSpacing";
    const Scan main =
        scan(starOf(superiorFirst()),
             {.attributes = {{ofFrame(0, spacing), R"(0.002\0.0113)"}, {ofFrame(5, spacing), R"(0.0039\0.025)"}}});
    EXPECT_TRUE(main.bscanCount() == 5 && greyError(main.bscan(4), 6) == 0);
    expectSpacing(main.spacing, {axialUm, lateralUm, 0});
    expectSpacing(readScan(folder / "scan", {.series = 1}).spacing, {2, lateralUm, 0});
    const Scan wider = readScan(folder / "scan", {.series = 2});
    expectSpacing(wider.spacing, {3.9, 25, 0});
    EXPECT_EQ(greyError(wider.bscan(0), 5), 0);
}

TEST_F(DicomKinds, TheScansScaleCorrectsItsLocalizers) {
    std::mt19937 random(1);
    for (int round = 0; round < 20; ++round) {
        const double statedMm = std::uniform_real_distribution(1.03, 2.0)(random);
        const double mm = localizerUm / 1000 * (round % 2 == 0 ? statedMm : 1 / statedMm);
        savePhotograph(folder / "picture", fundusPicture(),
                       {.attributes = {{"PixelSpacing", std::format("{0:.8}\\{0:.8}", mm)}}});
        const Scan read =
            scan(inferiorFirst(), {.attributes = {{sharedMeasures + "SliceThickness", round % 4 < 2 ? "0.121" : ""}}});
        expectSpacing(read.spacing, {axialUm, lateralUm, betweenUm});
        EXPECT_NEAR(read.localizer->pixelSize->xUm, localizerUm, 1e-3);
        EXPECT_LT(length(read.tracks.at(0).start - Point{49.5, 19.5}), 1e-3);
    }
    EXPECT_EQ(joined(warnings), "");
}

TEST_F(DicomKinds, AConvertersDefaultsAreEstimates) {
    using enum ScaleSource;
    for (const auto& [type, lateralMm, betweenMm, source] :
         std::initializer_list<std::tuple<std::string, std::string, std::string, ScaleSource>>{
             {R"(DERIVED\SECONDARY)", "0.012", "0.0473", Nominal},
             {R"(DERIVED\SECONDARY)", "0.011484", "0.244673", Nominal},
             {R"(DERIVED\SECONDARY)", "0.0117", "0.0469", Device},
             {R"(ORIGINAL\PRIMARY)", "0.03", "0.03", Device}}) {
        warnings.clear();
        const Scan read =
            scan(superiorFirst(), {.positions = Positions::None,
                                   .attributes = {{"ImageType", type},
                                                  {sharedMeasures + "PixelSpacing", "0.0039\\" + lateralMm},
                                                  {sharedMeasures + "SliceThickness", betweenMm}}});
        EXPECT_EQ(read.scaleSource, source) << lateralMm;
        EXPECT_EQ(joined(warnings).contains("converter's default"), source == Nominal);
    }
    EXPECT_EQ(picture({{"SOPClassUID", captureClass}}).scaleSource, Nominal);
}

TEST_F(DicomKinds, AConvertersCountedPositionsGiveNoOrder) {
    Stack stack = inferiorFirst();
    for (int index = 0; StoredBScan& stored : stack) {
        stored.startMm = {0, -0.121 * index++};
        stored.endMm = stored.startMm + Point{1, 0};
    }
    EXPECT_FALSE(scan(stack, {.positions = Positions::InPatient}).orderAssumed);
    const Scan converted =
        scan(stack, {.positions = Positions::InPatient, .attributes = {{"ImageType", R"(DERIVED\SECONDARY)"}}});
    EXPECT_TRUE(converted.orderAssumed && greyError(converted) == 0);
    expectSpacing(converted.spacing, {axialUm, lateralUm, betweenUm});
}

} // namespace
} // namespace retinacast::test
