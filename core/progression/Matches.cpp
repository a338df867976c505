#include "progression/Matches.h"

#include "base/Parallel.h"

#include <set>

namespace retinacast {
namespace {

std::string inputsOfMatch(const View& fixed, const View& moving) {
    return fixed.vesselPicture->fingerprint() + ' ' + moving.vesselPicture->fingerprint();
}

Registration registerViews(const VesselPicture& fixed, const VesselPicture& moving, const Progress& progress) {
    const bool swaps = moving.vessels().isSparse() && !fixed.vessels().isSparse(); // only the fixed side may be sparse
    const Vessels& first = (swaps ? moving : fixed).vessels();
    const Vessels& second = (swaps ? fixed : moving).vessels();
    const Registration found = registerVessels(first, second, progress);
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

void Matches::traceAhead(std::span<const VisitViews> visits, const Progress& progress) const {
    std::set<const VesselPicture*> needed;
    for (const ViewKind kind : bothViewKinds) {
        for (const View* first = nullptr; const VisitViews& visit : visits) {
            const View* view = visit.of(kind);
            if (view == nullptr || !view->vesselPicture) {
                continue;
            }
            if (first == nullptr) {
                first = view;
            } else if (!knows(*first, *view) && !isPlacedByPerson(visit)) {
                needed.insert({first->vesselPicture.get(), view->vesselPicture.get()});
            }
        }
    }
    const std::vector pictures(needed.begin(), needed.end());
    parallelFor(
        static_cast<int>(pictures.size()), [&](int index) { pictures[static_cast<std::size_t>(index)]->vessels(); },
        progress);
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
