#include "workflow/VisitSummary.h"

#include "layers/Doubt.h"
#include "workflow/FafResults.h"
#include "workflow/Stages.h"

namespace retinacast {

VisitSummary summaryOf(const Analysis& analysis, VisitRecord record) {
    VisitSummary summary;
    summary.record = std::move(record);
    for (const Part part : allParts) {
        if (const std::optional<Work> work = stageOf(part).summary(analysis); work && !work->failed) {
            summary.authors[part] = work->author;
        }
    }
    if (analysis.segmentation()) {
        summary.thickness = analysis.thickness();
        summary.whyScanIsWithheld = analysis.measurements()->withheld;
        summary.doubtfulBScans = static_cast<int>(rankByDoubt(*analysis.segmentation()).size());
    }
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    if (faf != nullptr && faf->measurements()) {
        summary.faf = *faf->measurements();
        summary.foveaSource = faf->foveaSource();
    }
    if (faf != nullptr) {
        summary.lesionCaveats = lesionCaveatsOf(*faf);
    }
    if (summary.authors.contains(Part::Registration)) {
        summary.fafToOctRmsUm = faf->registration()->rmsUm();
    }
    return summary;
}

} // namespace retinacast
