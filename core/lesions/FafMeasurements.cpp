#include "lesions/FafMeasurements.h"

#include "base/Parallel.h"
#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "lesions/FoveaDistance.h"
#include "registration/Filters.h"

#include <numbers>
#include <utility>

namespace retinacast {
namespace {

LesionFigures figuresOf(const Mask& lesion, const Mask& field, PixelSize size, std::optional<Point> fovea, Eye eye) {
    LesionFigures figures;
    figures.lowerBound = touchesUnknown(lesion, field);
    figures.areaMm2 = countSet(lesion) * size.areaMm2();
    if (figures.areaMm2 > 0) {
        const Components parts = componentsOf(lesion);
        for (int label = 1; label <= parts.count(); ++label) {
            figures.foci += parts.sizeOf(label) * size.areaMm2() >= smallestLesionMm2 ? 1 : 0;
        }
    }
    if (fovea) {
        figures.foveaDistanceMm = foveaDistanceUm(lesion, size, *fovea).transform([](double um) { return um / 1000; });
    }
    if (fovea && eye != Eye::Unknown) {
        figures.fieldsMm2 = etdrsAreasMm2(lesion, size, *fovea, eye);
    }
    return figures;
}

FovealState fovealStateOf(const Mask& ddaf, PixelSize size, Point fovea) {
    if (nearestValue(ddaf, fovea, {}) != 0) {
        return FovealState::Involved;
    }
    constexpr int directions = 360;
    const double stepUm = std::min(size.xUm, size.yUm);
    int blocked = 0;
    for (int direction = 0; direction < directions; ++direction) {
        const double angle = 2 * std::numbers::pi * direction / directions;
        const Point step = toMicrons(size).inverse()(Point{std::cos(angle), std::sin(angle)} * stepUm);
        for (int steps = 1; steps * stepUm <= etdrsRadiiUm[1]; ++steps) {
            if (nearestValue(ddaf, fovea + step * steps, {}) != 0) {
                ++blocked;
                break;
            }
        }
    }
    return 2 * blocked >= directions ? FovealState::Spared : FovealState::Clear;
}

} // namespace

std::string_view nameOf(FovealState state) {
    constexpr std::array<std::string_view, 3> names{"clear", "spared", "involved"};
    return names[static_cast<std::size_t>(state)];
}

Mask judgedIn(const Picture& faf, const Grades& grades, const Runs& unseen) {
    Mask field = knownIn(faf.grey);
    forEachPixelOf(unseen, [&](int row, int column) {
        field(row, column) = grades(row, column) != Grade::None ? field(row, column) : 0;
    });
    return field;
}

FafMeasurements measureFaf(const Mask& field, PixelSize size, const Grades& grades, std::optional<Point> fovea,
                           Eye eye) {
    if (fovea && nearestValue(field, *fovea, {}) == 0) {
        fovea.reset();
    }
    const auto between = [&](Grade least, Grade most) {
        return where(grades, field, [=](Grade grade, bool seen) { return seen && grade >= least && grade <= most; });
    };
    const Mask ddaf = between(Grade::Ddaf, Grade::Ddaf);
    FafMeasurements measurements;
    const std::array lesions{ddaf, between(Grade::Qdaf, Grade::Qdaf), between(Grade::Qdaf, Grade::Ddaf)};
    const std::array figures{&measurements.ddaf, &measurements.qdaf, &measurements.daf};
    parallelFor(static_cast<int>(lesions.size()),
                [&](std::size_t index) { *figures.at(index) = figuresOf(lesions.at(index), field, size, fovea, eye); });
    if (fovea) {
        measurements.fovea = fovealStateOf(ddaf, size, *fovea);
    }
    if (fovea && eye != Eye::Unknown) {
        measurements.fieldCoverage = etdrsCoverageOf(field, size, *fovea, eye);
    }
    return measurements;
}

void addDarkness(FafMeasurements& measurements, const Picture& faf, const Grades& grades, const DarknessScale& scale) {
    const auto darknessOf = [&](const Mask& lesion) {
        const float median = scale.darknessOf(faf.grey, runsOf(lesion));
        return std::isnan(median) ? std::nullopt : std::optional<double>(median);
    };
    measurements.ddaf.darkness = darknessOf(atLeast(grades, Grade::Ddaf));
    measurements.qdaf.darkness = darknessOf(where(grades, [](Grade grade) { return grade == Grade::Qdaf; }));
}

Map carriedGrades(const Mask& field, const Grades& grades, Grade least, const Affine& fafToFrame, int rows,
                  int columns) {
    const Map lesion = combined(
        field, grades, [=](bool judged, Grade grade) { return judged ? static_cast<float>(grade >= least) : missing; });
    return warped(lesion, fafToFrame, rows, columns);
}

} // namespace retinacast
