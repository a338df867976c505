#pragma once

#include "report/PatientReport.h"

namespace retinacast {

/// Both eyes with their pictures, charts and chief figures, the comment and the signature line.
void drawFirstPage(Page& page, const PatientHistory& history, const QString& patient,
                   const PatientReportOptions& options, const Calendar& calendar);

/// Otherwise the page refers to the last one for it.
bool fitsFirstPage(const QString& comment);

QString simulatedPatientText();

} // namespace retinacast
