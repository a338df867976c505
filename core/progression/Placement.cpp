#include "progression/Placement.h"

#include "image/MaskEdges.h"
#include "lesions/FafGrades.h"
#include "registration/Filters.h"
#include "registration/Registration.h"
#include "registration/Target.h"

namespace retinacast {
namespace {

constexpr std::size_t mostReferencesTried = 3;

ViewKind otherThan(ViewKind kind) {
    return kind == ViewKind::Faf ? ViewKind::Oct : ViewKind::Faf;
}

std::optional<Placement> registerViews(const View& fixed, const View& moving, const Progress& progress) {
    if (!fixed.vessels || !moving.vessels) {
        return std::nullopt;
    }
    if (moving.vessels->isSparse() && !fixed.vessels->isSparse()) { // only the fixed side is allowed for as sparse
        const View& sparse = moving;
        const View& dense = fixed;
        return registerViews(sparse, dense, progress).transform([](Placement back) {
            return Placement{back.movingToFixed.inverse(), back.rmsUm};
        });
    }
    const Registration registration = registerVessels(*fixed.vessels, *moving.vessels, progress);
    if (!registration.ok()) {
        return std::nullopt;
    }
    return Placement{fixed.vesselPictureToView * *registration.movingToFixed * moving.vesselPictureToView.inverse(),
                     *registration.rmsUm()};
}

std::ptrdiff_t countPlaced(const Placements& placements) {
    return std::ranges::count_if(placements.visits, [](const Placed& placed) { return placed.has_value(); });
}

Placements placedOn(std::size_t reference, std::span<const VisitViews> visits, ViewKind kind,
                    const Progress& progress) {
    Placements placements{reference, {}};
    std::size_t nearest = reference;
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const double from = static_cast<double>(index) / static_cast<double>(visits.size());
        const Progress step = progress.part(from, from);
        Placed placed = Placement();
        if (index != reference || visits[index].of(kind) == nullptr) {
            placed = registerVisits(visits[reference], kind, visits[index], kind, step);
        }
        // Over years a lesion hides vessels, which a visit in between may still share with both.
        if (!placed && nearest != reference) {
            const Placement via = *placements.visits[nearest];
            placed = registerVisits(visits[nearest], kind, visits[index], kind, step).transform([&](Placement last) {
                return Placement{via.movingToFixed * last.movingToFixed, std::hypot(via.rmsUm, last.rmsUm)};
            });
        }
        nearest = placed ? index : nearest;
        placements.visits.push_back(std::move(placed));
    }
    return placements;
}

} // namespace

Placed registerVisits(const VisitViews& fixed, ViewKind fixedKind, const VisitViews& moving, ViewKind movingKind,
                      const Progress& progress) {
    if (fixed.of(fixedKind) == nullptr || moving.of(movingKind) == nullptr) {
        return std::unexpected(Message("A visit lacks the measured picture that is needed."));
    }
    if (auto mismatch = mismatchOf(fixed.of(fixedKind)->acquisition, moving.of(movingKind)->acquisition)) {
        return std::unexpected(std::move(*mismatch));
    }
    const ViewKind other = otherThan(movingKind);
    for (const auto& [fixedSide, movingSide] :
         {std::pair(movingKind, movingKind), {other, movingKind}, {other, other}, {movingKind, other}}) {
        const std::optional<Affine> before = moving.transform(movingKind, movingSide);
        const std::optional<Affine> after = fixed.transform(fixedSide, fixedKind);
        if (!before || !after) {
            continue;
        }
        if (const auto between = registerViews(*fixed.of(fixedSide), *moving.of(movingSide), progress)) {
            return Placement{*after * between->movingToFixed * *before, between->rmsUm};
        }
    }
    return std::unexpected(Message("The vessels of the visits could not be matched. Check that they show one eye."));
}

std::expected<Map, Message> lesionOnScanOf(const VisitViews& scanned, const VisitViews& other, Measure measure,
                                           int rows, int columns, const Progress& progress) {
    const Lesion* lesion = other.lesion(measure);
    if (lesion == nullptr) {
        return std::unexpected(Message("The visit has no measured lesion."));
    }
    const ViewKind kind = kindOf(measure);
    const std::optional<Affine> within =
        scanned.oct == other.oct ? other.transform(kind, ViewKind::Oct) : std::optional<Affine>();
    const Placed placed =
        within ? Placed(Placement{*within, 0}) : registerVisits(scanned, ViewKind::Oct, other, kind, progress);
    if (!placed) {
        return std::unexpected(placed.error());
    }
    const GreyImage& raster = scanned.oct->grey;
    const Affine toGrid =
        rescaling(static_cast<double>(columns) / raster.columns(), static_cast<double>(rows) / raster.rows()) *
        placed->movingToFixed;
    return warped(lesion->shares(), toGrid, rows, columns);
}

Placements placeVisits(std::span<const VisitViews> visits, ViewKind kind, const Progress& progress) {
    std::vector<std::size_t> candidates;
    for (std::size_t index = 0; index < visits.size(); ++index) {
        if (visits[index].of(kind) != nullptr) {
            candidates.push_back(index);
        }
    }
    Placements best = placedOn(candidates.empty() ? 0 : candidates.front(), visits, kind, progress);
    // One poor or misfiled first visit must not cost the eye its rate.
    std::size_t tried = 1;
    for (const std::size_t candidate : candidates) {
        const std::ptrdiff_t placed = countPlaced(best);
        if (!best.visits[candidate] && 2 * placed < std::ssize(candidates) && tried++ < mostReferencesTried) {
            Placements other = placedOn(candidate, visits, kind, progress.part(1, 1));
            if (countPlaced(other) > placed) {
                best = std::move(other);
            }
        }
    }
    return best;
}

bool mayExceed(const Lesion& lesion, PixelSize pixelSize, const Affine& toFrame, const Mask& area) {
    const auto isInside = [&](int row, int column) {
        return lesion.known.contains(row, column) && lesion.known(row, column) != 0 &&
               nearestValue(area, toFrame(pixelAt(row, column)), {}) != 0;
    };
    const Components parts = componentsOf(lesion.mask);
    std::vector<bool> isCut(parts.sizes.size());
    int cutPixels = 0;
    for (int row = 0; row < lesion.mask.rows(); ++row) {
        for (int column = 0; column < lesion.mask.columns(); ++column) {
            const auto label = static_cast<std::size_t>(parts.labels(row, column));
            const auto staysInside = [&](std::pair<int, int> step) {
                return isInside(row + step.first, column + step.second);
            };
            if (label != 0 && !isCut[label] &&
                !(isInside(row, column) && std::ranges::all_of(sideSteps, staysInside))) {
                isCut[label] = true;
                cutPixels += parts.sizes[label];
            }
        }
    }
    return cutPixels * pixelSize.areaMm2() >= smallestLesionMm2;
}

} // namespace retinacast
