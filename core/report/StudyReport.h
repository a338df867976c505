#pragma once

#include "forecast/Study.h"
#include "report/Page.h"

namespace retinacast {

/// A page for each horizon, with plots of the scores, the tests and each member's score. Needs a QGuiApplication.
/// Throws InputError.
void writeStudyReport(const Study& study, const std::filesystem::path& file, Paper paper = Paper::A4);

} // namespace retinacast
