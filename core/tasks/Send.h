#pragma once

#include "pacs/Studies.h"
#include "report/PatientReport.h"

// Sending a patient's results to a PACS. Everything here throws ExplainedError and Cancelled.
namespace retinacast {

/// Refuses early what `sendReport` would: a de-identified report, and an archive that cannot keep the log.
void requireSendable(const Archive& archive, const PatientReportOptions& options);

/// The patient's latest study of the eyes, or the one with this UID. It refuses one whose patient has another name or
/// birth date.
PacsStudy studyForReport(const PacsServer& server, const Patient& patient, const std::string& studyUid = {},
                         const Progress& progress = {});

/// Sentences on what the sender should know: figures that nobody approved, pictures in doubt, and a study that the
/// report does not cover.
std::vector<Message> cautionsOnSending(const PatientHistory& history, const PacsStudy& study);

/// Stores the PDF and the measurements in that study, unless they are the newest there, and logs it. Returns a
/// sentence on what it did. Needs a QGuiApplication.
Message sendReport(const PacsServer& server, const PacsStudy& study, const Archive& archive,
                   const std::shared_ptr<const PatientHistory>& history, const PatientReportOptions& options,
                   const Progress& progress = {});

} // namespace retinacast
