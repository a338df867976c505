#include "layers/Tracing.h"

#include "layers/ShortestPath.h"

namespace retinacast {
namespace {

struct LineStyle {
    StepCost step;
    int toleranceRows; ///< probability this near the line counts towards its confidence
    double smoothness; ///< in columns
};

// Bruch's membrane is by far the smoothest. The ILM can be steep but never breaks. The lines between
// them climb drusen and drop where their band ends.
constexpr PerBoundary<LineStyle> styles{{{{{0.1F, 40}, 3, 0.5},
                                          {{0.08F, 8}, 3, 0},
                                          {{0.08F, 8}, 3, 0},
                                          {{0.08F, 8}, 3, 0},
                                          {{0.8F, 30}, 3, 1.5},
                                          {{0.25F, 30}, 9, 3}}}};

/// No single column can outvote its neighbours by more than this.
constexpr float largestCost = 11;
constexpr float forbidden = 1e4;

Map costOf(const Evidence& evidence, Boundary boundary, const Profile& expected) {
    Map cost = evidence.logProbability[boundary];
    for (int column = 0; column < cost.rows(); ++column) {
        const float trust = 0.05F + 0.95F * evidence.visible[boundary][column];
        for (float& value : cost.row(column)) {
            value = trust * std::min(-value, largestCost);
        }
        if (expected.empty() || std::isnan(expected[column])) {
            continue;
        }
        // Enough to settle a close call, too little to overrule what the B-scan plainly shows.
        const auto toleranceRows = static_cast<float>(styles[boundary].toleranceRows);
        for (int row = 0; float& value : cost.row(column)) {
            const float off = (static_cast<float>(row++) - expected[column]) / toleranceRows;
            value += std::min(off * off, 3.0F);
        }
    }
    return cost;
}

void keepBetween(Map& cost, const Profile& above, const Profile& below) {
    for (int column = 0; column < cost.rows(); ++column) {
        const float top = above.empty() ? 0 : above[column] - 1;
        const float bottom = below.empty() ? static_cast<float>(cost.columns()) : below[column] + 1;
        for (int row = 0; float& value : cost.row(column)) {
            const auto depth = static_cast<float>(row++);
            value += depth < top || depth > bottom ? largestCost : 0;
        }
    }
}

struct Peak {
    float mass = 0;
    float row = 0;
};

Peak peakAround(std::span<const float> logProbability, int centre, int reach) {
    constexpr float pathWeight = 1e-3F; // where the network sees nothing, the path stands
    Peak peak{0, pathWeight * static_cast<float>(centre)};
    const int last = std::min(centre + reach, static_cast<int>(logProbability.size()) - 1);
    for (int row = std::max(centre - reach, 0); row <= last; ++row) {
        const float probability = std::exp(logProbability[row]);
        peak.mass += probability;
        peak.row += probability * static_cast<float>(row);
    }
    peak.row /= peak.mass + pathWeight;
    return peak;
}

Profile refined(const Evidence& evidence, Boundary boundary, const std::vector<int>& path) {
    Profile rows;
    for (int column = 0; const int row : path) {
        rows.push_back(peakAround(evidence.logProbability[boundary].row(column++), row, 3).row);
    }
    return smoothed(rows, styles[boundary].smoothness);
}

Profile confidenceOf(const Evidence& evidence, Boundary boundary, const Profile& rows) {
    Profile confidence;
    for (int column = 0; const float row : rows) {
        const Peak peak = peakAround(evidence.logProbability[boundary].row(column), static_cast<int>(std::lround(row)),
                                     styles[boundary].toleranceRows);
        confidence.push_back(peak.mass * evidence.visible[boundary][column++]);
    }
    confidence = smoothed(confidence, 1);
    for (float& value : confidence) {
        value = std::clamp(value, 0.0F, 1.0F);
    }
    return confidence;
}

/// The line where it can be seen, and `elsewhere` where it cannot: an unseen line must not confine the others.
Profile whereVisible(const Evidence& evidence, const Trace& trace, Boundary boundary, float elsewhere) {
    Profile rows = trace.rows[boundary];
    for (int column = 0; float& row : rows) {
        row = evidence.visible[boundary][column++] >= 0.5F ? row : elsewhere;
    }
    return rows;
}

} // namespace

Profile smoothed(const Profile& profile, double deviation) {
    const int size = static_cast<int>(profile.size());
    const int reach = std::min(static_cast<int>(std::ceil(2.5 * deviation)), size - 1);
    if (reach <= 0) {
        return profile;
    }
    // A straight line fitted with Gaussian weights, which is the plain mean except near the ends.
    Profile result(size);
    for (int centre = 0; centre < size; ++centre) {
        double total = 0, offsets = 0, squares = 0, values = 0, products = 0;
        for (int at = std::max(centre - reach, 0); at <= std::min(centre + reach, size - 1); ++at) {
            const double offset = at - centre;
            const double weight = std::exp(-0.5 * offset * offset / (deviation * deviation));
            total += weight;
            offsets += weight * offset;
            squares += weight * offset * offset;
            values += weight * profile[at];
            products += weight * offset * profile[at];
        }
        result[centre] =
            static_cast<float>((squares * values - offsets * products) / (total * squares - offsets * offsets));
    }
    return result;
}

Trace traceLines(const Evidence& evidence, const Expectation& expected) {
    using enum Boundary;
    const Profile level(evidence.ezPresence.size(), 0);
    const std::vector<int> rough = shortestPath(costOf(evidence, Orpe, expected[Orpe]), {0.1F, 30}, level);
    const Profile guide = smoothed(Profile(rough.begin(), rough.end()), 5);

    Trace trace;
    const auto follow = [&](Boundary boundary, const Profile& above, const Profile& below) {
        Map cost = costOf(evidence, boundary, expected[boundary]);
        keepBetween(cost, above, below);
        trace.rows[boundary] = refined(evidence, boundary, shortestPath(cost, styles[boundary].step, guide));
        trace.confidence[boundary] = confidenceOf(evidence, boundary, trace.rows[boundary]);
    };
    const auto floorOf = [&](Boundary boundary) { return whereVisible(evidence, trace, boundary, forbidden); };
    const auto roofOf = [&](Boundary boundary) { return whereVisible(evidence, trace, boundary, 0); };
    follow(Orpe, {}, {});
    follow(Cs, roofOf(Orpe), {});
    follow(Ilm, {}, floorOf(Orpe));
    follow(Irpe, roofOf(Ilm), floorOf(Orpe));
    follow(Ez, roofOf(Ilm), floorOf(Irpe));
    follow(Elm, roofOf(Ilm), floorOf(Ez));
    return trace;
}

Profile traceThrough(const Evidence& evidence, Boundary boundary, const Profile& pins, const Profile& guide) {
    // A person says that the network is wrong here, so its second choices get a better hearing.
    Map cost = transformed(evidence.logProbability[boundary], [](float value) { return std::log1p(-value); });
    for (int column = 0; const float pin : pins) {
        if (!std::isnan(pin)) {
            std::ranges::fill(cost.row(column), forbidden * forbidden);
            cost(column, std::clamp(static_cast<int>(std::lround(pin)), 0, cost.columns() - 1)) = 0;
        }
        ++column;
    }
    const float stiffness = boundary == Boundary::Orpe || boundary == Boundary::Cs ? 3 : 1;
    const std::vector<int> path = shortestPath(cost, {stiffness, forbidden}, guide);
    return smoothed(refined(evidence, boundary, path), 1);
}

} // namespace retinacast
