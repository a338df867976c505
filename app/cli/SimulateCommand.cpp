#include "base/WholeFile.h"
#include "cli/SharedOptions.h"
#include "cli/Terminal.h"
#include "export/Publication.h"
#include "formats/Nrrd.h"
#include "formats/Pictures.h"
#include "formats/VolWriter.h"
#include "registration/RegistrationFiles.h"
#include "simulation/SimulatedFundus.h"

#include <format>
#include <set>

namespace retinacast {
namespace {

constexpr int maskSize = 512;
constexpr int mostPatients = 99'999;

struct Simulate {
    int patients = 1;
    std::uint64_t seed = 1;
    std::vector<int> months{0, 6, 12};
    std::string scans = "all";
    RasterProtocol protocol;
    std::filesystem::path out;

    void describe(Options& options) {
        options.add("--patients", patients, "Each has two eyes").within(1, mostPatients);
        options.add("--seed", seed, "Cohorts of different seeds share no patient").within(0, UINT32_MAX);
        options.add("--months", months, "The visits, in months after the first").list().within(0, 120);
        options.add("--scans", scans, "The visits that get pictures; the others get masks only")
            .oneOf({"all", "first"});
        options.add("--ascans", protocol.ascans, "A-scans per B-scan").within(128, 2048);
        options.add("--bscans", protocol.bscans, "B-scans per volume").within(2, 512);
        addOutFolder(options, out);
    }

    /// Writes one visit's files and returns its row of cohort.csv.
    std::string writeVisit(const std::filesystem::path& root, const SimulatedEye& eye, int month, bool scanned) const {
        const Acquisition acquisition = simulatedAcquisition(eye.patientSeed, eye.side, month);
        const std::string visit = std::format("{}/{}-{:03}m/", acquisition.patient.id, nameOf(eye.side), month);
        const std::filesystem::path folder = root / visit;
        std::filesystem::create_directories(folder);
        writeMaskPng(folder / "true-atrophy.png", trueAtrophy(eye, month, protocol, maskSize, maskSize), true);
        writeMaskPng(folder / "graded-atrophy.png", gradedAtrophy(eye, month, protocol, maskSize, maskSize), true);
        if (scanned) {
            SimulatedVisit simulated = scanEye(eye, month, protocol);
            addLocalizer(simulated.scan, eye, month, protocol);
            writeVol(folder / "scan.vol", simulated.scan);
            writeLayers(folder / "true-layers.nrrd", simulated.truth.layers, simulated.scan, simulated.truth.fovea);
            const SimulatedFaf faf = photographFaf(eye, month);
            writeFundusPng(folder / "faf.png", faf.fundus);
            writeMaskPng(folder / "true-faf-atrophy.png", faf.atrophy, true);
            streamWhole(folder / "true-registration.json", [&](std::ostream& stream) {
                stream << trueTransformJson(trueFafToEnFace(faf, eye, protocol));
            });
        }
        return std::format("{},{},{},{},{},{}\n", acquisition.patient.id, nameOf(eye.side),
                           iso8601(acquisition.acquired->date), scanned ? visit + "scan.vol" : "",
                           visit + "graded-atrophy.png", scanned ? visit + "faf.png" : "");
    }

    void run() const {
        const std::set<int> visits(months.begin(), months.end());
        Publication folder(out);
        ProgressLine line("Simulating");
        const Progress progress = line.progress();
        std::string table = "patient,eye,date,scan,atrophy,faf\n";
        for (int patient = 0; patient < patients; ++patient) {
            for (const Eye side : {Eye::Right, Eye::Left}) {
                const SimulatedEye eye =
                    drawStargardtEye(patientSeedOf(static_cast<std::uint32_t>(seed), patient), side);
                for (const int month : visits) {
                    table += writeVisit(folder.path(), eye, month, scans == "all" || month == *visits.begin());
                }
            }
            progress.report((patient + 1.0) / patients);
        }
        streamWhole(folder / "cohort.csv", [&](std::ostream& stream) { stream << table; });
        folder.commit();
    }
};

} // namespace

void addSimulateCommand(CommandLine& commands) {
    commands.add<Simulate>("simulate", "Make up a cohort of patients with Stargardt disease");
}

} // namespace retinacast
