#pragma once

#include "cohort/EyeTable.h"

namespace retinacast {

/// Analyses and surveys these patients, and so brings their rows in the table of all eyes up to date. It begins no
/// further patient once `enough` has passed. Returns their figures, which a read-only or full archive cannot keep.
/// Throws as analysedHistoryOf does.
RememberedFigures updateFigures(const Archive& archive, std::span<const PatientKey> patients, const Models& models,
                                const Progress& progress = {}, std::optional<std::chrono::seconds> enough = {});

} // namespace retinacast
