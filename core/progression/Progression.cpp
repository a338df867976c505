#include "progression/Progression.h"

#include "base/Parallel.h"
#include "eye/Days.h"
#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "lesions/OctLesions.h"

namespace retinacast {
namespace {

using std::chrono::sys_days;

constexpr double framePixelUm = 12;
constexpr int mostFramePixels = 768;

CommonFrame frameOf(std::span<const VisitViews> visits, ViewKind kind, const Placements& placements) {
    CommonFrame frame;
    frame.reference = placements.reference;
    frame.visits = placements.visits;
    const View* view = visits.empty() ? nullptr : visits[frame.reference].of(kind);
    if (view == nullptr) {
        return frame;
    }
    const auto pixelsFor = [](double um) {
        return std::clamp(static_cast<int>(std::lround(um / framePixelUm)), 1, mostFramePixels);
    };
    frame.columns = pixelsFor(view->grey.columns() * view->pixelSize.xUm);
    frame.rows = pixelsFor(view->grey.rows() * view->pixelSize.yUm);
    const double across = static_cast<double>(frame.columns) / view->grey.columns();
    const double down = static_cast<double>(frame.rows) / view->grey.rows();
    const Affine toFrame = rescaling(across, down);
    frame.scaleConflicts = scaleConflictsOf(visits, kind, placements);
    const double correction = correctionOf(frame.scaleConflicts, frame.reference);
    frame.pixelSize = {correction * view->pixelSize.xUm / across, correction * view->pixelSize.yUm / down};
    frame.estimated = view->estimated;
    frame.fovea = view->fovea.transform(toFrame);
    for (Placed& placed : frame.visits) {
        if (placed) {
            placed->movingToFixed = toFrame * placed->movingToFixed;
        }
    }
    return frame;
}

std::vector<TrendPoint> ownPointsOf(std::span<const VisitViews> visits, Measure measure) {
    std::vector<TrendPoint> points;
    for (std::size_t index = 0; index < visits.size(); ++index) {
        if (const Lesion* lesion = visits[index].lesion(measure)) {
            const View& view = *visits[index].of(kindOf(measure));
            TrendPoint& point = points.emplace_back();
            point.visit = index;
            point.date = view.acquisition.acquired->date;
            point.own = {lesion->mask.setPixels() * view.pixelSize.areaMm2(),
                         touchesUnknown(lesion->mask.unpacked(), lesion->known.unpacked())};
            point.estimated = view.estimated;
            point.approved = view.approved;
        }
    }
    std::ranges::stable_sort(points, {}, &TrendPoint::date);
    return points;
}

/// The pixels of the frame that a lesion reaches, with their shares. A whole map for each visit would be many times
/// larger.
using Reached = std::vector<std::pair<std::uint32_t, float>>;

Reached reachedIn(const Map& shares) {
    Reached reached;
    for (std::uint32_t place = 0; const float share : shares.values()) {
        if (share > 0) {
            reached.emplace_back(place, share);
        }
        ++place;
    }
    return reached;
}

double sumOver(const Reached& reached, const Mask& area) {
    double sum = 0;
    for (const auto& [place, share] : reached) {
        sum += area.values()[place] != 0 ? share : 0;
    }
    return sum;
}

Trend trendOf(std::span<const VisitViews> visits, const CommonFrame& frame, Measure measure) {
    Trend trend;
    trend.measure = measure;
    trend.points = ownPointsOf(visits, measure);
    trend.estimated = frame.estimated;
    trend.shared = Mask(frame.rows, frame.columns, 1);
    Mask sharedByUncut = trend.shared;
    std::vector<std::pair<TrendPoint*, Reached>> carried;
    for (TrendPoint& point : trend.points) {
        if (const Placed& placed = frame.visits.at(point.visit)) {
            const Map shares =
                warped(visits[point.visit].lesion(measure)->shares(), placed->movingToFixed, frame.rows, frame.columns);
            const auto isSeen = [](bool seen, float share) { return seen && !std::isnan(share); };
            trend.shared = where(trend.shared, shares, isSeen);
            if (!point.own.lowerBound) {
                sharedByUncut = where(sharedByUncut, shares, isSeen);
            }
            point.outline = mostlySet(shares);
            carried.emplace_back(&point, reachedIn(shares));
        }
    }
    trend.sharedMm2 = carried.empty() ? 0 : countSet(trend.shared) * frame.pixelSize.areaMm2();
    std::vector<DatedArea> areas;
    for (const auto& [point, reached] : carried) {
        const VisitViews& visit = visits[point->visit];
        const auto areaOver = [&](const Mask& shared) {
            return Value{sumOver(reached, shared) * frame.pixelSize.areaMm2(),
                         mayExceed(*visit.lesion(measure), visit.of(kindOf(measure))->pixelSize,
                                   frame.visits[point->visit]->movingToFixed, shared)};
        };
        point->compared = areaOver(trend.shared);
        point->comparedUncut =
            point->own.lowerBound || sharedByUncut == trend.shared ? point->compared : areaOver(sharedByUncut);
        if (!areas.empty() && areas.back().date == point->date) { // a repeat on one day is no further visit
            areas.pop_back();
        }
        areas.push_back({point->date, *point->compared, visit.of(kindOf(measure))->method});
    }
    if (carried.size() < 2 && trend.points.size() >= 2) {
        trend.growth = std::unexpected(Message("The visits could not be registered to each other."));
    } else {
        trend.growth = growthOf(areas, factsOf(measure).course);
    }
    return trend;
}

std::vector<VisitViews> withoutUndatedViews(std::vector<VisitViews> visits) {
    for (VisitViews& visit : visits) {
        for (std::shared_ptr<const View>* view : {&visit.faf, &visit.oct}) {
            if (*view && !(*view)->acquisition.acquired) {
                view->reset();
            }
        }
    }
    return visits;
}

bool hasOwnRate(const Trend& trend) {
    return trend.growth && trend.growth->rootMm && !trend.growth->shrinks && trend.points.back().compared;
}

} // namespace

bool Trend::isApproved() const {
    return std::ranges::all_of(points, [](const TrendPoint& point) { return point.approved || !point.compared; });
}

const TrendPoint* Trend::latestCompared() const {
    const auto found =
        std::find_if(points.rbegin(), points.rend(), [](const TrendPoint& point) { return point.compared; });
    return found == points.rend() ? nullptr : &*found;
}

Progression progressionOf(std::vector<VisitViews> visits, const Progress& progress) {
    Matches none;
    return progressionOf(std::move(visits), none, progress);
}

Progression progressionOf(std::vector<VisitViews> visits, Matches& matches, const Progress& progress) {
    visits = withoutUndatedViews(std::move(visits));
    for (const VisitViews& visit : visits) {
        matches.addWaypoint(visit);
    }
    matches.matchAhead(visits, progress.part(0, 0.8));
    const Placements faf = placeVisits(visits, ViewKind::Faf, matches, progress.part(0.8, 0.9));
    const Placements oct = placeVisits(visits, ViewKind::Oct, matches, progress.part(0.9, 1));
    return progressionOf(std::move(visits), faf, oct);
}

Progression progressionOf(std::vector<VisitViews> visits, const Placements& faf, const Placements& oct) {
    Progression progression;
    progression.visits = withoutUndatedViews(std::move(visits));
    progression.frames = {frameOf(progression.visits, ViewKind::Faf, faf),
                          frameOf(progression.visits, ViewKind::Oct, oct)};
    const std::vector<Measure> measures = areaMeasures();
    progression.trends.resize(measures.size());
    parallelFor(static_cast<int>(measures.size()), [&](int index) {
        const Measure measure = measures[static_cast<std::size_t>(index)];
        progression.trends[static_cast<std::size_t>(index)] =
            trendOf(progression.visits, progression.frame(kindOf(measure)), measure);
    });
    return progression;
}

Measure leadingMeasureOf(const Progression& progression) {
    const Trend& ddaf = progression.trend(Measure::Ddaf);
    const Trend& rpe = progression.trend(Measure::RpeLoss);
    if (ddaf.points.empty() || rpe.points.empty()) {
        return ddaf.points.empty() ? Measure::RpeLoss : Measure::Ddaf;
    }
    const sys_days scanned = rpe.points.back().date;
    const sys_days photographed = ddaf.points.back().date;
    const auto worthOf = [](const Trend& trend) {
        return std::pair(trend.points.back().own.number >= smallestProjectedMm2, hasOwnRate(trend));
    };
    const bool leads = areOfOneVisit(scanned, photographed) ? worthOf(rpe) > worthOf(ddaf) : scanned > photographed;
    return leads ? Measure::RpeLoss : Measure::Ddaf;
}

GreyImage pictureInFrame(const Progression& progression, ViewKind kind, std::size_t visit) {
    const CommonFrame& frame = progression.frame(kind);
    const View* view = progression.visits.at(visit).of(kind);
    if (view == nullptr || !frame.visits.at(visit)) {
        return {};
    }
    const Map map = warped(asMap(view->grey), frame.visits[visit]->movingToFixed, frame.rows, frame.columns);
    return transformed(map,
                       [](float grey) { return static_cast<std::uint8_t>(std::isnan(grey) ? 0 : std::lround(grey)); });
}

} // namespace retinacast
