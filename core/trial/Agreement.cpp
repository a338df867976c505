#include "trial/Agreement.h"

#include <boost/math/distributions/fisher_f.hpp>

#include <map>
#include <random>

namespace retinacast {
namespace {

constexpr double deviationsFor95 = 1.96;

/// The two-way analysis of variance of n things by two graders.
struct MeanSquares {
    explicit MeanSquares(std::span<const GradedPair> pairs) : n(static_cast<double>(pairs.size())) {
        double mean = 0;
        for (const GradedPair& pair : pairs) {
            mean += pair.mean() / n;
            bias += pair.difference() / n;
        }
        for (const GradedPair& pair : pairs) {
            things += 2 * std::pow(pair.mean() - mean, 2) / (n - 1);
            error += std::pow(pair.difference() - bias, 2) / 2 / (n - 1);
        }
        graders = n * bias * bias / 2;
    }

    double icc() const { return (things - error) / (things + error + 2 * (graders - error) / n); }

    double n;
    double bias = 0;
    double things = 0;
    double graders = 0;
    double error = 0;
};

Icc iccByFormula(const MeanSquares& squares) {
    const auto [n, bias, things, graders, error] = squares;
    const double icc = squares.icc();
    const double ofGraders = 2 * icc / (n * (1 - icc)) * graders;
    const double ofError = (1 + 2 * icc * (n - 1) / (n * (1 - icc))) * error;
    const double freedom = std::pow(ofGraders + ofError, 2) / (ofGraders * ofGraders + ofError * ofError / (n - 1));
    const double below = quantile(boost::math::fisher_f(n - 1, freedom), 0.975);
    const double above = quantile(boost::math::fisher_f(freedom, n - 1), 0.975);
    const double rest = 2 * graders + (n - 2) * error;
    return {icc, n * (things - below * error) / (below * rest + n * things),
            n * (above * things - error) / (rest + n * above * things)};
}

Icc widenedByResampling(Icc icc, std::span<const GradedPair> pairs) {
    constexpr int resamples = 2000;
    std::map<std::int64_t, std::vector<GradedPair>> byPatient;
    for (const GradedPair& pair : pairs) {
        byPatient[pair.patient].push_back(pair);
    }
    if (byPatient.size() == pairs.size()) {
        return icc;
    }
    std::vector<const std::vector<GradedPair>*> patients;
    std::ranges::transform(byPatient, std::back_inserter(patients), [](const auto& entry) { return &entry.second; });
    std::mt19937 random(1); // the same readings give the same interval
    std::vector<double> values;
    for (int resample = 0; resample < resamples; ++resample) {
        std::vector<GradedPair> drawn;
        for (std::size_t count = 0; count < patients.size(); ++count) {
            drawn.append_range(*patients[random() % patients.size()]);
        }
        const double value = MeanSquares(drawn).icc();
        values.push_back(std::isfinite(value) ? value : 0);
    }
    std::ranges::sort(values);
    return {icc.value, std::min(icc.low, values[resamples / 40]),
            std::max(icc.high, values[resamples - 1 - resamples / 40])};
}

} // namespace

std::optional<Agreement> agreementOf(std::span<const GradedPair> pairs) {
    if (std::ssize(pairs) < fewestPairsForAgreement) {
        return std::nullopt;
    }
    const MeanSquares squares(pairs);
    const double reach = deviationsFor95 * std::sqrt(2 * squares.error);
    const double withinPair = (squares.graders + (squares.n - 1) * squares.error) / squares.n;
    Agreement agreement{squares.bias, squares.bias - reach, squares.bias + reach,
                        deviationsFor95 * std::sqrt(2 * withinPair), std::nullopt};
    if (const double icc = squares.icc(); icc > 0 && icc < 1 && squares.things > squares.error) {
        agreement.icc = widenedByResampling(iccByFormula(squares), pairs);
        agreement.icc->low = std::max(agreement.icc->low, -1.0);
    }
    return agreement;
}

std::optional<double> diceBetween(const Mask& first, const Mask& second) {
    if (first.rows() != second.rows() || first.columns() != second.columns()) {
        return std::nullopt;
    }
    double shared = 0;
    double sum = 0;
    for (std::size_t index = 0; index < first.values().size(); ++index) {
        shared += first.values()[index] * second.values()[index];
        sum += first.values()[index] + second.values()[index];
    }
    return sum > 0 ? std::optional(2 * shared / sum) : std::nullopt;
}

} // namespace retinacast
