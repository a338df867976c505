#pragma once

#include "progression/MadeVisits.h"
#include "report/PatientReport.h"
#include "support/Folders.h"
#include "support/Program.h"

namespace retinacast::test {

using SharedHistory = std::shared_ptr<const PatientHistory>;

inline std::string reportTextOf(const SharedHistory& history, const PatientReportOptions& options = {}) {
    const ScratchFolder folder;
    writePdf(folder / "report.pdf", PatientReport(history, options).pdf());
    return textOfPdf(folder / "report.pdf");
}

inline std::string firstPageOf(const std::string& text) {
    return text.substr(0, text.find('\f'));
}

/// A right eye with these visits, which are in no archive.
inline SharedHistory madeHistory(const std::vector<VisitViews>& visits, const std::vector<Placed>& placed = {},
                                 Patient patient = {"7"}) {
    PatientHistory history;
    history.patient.patient = std::move(patient);
    history.patient.pseudonym = "0123456789abcdef";
    EyeHistory& eye = history.eyes.emplace_back();
    eye.eye = Eye::Right;
    eye.progression = madeProgression(visits, placed);
    eye.prognosis = prognosisOf(eye.progression, nullptr, {});
    for (const VisitViews& views : visits) {
        VisitSummary& visit = eye.visits.emplace_back();
        visit.record.date = (views.faf ? views.faf : views.oct)->acquisition.acquired->date;
        visit.faf = FafMeasurements();
    }
    return std::make_shared<const PatientHistory>(std::move(history));
}

} // namespace retinacast::test
