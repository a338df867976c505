#pragma once

#include "workflow/History.h"

namespace retinacast {

struct BatchListener {
    std::function<void(const VisitRecord&)> analysed = {};
    std::function<void(const VisitRecord&, const InputError&)> failed = {};
};

/// Completes and saves, one by one, each visit that these models have not analysed, so a later call takes up where this
/// one stopped. It goes on past a visit that fails, and ends by surveying those patients.
/// Throws ArchiveFailure and Cancelled, and InputError for a model.
void analyseNewVisits(const Archive& archive, const Models& models, const BatchListener& listener = {},
                      const Progress& progress = {}, std::optional<PatientKey> only = {});

/// Reads the patient's history. Where the archive can be written, it analyses their new visits first and surveys them.
PatientHistory analysedHistoryOf(const Archive& archive, PatientKey patient, const Models& models,
                                 const Progress& progress = {}, const PatientHistory* earlier = nullptr,
                                 LatestScans scans = LatestScans::Kept);

} // namespace retinacast
