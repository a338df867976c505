#include "forecast/Evaluation.h"

#include "forecast/Suitability.h"
#include "image/MaskEdges.h"
#include "image/Pixelwise.h"

namespace retinacast {
namespace {

constexpr double calibrationRimMm = 0.5;
constexpr double smallestGradedMm2 = 0.012; // a spot 125 µm across
constexpr std::size_t fewestPatientsForRange = 10;

/// The sums of a Dice coefficient, 2 Σpg / (Σp² + Σg²).
struct Overlap {
    double both = 0;
    double forecast = 0;
    double truth = 0;

    void add(double p, double g) {
        both += p * g;
        forecast += p * p;
        truth += g;
    }
    double dice() const { return truth > 0 ? 2 * both / (forecast + truth) : missing; }
};

std::vector<double> valuesOf(const std::vector<PerScore<double>>& scores, Score kind) {
    std::vector<double> values(scores.size());
    std::ranges::transform(scores, values.begin(), [&](const PerScore<double>& all) { return all[kind]; });
    return values;
}

class Scorer {
public:
    explicit Scorer(const Examples& examples) {
        m_evaluation.testedOn = originOf(examples);
        m_evaluation.size = sizeOf(examples);
        m_evaluation.examples = static_cast<int>(examples.size());
    }

    void add(const Example& example, Forecast forecast) {
        const NetworkFrame& frame = example.maps.frame;
        drawOutlines({&forecast, 1});
        m_evaluation.unfamiliar += whyUnfamiliar(forecast.card, example.maps) ? 1 : 0;
        const PerScore<double> scores = score(ensembleMethod, forecast.probability, example);
        const Mask scored = scoredPixels(example);
        const Mask truth = where(mostlySet(example.outcome), scored, std::logical_and());
        const Mask outline = where(forecast.mask, scored, std::logical_and());
        const double areaMm2 = countSet(outline) * frame.scannedPixelMm2();
        if (areaMm2 > 0) {
            m_rootErrorsMm.push_back(std::sqrt(countSet(truth) * frame.scannedPixelMm2()) - std::sqrt(areaMm2));
            m_patientsWithLesion.insert(example.patient);
        }
        if (std::isnan(scores[Score::Dice])) {
            m_evaluation.falseAreasMm2.push_back(areaMm2);
        }
        addCalibration(forecast.probability, example, scored);
        const auto leastPixels = static_cast<int>(std::ceil(smallestGradedMm2 / frame.scannedPixelMm2()));
        m_evaluation.holes += holesKept(truth, outline, leastPixels);
        m_evaluation.satellites += satellitesKept(truth, outline, leastPixels);

        if (forecast.card.hasLesionMember()) {
            drawOutlines({&forecast, 1}, {.switchedOff = {std::string(lesionMember)}});
            score(withoutLesionMethod, forecast.probability, example);
        }
        score(noChangeMethod, guessOf(example, 0), example);
        score(uniformGrowthMethod, guessOf(example, forecast.card.months), example);
        if (!example.prognosis.empty()) {
            score(prognosisMethod, example.prognosis, example);
        }
        for (MemberOutput member : forecast.members) {
            score(member.name, memberProbability(forecast, member), example);
            member.background = Map(framePixels, framePixels); // leaves the sigmoid of the atrophy activation
            score(member.name + "-activation", memberProbability(forecast, member), example);
        }
    }

    Evaluation finish() {
        for (MethodScores& method : m_evaluation.methods) {
            for (const Score kind : allScores) {
                Groups groups;
                for (const auto& [patient, scores] : method.byPatient) {
                    groups.push_back(valuesOf(scores, kind));
                }
                method.medians[kind] = bootstrapMedian(groups);
            }
        }
        if (m_patientsWithLesion.size() >= fewestPatientsForRange) {
            m_evaluation.rootAreaErrorMm = {quantileOf(m_rootErrorsMm, 0.05), quantileOf(m_rootErrorsMm, 0.95)};
        }
        return std::move(m_evaluation);
    }

private:
    PerScore<double> score(std::string_view name, const Map& probability, const Example& example) {
        std::vector<MethodScores>& methods = m_evaluation.methods;
        auto method = std::ranges::find(methods, name, &MethodScores::name);
        if (method == methods.end()) {
            method = methods.emplace(methods.end());
            method->name = name;
        }
        return method->byPatient[example.patient].emplace_back(scoresOf(probability, example));
    }

