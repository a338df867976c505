#pragma once

#include "archive/Archive.h"
#include "progression/Progression.h"
#include "workflow/Models.h"

namespace retinacast {

/// One eye over its approved visits alone.
struct ApprovedEye {
    std::vector<VisitKey> visits; ///< in step with the progression's
    Progression progression;
};

/// The right eye and the left; either may have no visit. Runs no network and writes nothing. A visit that cannot be
/// opened is left out. Throws Cancelled.
std::array<ApprovedEye, 2> approvedEyesOf(const Archive& archive, PatientKey patient, const Models& models,
                                          const Progress& progress = {});

} // namespace retinacast
