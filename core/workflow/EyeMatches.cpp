#include "workflow/EyeMatches.h"

#include "workflow/StoredVisit.h"

namespace retinacast {

Matches matchesAround(const Archive& archive, const VisitRecord& visit, const Models& models) {
    Matches matches(storedMatches(archive, visit.patientKey));
    if (matches.persons().empty()) {
        return matches;
    }
    for (const VisitRecord& other : archive.visits(visit.patientKey)) {
        const auto takesPart = [&](const Match& match) { return other.find(match.fixed) || other.find(match.moving); };
        if (other.eye != visit.eye || other.review == Review::Ungradable ||
            std::ranges::none_of(matches.persons(), takesPart)) {
            continue;
        }
        try {
            matches.addWaypoint(
                StoredVisit(archive.readOnly(), other.key, models, StoredVisit::Purpose::Measuring).views());
        } catch (const InputError&) {
            continue; // its own analysis tells why it cannot be opened
        }
    }
    return matches;
}

} // namespace retinacast
