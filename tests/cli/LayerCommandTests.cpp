#include "formats/Nrrd.h"
#include "formats/Pictures.h"
#include "formats/Reading.h"
#include "formats/Table.h"
#include "support/Folders.h"
#include "support/Program.h"

#include <gmock/gmock.h>

#include <fstream>

namespace retinacast::test {
namespace {

using testing::HasSubstr;

class LayerCommands : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_EQ(runCli({"simulate", "--patients", "1", "--seed", "16", "--months", "12,0", "--scans", "first",
                          "--bscans", "3", "--out", folder.path()})
                      .status,
                  0);
    }

    ScratchFolder folder;
    std::filesystem::path visit = folder / "SIM-16-1/OS-000m";
};

TEST_F(LayerCommands, SimulateListsEachVisitWithFilesThatAgree) {
    const std::vector<TableRow> rows = readTable(folder / "cohort.csv", {"patient", "eye", "date", "scan", "atrophy"});
    ASSERT_EQ(rows.size(), 4U);
    const Scan scan = readScan(rows[2].path("scan"));
    EXPECT_TRUE(scan.acquisition.simulated);
    EXPECT_EQ(scan.acquisition.eye, Eye::Left);
    EXPECT_EQ(scan.acquisition.patient.id, rows[2].text("patient"));
    EXPECT_EQ(scan.acquisition.acquired->date, rows[2].date("date"));
    EXPECT_EQ(rows[3].date("date"), rows[2].date("date") + std::chrono::years(1));
    EXPECT_FALSE(rows[3].has("scan"));
    const auto pixels = [](const TableRow& row) {
        const Mask mask = readMask(row.path("atrophy"));
        return std::ranges::count(mask.values(), 1);
    };
    EXPECT_GT(pixels(rows[3]), pixels(rows[2]));
}

TEST_F(LayerCommands, SegmentFindsTheLinesOfALoneBScanPicture) {
    const Scan scan = readScan(visit / "scan.vol");
    writePng(folder / "one.png", scan.bscan(0).grey);
    const Outcome unscaled = runCli({"segment", folder / "one.png", "--out", folder / "lines"});
    EXPECT_EQ(unscaled.status, 1);
    EXPECT_THAT(unscaled.errors, HasSubstr("one.png"));
    EXPECT_FALSE(std::filesystem::exists(folder / "lines"));

    ASSERT_EQ(runCli({"segment", folder / "one.png", "--spacing-um", "3.872,11.4,0", "--out", folder / "lines"}).status,
              0);
    const FloatArray lines = readNrrd(folder / "lines/layers.nrrd");
    ASSERT_EQ(lines.header.shape, (std::vector{6, 1, 512}));
    const Layers truth = readLayers(visit / "true-layers.nrrd", scan);
    EXPECT_NEAR(lines.values[100], truth[Boundary::Ilm](0, 100), 1);
    EXPECT_NEAR(lines.values[4 * 512 + 400], truth[Boundary::Orpe](0, 400), 1);
    EXPECT_GT(readNrrd(folder / "lines/confidence.nrrd").values[100], 0.9);
}

TEST_F(LayerCommands, TrainLayersFineTunesOnATableAndRefusesAnotherScansLines) {
    const auto fineTune = [&](const std::string& layers) {
        std::ofstream(folder / "corrected.csv") << "Scan;Layers\r\nSIM-16-1\\OS-000m\\scan.vol;" << layers << "\r\n";
        return runCli(
            {"train-layers", "--corrected", folder / "corrected.csv", "--steps", "2", "--out", folder / "model"});
    };
    const Outcome mixedUp = fineTune("SIM-16-1/OD-000m/true-layers.nrrd");
    EXPECT_EQ(mixedUp.status, 1);
    EXPECT_THAT(mixedUp.errors, HasSubstr("another scan"));
    ASSERT_EQ(fineTune("SIM-16-1/OS-000m/true-layers.nrrd").status, 0);
    EXPECT_EQ(
        runCli({"segment", visit / "scan.vol", "--layer-model", folder / "model", "--out", folder / "lines"}).status,
        0);
}

} // namespace
} // namespace retinacast::test
