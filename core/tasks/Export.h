#pragma once

#include "report/PatientReport.h"

namespace retinacast {

struct ExportOptions {
    bool tables = true;
    bool arrays = false;
    bool dicom = false;               ///< cannot be de-identified, since it goes into the patient's study
    PatientReportOptions report = {}; ///< its `deidentified` holds for all that is written
};

/// Throws InputError for a de-identified report.
void requireIdentifiedForDicom(const PatientReportOptions& options);

/// Publishes the tables of all these patients, and a folder of arrays and DICOM objects for each; docs/report.md lists
/// the files. Visits that lack results are analysed first, and the export is logged. Needs a QGuiApplication. Returns
/// sentences on what was left out. Throws ExplainedError and Cancelled.
std::vector<Message> writeExport(const Archive& archive, std::span<const PatientKey> patients, const Models& models,
                                 const ExportOptions& options, const std::filesystem::path& folder,
                                 const Progress& progress = {});

/// With the patient's stored comment, unless another is given.
PatientReportOptions withCommentOf(const PatientHistory& history, PatientReportOptions options);

/// In the order in which they were added.
std::vector<PatientKey> allPatientsOf(const Archive& archive);

/// A sentence for each visit that is left out, or partly so. They have the patient's identifier.
std::vector<Message> warningsOn(const PatientHistory& history);

} // namespace retinacast
