#pragma once

#include "report/PatientReport.h"

namespace retinacast {

/// The page for the consultation: each eye's conclusion, pictures and chart, then the comment and a line to sign.
void drawSheet(Page& page, const PatientHistory& history, const PatientReportOptions& options,
               const Calendar& calendar);

/// Otherwise the sheet refers to the last page for it.
bool fitsSheet(const QString& comment);

QString reportedPatientText(const PatientHistory& history, bool deidentified);
QString simulatedPatientText();

} // namespace retinacast
