#include "lesion/RegionTools.h"

#include "image/MaskEdges.h"
#include "lesions/FafRegions.h"
#include "views/FafOverlays.h"
#include "views/Pictures.h"

namespace retinacast {
namespace {

// In pixels of the screen.
constexpr double pickingReach = 6;
constexpr double shortestDrag = 6;

constexpr double usualDiscRadiusUm = 900;

bool isNear(const BlockingLine& line, const PointerEvent& event) {
    for (std::size_t corner = 1; corner < line.size(); ++corner) {
        const Point from = line[corner - 1];
        const Point way = line[corner] - from;
        const double along = std::clamp(dot(event.at - from, way) / (dot(way, way) + 1e-9), 0.0, 1.0);
        if (event.screenDistanceTo(from + way * along) < pickingReach) {
            return true;
        }
    }
    return false;
}

/// The doubtful region at a place, or an empty mask.
Mask undecidedRegionAt(const FafAnalysis& faf, Point place) {
    const auto holds = [row = qRound(place.y), column = qRound(place.x)](const Run& run) {
        return run.row == row && column >= run.first && column < run.first + run.count;
    };
    for (const Runs& region : faf.undecidedRegions()) {
        if (std::ranges::any_of(region, holds)) {
            return maskOf(region, faf.grades()->rows(), faf.grades()->columns());
        }
    }
    return {};
}

} // namespace

std::optional<std::size_t> RegionTool::lineUnder(const PointerEvent& event) const {
    const std::vector<BlockingLine>& lines = editor().faf()->lesion().marks.blockingLines;
    const auto line = std::ranges::find_if(lines, [&](const BlockingLine& each) { return isNear(each, event); });
    return m_deed == Deed::Remove && line != lines.end() ? std::optional<std::size_t>(line - lines.begin())
                                                         : std::nullopt;
}

void RegionTool::pick(const PointerEvent& event) {
    const FafAnalysis& faf = *editor().faf();
    const Grades& grades = *faf.grades();
    const Grade under = nearestValue(grades, event.at, Grade::None);
    const bool isSameWork = std::exchange(m_pickedFrom, faf.grades().shared()).lock() == faf.grades().shared();
    if (isSameWork && under == m_grade && nearestValue(m_region, event.at, {}) != 0) {
        return;
    }
    m_grade = under;
    m_region = m_deed == Deed::Regrade && under != Grade::Ddaf ? undecidedRegionAt(faf, event.at) : Mask();
    const std::optional<Point> place = nearestGraded(grades, event.at, pickingReach / event.screenScale.x);
    if (m_region.empty() && place) {
        m_grade = nearestValue(grades, *place, Grade::None);
        m_region = regionAt(grades, *place, faf.lesion().marks.blockingLines);
        if (m_deed == Deed::Remove && m_grade == Grade::Ddaf) {
            m_region = withRim(m_region, grades);
        }
    }
    m_outline = m_region.empty()
                    ? Drawing()
                    : Drawing{linesAround(m_region, {.points = {}, .colour = Qt::white, .width = 2.2, .edged = true})};
}

void RegionTool::hover(const PointerEvent& event) {
    if (!editor().canGrade()) {
        return;
    }
    if (const std::optional<std::size_t> line = lineUnder(event)) {
        preview({{{.points = editor().faf()->lesion().marks.blockingLines[*line],
                   .colour = Qt::white,
                   .width = 3.5,
                   .edged = true}}});
    } else {
        pick(event);
        preview(m_outline);
    }
}

void RegionTool::release(const PointerEvent& event) {
    if (!editor().canGrade()) {
        return;
    }
    if (const std::optional<std::size_t> line = lineUnder(event)) {
        commitMarks(GradingTool::tr("remove the blocking line"), [&](FafMarks& marks) {
            marks.blockingLines.erase(marks.blockingLines.begin() + static_cast<std::ptrdiff_t>(*line));
        });
        return;
    }
    pick(event);
    if (countSet(m_region) == 0) {
        Q_EMIT editor().session().noted(GradingTool::tr("No region is there."));
    } else if (m_deed == Deed::Remove) {
        commit(GradingTool::tr("remove the region"), [this](Grades& grades) { setTo(grades, m_region, Grade::None); });
    } else {
        commit(GradingTool::tr("change the region's grade"),
               [this](Grades& grades) { setTo(grades, m_region, m_grade == Grade::Ddaf ? Grade::Qdaf : Grade::Ddaf); });
    }
}

void RegionTool::cancel() {
    m_region = {};
    GradingTool::cancel();
}

void BlockTool::drag(const PointerEvent& event) {
    if (points().empty() || event.screenDistanceTo(points().back()) > 2) {
        points().push_back(event.at);
    }
    preview({{blockingLineOf(points())}});
}

void BlockTool::release(const PointerEvent& event) {
    drag(event);
    const bool isLine =
        std::ranges::any_of(points(), [&](Point point) { return event.screenDistanceTo(point) > shortestDrag; });
    commitMarks(GradingTool::tr("draw a blocking line"), [&](FafMarks& marks) {
        if (isLine) {
            marks.blockingLines.push_back(points());
        }
    });
}

void FafFoveaTool::release(const PointerEvent& event) {
    if (editor().canGrade() && nearestValue(editor().faf()->judged(), event.at, {}) == 0) {
        Q_EMIT editor().session().noted(
            GradingTool::tr("The picture cannot be judged there, so the fovea stays where it was."));
        return;
    }
    commitMarks(GradingTool::tr("move the fovea"), [&](FafMarks& marks) { marks.fovea = event.at; });
}

PlacedDisc DiscTool::discAt(const PointerEvent& event) {
    const Point centre = points().empty() ? event.at : points().front();
    const Point usual{usualDiscRadiusUm / editor().faf()->picture().pixelSize.xUm, 0};
    return {centre, event.screenDistanceTo(centre) > shortestDrag ? event.at : centre + usual};
}

void DiscTool::hover(const PointerEvent& event) {
    if (editor().canGrade()) {
        const auto [centre, rim] = discAt(event);
        const PixelSize size = editor().faf()->picture().pixelSize;
        preview({.markers = {{centre,
                              Qt::white,
                              Marker::Shape::Ring,
                              {},
                              distanceUm(centre, rim, size) / size.xUm * event.screenScale.x}}});
    }
}

void DiscTool::release(const PointerEvent& event) {
    commitMarks(GradingTool::tr("move the disc"), [&](FafMarks& marks) { marks.disc = discAt(event); });
}

} // namespace retinacast
