#pragma once

#include "archive/Trials.h"

namespace retinacast {

class Models;

struct Enrolment {
    int newCases = 0;
    std::vector<Message> leftOut; ///< a sentence for each series that cannot be read
};

/// Begins a trial that is frozen to these models. Throws InputError for one that cannot be loaded.
Trial beginTrial(const Archive& archive, TrialPlan plan, const Models& models);

/// Adds these patients, and all visits that they or the trial's other patients have and the trial lacks.
Enrolment enrol(const Archive& archive, const Trial& trial, std::set<PatientKey> patients,
                const Progress& progress = {});

} // namespace retinacast
