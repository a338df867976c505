#include "progression/Matches.h"

#include "base/Parallel.h"

#include <ranges>
#include <set>

namespace retinacast {
namespace {

constexpr int mostMatchedAtOnce = 6; // a picture's vessels take over 2 MB

std::string inputsOfMatch(const View& fixed, const View& moving) {
    return fixed.vesselPicture->fingerprint() + ' ' + moving.vesselPicture->fingerprint();
}

Registration registerViews(const VesselPicture& fixed, const VesselPicture& moving, const Progress& progress) {
    // Only the fixed side may be sparse.
    const bool swaps = moving.vessels()->isSparse() && !fixed.vessels()->isSparse();
    const Registration found =
        registerVessels(*(swaps ? moving : fixed).vessels(), *(swaps ? fixed : moving).vessels(), progress);
    return withFrames(swaps ? reversed(found) : found, fixed.toView(), moving.toView());
}

} // namespace

Matches::Matches(std::vector<Match> stored) {
    for (Match& match : stored) {
        Match& kept = match.isPersons() ? m_persons.emplace_back() : m_programs[{match.fixed, match.moving}];
        kept = std::move(match);
    }
}

std::optional<Registration> Matches::byPerson(const View& fixed, const View& moving) const {
    for (const Match& match : m_persons) {
        const bool isForward = match.fixed == fixed.series && match.moving == moving.series;
        if (isForward || (match.fixed == moving.series && match.moving == fixed.series)) {
            // Fitted anew, since a scale may have been corrected.
            const Registration fit =
                registerByLandmarks(match.registration.landmarks, (isForward ? fixed : moving).pixelSize,
                                    (isForward ? moving : fixed).pixelSize);
            return isForward ? fit : reversed(fit);
        }
    }
    return std::nullopt;
}

Registration Matches::byProgram(const View& fixed, const View& moving, const Progress& progress) {
    if (!fixed.vesselPicture || !moving.vesselPicture) {
        return failedRegistration(Message("A visit lacks the measured picture that is needed."));
    }
    if (!fixed.series || !moving.series) {
        return registerViews(*fixed.vesselPicture, *moving.vesselPicture, progress);
    }
    const std::string inputs = inputsOfMatch(fixed, moving);
    Match& known = m_programs[{*fixed.series, *moving.series}];
    if (known.inputs != inputs) {
        Registration found = registerViews(*fixed.vesselPicture, *moving.vesselPicture, progress);
        known = {*fixed.series, *moving.series, inputs, std::move(found)};
        m_unstored.push_back(known);
    }
    return known.registration;
}

bool Matches::knows(const View& fixed, const View& moving) const {
    const auto found =
        fixed.series && moving.series ? m_programs.find({*fixed.series, *moving.series}) : m_programs.end();
    return found != m_programs.end() && found->second.inputs == inputsOfMatch(fixed, moving);
}

std::vector<Matches::Pair> Matches::unmatchedToFirst(std::span<const VisitViews> visits) const {
    std::vector<Pair> pairs;
    for (const ViewKind kind : bothViewKinds) {
        for (const View* first = nullptr; const VisitViews& visit : visits) {
            const View* view = visit.of(kind);
            if (view == nullptr || !view->vesselPicture) {
                continue;
            }
            if (first == nullptr) {
                first = view;
            } else if (!knows(*first, *view) && !isPlacedByPerson(visit)) {
                pairs.emplace_back(first, view);
            }
        }
    }
    return pairs;
}

void Matches::matchAhead(std::span<const VisitViews> visits, const Progress& progress) {
    const std::vector<Pair> pairs = unmatchedToFirst(visits);
    const double each = 1 / std::max(1.0, static_cast<double>(pairs.size()));
    for (double from = 0; const auto some : pairs | std::views::chunk(mostMatchedAtOnce)) {
        std::set<const View*> needed;
        for (const auto& [fixed, moving] : some) {
            needed.insert({fixed, moving});
        }
        const std::vector views(needed.begin(), needed.end());
        parallelFor(
            static_cast<int>(views.size()),
            [&](int index) { views[static_cast<std::size_t>(index)]->vesselPicture->vessels(); },
            progress.part(from, from));
        for (const auto& [fixed, moving] : some) {
            // Only a match between series is remembered. After a failure, other pairs will need the same vessels.
            if (fixed->series && moving->series && byProgram(*fixed, *moving, progress.part(from, from + each)).ok()) {
                moving->vesselPicture->forgetVessels();
            }
            from += each;
        }
    }
}

Registration Matches::between(const View& fixed, const View& moving, const Progress& progress) {
    std::optional<Registration> own = byPerson(fixed, moving);
    return own ? std::move(*own) : byProgram(fixed, moving, progress);
}

bool Matches::isPlacedByPerson(const VisitViews& visit) const {
    return std::ranges::any_of(m_persons, [&](const Match& match) { return visit.has(match.moving); });
}

void Matches::addWaypoint(const VisitViews& visit) {
    if (std::ranges::any_of(m_persons,
                            [&](const Match& match) { return visit.has(match.fixed) || visit.has(match.moving); })) {
        m_waypoints.push_back(visit);
    }
}

bool areSame(std::span<const Match> first, std::span<const Match> second) {
    return std::ranges::equal(first, second, [](const Match& one, const Match& other) {
        return one.fixed == other.fixed && one.moving == other.moving &&
               one.registration.landmarks == other.registration.landmarks;
    });
}

} // namespace retinacast
