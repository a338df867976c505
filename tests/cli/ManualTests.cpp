#include "formats/Pictures.h"
#include "formats/VolWriter.h"
#include "formats/files/HeidelbergFiles.h"
#include "registration/RegistrationFiles.h"
#include "simulation/SimulatedFundus.h"
#include "support/Folders.h"
#include "support/Program.h"

#include <gmock/gmock.h>

#include <format>
#include <fstream>

namespace retinacast::test {
namespace {

/// The files that the examples name.
void makeExampleFiles() {
    constexpr RasterProtocol raster{.bscans = 9, .ascans = 128};
    const SimulatedEye eye = drawStargardtEye(4, Eye::Right);
    Scan scan = scanEye(eye, 0, raster).scan;
    addLocalizer(scan, eye, 0, raster);
    SimulatedFaf faf = photographFaf(eye, 0, {384});
    scan.acquisition.patient = faf.fundus.acquisition.patient = {"4711", "", {}};
    for (const char* folder : {"pictures", "exports", "study"}) {
        std::filesystem::create_directory(folder);
    }
    for (const std::filesystem::path folder : {".", "exports"}) {
        writeVol(folder / "scan.vol", scan);
        writeFundusPng(folder / "faf.png", faf.fundus);
    }
    for (int number = 0; const BScan& bscan : scan.bscans) {
        writePng(std::format("pictures/{}.png", ++number), bscan.grey);
    }
    writePng("bscan.png", scan.bscan(4).grey);
    writePng("first-faf.png", faf.fundus.grey);
    const GreyImage later = photographFaf(eye, 12, {384}).fundus.grey;
    writePng("later-faf.png", later);
    writePng("study/4712_2024-05-06_OD_BAF.png", later);
    Mask lesion(384, 384);
    std::ranges::fill(lesion.row(190).subspan(180, 20), 1);
    writeMaskPng("grades.png", lesion);
    std::vector<Landmark> pairs;
    for (const Point at : {Point{120, 110}, Point{270, 130}, Point{250, 280}, Point{130, 260}}) {
        pairs.push_back({trueFafToEnFace(faf, eye, raster)(at), at});
    }
    writeLandmarks("pairs.csv", pairs);
    E2eRecords records = e2eVolume(superiorFirst());
    records.push_back(e2ePatient(1, "T-1", "Test"));
    save("./export.e2e", e2eFile(records));
}

TEST(Manual, EveryCommandRunsInTheOrderOfThePagesAndOverwritesNoOthersResult) {
    const ScratchFolder scratch;
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(scratch.path());
    makeExampleFiles();
    int commands = 0;
    for (const char* page : {"README.md", "docs/command-line.md"}) {
        std::ifstream text(std::filesystem::path(RETINACAST_MANUAL) / page);
        for (std::string line; std::getline(text, line);) {
            if (!line.starts_with("    retinacast-cli ")) {
                continue;
            }
            std::istringstream typed(line.substr(0, line.find(" #")));
            std::vector<std::filesystem::path> words;
            for (std::string word; typed >> std::quoted(word);) {
                EXPECT_FALSE(!words.empty() && words.back() == "--out" && std::filesystem::exists(word)) << line;
                words.emplace_back(word);
            }
            const Outcome outcome = runCli({words.begin() + 1, words.end()});
            EXPECT_EQ(outcome.status, 0) << line << '\n' << outcome.errors;
            ++commands;
        }
    }
    EXPECT_GE(commands, 20);
    std::filesystem::current_path(before);
}

} // namespace
} // namespace retinacast::test