    void addCalibration(const Map& probability, const Example& example, const Mask& scored) {
        const Map near = grownUniformly(example.baseline, example.maps.frame.scannedPixelSize(), calibrationRimMm);
        for (std::size_t pixel = 0; pixel < probability.values().size(); ++pixel) {
            const float p = probability.values()[pixel];
            if (scored.values()[pixel] != 0 && near.values()[pixel] >= 0.5F &&
                example.baseline.values()[pixel] < 0.5F) {
                CalibrationBin& bin = m_evaluation.calibration.at(static_cast<std::size_t>(std::min(10 * p, 9.0F)));
                ++bin.pixels;
                bin.probabilitySum += p;
                bin.atrophic += example.outcome.values()[pixel] >= 0.5F ? 1 : 0;
            }
        }
    }

    std::set<std::string> m_patientsWithLesion;
    std::vector<double> m_rootErrorsMm;
    Evaluation m_evaluation;
};

double meanOf(const std::vector<double>& values) {
    double sum = 0;
    double count = 0;
    for (const double value : values) {
        if (!std::isnan(value)) {
            sum += value;
            ++count;
        }
    }
    return count > 0 ? sum / count : missing;
}

} // namespace

std::string_view nameOf(Score score) {
    constexpr PerScore<std::string_view> names{
        {"softDice", "dice", "accuracy", "growthDice", "areaErrorMm2", "absoluteAreaErrorMm2"}};
    return names[score];
}

Mask scoredPixels(const Example& example) {
    const Mask graded = knownIn(combined(example.baseline, example.outcome, std::plus()));
    return where(graded, example.maps.known, std::logical_and());
}

Map guessOf(const Example& example, int months) {
    const double growthMm = uniformGrowthMmPerYear * months / 12;
    const PixelSize pixel = example.maps.frame.scannedPixelSize();
    return asMap(mostlySet(months > 0 ? grownUniformly(example.baseline, pixel, growthMm) : example.baseline));
}

PerScore<double> scoresOf(const Map& probability, const Example& example) {
    const Mask scored = scoredPixels(example);
    Overlap soft;
    Overlap whole;
    Overlap growth;
    double pixels = 0;
    for (std::size_t pixel = 0; pixel < probability.values().size(); ++pixel) {
        if (scored.values()[pixel] == 0) {
            continue;
        }
        const double truth = example.outcome.values()[pixel] >= 0.5F ? 1 : 0;
        const double forecast = probability.values()[pixel] > 0.5F ? 1 : 0;
        soft.add(probability.values()[pixel], truth);
        whole.add(forecast, truth);
        if (example.baseline.values()[pixel] < 0.5F) {
            growth.add(forecast, truth);
        }
        ++pixels;
    }
    const double wrong = whole.forecast + whole.truth - 2 * whole.both;
    const double errorMm2 = (whole.forecast - whole.truth) * example.maps.frame.scannedPixelMm2();
    return {{soft.dice(), whole.dice(), 1 - wrong / pixels, growth.dice(), errorMm2, std::abs(errorMm2)}};
}

Comparison compare(const MethodScores& first, const MethodScores& second, Score score) {
    std::vector<double> differences;
    for (const auto& [patient, scores] : first.byPatient) {
        if (const auto other = second.byPatient.find(patient); other != second.byPatient.end()) {
            differences.push_back(meanOf(valuesOf(scores, score)) - meanOf(valuesOf(other->second, score)));
        }
    }
    return {quantileOf(differences, 0.5), signedRankTest(differences)};
}

const MethodScores& Evaluation::method(std::string_view name) const {
    return methods.at(
        static_cast<std::size_t>(std::ranges::find(methods, name, &MethodScores::name) - methods.begin()));
}

double Evaluation::calibrationError() const {
    double pixels = 0;
    double distance = 0;
    for (const CalibrationBin& bin : calibration) {
        pixels += bin.pixels;
        distance += std::abs(bin.probabilitySum - bin.atrophic);
    }
    return pixels > 0 ? distance / pixels : missing;
}

Evaluation evaluate(const Forecaster& model, const Examples& examples, const Progress& progress) {
    Scorer scorer(examples);
    for (double done = 0; const Example* example : examples) {
        scorer.add(*example, model.activate(example->maps, &example->baseline));
        progress.report(++done / static_cast<double>(examples.size()));
    }
    return scorer.finish();
}

} // namespace retinacast
