#pragma once

#include "forecast/Example.h"
#include "forecast/Forecaster.h"
#include "forecast/Shapes.h"
#include "forecast/Statistics.h"

#include <map>

namespace retinacast {

/// docs/training.md defines each. A Dice is missing where its true region is empty, so that eyes without atrophy or
/// without growth do not count as successes.
enum class Score { SoftDice, Dice, Accuracy, GrowthDice, AreaErrorMm2, AbsoluteAreaErrorMm2 };

inline constexpr std::array allScores{Score::SoftDice,   Score::Dice,         Score::Accuracy,
                                      Score::GrowthDice, Score::AreaErrorMm2, Score::AbsoluteAreaErrorMm2};

std::string_view nameOf(Score score); ///< softDice, dice, accuracy, growthDice, areaErrorMm2 or absoluteAreaErrorMm2

template <class T>
struct PerScore : std::array<T, allScores.size()> {
    T& operator[](Score score) { return this->data()[std::to_underlying(score)]; }
    const T& operator[](Score score) const { return this->data()[std::to_underlying(score)]; }
};

/// Where the example's scan has data and both of its visits were graded.
Mask scoredPixels(const Example& example);

/// The scores of a probability over the scanned area against the example's outcome, on those pixels.
PerScore<double> scoresOf(const Map& probability, const Example& example);

/// The baseline lesion after this many months of uniform growth, as 0 or 1.
Map guessOf(const Example& example, int months);

// The names of the methods that are scored, besides each member ("mean") and its activation ("mean-activation").
inline constexpr std::string_view ensembleMethod = "ensemble";
inline constexpr std::string_view withoutLesionMethod = "ensemble-without-faf-lesion";
inline constexpr std::string_view noChangeMethod = "no-change";
inline constexpr std::string_view uniformGrowthMethod = "uniform-growth";
inline constexpr std::string_view prognosisMethod = "prognosis";

struct MethodScores {
    std::string name;
    std::map<std::string, std::vector<PerScore<double>>> byPatient;
    PerScore<Estimate> medians;
};

/// Whether two methods differ in a score. Each patient whom both were scored on gives one pair, the mean of their eyes
/// and visits.
struct Comparison {
    double medianDifference = missing; ///< the first method minus the second
    SignedRankTest test;
};

Comparison compare(const MethodScores& first, const MethodScores& second, Score score);

/// The pixels with a probability in one tenth of the range.
struct CalibrationBin {
    double pixels = 0;
    double probabilitySum = 0;
    double atrophic = 0;
};

struct Evaluation {
    DataOrigin testedOn = DataOrigin::Simulation;
    CohortSize size;
    int examples = 0;
    int unfamiliar = 0; ///< scored like the others, though `analyze` would withhold their forecast
    std::vector<MethodScores> methods;

    // Of the ensemble.
    std::array<CalibrationBin, 10> calibration; ///< within 0.5 mm outside the baseline lesion, where growth happens
    std::optional<Range> rootAreaErrorMm;       ///< none for fewer than ten patients with a forecast lesion
    Kept holes;
    Kept satellites;
    std::vector<double> falseAreasMm2; ///< what it forecast for each eye that stayed without atrophy

    bool has(std::string_view name) const { return std::ranges::contains(methods, name, &MethodScores::name); }
    const MethodScores& method(std::string_view name) const;

    /// The mean distance between a bin's probability and its share of atrophic pixels.
    double calibrationError() const;
};

/// Scores a model, each of its members, both simple guesses and the prognosis. The caller keeps training patients out
/// of `examples`.
Evaluation evaluate(const Forecaster& model, const Examples& examples, const Progress& progress = {});

/// Neither names a patient.
std::string evaluationJson(const Evaluation& evaluation);
std::string cardWithScores(const std::string& cardJson, const Evaluation& evaluation);

/// The chief scores as lines of plain text, for a terminal.
std::string evaluationTable(const Evaluation& evaluation);

} // namespace retinacast
