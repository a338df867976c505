#pragma once

#include "progression/Prognosis.h"
#include "report/Page.h"
#include "workflow/Analysis.h"

namespace retinacast {

/// Writes the one-page PDF of an analysis that has its lines, whole or not at all. Stale forecasts are left out.
/// Needs a QGuiApplication but no display, and may run on any thread. Throws InputError.
void writeReport(const Analysis& analysis, const Prognosed& prognosis, const std::filesystem::path& file, Paper paper);

} // namespace retinacast
