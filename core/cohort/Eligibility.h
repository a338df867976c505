#pragma once

#include "cohort/EyeTable.h"

namespace retinacast {

enum class Eligible { Yes, Borderline, No };

std::string_view nameOf(Eligible eligible); ///< eligible, borderline or not-eligible

/// Why a criterion is not plainly met. The first two rule an eye out.
enum class EntryCause { TooLow, TooHigh, GradingError, EstimatedScale, LowerBound, Old, Missing };

struct EntryFinding {
    Criterion criterion = Criterion::Area;
    EntryCause cause = EntryCause::Missing;
    std::optional<double> value = {};

    bool operator==(const EntryFinding&) const = default;
};

struct Eligibility {
    Eligible verdict = Eligible::Yes;
    std::vector<EntryFinding> findings = {}; ///< those that decide the verdict
    bool approved = true;                    ///< no unapproved outline was judged
};

/// Each figure stands for the range of values that it leaves open. An eye is eligible when all ranges lie within the
/// limits, and not when one lies outside.
Eligibility eligibilityOf(const EyeRow& row, const EntryCriteria& criteria, const EyeTable& table);

QString titleOf(Eligible eligible);
QString reasonsText(const Eligibility& eligibility);

/// Such as "area:grading-error age:missing". It holds no figure.
std::string reasonCodesOf(const Eligibility& eligibility);

} // namespace retinacast
