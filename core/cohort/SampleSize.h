#pragma once

#include "cohort/EyeTable.h"

namespace retinacast {

/// Two arms of one size, one eye a patient, and evenly spaced visits.
struct TrialDesign {
    double slowing = 0.25; ///< the share by which treatment lowers the growth of the area's root
    int months = 24;
    int visits = 5; ///< with the first
    double power = 0.8;
};

/// For a two-sided test at 5 % of the arms' mean slopes. Throws InputError for a design that is none.
int patientsPerArm(const Population& population, const TrialDesign& design);

/// Fitted to these eyes' approved areas up to their first treatment. Throws InputError when they are too few or out
/// of date, and Cancelled.
Population populationOfEyes(EyeRows rows, Measure measure, const Progress& progress = {});

/// Translated sentences: the size, then what it rests on and how it was worked out.
QStringList sampleSizeText(const Population& population, Measure measure, const TrialDesign& design);

} // namespace retinacast
