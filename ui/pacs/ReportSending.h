#pragma once

#include "report/PatientReport.h"
#include "state/HistoryLoader.h"

namespace retinacast {

/// Finds the patient's study on the PACS, names it, and sends the report and the measurements if the user confirms.
void askToSendReport(Session& session, QWidget* window, const HistoryLoader::Shared& history,
                     const PatientReportOptions& options);

} // namespace retinacast
