#pragma once

#include "archive/Records.h"
#include "workflow/Analysis.h"

namespace retinacast {

/// What is said of a visit beside its areas.
struct VisitSummary {
    VisitRecord record;
    std::map<Part, Author> authors;          ///< of the parts that it has; a failed registration is none
    std::optional<double> fafToOctRmsUm;     ///< when the two are registered
    std::optional<FafMeasurements> faf = {}; ///< when its FAF is graded
    std::vector<Message> lesionCaveats = {}; ///< or why it is not
    std::optional<FoveaSource> foveaSource = {};
    std::optional<Thickness> thickness = {};
    std::optional<Message> whyScanIsWithheld = {};
    int doubtfulBScans = 0;
    std::string context = {}; ///< what it took from other visits, which can move a fovea without changing the record

    /// One that a person placed is approved with the lesion, and that of the visit's own scan with the lines.
    bool isFafsFoveaApproved() const {
        if (foveaSource == FoveaSource::Person) {
            return record.approvals.contains(Part::Lesion);
        }
        return foveaSource == FoveaSource::Scan && record.approvals.contains(Part::Lines) &&
               record.approvals.contains(Part::Registration);
    }
};

VisitSummary summaryOf(const Analysis& analysis, VisitRecord record);

} // namespace retinacast
