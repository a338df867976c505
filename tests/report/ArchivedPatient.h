#pragma once

#include "progression/SimulatedAnalysis.h"
#include "support/Folders.h"
#include "workflow/History.h"
#include "workflow/Models.h"
#include "workflow/Stages.h"

namespace retinacast::test {

/// One visit of eyeWithSmallLesion.
struct PlannedVisit {
    int months = 0;
    Eye eye = Eye::Right;
    bool scan = true;
    bool faf = true;
    bool approved = false;
    bool nominal = false;
};

/// An archive with a simulated patient, whose scans get the simulator's true lines.
class ArchivedPatient {
public:
    explicit ArchivedPatient(Patient who = {"4711", "Erika Müller", std::chrono::year(1980) / 5 / 31})
        : patient(std::move(who)) {}

    VisitKey add(const PlannedVisit& plan) {
        const SimulatedEye eye = eyeWithSmallLesion(plan.eye);
        const ScaleSource scale = plan.nominal ? ScaleSource::Nominal : ScaleSource::Device;
        Imported imported;
        std::optional<Segmentation> lines;
        if (plan.scan) {
            SimulatedVisit visit = scanEye(eye, plan.months, smallRaster);
            addLocalizer(visit.scan, eye, plan.months, smallRaster);
            visit.scan.acquisition.patient = patient;
            visit.scan.scaleSource = scale;
            imported = archive.add(visit.scan);
            lines = std::move(visit.truth);
        }
        if (plan.faf) {
            Fundus faf = plainFafOf(eye, plan.months, {.pixels = 512}).fundus;
            faf.acquisition.patient = patient;
            faf.scaleSource = scale;
            imported = archive.add(faf);
        }
        key = imported.patient;
        StoredVisit stored(archive, imported.visit, models);
        Analysis analysis = lines ? stored.analysis().withSegmentation(*lines, Author::File) : stored.analysis();
        analysis = analysis.withFafCompleted(Models());
        stored.save(plan.approved ? withAllApproved(analysis) : analysis, models);
        return imported.visit;
    }

    std::shared_ptr<const PatientHistory> history() const {
        return std::make_shared<const PatientHistory>(historyOf(archive, key, models));
    }

    Patient patient;
    ScratchFolder folder;
    Archive archive = Archive::openOrCreate(folder / "archive", "grader7");
    std::filesystem::path ensemble = bundledModels() / "../../tests/forecast/pytorch-ensemble.safetensors";
    Models models{Device::Cpu, {ensemble}};
    PatientKey key{};
};

} // namespace retinacast::test
