#include "tasks/Refit.h"

#include "archive/Files.h"
#include "cohort/ApprovedEyes.h"
#include "progression/PopulationFit.h"
#include "progression/Prognosis.h"

namespace retinacast {

Population refitPopulation(const Archive& archive, const Models& models, const Progress& progress) {
    storage::requireWritable(archive);
    std::vector<PatientRecord> records = archive.patients();
    std::erase_if(records, [](const PatientRecord& record) { return record.simulated || record.visits < 2; });
    std::vector<PatientAreas> patients;
    const double each = 0.9 / std::max(1.0, static_cast<double>(records.size()));
    for (double from = 0; const PatientRecord& record : records) {
        const auto [right, left] = approvedEyesOf(archive, record.key, models, progress.part(from, from + each));
        const auto areasIn = [](const Progression& eye) {
            const Measure measure = leadingMeasureOf(eye);
            return hasOpenScaleConflict(eye, measure) ? AreaSeries() : areasOf(eye, measure);
        };
        patients.push_back({areasIn(right.progression), areasIn(left.progression)});
        from += each;
    }
    const Population fitted = fitPopulation(std::move(patients), {}, progress.part(0.9, 1));
    storePopulation(archive, fitted);
    return fitted;
}

} // namespace retinacast
