#pragma once

#include "archive/Archive.h"
#include "archive/Surveys.h"
#include "progression/Progression.h"
#include "workflow/Models.h"

namespace retinacast {

/// A patient's visits, with findings that say which series are left out now. Where the survey is outdated, that takes
/// their history. Writes nothing.
std::vector<SurveyedVisit> checkedVisitsOf(const Archive& archive, PatientKey patient, const Models& models,
                                           const Progress& progress = {});

/// One eye over its approved visits alone.
struct ApprovedEye {
    std::vector<VisitKey> visits; ///< in step with the progression's
    Progression progression;
};

/// The right eye and the left; either may have no visit. Writes nothing. A visit that cannot be
/// opened is left out. Throws Cancelled.
std::array<ApprovedEye, 2> approvedEyesOf(const Archive& archive, PatientKey patient, const Models& models,
                                          const Progress& progress = {});

/// The same from the patient's checkedVisitsOf.
std::array<ApprovedEye, 2> approvedEyesOf(const Archive& archive, std::span<const SurveyedVisit> checked,
                                          const Models& models, const Progress& progress = {});

} // namespace retinacast
