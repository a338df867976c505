#include "layers/Neighbours.h"

#include "image/Quantile.h"

namespace retinacast {
namespace {

/// What to add to the neighbour's rows: a Theil-Sen line, which a stretch of wrong ORPE cannot pull along.
std::optional<Profile> movementBetween(const Trace& neighbour, const Trace& own) {
    constexpr Boundary reference = Boundary::Orpe;
    const std::size_t columns = own.rows[reference].size();
    std::vector<Point> gaps;
    for (std::size_t column = 0; column < columns; ++column) {
        if (std::min(own.confidence[reference][column], neighbour.confidence[reference][column]) >= doubtfulBelow) {
            gaps.push_back(
                {static_cast<double>(column), own.rows[reference][column] - neighbour.rows[reference][column]});
        }
    }
    if (gaps.size() < std::max<std::size_t>(columns / 3, 8)) {
        return std::nullopt;
    }
    std::vector<float> slopes;
    for (std::size_t first = 0; first < gaps.size(); first += 2) {
        for (std::size_t second = first + 5; second < gaps.size(); second += 5) {
            const Point step = gaps[second] - gaps[first];
            slopes.push_back(static_cast<float>(step.y / step.x));
        }
    }
    const float slope = rankedValue(slopes, 0.5);
    std::vector<float> offsets;
    std::ranges::transform(gaps, std::back_inserter(offsets),
                           [=](Point gap) { return static_cast<float>(gap.y - slope * gap.x); });
    const float offset = rankedValue(offsets, 0.5);
    Profile movement(columns);
    for (float column = 0; float& shift : movement) {
        shift = offset + slope * column++;
    }
    return movement;
}

} // namespace

std::optional<Expectation> expectationOfNeighbours(const Trace& before, const Trace& own, const Trace& after) {
    const std::optional<Profile> fromBefore = movementBetween(before, own);
    const std::optional<Profile> fromAfter = movementBetween(after, own);
    if (!fromBefore || !fromAfter) {
        return std::nullopt;
    }
    Expectation expected;
    bool disputed = false;
    for (const auto& [boundary, agreementRows] :
         {std::pair(Boundary::Ilm, 4.0F), {Boundary::Orpe, 2.5F}, {Boundary::Cs, 10.0F}}) {
        Profile& rows = expected[boundary] = Profile(fromBefore->size(), missing);
        for (std::size_t column = 0; column < rows.size(); ++column) {
            const float first = before.rows[boundary][column] + (*fromBefore)[column];
            const float second = after.rows[boundary][column] + (*fromAfter)[column];
            if (std::min(before.confidence[boundary][column], after.confidence[boundary][column]) >= doubtfulBelow &&
                std::abs(first - second) <= 2 * agreementRows) {
                rows[column] = (first + second) / 2;
                disputed |= std::abs(rows[column] - own.rows[boundary][column]) > agreementRows &&
                            own.confidence[boundary][column] < 0.9F;
            }
        }
    }
    return disputed ? std::optional(expected) : std::nullopt;
}

} // namespace retinacast
