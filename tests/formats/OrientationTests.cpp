#include "formats/Expectations.h"
#include "formats/Nrrd.h"
#include "formats/files/DicomFiles.h"
#include "formats/files/HeidelbergFiles.h"
#include "formats/files/OtherFiles.h"

#include <numbers>

namespace retinacast::test {
namespace {

struct Format {
    const char* name;
    path (*write)(const path& folder);
    int greyTolerance = 0;
    bool hasLines = false;
    bool hasTestSpacing = false;
};

void PrintTo(const Format& format, std::ostream* stream) {
    *stream << format.name;
}

path pictureFolder(const path& folder, const char* format) {
    for (int number = 7; const GreyImage& grey : greysOf(inferiorFirst())) {
        save(folder / ("scan " + std::to_string(number++) + "." + format), colourFile(grey, format));
    }
    return folder;
}

path dicomFilePerFrame(const path& folder) {
    const Stack stack = superiorFirst();
    for (const int index : {3, 0, 6, 1, 5, 2, 4}) { // names and numbers say nothing; positions do
        saveTomogram(folder / std::to_string(index * 5 % 7), {stack[static_cast<std::size_t>(index)]},
                     {.attributes = {{"SOPInstanceUID", "1.2.3.100." + std::to_string(index)}}});
    }
    return folder;
}

template <Compression compression, int bits = 8>
path dicomStudy(const path& folder) {
    return saveDicomStudy(folder, inferiorFirst(), {.compression = compression, .bitsStored = bits});
}

// Files have no extension, or a wrong one, wherever a format can do without.
const std::vector<Format> formats{
    {"Vol", [](const path& to) { return save(to / "a.DCM", volFile(inferiorFirst())); }, 0, true, true},
    {"E2e", [](const path& to) { return save(to / "a.vol", e2eFile(e2eVolume(inferiorFirst()))); }, 1, true},
    {"Xml", [](const path& to) { return saveXmlExport(to, inferiorFirst()); }, 0, true, true},
    {"XmlFolder", [](const path& to) { return saveXmlExport(to, inferiorFirst()).parent_path(); }, 0, true, true},
    {"Fda", [](const path& to) { return save(to / "a.fds", topconFile(superiorFirst(), true)); }, 0, true, true},
    {"Fds", [](const path& to) { return save(to / "a.FDA", topconFile(superiorFirst(), false)); }, 0, true, true},
    {"Cirrus", [](const path& to) { return save(to / cirrusName, cirrusFile(superiorFirst())); }},
    {"Tiff", [](const path& to) { return save(to / "a.png", tiffFile(greysOf(inferiorFirst()))); }},
    {"Tiff16", [](const path& to) { return save(to / "a", tiffFile(greysOf(inferiorFirst()), 16, 257)); }},
    {"Tiff12In16", [](const path& to) { return save(to / "a", tiffFile(greysOf(inferiorFirst()), 16, 16)); }, 1},
    {"PngFolder", [](const path& to) { return pictureFolder(to, "png"); }},
    {"BmpFolder", [](const path& to) { return pictureFolder(to, "bmp"); }},
    {"JpegFolder", [](const path& to) { return pictureFolder(to, "jpeg"); }, 1},
    {"Nrrd", [](const path& to) { return save(to / "a.nii", nrrdFile(inferiorFirst())); }, 0, false, true},
    {"Nifti", [](const path& to) { return save(to / "a.nrrd", niftiFile(inferiorFirst())); }, 0, false, true},
    {"NiftiGz", [](const path& to) { return save(to / "a", gzipped(niftiFile(inferiorFirst()))); }, 0, false, true},
    {"Dicom", dicomStudy<Compression::None>, 0, true, true},
    {"DicomImplicit", dicomStudy<Compression::Implicit>, 0, true, true},
    {"Dicom12", dicomStudy<Compression::None, 12>, 0, true, true},
    {"DicomRle", dicomStudy<Compression::Rle>, 0, true, true},
    {"DicomRle16", dicomStudy<Compression::Rle, 16>, 0, true, true},
    {"DicomJpeg", dicomStudy<Compression::JpegBaseline>, 1, true, true},
    {"DicomJpegLossless", dicomStudy<Compression::JpegLossless>, 0, true, true},
    {"DicomJpegLossless16", dicomStudy<Compression::JpegLossless, 16>, 0, true, true},
    {"DicomJpegLs", dicomStudy<Compression::JpegLs>, 0, true, true},
    {"DicomJpeg2000", dicomStudy<Compression::Jpeg2000>, 0, true, true},
    {"DicomJpeg2000InPieces", dicomStudy<Compression::Jpeg2000InPieces>, 0, true, true},
    {"DicomFilePerFrame", dicomFilePerFrame, 0, false, true},
    {"DicomInPatient",
     [](const path& to) {
         return saveDicomStudy(to, rightToLeft(superiorFirst()), {.positions = Positions::InPatient});
     },
     0, true, true}};

class OneVolume : public InFolder, public testing::WithParamInterface<Format> {};

TEST_P(OneVolume, HasTheSameGreyLinesAndOrientation) {
    const Format& format = GetParam();
    const Scan scan = readScan(format.write(folder / u8"Zoë's scans"), {}, &warnings);
    EXPECT_EQ(scan.pattern, ScanPattern::Raster);
    EXPECT_LE(greyError(scan), format.greyTolerance);
    EXPECT_EQ(hasTestIlm(scan), format.hasLines);
    if (format.hasTestSpacing) {
        expectSpacing(scan.spacing, {axialUm, lateralUm, betweenUm});
        EXPECT_EQ(scan.scaleSource, ScaleSource::Device);
    }
    EXPECT_THAT(joined(warnings), testing::AnyOf("", HasSubstr("without a patient record")));

    writeVolume(folder / "volume.nrrd", scan);
    EXPECT_LE(greyError(readScan(folder / "volume.nrrd")), format.greyTolerance);
}

INSTANTIATE_TEST_SUITE_P(EachFormat, OneVolume, testing::ValuesIn(formats), testing::PrintToStringParamName());

/// Formats that say where each B-scan lies, with the size of a localizer's pixel in the tests' mm.
struct PlacedFormat {
    const char* name;
    path (*write)(const path& folder, const Stack& stack, const VolSettings& settings);
    double pixelUm = localizerUm;
};

void PrintTo(const PlacedFormat& format, std::ostream* stream) {
    *stream << format.name;
}

class Placement : public InFolder, public testing::WithParamInterface<PlacedFormat> {
protected:
    Scan read(const Stack& stack, const VolSettings& settings = {}) {
        return readScan(GetParam().write(folder.path(), stack, settings), {}, &warnings);
    }

