#pragma once

#include "report/PatientReport.h"

// Each publishes PDFs and enters them in the archive's log. They need a QGuiApplication, and throw ExplainedError.
namespace retinacast {

void publishReport(const Archive& archive, const std::shared_ptr<const PatientHistory>& history,
                   const PatientReportOptions& options, const std::filesystem::path& file);

/// A report for each patient, under `fileName` or else their own. Visits that lack results are analysed first. Returns
/// sentences on what was left out. Throws Cancelled too.
std::vector<Message> publishReports(const Archive& archive, std::span<const PatientKey> patients, const Models& models,
                                    const PatientReportOptions& options, const std::filesystem::path& folder,
                                    const std::optional<std::filesystem::path>& fileName, const Progress& progress);

/// The single page on one scan, with the prognosis of its eye as the archive has it. Throws Cancelled too.
void publishScanReport(const Archive& archive, const VisitRecord& visit, const Analysis& analysis, const Models& models,
                       Paper paper, const std::filesystem::path& file, const Progress& progress);

} // namespace retinacast
