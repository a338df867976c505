#pragma once

#include "archive/Trials.h"
#include "trial/Agreement.h"

namespace retinacast {

/// The mean of two readings that agree, or else the adjudicator's. Nothing for a case that is unfinished, withdrawn or
/// ungradable.
std::optional<Value> resultOf(const TrialCase& read, Measure measure);

/// How well one pair of graders agrees on one measure, before any adjudication.
struct MeasureAgreement {
    Measure measure{};
    std::array<std::string, 2> graders;
    std::vector<GradedPair> rootsMm;
    std::vector<GradedPair> changesMm; ///< of the root, from each eye's first visit that both measured to its last
    std::optional<Agreement> onRoots;
    std::optional<Agreement> onChanges;
    std::vector<double> dice; ///< where either outlined something
    int untouched = 0;        ///< pairs in which both signed the proposal as it was
    int measuredByOne = 0;    ///< and not by the other; these are in none of the figures
    bool isSimulated = false;
    bool isEstimated = false;

    std::optional<double> meanDice() const;
};

struct TrialResults {
    Trial trial;
    std::vector<TrialCase> cases;
    std::vector<MeasureAgreement> agreements;

    int count(CaseState state) const;
    int unfinished() const { return count(CaseState::Reading) + count(CaseState::Disputed); }
};

TrialResults resultsOf(const Archive& archive, TrialKey trial);

/// `cases` come by patient, eye and date.
std::vector<MeasureAgreement> agreementsIn(std::span<const TrialCase> cases, std::span<const Measure> measures);

/// Writes trial-results.csv, trial-readings.csv and trial-agreement.csv, and logs that.
void exportTrial(const Archive& archive, TrialKey trial, const std::filesystem::path& folder);

} // namespace retinacast
