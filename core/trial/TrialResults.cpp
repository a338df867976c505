#include "trial/TrialResults.h"

#include <ranges>

namespace retinacast {
namespace {

std::optional<Value> valueIn(const TrialReading* reading, Measure measure) {
    return reading != nullptr && reading->values.contains(measure) ? std::optional(reading->values.at(measure))
                                                                   : std::nullopt;
}

/// Returns whether both graders measured it.
bool addPair(MeasureAgreement& agreement, const TrialCase& read) {
    const TrialReading* first = read.countingReading(0);
    const TrialReading* second = read.countingReading(1);
    if (read.state == CaseState::Withdrawn || first == nullptr || second == nullptr) {
        return false;
    }
    const Measure measure = agreement.measure;
    const std::optional<Value> one = valueIn(first, measure);
    const std::optional<Value> other = valueIn(second, measure);
    if (!one || !other) {
        agreement.measuredByOne += one || other ? 1 : 0;
        return false;
    }
    agreement.rootsMm.push_back(
        {std::sqrt(one->number), std::sqrt(other->number), std::to_underlying(read.patientKey)});
    if (const std::optional<double> dice = diceBetween(first->outlines()[measure], second->outlines()[measure])) {
        agreement.dice.push_back(*dice);
    }
    agreement.untouched += first->author == Author::Program && second->author == Author::Program ? 1 : 0;
    agreement.isSimulated |= read.isSimulated;
    agreement.isEstimated |= read.isEstimated;
    return true;
}

MeasureAgreement agreementOn(std::span<const TrialCase> cases, Measure measure,
                             const std::array<std::string, 2>& graders) {
    MeasureAgreement agreement;
    agreement.measure = measure;
    agreement.graders = graders;
    std::map<std::pair<PatientKey, Eye>, std::vector<GradedPair>> eyes;
    for (const TrialCase& read : cases) {
        if (read.graders == graders && addPair(agreement, read)) {
            eyes[{read.patientKey, read.eye}].push_back(agreement.rootsMm.back());
        }
    }
    for (const std::vector<GradedPair>& visits : eyes | std::views::values) {
        if (visits.size() > 1) {
            const GradedPair& from = visits.front();
            const GradedPair& to = visits.back();
            agreement.changesMm.push_back({to.first - from.first, to.second - from.second, to.patient});
        }
    }
    agreement.onRoots = agreementOf(agreement.rootsMm);
    agreement.onChanges = agreementOf(agreement.changesMm);
    return agreement;
}

} // namespace

std::optional<Value> resultOf(const TrialCase& read, Measure measure) {
    if (read.state == CaseState::Adjudicated) {
        return valueIn(read.countingReading(2), measure);
    }
    const std::optional<Value> first = valueIn(read.countingReading(0), measure);
    const std::optional<Value> second = valueIn(read.countingReading(1), measure);
    if (read.state != CaseState::Agreed || !first || !second) {
        return std::nullopt;
    }
    return Value{(first->number + second->number) / 2, first->lowerBound || second->lowerBound};
}

std::optional<double> MeasureAgreement::meanDice() const {
    return dice.empty()
               ? std::nullopt
               : std::optional(std::ranges::fold_left(dice, 0.0, std::plus()) / static_cast<double>(dice.size()));
}

int TrialResults::count(CaseState state) const {
    return static_cast<int>(std::ranges::count(cases, state, &TrialCase::state));
}

std::vector<MeasureAgreement> agreementsIn(std::span<const TrialCase> cases, std::span<const Measure> measures) {
    std::set<std::array<std::string, 2>> pairs;
    pairs.insert_range(cases | std::views::transform(&TrialCase::graders));
    std::vector<MeasureAgreement> agreements;
    for (const Measure measure : measures) {
        for (const auto& graders : pairs) {
            agreements.push_back(agreementOn(cases, measure, graders));
        }
    }
    return agreements;
}

TrialResults resultsOf(const Archive& archive, TrialKey trial) {
    const std::vector<Trial> trials = trialsOf(archive);
    const auto found = std::ranges::find(trials, trial, &Trial::key);
    if (found == trials.end()) {
        throw InputError(Message("The archive has no such trial."));
    }
    TrialResults results{*found, casesOf(archive, trial), {}};
    results.agreements = agreementsIn(results.cases, found->plan.measures);
    return results;
}

} // namespace retinacast