    /// From mm counted from the localizer's corner to its pixels, about its centre.
    static Point pixelAt(Point mm) {
        const Point centre = Point{localizerColumns, localizerRows} * 0.5;
        return (mm * 1000 - centre * localizerUm) * (1 / GetParam().pixelUm) + centre - Point{0.5, 0.5};
    }

    static void expectCorners(const Scan& scan, const Stack& superiorFirst) {
        const auto toLocalizer = enFaceToLocalizer(scan);
        ASSERT_TRUE(toLocalizer && scan.localizer);
        EXPECT_EQ(scan.localizer->grey, fundusPicture());
        const Point last{scan.ascans() - 1.0, scan.bscanCount() - 1.0};
        EXPECT_LT(length((*toLocalizer)({0, 0}) - pixelAt(superiorFirst.front().startMm)), 0.01);
        EXPECT_LT(length((*toLocalizer)({last.x, 0}) - pixelAt(superiorFirst.front().endMm)), 0.01);
        EXPECT_LT(length((*toLocalizer)(last)-pixelAt(superiorFirst.back().endMm)), 0.01);
    }

    void expectTestVolume(const Scan& scan, const Stack& superiorFirst) {
        EXPECT_LE(greyError(scan), 1);
        EXPECT_TRUE(hasTestIlm(scan));
        EXPECT_FALSE(scan.orderAssumed);
        expectCorners(scan, superiorFirst);
    }
};

TEST_P(Placement, EitherOrderAndDirectionGiveTheSameMap) {
    for (const Stack& stack : {inferiorFirst(), superiorFirst(), rightToLeft(inferiorFirst())}) {
        expectTestVolume(read(stack), superiorFirst());
    }
}

TEST_P(Placement, ARasterFiveDegreesOffCentreLiesThere) {
    Stack stack = superiorFirst();
    for (StoredBScan& stored : stack) {
        stored.startMm.x += 5 * mmPerDegree;
        stored.endMm.x += 5 * mmPerDegree;
    }
    expectTestVolume(read(stack), stack);
}

TEST_P(Placement, ATiltedRasterKeepsItsSpacing) {
    const double angle = -7 * std::numbers::pi / 180;
    const Affine tilt{std::cos(angle), -std::sin(angle), 0, std::sin(angle), std::cos(angle), 0.3};
    Stack stack = superiorFirst();
    for (StoredBScan& stored : stack) {
        stored.startMm = tilt(stored.startMm);
        stored.endMm = tilt(stored.endMm);
    }
    const Scan scan = read(stack);
    expectTestVolume(scan, stack);
    EXPECT_NEAR(scan.spacing->betweenUm, betweenUm, 0.01);
}

TEST_P(Placement, AVerticalRasterGivesTheSameMap) {
    const Scan scan = read(verticalStack(), {.lateralMm = betweenUm / 1000, .betweenMm = lateralUm / 1000});
    expectTestVolume(scan, superiorFirst());
    EXPECT_NEAR(scan.spacing->lateralUm, lateralUm, 0.01);
    EXPECT_THAT(joined(warnings), HasSubstr("vertical raster"));
}

TEST_P(Placement, ABScanLeftOutIsAGap) {
    Stack stack = inferiorFirst();
    stack.erase(stack.begin() + 2);
    const Scan scan = read(stack);
    EXPECT_TRUE(hasGapAt(scan, 4));
    EXPECT_TRUE(std::isnan((*scan.deviceLayers)[Boundary::Ilm](4, 0)));
    EXPECT_NEAR(scan.spacing->betweenUm, betweenUm, 0.01);
    expectCorners(scan, superiorFirst());
}

TEST_P(Placement, UnevenBScansKeepTheirPlaces) {
    const std::array<std::size_t, bscanCount> places{0, 3, 5, 6, 7, 9, 12}; // in steps of 60 µm
    Stack stack = superiorFirst();
    for (std::size_t index = 0; index < stack.size(); ++index) {
        stack[index].startMm.y = stack[index].endMm.y = 0.4 + 0.06 * static_cast<double>(places[index]);
    }
    const Scan scan = read(stack);
    ASSERT_EQ(scan.bscanCount(), 13);
    EXPECT_NEAR(scan.spacing->betweenUm, 60, 0.01);
    for (int index = 0; const std::size_t place : places) {
        EXPECT_LE(greyError(scan.bscans[place], index++), 1);
    }
    expectCorners(scan, stack);
    EXPECT_THAT(joined(warnings), HasSubstr("unevenly spaced"));
}

TEST_P(Placement, AStarIsRadialWhateverTheHeaderSays) {
    const Scan scan = read(starOf(superiorFirst()));
    EXPECT_EQ(scan.pattern, ScanPattern::Radial);
    EXPECT_LE(greyError(scan), 1);
    EXPECT_EQ(scan.spacing->betweenUm, 0);
    EXPECT_EQ(scan.tracks.size(), bscanCount);
}

INSTANTIATE_TEST_SUITE_P(
    EachFormat, Placement,
    testing::Values(
        PlacedFormat{"Vol", [](const path& to, const Stack& stack,
                               const VolSettings& settings) { return save(to / "a", volFile(stack, settings)); }},
        PlacedFormat{"E2e",
                     [](const path& to, const Stack& stack, const VolSettings&) {
                         return save(to / "a", e2eFile(e2eVolume(stack, {.fieldDegrees = 20})));
                     },
                     20 * 1000 * mmPerDegree / localizerColumns},
        PlacedFormat{"Xml",
                     [](const path& to, const Stack& stack, const VolSettings&) { return saveXmlExport(to, stack); }},
        PlacedFormat{"Dicom",
                     [](const path& to, const Stack& stack, const VolSettings& settings) {
                         return saveDicomStudy(
                             to, stack,
                             {.attributes = {{"SharedFunctionalGroupsSequence[0].PixelMeasuresSequence[0].PixelSpacing",
                                              "0.00387167\\" + std::to_string(settings.lateralMm)}}});
                     }}),
    testing::PrintToStringParamName());

} // namespace
} // namespace retinacast::test
