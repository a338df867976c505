#include "trial/TrialWords.h"

#include <format>
#include <ranges>

namespace retinacast {
namespace {

double toThousandths(double value) {
    return std::round(value * 1000) / 1000 + 0.0;
}

Message listed(const std::vector<Message>& items) {
    return std::ranges::fold_left_first(
               items, [](const Message& list, const Message& item) { return Message("%1, %2", list, item); })
        .value_or(Message("-"));
}

/// The ICC never comes without the differences: it can be near 1 while two graders differ by a year's growth.
Message figuresOf(const std::optional<Agreement>& agreement) {
    if (!agreement) {
        return Message("Figures need at least %1 pairs.", fewestPairsForAgreement);
    }
    const std::optional<Icc>& icc = agreement->icc;
    return Message("Bias %1 mm, limits of agreement %2 to %3 mm, repeatability %4 mm. %5",
                   toThousandths(agreement->bias), toThousandths(agreement->lowLimit),
                   toThousandths(agreement->highLimit), toThousandths(agreement->repeatability),
                   icc ? Message("ICC %1 (95 % interval %2 to %3).", toThousandths(icc->value), toThousandths(icc->low),
                                 toThousandths(icc->high))
                       : Message("These pairs give no ICC."));
}

} // namespace

std::string caseCode(const std::string& patientCode, CaseKey key) {
    return std::format("{}/{}", patientCode, std::to_underlying(key));
}

Message wordsOn(TaskState state) {
    const std::array words{Message("Not begun"), Message("Begun"), Message("Signed"), Message("Changed since signed")};
    return words.at(std::to_underlying(state));
}

Message standingOf(const TrialCase& read) {
    switch (read.state) {
    case CaseState::Reading:
        return Message("Being read");
    case CaseState::Disputed:
        return Message("Awaits adjudication");
    case CaseState::Withdrawn:
        return Message("Withdrawn: moved, rescaled, replaced or rejected");
    case CaseState::Agreed:
        return read.countingReading(0)->values.empty() ? Message("Ungradable") : Message("Mean of both readings");
    case CaseState::Adjudicated:
        break;
    }
    const TrialReading& third = *read.countingReading(2);
    if (third.values.empty()) {
        return Message("Adjudicated as ungradable");
    }
    for (const TrialReading* reading : {read.countingReading(0), read.countingReading(1)}) {
        if (reading->hash == third.hash && reading->values == third.values) {
            return Message("Adjudicated: the reading of %1", reading->grader);
        }
    }
    return Message("Adjudicated: a third outline");
}

Message meaningOf(bool isAdjudication, bool isUngradable) {
    if (isUngradable) {
        return isAdjudication ? Message("I compared both readings, and find the picture ungradable.")
                              : Message("I read this picture independently, and find it ungradable.");
    }
    return isAdjudication ? Message("I compared both readings, and this outline is my decision.")
                          : Message("I read this picture independently, and this outline is my reading.");
}

Message figuresOf(const TrialReading& reading) {
    std::vector<Message> areas;
    for (const auto& [measure, value] : reading.values) {
        const double mm2 = toThousandths(value.number);
        areas.push_back(Message("%1 %2 mm²", factsOf(measure).title(),
                                value.lowerBound ? Message("≥ %1", mm2) : Message("%1", mm2)));
    }
    return areas.empty() ? Message("ungradable (%1)", reading.ungradable) : listed(areas);
}

Message signatureOf(const TrialReading& reading) {
    constexpr std::size_t shownDigits = 8;
    const Message signature(
        "Signed by %1 at %2 UTC: \"%3\" Outline %4: %5.",
        reading.isVerified ? Message("%1", reading.grader) : Message("%1 (name unverified)", reading.grader),
        std::format("{:%F %T}", reading.signedAt.value()), meaningOf(reading.isAdjudication, reading.values.empty()),
        reading.hash.substr(0, shownDigits), figuresOf(reading));
    return reading.reason.empty() ? signature : Message("%1 Reason for the change: %2", signature, reading.reason);
}

std::vector<Message> summaryOf(const TrialResults& results) {
    const TrialPlan& plan = results.trial.plan;
    std::vector<Message> graders;
    std::vector<Message> measures;
    std::ranges::transform(plan.graders, std::back_inserter(graders),
                           [](const std::string& name) { return Message("%1", name); });
    std::ranges::transform(plan.measures, std::back_inserter(measures),
                           [](Measure measure) { return factsOf(measure).title(); });
    std::vector sentences{
        results.trial.isOpen ? Message("The trial %1 is open.", plan.name)
                             : Message("The trial %1 is closed.", plan.name),
        Message("Graders: %1. Adjudicator: %2. Measures: %3.", listed(graders), plan.adjudicator, listed(measures)),
        Message("Readings are adjudicated when they differ by more than %1 % and more than %2 mm².", plan.limitPercent,
                plan.limitMm2),
        Message("Patients: %1. Cases being read: %2; agreed: %3; awaiting adjudication: %4; adjudicated: %5; "
                "withdrawn: %6.",
                results.trial.patients, results.count(CaseState::Reading), results.count(CaseState::Agreed),
                results.count(CaseState::Disputed), results.count(CaseState::Adjudicated),
                results.count(CaseState::Withdrawn))};
    if (!std::ranges::all_of(results.cases | std::views::transform(&TrialCase::readings) | std::views::join,
                             &TrialReading::isVerified)) {
        sentences.push_back(Message("Readings were signed in a folder, so the names are unverified."));
    }
    if (std::ranges::any_of(results.cases, &TrialCase::isSimulated)) {
        sentences.push_back(Message("These figures include simulated eyes."));
    }
    return sentences;
}

Message headingOf(const MeasureAgreement& agreement) {
    return Message("%1: %2 minus %3", factsOf(agreement.measure).title(), agreement.graders[0], agreement.graders[1]);
}

std::vector<Message> sentencesOn(const MeasureAgreement& agreement) {
    std::vector sentences{
        Message("Root of the area (pairs: %1). %2", agreement.rootsMm.size(), figuresOf(agreement.onRoots)),
        Message("Change of the root (eyes: %1). %2", agreement.changesMm.size(), figuresOf(agreement.onChanges))};
    if (const std::optional<double> dice = agreement.meanDice()) {
        sentences.push_back(Message("Dice (pairs: %1): mean %2, lowest %3.", agreement.dice.size(),
                                    toThousandths(*dice), toThousandths(std::ranges::min(agreement.dice))));
    }
    if (agreement.untouched > 0) {
        sentences.push_back(Message("Pairs in which both signed the proposal unchanged, and so agree exactly: %1.",
                                    agreement.untouched));
    }
    if (agreement.measuredByOne > 0) {
        sentences.push_back(
            Message("Cases left out because only one grader could measure them: %1.", agreement.measuredByOne));
    }
    if (agreement.isEstimated) {
        sentences.push_back(Message("Some scales are nominal, so the lengths are estimates."));
    }
    if (agreement.isSimulated) {
        sentences.push_back(Message("These figures include simulated eyes."));
    }
    return sentences;
}

} // namespace retinacast
