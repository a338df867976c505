#include "forecast/Evaluation.h"

#include <nlohmann/json.hpp>

#include <format>

namespace retinacast {
namespace {

using Json = nlohmann::ordered_json; // it writes NaN as null

std::vector<std::string_view> rivalsIn(const Evaluation& evaluation) {
    std::vector rivals{noChangeMethod, uniformGrowthMethod, prognosisMethod};
    std::erase_if(rivals, [&](std::string_view name) { return !evaluation.has(name); });
    return rivals;
}

Json asJson(const Evaluation& evaluation) {
    Json json{{"testedOn", nameOf(evaluation.testedOn)},
              {"patients", evaluation.size.patients},
              {"eyes", evaluation.size.eyes},
              {"pairs", evaluation.examples},
              {"unfamiliarPairs", evaluation.unfamiliar}};
    for (const MethodScores& method : evaluation.methods) {
        for (const Score score : allScores) {
            const Estimate& estimate = method.medians[score];
            json["methods"][method.name][nameOf(score)] = {
                {"median", estimate.median}, {"low", estimate.low}, {"high", estimate.high}};
        }
    }
    for (const std::string_view guess : rivalsIn(evaluation)) {
        for (const Score score : {Score::Dice, Score::GrowthDice, Score::AbsoluteAreaErrorMm2}) {
            const Comparison result = compare(evaluation.method(ensembleMethod), evaluation.method(guess), score);
            json["ensembleAgainst"][guess][nameOf(score)] = {
                {"medianDifference", result.medianDifference}, {"patients", result.test.pairs}, {"p", result.test.p}};
        }
    }
    json["calibration"]["error"] = evaluation.calibrationError();
    for (const CalibrationBin& bin : evaluation.calibration) {
        json["calibration"]["bins"].push_back({{"pixels", std::llround(bin.pixels)},
                                               {"probability", bin.probabilitySum / bin.pixels},
                                               {"atrophic", bin.atrophic / bin.pixels}});
    }
    const std::optional<Range>& range = evaluation.rootAreaErrorMm;
    json["rootAreaErrorMm"] = range ? Json{range->low, range->high} : Json();
    json["withoutAtrophy"] = {{"pairs", evaluation.falseAreasMm2.size()},
                              {"medianAreaMm2", quantileOf(evaluation.falseAreasMm2, 0.5)},
                              {"largestAreaMm2", quantileOf(evaluation.falseAreasMm2, 1)}};
    json["holes"] = {{"kept", evaluation.holes.kept}, {"all", evaluation.holes.all}};
    json["satellites"] = {{"kept", evaluation.satellites.kept}, {"all", evaluation.satellites.all}};
    return json;
}

std::string cell(const Estimate& estimate) {
    if (std::isnan(estimate.low)) {
        return std::isnan(estimate.median) ? "none" : std::format("{:.3f}", estimate.median);
    }
    return std::format("{:.3f} ({:.3f}-{:.3f})", estimate.median, estimate.low, estimate.high);
}

} // namespace

std::string evaluationJson(const Evaluation& evaluation) {
    return asJson(evaluation).dump(2) + '\n';
}

std::string cardWithScores(const std::string& cardJson, const Evaluation& evaluation) {
    Json card = Json::parse(cardJson);
    card["heldOut"] = asJson(evaluation);
    return card.dump();
}

std::string evaluationTable(const Evaluation& evaluation) {
    std::string text =
        std::format("Medians with 95 % intervals on {} {}eyes of {} held-out patients:\n", evaluation.size.eyes,
                    evaluation.testedOn == DataOrigin::Simulation ? "simulated " : "", evaluation.size.patients);
    const auto addRow = [&](std::string_view name, std::string_view dice, std::string_view growth,
                            std::string_view area) {
        text += std::format("  {:29}{:22}{:22}{}\n", name, dice, growth, area);
    };
    addRow("", "Dice", "growth Dice", "absolute area error, mm²");
    for (const MethodScores& method : evaluation.methods) {
        if (method.name.starts_with(ensembleMethod) || std::ranges::contains(rivalsIn(evaluation), method.name)) {
            addRow(method.name, cell(method.medians[Score::Dice]), cell(method.medians[Score::GrowthDice]),
                   cell(method.medians[Score::AbsoluteAreaErrorMm2]));
        }
    }
    for (const std::string_view guess : rivalsIn(evaluation)) {
        const Comparison result =
            compare(evaluation.method(ensembleMethod), evaluation.method(guess), Score::GrowthDice);
        if (!std::isnan(result.test.p)) {
            text += std::format("  Growth Dice against {}: {:+.3f}, p = {:.2g}\n", guess, result.medianDifference,
                                result.test.p);
        }
    }
    if (evaluation.has(prognosisMethod)) {
        const Comparison result =
            compare(evaluation.method(ensembleMethod), evaluation.method(prognosisMethod), Score::AbsoluteAreaErrorMm2);
        text += std::format("  Absolute area error against prognosis: {:+.3f} mm², p = {:.2g}. To lead, it must be "
                            "lower with p < 0.05 on {} real patients.\n",
                            result.medianDifference, result.test.p, fewestPatientsToLead);
    }
    if (const std::vector<double>& areas = evaluation.falseAreasMm2; !areas.empty()) {
        text += std::format(
            "  Scans of eyes that stayed without atrophy: {}; median forecast {:.2f} mm², largest {:.2f}.\n",
            areas.size(), quantileOf(areas, 0.5), quantileOf(areas, 1));
    }
    return text + std::format("  Kept {} of {} holes and {} of {} satellites.\n", evaluation.holes.kept,
                              evaluation.holes.all, evaluation.satellites.kept, evaluation.satellites.all);
}

} // namespace retinacast
