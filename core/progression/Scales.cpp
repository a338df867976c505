#include "progression/Scales.h"

namespace retinacast {
namespace {

/// One device's pictures of an eye differ by a percent or two with the focus. Two devices differ by more.
constexpr double scaleTolerance = 0.04;
constexpr double toleranceBetweenDevices = 0.08;

struct ScaleVote {
    std::size_t visit = 0;
    double logUm = 0;    ///< of a pixel of the reference, as this picture has it
    double ownLogUm = 0; ///< the same by the visit's view of the kind in question
    int weight = 0;
};

double logSideOf(double area) {
    return std::log(std::abs(area)) / 2;
}

std::vector<ScaleVote> votesOf(std::span<const VisitViews> visits, ViewKind kind, const Placements& placements) {
    const auto weightOf = [&](const View& view) { return view.estimated ? 1 : 2 * static_cast<int>(visits.size()); };
    const ViewKind otherKind = kind == ViewKind::Faf ? ViewKind::Oct : ViewKind::Faf;
    std::vector<ScaleVote> votes;
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const View* view = visits[index].of(kind);
        if (view == nullptr || !placements.visits[index]) {
            continue;
        }
        const double toReference = logSideOf(placements.visits[index]->movingToFixed.determinant());
        const double own = logSideOf(view->pixelSize.areaMm2()) - toReference;
        votes.push_back({index, own, own, weightOf(*view)});
        if (const std::optional<Affine> toOther = visits[index].transform(kind, otherKind)) {
            const View& other = *visits[index].of(otherKind);
            const double witnessed = logSideOf(other.pixelSize.areaMm2() * toOther->determinant()) - toReference;
            votes.push_back(
                {index, std::abs(witnessed - own) > toleranceBetweenDevices ? witnessed : own, own, weightOf(other)});
        }
    }
    return votes;
}

} // namespace

std::vector<ScaleConflict> scaleConflictsOf(std::span<const VisitViews> visits, ViewKind kind,
                                            const Placements& placements) {
    const std::vector<ScaleVote> votes = votesOf(visits, kind, placements);
    const auto agree = [](double first, double second) { return std::abs(first - second) <= scaleTolerance; };
    const auto leadOf = [&](const ScaleVote& candidate) {
        int lead = 0;
        for (const ScaleVote& vote : votes) {
            lead += agree(vote.logUm, candidate.logUm) ? vote.weight : -vote.weight;
        }
        return lead;
    };
    std::vector<ScaleConflict> conflicts;
    const auto winner = std::ranges::max_element(votes, {}, leadOf);
    for (const ScaleVote& vote : votes) {
        const bool isDecided = leadOf(*winner) > 0;
        const bool isOutvoted = !agree(vote.ownLogUm, winner->logUm);
        if ((isOutvoted || (!isDecided && !agree(vote.logUm, winner->logUm))) &&
            !std::ranges::contains(conflicts, vote.visit, &ScaleConflict::visit)) {
            conflicts.push_back(
                {vote.visit, std::exp((isOutvoted ? winner->logUm : vote.logUm) - vote.ownLogUm), isDecided});
        }
    }
    return conflicts;
}

double correctionOf(std::span<const ScaleConflict> conflicts, std::size_t visit) {
    const auto found = std::ranges::find(conflicts, visit, &ScaleConflict::visit);
    return found != conflicts.end() && found->corrected ? found->factor : 1;
}

} // namespace retinacast
