#include "tasks/CohortFigures.h"

#include "tasks/Analyse.h"

namespace retinacast {

RememberedFigures updateFigures(const Archive& archive, std::span<const PatientKey> patients, const Models& models,
                                const Progress& progress, std::optional<std::chrono::seconds> enough) {
    const auto began = std::chrono::steady_clock::now();
    RememberedFigures figures;
    const double each = 1 / std::max(1.0, static_cast<double>(patients.size()));
    for (double from = 0; const PatientKey patient : patients) {
        try {
            figures[patient] = stampedFiguresOf(analysedHistoryOf(
                archive, patient, models, progress.part(from, from + each), nullptr, LatestScans::LeftOut));
        } catch (const EditConflict&) {
            progress.report(from); // they were deleted or moved meanwhile
        }
        if (enough && std::chrono::steady_clock::now() - began >= *enough) {
            break;
        }
        from += each;
    }
    return figures;
}

} // namespace retinacast
