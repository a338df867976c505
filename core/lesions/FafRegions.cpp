#include "lesions/FafRegions.h"

#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "lesions/Runs.h"
#include "registration/Filters.h"
#include "registration/Picture.h"

#include <set>

namespace retinacast {
namespace {

constexpr double narrowestLesionUm = 62;

Mask exactly(const Grades& grades, Grade wanted) {
    return where(grades, [=](Grade grade) { return grade == wanted; });
}

/// The parts that lie on a pixel of `mask` or touch one.
std::set<int> partsBeside(const Components& parts, const Mask& mask) {
    std::set<int> labels;
    forEachPixelOf(runsOf(mask), [&](int row, int column) {
        for (int y = row - 1; y <= row + 1; ++y) {
            for (int x = column - 1; x <= column + 1; ++x) {
                if (parts.labels.contains(y, x) && parts.labels(y, x) > 0) {
                    labels.insert(parts.labels(y, x));
                }
            }
        }
    });
    return labels;
}

Mask maskOfParts(const Components& parts, const std::set<int>& labels) {
    return where(parts.labels, [&](int label) { return label > 0 && labels.contains(label); });
}

/// Whether a circle of the narrowest lesion's width around this pixel lies within the mask.
bool isWideAt(const Mask& mask, int row, int column, PixelSize size) {
    const int down = static_cast<int>(narrowestLesionUm / 2 / size.yUm);
    const int across = static_cast<int>(narrowestLesionUm / 2 / size.xUm);
    for (int y = -down; y <= down; ++y) {
        for (int x = -across; x <= across; ++x) {
            if (distanceUm({}, pixelAt(y, x), size) <= narrowestLesionUm / 2 &&
                (!mask.contains(row + y, column + x) || mask(row + y, column + x) == 0)) {
                return false;
            }
        }
    }
    return true;
}

/// The parts of `lesion` beside `taken` that are too small to be one, or too thin unless they border on `core`.
Components crumbsOf(const Mask& lesion, const Mask& taken, const Mask& core, PixelSize size) {
    const Components parts = componentsOf(lesion);
    std::set<int> crumbs = partsBeside(parts, taken);
    const std::set<int> rims = partsBeside(parts, core);
    forEachPixelOf(runsOf(lesion), [&](int row, int column) {
        const int label = parts.labels(row, column);
        if (crumbs.contains(label) && parts.sizeOf(label) * size.areaMm2() >= smallestLesionMm2 &&
            (rims.contains(label) || isWideAt(lesion, row, column, size))) {
            crumbs.erase(label);
        }
    });
    return componentsOf(maskOfParts(parts, crumbs));
}

} // namespace

Mask blockedBy(std::span<const BlockingLine> lines, int rows, int columns, const Affine& transform) {
    constexpr double halfWidthPixels = 0.75; // over half a diagonal
    Grades painted(rows, columns);
    for (const BlockingLine& line : lines) {
        for (std::size_t corner = 1; corner < line.size(); ++corner) {
            paintStroke(painted, transform(line[corner - 1]), transform(line[corner]), halfWidthPixels, {1, 1},
                        Grade::Ddaf);
        }
    }
    return atLeast(painted, Grade::Ddaf);
}

std::optional<Point> nearestGraded(const Grades& grades, Point place, double reachPixels) {
    std::optional<Point> nearest;
    double least = std::max(reachPixels, 0.75);
    const int reach = static_cast<int>(std::ceil(least));
    for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
            const Point pixel = Point{std::round(place.x), std::round(place.y)} + pixelAt(down, across);
            if (length(pixel - place) < least && nearestValue(grades, pixel, Grade::None) != Grade::None) {
                least = length(pixel - place);
                nearest = pixel;
            }
        }
    }
    return nearest;
}

Mask regionAt(const Grades& grades, Point place, std::span<const BlockingLine> lines) {
    const Grade own = nearestValue(grades, place, Grade::None);
    const Components parts =
        componentsOf(where(grades, blockedBy(lines, grades.rows(), grades.columns()),
                           [=](Grade grade, bool blocked) { return grade == own && own != Grade::None && !blocked; }));
    return maskOfParts(parts, {nearestValue(parts.labels, place, 0)});
}

Mask withRim(const Mask& region, const Grades& grades) {
    const Mask ddaf = exactly(grades, Grade::Ddaf);
    const Mask own = where(ddaf, region, std::logical_and());
    const Components qdaf = componentsOf(exactly(grades, Grade::Qdaf));
    const std::set<int> shared = partsBeside(qdaf, where(ddaf, region, std::greater()));
    std::set<int> rim = partsBeside(qdaf, own);
    std::erase_if(
        rim, [&, most = countSet(own)](int label) { return shared.contains(label) || qdaf.sizeOf(label) >= most; });
    return where(region, maskOfParts(qdaf, rim), std::logical_or());
}

Mask enclosedBy(std::span<const Point> corners, int rows, int columns, PixelSize size) {
    Grades painted(rows, columns);
    paintPolygon(painted, corners, Grade::Ddaf);
    const Components parts = componentsOf(exactly(painted, Grade::Ddaf));
    const int largest = parts.count() > 0 ? std::ranges::max(std::span(parts.sizes).subspan(1)) : 0;
    const double fewest = std::min<double>(largest, smallestLesionMm2 / size.areaMm2());
    return where(parts.labels, [&](int label) { return label > 0 && parts.sizeOf(label) >= fewest; });
}

void setTo(Grades& grades, const Mask& mask, Grade grade) {
    grades = combined(grades, mask, [=](Grade old, bool set) { return set ? grade : old; });
}

Grades withoutCrumbs(Grades edited, const Grades& before, const Mask& field, PixelSize size) {
    Mask taken = where(before, edited, [](Grade old, Grade now) { return old != Grade::None && now != old; });
    setTo(edited, where(field, std::logical_not()), Grade::None);
    if (countSet(taken) == 0) {
        return edited;
    }
    // What the edit itself painted is meant, however small.
    const Mask painted = where(before, edited, [](Grade old, Grade now) { return now != Grade::None && now != old; });
    for (const Grade grade : {Grade::Ddaf, Grade::Qdaf}) {
        const Mask darker = where(edited, [=](Grade other) { return other > grade; });
        const Components crumbs = crumbsOf(exactly(edited, grade), taken, darker, size);
        const Mask meant = where(painted, edited, [=](bool isNew, Grade now) { return isNew && now == grade; });
        const Mask swept = where(crumbs.labels, [kept = partsBeside(crumbs, meant)](int label) {
            return label > 0 && !kept.contains(label);
        });
        setTo(edited, swept, Grade::None);
        if (grade == Grade::Ddaf) {
            const Mask amid = maskOfParts(crumbs, partsBeside(crumbs, exactly(edited, Grade::Qdaf)));
            setTo(edited, where(swept, amid, std::logical_and()), Grade::Qdaf);
        }
        taken = where(taken, swept, std::logical_or());
    }
    return edited;
}

} // namespace retinacast
