// Scanners' files as clinics save them, in the folder that RETINACAST_SAMPLES names.
#include "formats/Expectations.h"

namespace retinacast::test {
namespace {

class AwkwardScannerFiles : public OnSamples {
protected:
    static path sample(const path& name) { return *samplesFolder() / "awkward" / name; }
    static Series firstOf(const path& name) { return listSeries(sample(name)).series.at(0); }

    FileWarnings warnings;
};

TEST_F(AwkwardScannerFiles, PicturesHaveTheirGreys) {
    for (const auto& [name, tolerance] : {std::pair("dicom-16bit-small-values/fundus.dcm", 0),
                                          {"dicom-fundus-in-opt-class/fundus.dcm", 0},
                                          {"dicom-jpeg-called-rgb/jpeg-called-rgb.dcm", 8},
                                          {"dicom-refused-kinds/no-preamble.dcm", 0},
                                          {"dicom-refused-kinds/palette.dcm", 0},
                                          {"dicom-refused-kinds/signed.dcm", 1},
                                          {"dicom-refused-kinds/vl-photo.dcm", 0},
                                          {"dicom-refused-kinds/ybr422-raw.dcm", 0}}) {
        const GreyImage grey = readFundus(sample(name)).grey;
        EXPECT_NEAR(std::ranges::min(grey.values()), 8, tolerance) << name;
        EXPECT_NEAR(std::ranges::max(grey.values()), 190, tolerance) << name;
    }
    EXPECT_EQ(readFundus(sample("dicom-jpeg-called-rgb/jpeg-called-rgb.dcm")).grey,
              readFundus(sample("dicom-jpeg-called-rgb/jpeg-422.dcm")).grey);
    int brightest = 0;
    for (const BScan& bscan : readScan(sample("dicom-16bit-small-values/scan.dcm")).bscans) {
        brightest = std::max<int>(brightest, std::ranges::max(bscan.grey.values()));
    }
    EXPECT_EQ(brightest, 100);
}

TEST_F(AwkwardScannerFiles, EachIsWhatItIs) {
    EXPECT_EQ(readScan(sample("angio-beside-scan")).source.filename(), "T1_OCT.vol");
    EXPECT_EQ(firstOf("angio-beside-scan/T1_Angio.vol").pattern, ScanPattern::Other);
    EXPECT_EQ(firstOf("report-screenshot/page.dcm").kind, SeriesKind::Fundus);
    for (const char* name : {"dicomdir-disc/disc", "dicomdir-disc/disc/DICOMDIR"}) {
        const Listing listing = listSeries(sample(name));
        ASSERT_EQ(listing.series.size(), 2) << name;
        EXPECT_TRUE(greyError(loadScan(listing.series[0])) == 0 && listing.series[1].isLocalizer);
        expectSpacing(listing.series[0].spacing, {3.872, 11.3, 121});
    }
    const Scan mixed = readScan(sample("frames-mixed-orientation"), {}, &warnings);
    EXPECT_TRUE(greyError(mixed) == 0 && !mixed.orderAssumed);
    EXPECT_THAT(joined(warnings), HasSubstr("left out"));
}

TEST_F(AwkwardScannerFiles, OnlyBlueAutofluorescenceIsFaf) {
    for (const char* name : {"faf/zeiss-blue.dcm", "faf/code-17.e2e"}) {
        EXPECT_EQ(firstOf(name).modality, Modality::Faf) << name;
    }
    for (const std::string name :
         {"faf/optos-af.dcm", "faf/optos-af-red.dcm", "optos-af/af.dcm", "optos-af/stereographic.dcm",
          "faf/zeiss-green.dcm", "faf/zeiss-green-described.dcm", "faf/green-by-filter.dcm"}) {
        EXPECT_EQ(firstOf(name).modality, Modality::Other) << name;
        EXPECT_EQ(firstOf(name).pixelSize.has_value(), !name.contains("optos")) << name;
    }
}

TEST_F(AwkwardScannerFiles, ScalesAreTheScansOwn) {
    for (const char* name : {"localizer-scale-4", "localizer-scale-20"}) {
        const Scan scan = readScan(sample(name), {}, &warnings);
        expectSpacing(scan.spacing, {3.9, 100, 750});
        EXPECT_NEAR(scan.localizer->pixelSize->xUm, 100, 1e-3);
    }
    EXPECT_EQ(joined(warnings), "");
    EXPECT_EQ(firstOf("dicom-placeholder-scale/scan.dcm").scaleSource, ScaleSource::Nominal);
    EXPECT_NEAR(firstOf("e2e-focus/myope.e2e").spacing->lateralUm, 91.1, 0.05);
    const Listing radial = listSeries(sample("radial-with-circles"));
    ASSERT_EQ(radial.series.size(), 3);
    EXPECT_TRUE(radial.series[0].pattern == ScanPattern::Radial && radial.series[0].bscans == 4);
    EXPECT_TRUE(radial.series[2].pattern == ScanPattern::Circle && radial.series[2].bscans == 3);
    expectSpacing(radial.series[0].spacing, {3.872, 5.7, 0});
    expectSpacing(radial.series[2].spacing, {3.872, 14.2, 0});
}

TEST_F(AwkwardScannerFiles, TopconsOtherRecords) {
    const Acquisition older = readScan(sample("topcon/old-capture-info.fda")).acquisition;
    EXPECT_TRUE(older.eye == Eye::Left && older.acquired == (Timestamp{visitDate, 12h}));
    EXPECT_EQ(readScan(sample("topcon/patient-info-03.fda"), {}, &warnings).acquisition.patient, Patient());
    EXPECT_THAT(joined(warnings), HasSubstr("encrypted"));
}

} // namespace
} // namespace retinacast::test
