#pragma once

#include "archive/Archive.h"
#include "workflow/Analysis.h"

// A simulated patient with Stargardt disease, the same each time.
namespace retinacast {

/// The right eye's first scan and FAF. It has no lines yet.
Analysis exampleAnalysis(const Progress& progress = {});

/// Adds three yearly visits of each eye.
std::vector<Imported> addExamplePatient(const Archive& archive, const Progress& progress = {});

} // namespace retinacast
