#pragma once

#include "report/PatientReport.h"
#include "state/Session.h"

namespace retinacast {

/// Asks what to export of this patient, or of all, and where to; then writes it into a new folder there. Needs an
/// archive.
void openExportDialog(Session& session, QWidget* window, std::optional<PatientKey> patient,
                      const PatientReportOptions& report = {});

/// A name there that no earlier export has.
std::filesystem::path newExportFolderIn(const std::filesystem::path& parent);

} // namespace retinacast
