#include "workflow/EyeMatches.h"

#include "workflow/AnalysisViews.h"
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
                StoredVisit(archive.readOnly(), other.key, models, StoredVisit::Purpose::Comparing).views());
        } catch (const InputError&) {
            continue; // its own analysis tells why it cannot be opened
        }
    }
    return matches;
}

std::shared_ptr<const View> viewToMatch(const Archive& archive, SeriesKey series, const Models& models) {
    const SeriesRecord record = archive.series(series);
    if (!record.isScan()) {
        const Fundus faf = archive.picture(series);
        pictureOf(faf); // refuses one without a usable scale
        return ungradedViewsOf(faf, series).faf;
    }
    std::shared_ptr<const View> view =
        StoredVisit(archive.readOnly(), record.visit, models, StoredVisit::Purpose::Comparing).views().oct;
    if (!view || view->series != series || !view->vesselPicture) {
        throw InputError(Message("A visit lacks the measured picture that is needed."));
    }
    return view;
}

} // namespace retinacast
