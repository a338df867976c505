#pragma once

#include "archive/Archive.h"
#include "lesions/FafCarrying.h"
#include "progression/Placement.h"
#include "workflow/Analysis.h"

namespace retinacast {

/// The graded FAF of an eye's visit before the present one. All but `record` is in the present FAF's pixels.
struct PreviousVisit {
    VisitRecord record;
    Placed placed;
    GreyImage picture; ///< only centred and scaled when it is not placed
    Value ddaf;        ///< as measured on its own picture
    bool estimated = false;

    // Empty when it is not placed.
    EarlierOutline outline = {};
    Mask judged = {};
    FafMarks marks = {};
};

/// The earlier visits of the eye with a FAF that can be graded, the latest first.
std::vector<VisitRecord> visitsBefore(const VisitRecord& present, std::span<const VisitRecord> visitsOfPatient);

/// Takes the first of `earlier`, passing over pictures that the last survey left out as long as there is another.
/// Registers it to the present FAF, and keeps that match. A lesion that nobody has proposed yet is proposed in memory.
/// Throws InputError and Cancelled.
PreviousVisit previousVisitOf(const Archive& archive, std::span<const VisitRecord> earlier, const VisitRecord& present,
                              const Analysis& analysis, const Models& models, const Progress& progress = {});

/// The lesion that begins from a placed visit's outline and blocking lines. `present` must be complete.
FafLesion carriedLesion(const PreviousVisit& previous, const FafAnalysis& present);

/// How the DDAF differs from a placed visit's, where both pictures can be judged.
struct ChangeSince {
    Mask gained;
    double gainedMm2 = 0;
    double lostMm2 = 0;

    /// What the program proposes as DDAF and a carried outline lacks. Once rightly removed, it may be atrophy by now.
    Mask heldBack = {};
    double heldBackMm2 = 0;
};

ChangeSince changeSince(const PreviousVisit& previous, const FafAnalysis& present);

} // namespace retinacast
