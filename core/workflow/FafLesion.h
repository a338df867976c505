#pragma once

#include "lesions/FafProposal.h"
#include "results/Part.h"
#include "workflow/Computed.h"

namespace retinacast {

/// What the rest of the eye says about one FAF. For a picture alone there is only the protocol.
struct FafContext {
    DarknessThresholds protocol;
    std::vector<int> overruled; ///< see overruledFoci
    std::optional<Point> fovea; ///< from the scan of another visit
};

/// What a proposal rests on. A correction keeps that of what it corrects, and an imported lesion has none.
struct LesionBasis {
    std::string model; ///< the SHA-256 of the FAF model; empty for a proposal from archive format 1
    DarknessThresholds thresholds;
    std::vector<int> overruled;
    Runs unseen;                    ///< where the picture is too dark to judge
    std::optional<Message> refusal; ///< why there are no grades

    /// The day of the visit from whose outline a person began.
    std::optional<std::chrono::year_month_day> carriedFrom = {};
};

/// A FAF's lesion, or the reason why it has none, or neither yet.
struct FafLesion {
    Computed<Grades> grades;
    Author source = Author::Program;
    LesionBasis basis;
    bool approved = false;
    FafMarks marks = {}; ///< they outlast any change of the grades, and are approved with them

    /// Nothing is proposed on a disc among the marks, which the reading must have too.
    static FafLesion proposed(const FafReading& reading, const FafContext& context, FafMarks marks = {});

    bool isDecided() const { return grades || basis.refusal; }

    /// Of the whole work; `source` is that of the grades.
    Author author() const { return marks.isEmpty() ? source : Author::Person; }

    /// Nobody has corrected, marked, replaced or approved it, so it follows the model and the context.
    bool isOpenProposal() const { return author() == Author::Program && !approved; }

    bool restsOn(const FafReading& reading, const FafContext& context) const;

    /// Lesions with the same method are outlined alike, and can enter one rate.
    std::string method() const;
};

} // namespace retinacast
