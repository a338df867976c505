#pragma once

#include "archive/Archive.h"
#include "progression/Views.h"
#include "workflow/VisitSummary.h"

namespace retinacast {

/// All that a history needs of a finished visit. It is kept among the archive's derived results, since opening the scan
/// takes far longer.
struct MeasuredVisit {
    VisitSummary summary;
    VisitViews views;
    std::string inputsToKeep = {}; ///< empty when it is kept already, or must not be
};

/// Everything that a visit's summary and views depend on. `context` is EyeContext::inputsOfContext.
std::string inputsOfMeasuring(const VisitWork& visit, const std::string& context, const Models& models);

/// Nothing unless it was kept with these inputs. A picture whose vessels are asked for is read from the archive then,
/// which throws InputError if it is damaged or has changed meanwhile.
std::optional<MeasuredVisit> keptMeasured(const Archive& archive, const VisitRecord& visit, const std::string& inputs,
                                          const Models& models);

void keepMeasured(const Archive& archive, const MeasuredVisit& visit);

} // namespace retinacast
