#pragma once

#include "report/Page.h"
#include "workflow/Analysis.h"

namespace retinacast {

/// Writes one visit's masks, lines and maps as NRRD and PNG into an existing folder. No file names the patient or
/// has a date. Needs a QGuiApplication. Throws InputError.
void writeArrays(const Analysis& analysis, const std::filesystem::path& folder);

/// The lines, missing in the B-scans that a person has marked as ungradable.
Layers gradableLayers(const Segmentation& segmentation);

} // namespace retinacast
