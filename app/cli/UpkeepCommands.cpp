#include "cli/ArchiveOptions.h"
#include "cli/SharedOptions.h"
#include "cli/Terminal.h"
#include "tasks/Analyse.h"
#include "tasks/Survey.h"
#include "workflow/Models.h"
#include "workflow/Stages.h"
#include "workflow/StoredVisit.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

namespace fs = std::filesystem;

struct Batch {
    fs::path folder;
    std::vector<fs::path> ensembles;
    std::optional<fs::path> layerModel;
    std::optional<fs::path> fafModel;
    ThresholdsOption thresholds;
    DeviceOption device;

    void describe(Options& options) {
        addArchiveOption(options, folder);
        addEnsembleFiles(options, ensembles);
        options.add("--layer-model", layerModel, "A layer model in place of the bundled one").shownAs("FILE");
        addFafModelFile(options, fafModel);
        thresholds.describe(options, "Records this least darkness of DDAF and QDAF, in percent, for every eye of the "
                                     "archive; 0,0 switches it off");
        device.describe(options);
    }

    void run() const {
        const std::optional<DarknessThresholds> protocol = thresholds.value();
        const Archive archive = Archive::open(folder);
        if (protocol) {
            for (const PatientRecord& patient : archive.patients()) {
                for (const VisitRecord& visit : archive.visits(patient.key)) {
                    archive.setProtocol(visit.key, *protocol);
                }
            }
        }
        const Models models(device.device(), ensembles, layerModel, fafModel);
        ProgressLine line("Analysing");
        int failures = 0;
        const auto analysed = [&](const VisitRecord& visit) {
            line.wipe();
            if (visit.concerns.contains(Concern::UnknownScale)) {
                warn(Message("%1: A series has no scale, and is not measured until `scale` gives it one.",
                             titleOf(visit)));
            }
            if (visit.concerns.contains(Concern::FafNotGraded)) {
                warn(Message("%1: %2", titleOf(visit),
                             storedLesion(archive.work(visit.key).parts.at(Part::Lesion)).basis.refusal.value()));
            }
            if (visit.concerns.contains(Concern::ScanNotMeasured)) {
                const StoredVisit stored(archive, visit.key, models, StoredVisit::Purpose::Measuring);
                warn(Message(
                    "%1: %2", titleOf(visit),
                    stored.analysis().measurements()->withheld.value_or(explanationOf(Concern::ScanNotMeasured))));
            }
            if (!areasIn(visit.values).empty() || !visit.concerns.contains(Concern::UnknownScale)) {
                std::cout << "Analysed " << titleOf(visit) << '\n' << std::flush;
            }
        };
        const auto failed = [&](const VisitRecord& visit, const InputError& error) {
            line.wipe();
            warn(Message("%1: %2", titleOf(visit), error));
            ++failures;
        };
        analyseNewVisits(archive, models, {analysed, failed}, line.progress().part(0, 0.9));
        surveyPatients(archive, patientsToSurvey(archive), models, line.progress().part(0.9, 1));
        if (failures > 0) {
            throw InputError(folder,
                             Message("has visits that could not be analysed (%1), for the causes above.", failures));
        }
    }
};

struct Verify {
    fs::path folder;

    void describe(Options& options) { addArchiveOption(options, folder); }

    void run() const {
        ProgressLine line("Verifying");
        const Verification found = Archive::open(folder).verify(line.progress());
        line.wipe();
        for (const Message& problem : found.problems) {
            std::cout << withoutControls(problem.text()) << '\n';
        }
        if (!found.problems.empty()) {
            throw InputError(
                folder, Message("is damaged (problems found: %1). %2", found.problems.size(), found.problems.front()));
        }
        std::cout << std::format("The database and all stored files ({}) are sound.\n", found.files);
    }
};

/// The copy is made all the same, but a script must not take it for complete.
void refuseIfLacking(ProgressLine& line, const fs::path& copy, const std::vector<Message>& lacking) {
    line.wipe();
    for (const Message& problem : lacking) {
        warn(problem);
    }
    if (!lacking.empty()) {
        throw InputError(copy, Message("holds all but the files named above (%1). Importing their originals again "
                                       "repairs an archive.",
                                       lacking.size()));
    }
}

struct Backup {
    fs::path folder;
    fs::path out;

    void describe(Options& options) {
        addArchiveOption(options, folder);
        options.add("--out", out, "A new or empty folder for the copy, or an empty database's address")
            .required()
            .shownAs("DIR");
    }

    void run() const {
        ProgressLine line("Copying");
        refuseIfLacking(line, out, Archive::open(folder).backup(out, line.progress()));
    }
};

struct Restore {
    fs::path backup;
    fs::path folder;

    void describe(Options& options) {
        options.add("BACKUP", backup, "The folder that `backup` made").required();
        options.add("--archive", folder, "A new or empty folder for the archive, or an empty database's address")
            .required()
            .shownAs("DIR");
    }

    void run() const {
        ProgressLine line("Copying");
        refuseIfLacking(line, folder, Archive::restore(backup, folder, Archive::systemUser(), line.progress()));
    }
};

} // namespace

void addUpkeepCommands(CommandLine& commands) {
    commands.add<Batch>("batch", "Analyse everything new in an archive");
    commands.add<Verify>("verify", "Check an archive's database, and each of its files against its hash");
    commands.add<Backup>("backup", "Copy an archive, even while it is in use");
    commands.add<Restore>("restore", "Make an archive from a backup");
}

} // namespace retinacast
