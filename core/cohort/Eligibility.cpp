#include "cohort/Eligibility.h"

#include "archive/Acuity.h"
#include "eye/Days.h"
#include "wording/Wording.h"

#include <QCoreApplication>

#include <format>
#include <numbers>

namespace retinacast {
namespace {

struct EntryWording {
    Q_DECLARE_TR_FUNCTIONS(EntryWording)
};

constexpr double acuityErrorLogMar = 0.1; // one line of the chart
constexpr double nominalScaleError = 0.1; // of a length
constexpr int daysUntilOld = 366;

/// A figure, and ever wider ranges that it may stand for, each with the cause of its width.
struct OpenFigure {
    std::optional<double> value;
    std::vector<std::pair<Range, EntryCause>> ranges;

    void widen(Range to, EntryCause cause) { ranges.emplace_back(to, cause); }
    void openUpwards(EntryCause cause) { widen({widest().low, HUGE_VAL}, cause); }
    Range widest() const { return ranges.back().first; }
};

OpenFigure unknownFigure() {
    return {{}, {{{-HUGE_VAL, HUGE_VAL}, EntryCause::Missing}}};
}

OpenFigure figureWithin(double value, double error) {
    return {value, {{{value - error, value + error}, EntryCause::GradingError}}};
}

/// An area errs in its root, and a diameter as that of a disc with such an error.
OpenFigure sizeFigureOf(const EntryLesion& lesion, Criterion criterion, const Population& population) {
    const bool isTotal = criterion == Criterion::Area;
    const double lengthMm = isTotal ? std::sqrt(lesion.area.mm2.number) : lesion.largestDiameterMm;
    const double errorMm = noiseRootMm(population) * (isTotal ? 1 : 2 * std::numbers::inv_sqrtpi);
    const auto rangeOf = [&](double share) {
        const auto sized = [&](double mm) { return std::pow(std::max(0.0, mm), isTotal ? 2 : 1); };
        return Range{sized((lengthMm - errorMm) * (1 - share)), sized((lengthMm + errorMm) * (1 + share))};
    };
    OpenFigure figure{isTotal ? lesion.area.mm2.number : lengthMm, {{rangeOf(0), EntryCause::GradingError}}};
    if (lesion.area.mm2.marks.estimated) {
        figure.widen(rangeOf(nominalScaleError), EntryCause::EstimatedScale);
    }
    return figure;
}

OpenFigure lesionFigureOf(const EyeRow& row, Criterion criterion, const EyeTable& table) {
    const bool isCount = criterion == Criterion::Lesions;
    if (!row.figures || !row.figures->ddaf || row.figures->ddaf->isInDoubt) {
        return unknownFigure();
    }
    const EntryLesion& lesion = *row.figures->ddaf;
    OpenFigure figure = isCount ? figureWithin(lesion.foci, 0) : sizeFigureOf(lesion, criterion, table.population);
    const bool isCut = lesion.area.mm2.marks.lowerBound;
    if (isCut || daysBetween(lesion.area.date, table.today) > daysUntilOld) {
        // Atrophy never shrinks, but foci can join.
        figure.widen({isCount ? std::min(1, lesion.foci) : figure.widest().low, HUGE_VAL},
                     isCut ? EntryCause::LowerBound : EntryCause::Old);
    }
    return figure;
}

OpenFigure acuityFigureOf(const EyeRow& row, std::chrono::sys_days today) {
    const std::optional<Observation> acuity = row.patient->clinical.latestAcuity(row.eye);
    if (!acuity) {
        return unknownFigure();
    }
    if (!acuity->number) { // light perception, or none
        return {{}, {{{std::nextafter(handMovementsLogMar, HUGE_VAL), HUGE_VAL}, EntryCause::LowerBound}}};
    }
    OpenFigure figure = figureWithin(*acuity->number, acuityErrorLogMar - 1e-9); // a whole line from a limit is clear
    if (daysBetween(acuity->date.value(), today) > daysUntilOld) {
        figure.openUpwards(EntryCause::Old);
    }
    return figure;
}

OpenFigure openFigureOf(const EyeRow& row, Criterion criterion, const EyeTable& table) {
    if (criterion == Criterion::Age) {
        const std::optional<int> years = row.ageYears(table.today);
        return years ? figureWithin(*years, 0) : unknownFigure();
    }
    if (criterion == Criterion::Variants) {
        // A record need not be complete, and has a homozygous variant once.
        const auto count = static_cast<double>(row.patient->clinical.all(ObservationKind::Variant).size());
        return count > 0 ? OpenFigure{count, {{{count, HUGE_VAL}, EntryCause::LowerBound}}} : unknownFigure();
    }
    return criterion == Criterion::Acuity ? acuityFigureOf(row, table.today) : lesionFigureOf(row, criterion, table);
}

/// Nothing when the limits are met.
std::optional<EntryCause> causeOf(const OpenFigure& figure, const EntryLimits& limits) {
    const Range allowed{limits.least.value_or(-HUGE_VAL), limits.most.value_or(HUGE_VAL)};
    if (figure.widest().high < allowed.low || figure.widest().low > allowed.high) {
        return figure.widest().high < allowed.low ? EntryCause::TooLow : EntryCause::TooHigh;
    }
    for (const auto& [range, cause] : figure.ranges) {
        const bool isWithin = range.low >= allowed.low && range.high <= allowed.high;
        const bool isOutside = range.high < allowed.low || range.low > allowed.high;
        if (!isWithin && !isOutside) {
            return cause;
        }
    }
    return std::nullopt;
}

bool rulesOut(const EntryFinding& finding) {
    return finding.cause <= EntryCause::TooHigh;
}

} // namespace

std::string_view nameOf(Eligible eligible) {
    constexpr std::array<std::string_view, 3> names{"eligible", "borderline", "not-eligible"};
    return names.at(std::to_underlying(eligible));
}

Eligibility eligibilityOf(const EyeRow& row, const EntryCriteria& criteria, const EyeTable& table) {
    Eligibility result;
    for (const auto& [criterion, limits] : criteria.limits) {
        const OpenFigure figure = openFigureOf(row, criterion, table);
        if (const std::optional<EntryCause> cause = causeOf(figure, limits)) {
            result.findings.push_back({criterion, *cause, figure.value});
        }
        if (criterion <= Criterion::Diameter && figure.value) {
            result.approved = row.figures->ddaf->area.mm2.marks.approved;
        }
    }
    if (std::ranges::any_of(result.findings, rulesOut)) {
        std::erase_if(result.findings, std::not_fn(rulesOut));
        result.verdict = Eligible::No;
    } else if (!result.findings.empty()) {
        result.verdict = Eligible::Borderline;
    }
    return result;
}

QString titleOf(Eligible eligible) {
    const std::array titles{EntryWording::tr("Eligible"), EntryWording::tr("Borderline"),
                            EntryWording::tr("Not eligible")};
    return titles.at(std::to_underlying(eligible));
}

QString reasonsText(const Eligibility& eligibility) {
    const std::array causes{EntryWording::tr("below the limit"),
                            EntryWording::tr("above the limit"),
                            EntryWording::tr("within grading error of a limit"),
                            EntryWording::tr("too near a limit for an estimated scale"),
                            EntryWording::tr("only a lower bound"),
                            EntryWording::tr("measured over a year ago"),
                            EntryWording::tr("not known")};
    QStringList reasons;
    for (const auto& [criterion, cause, value] : eligibility.findings) {
        const bool isWhole =
            criterion != Criterion::Area && criterion != Criterion::Diameter && criterion != Criterion::Acuity;
        const QString& why = causes.at(std::to_underlying(cause));
        reasons << QStringLiteral("%1: %2").arg(
            translated(titleOf(criterion)),
            value ? QStringLiteral("%1, %2").arg(decimalText(*value, isWhole ? 0 : 2), why) : why);
    }
    return reasons.join(QStringLiteral("; "));
}

std::string reasonCodesOf(const Eligibility& eligibility) {
    constexpr std::array causes{"too-low",     "too-high", "grading-error", "estimated-scale",
                                "lower-bound", "old",      "missing"};
    std::string codes;
    for (const EntryFinding& finding : eligibility.findings) {
        codes += std::format("{}{}:{}", codes.empty() ? "" : " ", nameOf(finding.criterion),
                             causes.at(std::to_underlying(finding.cause)));
    }
    return codes;
}

} // namespace retinacast
