#pragma once

#include "archive/Desk.h"
#include "trial/TrialResults.h"

// What the window, the command line and the tables say about a trial.
namespace retinacast {

/// Such as "7F3A21/12": the patient's code and the case's number.
std::string caseCode(const std::string& patientCode, CaseKey key);

Message wordsOn(TaskState state);

/// How it stands, and for an adjudicated one which outline was taken.
Message standingOf(const TrialCase& read);

/// What signing means.
Message meaningOf(bool isAdjudication, bool isUngradable);

/// Name, time in UTC, meaning, figures, reasons and the outline's hash.
Message signatureOf(const TrialReading& reading);

/// Its areas, or why it has none.
Message figuresOf(const TrialReading& reading);

/// The plan and the progress, a sentence each.
std::vector<Message> summaryOf(const TrialResults& results);

Message headingOf(const MeasureAgreement& agreement);
std::vector<Message> sentencesOn(const MeasureAgreement& agreement);

} // namespace retinacast
