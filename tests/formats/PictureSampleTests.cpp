// Real and awkward pictures, in the folder that RETINACAST_SAMPLES names.
#include "formats/Expectations.h"
#include "formats/PictureLayout.h"
#include "formats/Pictures.h"

namespace retinacast::test {
namespace {

using formats::Look;

class PictureSamples : public OnSamples {
protected:
    static path awkward(const path& name) { return *samplesFolder() / "awkward" / name; }

    static std::vector<path> picturesIn(std::initializer_list<const char*> folders) {
        std::vector<path> files;
        for (const char* name : folders) {
            for (const path& file : std::filesystem::directory_iterator(*samplesFolder() / name)) {
                if (file.has_extension() && file.extension() != ".csv" && !file.string().contains("-mask")) {
                    files.push_back(file);
                }
            }
        }
        return files;
    }
};

TEST_F(PictureSamples, RealBScansAreKnownOnBlackAndWhiteAndLeftWhole) {
    int unclear = 0;
    for (const path& file : picturesIn({"real-atrophy/scans", "oedema-volume", "spectralis-volume/scans"})) {
        const GreyImage grey = readPicture(file);
        const formats::PictureLayout layout = formats::layoutOf(grey);
        unclear += layout.look == Look::Unclear;
        EXPECT_TRUE(layout.look == Look::Unclear || layout.look == Look::BScan) << file;
        EXPECT_TRUE(layout.body == (formats::PixelBox{0, 0, grey.rows(), grey.columns()})) << file;
        EXPECT_TRUE(layout.look == Look::Unclear || formats::lookOf(formats::negativeOf(grey)) == Look::BScanOnWhite)
            << file;
    }
    EXPECT_LE(unclear, 2);
}

TEST_F(PictureSamples, NoRealFundusPictureIsABScan) {
    int unclear = 0;
    for (const path& file : picturesIn({"real-faf", "real-faf/generated", "fundus-pair"})) {
        const Look look = formats::layoutOf(readPicture(file)).look;
        unclear += look == Look::Unclear;
        EXPECT_TRUE(look == Look::Unclear || look == Look::Fundus) << file;
    }
    EXPECT_LE(unclear, 2);
}

TEST_F(PictureSamples, SideBySide) {
    const ReadOptions options{.spacing = ScanSpacing{3.872, 11.182, 358}};
    const Scan scan = readScan(awkward("side-by-side/pictures"), options);
    EXPECT_TRUE(std::ranges::equal(scan.bscans, readScan(awkward("side-by-side/plain"), options).bscans, {},
                                   &BScan::grey, &BScan::grey));
    EXPECT_TRUE(!scan.orderAssumed && scan.localizer->grey.rows() == 496 && scan.localizer->grey.columns() == 496);
    EXPECT_NEAR(scan.localizer->pixelSize.value().xUm, 11.182 * 511 / 331, 0.1);
}

TEST_F(PictureSamples, CaptionedFafFolder) {
    const Listing listing = listSeries(awkward("captioned-faf-folder"));
    EXPECT_TRUE(listing.series.size() == 3 && std::ranges::all_of(listing.series, &Series::showsNoBScan));
}

TEST_F(PictureSamples, DeepColour) {
    for (const char* name : {"twelve-in-rgb.png", "twelve-in-rgb.tif", "float-levels.tif"}) {
        const GreyImage grey = readFundus(awkward("picture-deep-colour") / name).grey;
        EXPECT_NEAR(std::ranges::min(grey.values()), 8, 1) << name;
        EXPECT_NEAR(std::ranges::max(grey.values()), 190, 1) << name;
    }
}

TEST_F(PictureSamples, XmlOnWhite) {
    EXPECT_TRUE(readScan(awkward("xml-white-background/export.xml")).bscan(24).grey ==
                formats::negativeOf(readPicture(awkward("xml-white-background/B0.jpg"))));
}

TEST_F(PictureSamples, ZipAndOtherFormats) {
    EXPECT_LE(greyError(readScan(awkward("zip-and-avi/export.zip"))), 1);
    for (const char* name : {"report.pdf", "scan.OCT", "scan.avi", "scan.opt"}) {
        EXPECT_THAT(refusalOfScan(awkward("zip-and-avi") / name), HasSubstr("Export the scan"));
    }
}

TEST_F(PictureSamples, ADiscHoldsOneScanAndItsLocalizer) {
    EXPECT_EQ(listSeries(awkward("dicomdir-disc/disc")).series.size(), 2);
}

} // namespace
} // namespace retinacast::test
