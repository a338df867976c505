#include "formats/Expectations.h"
#include "formats/ScanOrder.h"
#include "formats/files/DicomFiles.h"
#include "simulation/SimulatedFundus.h"

#include <format>

namespace retinacast::test {
namespace {

Scan simulatedRaster(std::uint64_t seed, int bscans = 25) {
    const SimulatedEye eye = drawStargardtEye(seed, Eye::Right);
    const RasterProtocol protocol{bscans, 124, 256, 15.5};
    Scan scan = scanEye(eye, 0, protocol).scan;
    addLocalizer(scan, eye, 0, protocol);
    return scan;
}

using ScanOrder = InFolder;

TEST_F(ScanOrder, ALocalizerSettlesItAndAnotherEyesDoesNot) {
    const Scan truth = simulatedRaster(16);
    const auto read = [&](const Fundus& localizer, bool reversed, const ReadOptions& options = {}) {
        Stack stack;
        for (const BScan& bscan : truth.bscans) {
            stack.insert(reversed ? stack.begin() : stack.end(), {bscan.grey, {}, {}, {}});
        }
        const std::string shared = "SharedFunctionalGroupsSequence[0].";
        savePhotograph(folder / "picture", localizer.grey, {.attributes = {{"PixelSpacing", R"(0.0125\0.0125)"}}});
        return readScan(
            saveTomogram(folder / "scan", stack,
                         {.positions = Positions::None,
                          .attributes = {{shared + "ReferencedImageSequence[0].ReferencedSOPInstanceUID", localizerUid},
                                         {shared + "PixelMeasuresSequence[0].PixelSpacing",
                                          std::format("0.0155\\{:.6}", truth.spacing->lateralUm / 1000)},
                                         {shared + "PixelMeasuresSequence[0].SliceThickness",
                                          std::to_string(truth.spacing->betweenUm / 1000)}}}),
            options);
    };
    for (const bool reversed : {false, true}) {
        const Scan scan = read(*truth.localizer, reversed);
        EXPECT_TRUE(!scan.orderAssumed && scan.bscan(0).grey == truth.bscan(0).grey) << reversed;
    }
    EXPECT_TRUE(read(*simulatedRaster(4, 2).localizer, false).orderAssumed);
    EXPECT_EQ(read(*truth.localizer, true, {.firstScan = FirstScan::Superior}).bscan(24).grey, truth.bscan(0).grey);
}

TEST_F(ScanOrder, ARealScanFitsNoOtherRealEye) {
    if (!samplesFolder()) {
        GTEST_SKIP() << "RETINACAST_SAMPLES is not set";
    }
    const Scan scan = readScan(*samplesFolder() / "spectralis-volume", {.spacing = ScanSpacing{3.872, 11.182, 89.5}});
    for (const char* name :
         {"spectralis-vol/line.vol", "spectralis-vol/circle.vol", "heidelberg-dicom/blue-reflectance-1.dcm"}) {
        EXPECT_EQ(orderShownBy(scan, readFundus(*samplesFolder() / name)), OrderEvidence::None) << name;
    }
}

/// The figures of docs/validation.md; run with --gtest_also_run_disabled_tests.
TEST_F(ScanOrder, DISABLED_IsNeverWrongInManySimulatedEyes) {
    constexpr int eyes = 60;
    int settled = 0;
    Fundus another = *simulatedRaster(1000, 2).localizer;
    for (int seed = 100; seed < 100 + eyes; ++seed) {
        const Scan scan = simulatedRaster(seed, std::array{19, 25, 49}[seed % 3]);
        Fundus own = *scan.localizer;
        own.pixelSize.reset();
        const OrderEvidence evidence = orderShownBy(scan, own);
        settled += evidence == OrderEvidence::AsHeld ? 1 : 0;
        EXPECT_NE(evidence, OrderEvidence::Reversed) << seed;
        EXPECT_EQ(orderShownBy(scan, std::exchange(another, own)), OrderEvidence::None) << seed;
    }
    std::cout << "Settled " << settled << " of " << eyes << "\n";
}

} // namespace
} // namespace retinacast::test
