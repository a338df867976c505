#pragma once

#include "archive/Work.h"
#include "progression/Views.h"
#include "workflow/Analysis.h"
#include "workflow/Models.h"

namespace retinacast {

/// How one part of an Analysis is stored, restored and approved. All else treats the parts alike.
struct Stage {
    /// Without its content and provenance. Nothing when there is nothing to store.
    std::optional<Work> (*summary)(const Analysis&);

    // These two need a summary.
    std::shared_ptr<const void> (*state)(const Analysis&); ///< unless null, the same address means the same content
    std::string (*content)(const Analysis&);

    Analysis (*restored)(const Analysis&, const Work&); ///< unapproved; unchanged where it cannot be opened
    Analysis (*approved)(const Analysis&, bool);        ///< as far as it can be

    std::map<Measure, Lesion> (*regions)(const Analysis&) = nullptr; ///< of the areas among its values
    std::filesystem::path (Models::*model)() const = nullptr;
};

const Stage& stageOf(Part part);

/// An analysis that has only its series so far, with these parts and those approvals whose figures still hold.
Analysis withStoredParts(Analysis analysis, const std::map<Part, Work>& parts);

Analysis withAllApproved(Analysis analysis, bool approved = true);

/// Without checking that its approval holds.
FafLesion storedLesion(const Work& work);

} // namespace retinacast
