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
        addLayerFile(options, layerModel);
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

} // namespace

void addBatchCommand(CommandLine& commands) {
    commands.add<Batch>("batch", "Analyse everything new in an archive");
}

} // namespace retinacast
