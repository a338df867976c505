// Files from devices and from other writers, in the folder that RETINACAST_SAMPLES names.
#include "formats/Expectations.h"
#include "formats/Pictures.h"

namespace retinacast::test {
namespace {

using testing::ElementsAre;

class Samples : public OnSamples {
protected:
    static path sample(const path& name) { return *samplesFolder() / name; }
};

void expectMadeIlm(const Scan& scan) {
    for (int bscan = 0; bscan < bscanCount; ++bscan) {
        for (int ascan = 0; ascan < ascanCount; ++ascan) {
            ASSERT_EQ(scan.deviceLayers.value()[Boundary::Ilm](bscan, ascan), ascan == spikeColumn ? 30 : 10 + bscan);
        }
    }
}

/// The mean grey `offset` rows below a device's line.
double greyAlong(const Scan& scan, Boundary boundary, int offset) {
    double sum = 0;
    int count = 0;
    for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
        if (const float depth = scan.deviceLayers.value()[boundary](0, ascan); !std::isnan(depth)) {
            sum += scan.bscan(0).grey(std::clamp(static_cast<int>(depth) + offset, 0, scan.rows() - 1), ascan);
            ++count;
        }
    }
    return sum / count;
}

TEST_F(Samples, MadeVol) {
    const Scan scan = readScan(sample("made/raster.vol"));
    EXPECT_EQ(greyError(scan), 0);
    expectMadeIlm(scan);
    expectSpacing(scan.spacing, {axialUm, lateralUm, betweenUm});
    EXPECT_EQ(scan.acquisition, (Acquisition{{"T-1", "", 2005y / 3 / 4}, Eye::Left, Timestamp{visitDate, 12h, 0min}}));
}

TEST_F(Samples, MadeE2e) {
    const path file = sample("made/two-eyes.e2e");
    const Scan right = readScan(file, {.eye = Eye::Right});
    const Scan left = readScan(file, {.eye = Eye::Left});
    EXPECT_TRUE(greyError(right) <= 1 && greyError(left, 100) <= 1 && !left.deviceLayers);
    expectMadeIlm(right);
    expectSpacing(right.spacing, {axialUm, 20 * 293.3333 / 80, 20 * 293.3333 / 6});
    EXPECT_TRUE(right.scaleSource == ScaleSource::Nominal && right.acquisition.patient == testPatient);
    EXPECT_EQ(std::ranges::count_if(listSeries(file).series,
                                    [](const Series& series) {
                                        return series.modality == Modality::Faf && series.acquisition.eye == Eye::Right;
                                    }),
              3);
}

TEST_F(Samples, MadeDicom) {
    const Scan scan = readScan(sample("made/jpeg2000.dcm"), {.firstScan = FirstScan::Superior});
    EXPECT_EQ(greyError(scan), 0);
    expectSpacing(scan.spacing, {axialUm, lateralUm, betweenUm});
    EXPECT_EQ(scan.acquisition, (Acquisition{testPatient, Eye::Right, Timestamp{visitDate, 12h}}));
    EXPECT_EQ(readScan(sample("made/no-spacing.dcm")).scaleSource, ScaleSource::Unknown);
}

TEST_F(Samples, SpectralisPictures) {
    const Scan scan = readScan(sample("spectralis-volume"));
    EXPECT_THAT(std::vector({scan.bscanCount(), scan.rows(), scan.ascans()}), ElementsAre(49, 496, 512));
    EXPECT_EQ(scan.bscan(48).grey, readPicture(sample("spectralis-volume/scans/1-Input.tif")));
    EXPECT_EQ(scan.bscan(45).grey, readPicture(sample("spectralis-volume/scans/10-Input.tif")));
}

TEST_F(Samples, SpectralisVol) {
    for (const auto& [name, pattern] : {std::pair("line", ScanPattern::Line),
                                        {"circle", ScanPattern::Circle},
                                        {"circle-folded", ScanPattern::Circle}}) {
        const Scan scan = readScan(sample("spectralis-vol") / (name + std::string(".vol")));
        EXPECT_TRUE(scan.pattern == pattern && scan.acquisition.eye == Eye::Right && scan.deviceLayers) << name;
    }
    const Scan line = readScan(sample("spectralis-vol/line.vol"));
    EXPECT_GT(greyAlong(line, Boundary::Ilm, 3), greyAlong(line, Boundary::Ilm, -5) + 60);
    EXPECT_GT(greyAlong(line, Boundary::Orpe, -3), greyAlong(line, Boundary::Orpe, 8) + 40);
    EXPECT_NEAR(line.localizer->pixelSize->xUm, 11.82, 0.005);
    const GreyImage circle = readFundus(sample("spectralis-vol/circle.vol")).grey;
    EXPECT_EQ(line.localizer->grey, readFundus(sample("fundus-pair/fixed.png")).grey);
    EXPECT_EQ(circle, readFundus(sample("fundus-pair/moving.png")).grey);
}

TEST_F(Samples, HeidelbergDicomAndItsStore) {
    const Listing listing = listSeries(sample("heidelberg-dicom"));
    using enum Modality;
    EXPECT_TRUE(std::ranges::equal(listing.series, std::array{Other, Other, Infrared}, {}, &Series::modality));
    EXPECT_THAT(joined(listing.warnings), HasSubstr("raw-data.dcm: is a DICOM Raw Data object"));
    EXPECT_EQ(loadFundus(listing.series.at(2)).grey.rows(), 768);
    const Fundus blue = loadFundus(listing.series.at(0));
    EXPECT_TRUE(blue.acquisition.eye == Eye::Right && blue.pixelSize == (PixelSize{11.807, 11.807}));

    const Fundus stored = readFundus(sample("heidelberg-store/00000642.sdb"));
    EXPECT_TRUE(stored.grey == blue.grey && stored.acquisition.eye == Eye::Right && stored.modality == Other);
    EXPECT_NEAR(stored.pixelSize->xUm, 30 * 293.3333 / 768, 1e-3);
}

TEST_F(Samples, CutDownFiles) {
    const Scan e2e = readScan(sample("cut-down/one-scan.E2E"));
    EXPECT_TRUE(e2e.acquisition.eye == Eye::Left && e2e.rows() == 496 && e2e.ascans() == 512 && !e2e.spacing);
    const Scan fda = readScan(sample("cut-down/topcon.fda"));
    EXPECT_TRUE(fda.rows() == 650 && fda.ascans() == 512 && fda.localizer);
    expectSpacing(fda.spacing, {3.5, 6000.0 / 512, 0});
    const Scan fds = readScan(sample("cut-down/topcon.fds"));
    EXPECT_TRUE(fds.bscanCount() == 4 && fds.rows() == 3 && fds.bscan(0).grey(0, 0) == 72);
    const Scan xml = readScan(sample("cut-down/xml-export"));
    EXPECT_TRUE(xml.bscanCount() == 10 && xml.rows() == 40 && xml.ascans() == 50 && xml.acquisition.eye == Eye::Right);
    expectSpacing(xml.spacing, {3.872, 11.819, 31.44});
}

} // namespace
} // namespace retinacast::test
