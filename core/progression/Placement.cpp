#include "progression/Placement.h"

#include "image/MaskEdges.h"
#include "lesions/FafGrades.h"
#include "registration/Filters.h"
#include "registration/Target.h"

namespace retinacast {
namespace {

constexpr std::size_t mostReferencesTried = 3;

ViewKind otherThan(ViewKind kind) {
    return kind == ViewKind::Faf ? ViewKind::Oct : ViewKind::Faf;
}

/// First `inner`, then `outer`.
Placement chained(const Placement& outer, const Placement& inner) {
    return {outer.movingToFixed * inner.movingToFixed, std::hypot(outer.rmsUm, inner.rmsUm),
            outer.byPerson || inner.byPerson};
}

Placement inverted(Placement placement) {
    placement.movingToFixed = placement.movingToFixed.inverse();
    return placement;
}

/// A view of a visit, and how it lies on the view from which it was reached.
struct Foothold {
    const VisitViews* visit = nullptr;
    ViewKind kind{};
    Placement toStart = {};
};

/// From the start of `moving` to that of `fixed`, by the first pair of their visits' views that `match` registers.
/// Otherwise it is the first failure, or nothing when `match` knows none of the pairs.
std::optional<Placed> placedBy(const Foothold& fixed, const Foothold& moving, const auto& match) {
    std::optional<Placed> failure;
    const ViewKind like = moving.kind;
    const ViewKind other = otherThan(like);
    for (const auto& [fixedSide, movingSide] : {std::pair(like, like), {other, like}, {other, other}, {like, other}}) {
        const std::optional<Affine> before = moving.visit->transform(moving.kind, movingSide);
        const std::optional<Affine> after = fixed.visit->transform(fixedSide, fixed.kind);
        const std::optional<Registration> found =
            before && after ? match(*fixed.visit->of(fixedSide), *moving.visit->of(movingSide)) : std::nullopt;
        if (found && found->ok()) {
            const Placement between{*after * *found->movingToFixed * *before, *found->rmsUm(),
                                    found->source == Registration::Source::Landmarks};
            return chained(fixed.toStart, chained(between, inverted(moving.toStart)));
        }
        if (found && !failure) {
            failure = std::unexpected(*found->failure);
        }
    }
    return failure;
}

std::optional<Placed> placedByPerson(const Foothold& fixed, const Foothold& moving, const Matches& matches) {
    return placedBy(fixed, moving, [&](const View& onto, const View& view) { return matches.byPerson(onto, view); });
}

/// The start and the visits that people have tied to it. Those that they placed come last, since the program's match of
/// such a visit may be what they mended.
std::vector<Foothold> footholdsFrom(const Foothold& start, const Matches& matches) {
    std::vector<Foothold> reached{start};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (const VisitViews& visit : matches.waypoints()) {
            const auto isThisVisit = [&](const Foothold& each) {
                const std::optional<SeriesKey> series = each.visit->of(each.kind)->series;
                return series && visit.has(*series);
            };
            for (const ViewKind kind : {start.kind, otherThan(start.kind)}) {
                const auto placed = std::ranges::none_of(reached, isThisVisit)
                                        ? placedByPerson(reached[index], {&visit, kind}, matches)
                                        : std::nullopt;
                if (placed && *placed) {
                    reached.push_back({&visit, kind, **placed});
                }
            }
        }
    }
    std::ranges::stable_partition(reached,
                                  [&](const Foothold& each) { return !matches.isPlacedByPerson(*each.visit); });
    return reached;
}

std::ptrdiff_t countPlaced(const Placements& placements) {
    return std::ranges::count_if(placements.visits, [](const Placed& placed) { return placed.has_value(); });
}

Placements placedOn(std::size_t reference, std::span<const VisitViews> visits, ViewKind kind, Matches& matches,
                    const Progress& progress) {
    Placements placements{reference, {}};
    std::size_t nearest = reference;
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const double from = static_cast<double>(index) / static_cast<double>(visits.size());
        const Progress step = progress.part(from, from);
        Placed placed = Placement();
        if (index != reference || visits[index].of(kind) == nullptr) {
            placed = registerVisits(visits[reference], kind, visits[index], kind, matches, step);
        }
        // Over years a lesion hides vessels, which a visit in between may still share with both.
        if (!placed && nearest != reference) {
            const Placement via = *placements.visits[nearest];
            placed = registerVisits(visits[nearest], kind, visits[index], kind, matches, step)
                         .transform([&](const Placement& last) { return chained(via, last); });
        }
        nearest = placed ? index : nearest;
        placements.visits.push_back(std::move(placed));
    }
    return placements;
}

} // namespace

