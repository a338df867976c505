#pragma once

#include "cohort/EyeColumns.h"

namespace retinacast {

/// The rows as a JSON array, with the columns of eyes.csv. De-identified, they come in the order of the patients'
/// keys, which says nothing of their names.
std::string eyesJson(EyeRows rows, const JudgedTable& table, bool deidentified);

/// Publishes eyes.csv in `folder`, and logs the export for each patient in it. Throws InputError.
void exportEyes(const Archive& archive, EyeRows rows, const JudgedTable& table, bool deidentified,
                const std::filesystem::path& folder);

} // namespace retinacast
