#include "views/FafOverlays.h"

#include "views/Pictures.h"
#include "wording/Colours.h"

namespace retinacast {
namespace {

std::vector<Polyline> linesAroundRuns(const Runs& runs, const FafReading& reading, const Polyline& style) {
    return runs.empty() ? std::vector<Polyline>() : linesAround(maskOf(runs, reading.rows, reading.columns), style);
}

} // namespace

QImage stretchedImageOf(const Map& grey) {
    const auto [low, high] = displayRange(grey);
    return imageOf(grey, low, high + 0.3 * (high - low), greyColours()); // not so bright that marks are lost on it
}

Raster tintOf(const Grades& grades) {
    QImage image(grades.columns(), grades.rows(), QImage::Format_Indexed8);
    image.setColorTable({qRgba(0, 0, 0, 0), colours::qdaf.rgba(), colours::ddaf.rgba()});
    for (int row = 0; row < grades.rows(); ++row) {
        std::ranges::transform(grades.row(row), image.scanLine(row),
                               [](Grade grade) { return std::to_underlying(grade); });
    }
    return {image, {}, 0.14, false};
}

Drawing outlinesOfGrades(const Grades& grades) {
    Drawing drawing{linesAround(atLeast(grades, Grade::Qdaf), {{}, colours::qdaf, 1.4})};
    drawing.lines.append_range(linesAround(atLeast(grades, Grade::Ddaf), {{}, colours::ddaf, 1.4}));
    return drawing;
}

Drawing findingsOf(const FafReading& reading) {
    Drawing drawing{linesAroundRuns(
        reading.disc, reading, {.points = {}, .colour = Qt::white, .width = 1, .style = Qt::DotLine, .edged = true})};
    drawing.lines.append_range(linesAroundRuns(reading.unseen, reading, {{}, colours::slab, 1, Qt::DashLine}));
    return drawing;
}

Drawing flecksOf(const FafReading& reading) {
    return {linesAroundRuns(reading.flecks, reading, {{}, colours::fleck, 1})};
}

Drawing doubtsOf(const FafAnalysis& faf, const std::vector<Runs>& regions) {
    Runs all;
    std::vector<Marker> marks; // dashes alone are lost on the outline of a small region
    for (const Runs& region : regions) {
        all.append_range(region);
        marks.push_back({pixelAt(region.front().row, region.front().first + region.front().count), colours::doubt,
                         Marker::Shape::Dot, QStringLiteral("?"), 1});
    }
    return {linesAroundRuns(all, *faf.reading(), {{}, colours::doubt, 1.4, Qt::DashLine}), std::move(marks)};
}

Polyline blockingLineOf(BlockingLine line) {
    return {.points = std::move(line), .colour = colours::sky, .width = 2, .edged = true};
}

Drawing foveaOf(const FafAnalysis& faf) {
    Drawing drawing;
    if (const std::optional<Point> fovea = faf.fovea()) {
        drawing.markers.push_back({*fovea, Qt::white, Marker::Shape::Diamond, {}, 5});
    }
    return drawing;
}

} // namespace retinacast
