#pragma once

#include "wording/TrendWording.h"

// What the sheet and the Progression step say beside the prognosis. All is translated plain text. With a calendar that
// tells no dates, nothing that a person typed is told either.
namespace retinacast {

/// Those of this eye or of both, earliest first, each with its number among all the patient's.
std::vector<std::pair<int, Observation>> numberedTreatments(const PatientHistory& history, Eye eye);

/// A line for each: its number, name and dates, and the measure's growth before and after it began.
QStringList treatmentLines(const PatientHistory& history, const EyeHistory& eye, Measure measure,
                           const Calendar& calendar);

/// The eye's latest acuity with its date; empty when none is recorded.
QString acuityLine(const PatientHistory& history, Eye eye, const Calendar& calendar);

/// The prognosis's warnings, and what limits the pictures that it rests on.
QStringList eyeWarningsOn(const EyeHistory& eye, const Calendar& calendar);

/// Those, then the visits that are left out and that no other eye's warnings tell, the latest first.
QStringList allWarningsOn(const PatientHistory& history, const EyeHistory& eye, const Calendar& calendar);

/// What a measure's key figures rest on.
QString smallPrintOn(const EyeHistory& eye, Measure measure, const Calendar& calendar);

QString sheetAbbreviations();
QString appendixAbbreviations(); ///< those that the sheet does not have

} // namespace retinacast