Placed registerVisits(const VisitViews& fixed, ViewKind fixedKind, const VisitViews& moving, ViewKind movingKind,
                      Matches& matches, const Progress& progress) {
    if (fixed.of(fixedKind) == nullptr || moving.of(movingKind) == nullptr) {
        return std::unexpected(Message("A visit lacks the measured picture that is needed."));
    }
    if (auto mismatch = mismatchOf(fixed.of(fixedKind)->acquisition, moving.of(movingKind)->acquisition)) {
        return std::unexpected(std::move(*mismatch));
    }
    if (std::optional<Placed> own = placedByPerson({&fixed, fixedKind}, {&moving, movingKind}, matches)) {
        return std::move(*own);
    }
    const std::vector<Foothold> onFixed = footholdsFrom({&fixed, fixedKind}, matches);
    for (const Foothold& foothold : onFixed) {
        if (const std::optional<Placed> own = placedByPerson(foothold, {&moving, movingKind}, matches); own && *own) {
            return *own;
        }
    }
    const auto byProgram = [&](const View& onto, const View& view) {
        return std::optional(matches.between(onto, view, progress));
    };
    for (const Foothold& from : footholdsFrom({&moving, movingKind}, matches)) {
        for (const Foothold& to : onFixed) {
            if (const std::optional<Placed> found = placedBy(to, from, byProgram); found && *found) {
                return *found;
            }
        }
    }
    return std::unexpected(Message("The vessels of the visits could not be matched. Check that they show one eye."));
}

std::expected<Map, Message> lesionOnScanOf(const VisitViews& scanned, const VisitViews& other, Measure measure,
                                           int rows, int columns, Matches& matches, const Progress& progress) {
    const Lesion* lesion = other.lesion(measure);
    if (lesion == nullptr) {
        return std::unexpected(Message("The visit has no measured lesion."));
    }
    const ViewKind kind = kindOf(measure);
    const std::optional<Affine> within =
        scanned.oct == other.oct ? other.transform(kind, ViewKind::Oct) : std::optional<Affine>();
    const Placed placed =
        within ? Placed(Placement{*within, 0}) : registerVisits(scanned, ViewKind::Oct, other, kind, matches, progress);
    if (!placed) {
        return std::unexpected(placed.error());
    }
    const GreyImage& raster = scanned.oct->grey;
    const Affine toGrid =
        rescaling(static_cast<double>(columns) / raster.columns(), static_cast<double>(rows) / raster.rows()) *
        placed->movingToFixed;
    return warped(lesion->shares(), toGrid, rows, columns);
}

Placements placeVisits(std::span<const VisitViews> visits, ViewKind kind, Matches& matches, const Progress& progress) {
    std::vector<std::size_t> candidates;
    for (std::size_t index = 0; index < visits.size(); ++index) {
        if (visits[index].of(kind) != nullptr) {
            candidates.push_back(index);
        }
    }
    Placements best = placedOn(candidates.empty() ? 0 : candidates.front(), visits, kind, matches, progress);
    // One poor or misfiled first visit must not cost the eye its rate.
    std::size_t tried = 1;
    for (const std::size_t candidate : candidates) {
        const std::ptrdiff_t placed = countPlaced(best);
        if (!best.visits[candidate] && 2 * placed < std::ssize(candidates) && tried++ < mostReferencesTried) {
            Placements other = placedOn(candidate, visits, kind, matches, progress.part(1, 1));
            if (countPlaced(other) > placed) {
                best = std::move(other);
            }
        }
    }
    return best;
}

bool mayExceed(const Lesion& lesion, PixelSize pixelSize, const Affine& toFrame, const Mask& area) {
    const Mask known = lesion.known.unpacked();
    const auto isInside = [&](int row, int column) {
        return known.contains(row, column) && known(row, column) != 0 &&
               nearestValue(area, toFrame(pixelAt(row, column)), {}) != 0;
    };
    const Components parts = componentsOf(lesion.mask.unpacked());
    std::vector<bool> isCut(parts.sizes.size());
    int cutPixels = 0;
    forEachPixelOf(lesion.mask.runs(), [&](int row, int column) {
        const auto label = static_cast<std::size_t>(parts.labels(row, column));
        const auto staysInside = [&](std::pair<int, int> step) {
            return isInside(row + step.first, column + step.second);
        };
        if (!isCut[label] && !(isInside(row, column) && std::ranges::all_of(sideSteps, staysInside))) {
            isCut[label] = true;
            cutPixels += parts.sizes[label];
        }
    });
    return cutPixels * pixelSize.areaMm2() >= smallestLesionMm2;
}

} // namespace retinacast
