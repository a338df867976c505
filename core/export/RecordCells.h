#pragma once

#include "workflow/History.h"

#include <nlohmann/json_fwd.hpp>

// The clinical record in the export's tables.
namespace retinacast {

/// A de-identified export has no variants, no notes and no rare age.
bool isExported(const Observation& entry, bool deidentified);

/// Completes a row of record.csv that has its patient and eye. De-identified, it gets no free text and no date.
void addRecordCells(nlohmann::ordered_json& row, const PatientHistory& history, const Observation& entry,
                    bool deidentified);

} // namespace retinacast
