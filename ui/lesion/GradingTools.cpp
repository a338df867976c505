#include "lesion/GradingTools.h"

#include "image/Pixelwise.h"
#include "lesions/FafRegions.h"
#include "views/Pictures.h"
#include "wording/Colours.h"

namespace retinacast {
namespace {

constexpr double closingReach = 9; // pixels of the screen
constexpr double screenPixelsPerPercent = 5;

} // namespace

QColor colourOf(Grade grade) {
    const std::array colour{QColor(Qt::white), colours::qdaf, colours::ddaf};
    return colour.at(std::to_underlying(grade));
}

void GradingTool::cancel() {
    m_points.clear();
    preview({});
}

void GradingTool::preview(Drawing drawing) {
    m_view.setDrawing("tool", std::move(drawing));
}

void GradingTool::commit(const QString& title, const std::function<void(Grades&)>& change) {
    if (m_editor.canGrade()) {
        const FafAnalysis& faf = *m_editor.faf();
        Grades grades = *faf.grades();
        change(grades);
        if (grades != *faf.grades()) {
            grades =
                withoutCrumbs(std::move(grades), *faf.grades(), knownIn(faf.picture().grey), faf.picture().pixelSize);
        }
        if (grades != *faf.grades()) {
            m_editor.commitGrades(title, faf.withGrades(std::move(grades), Author::Person));
        }
    }
    cancel();
}

void GradingTool::commitMarks(const QString& title, const std::function<void(FafMarks&)>& change) {
    if (m_editor.canGrade()) {
        FafMarks marks = m_editor.faf()->lesion().marks;
        change(marks);
        if (marks != m_editor.faf()->lesion().marks) {
            m_editor.commitGrades(title, m_editor.faf()->withMarks(std::move(marks)));
        }
    }
    cancel();
}

void BrushTool::drag(const PointerEvent& event) {
    points().push_back(event.at);
    hover(event);
}

void BrushTool::hover(const PointerEvent& event) {
    if (!editor().canGrade()) {
        return;
    }
    const double radius = settings().brushRadiusUm / editor().faf()->picture().pixelSize.xUm * event.screenScale.x;
    QColor ink = colourOf(grade());
    ink.setAlpha(110);
    preview({{{points(), ink, 2 * radius}}, {{event.at, colourOf(grade()), Marker::Shape::Ring, {}, radius}}});
}

void BrushTool::release(const PointerEvent& event) {
    points().push_back(event.at);
    commit(m_erases ? GradingTool::tr("erase") : GradingTool::tr("brush"), [this](Grades& grades) {
        for (Point last = points().front(); const Point point : points()) {
            paintStroke(grades, std::exchange(last, point), point, settings().brushRadiusUm,
                        editor().faf()->picture().pixelSize, grade());
        }
    });
    hover(event);
}

void PolygonTool::press(const PointerEvent& event) {
    if (!editor().canGrade() || (!points().empty() && event.screenDistanceTo(m_lastPointer) <= 3)) {
        return;
    }
    const Point corner = cornerAt(event);
    m_lastPointer = event.at;
    m_corners.push_back(points().size());
    points().append_range(points().empty() ? std::vector{corner} : sideTo(corner));
    showOutline(points());
}

void PolygonTool::drag(const PointerEvent& event) {
    if (event.screenDistanceTo(m_lastPointer) > cornerSpacing()) {
        press(event);
    }
}

void PolygonTool::release(const PointerEvent& event) {
    const auto isAway = [&](Point point) { return event.screenDistanceTo(point) > closingReach; };
    if (m_corners.size() > 3 && !isAway(points().front()) && std::ranges::any_of(points(), isAway)) {
        if (!isAway(m_lastPointer)) {
            takeBackCorner(); // it stands for the first
        }
        close();
    }
}

void PolygonTool::hover(const PointerEvent& event) {
    if (!points().empty() && editor().canGrade()) {
        std::vector<Point> outline = points();
        outline.append_range(sideTo(cornerAt(event)));
        showOutline(std::move(outline));
    }
}

void PolygonTool::showOutline(std::vector<Point> outline) {
    const QColor colour = colourOf(settings().grade);
    preview({{{.points = std::move(outline), .colour = Qt::white, .edged = true}},
             {{points().front(), colour, Marker::Shape::Ring, {}, closingReach},
              {points().back(), colour, Marker::Shape::Dot, {}, 2}}});
}

void PolygonTool::cancel() {
    m_corners.clear();
    GradingTool::cancel();
}

void PolygonTool::close() {
    if (!points().empty()) {
        commit(GradingTool::tr("outline"), [this](Grades& grades) {
            points().append_range(sideTo(points().front()));
            const PixelSize size = editor().faf()->picture().pixelSize;
            setTo(grades, enclosedBy(points(), grades.rows(), grades.columns(), size), settings().grade);
        });
    }
}

void PolygonTool::takeBackCorner() {
    if (m_corners.size() > 1) {
        points().resize(m_corners.back());
        m_corners.pop_back();
        m_lastPointer = points().back();
        showOutline(points());
    } else if (!m_corners.empty()) {
        cancel();
    }
}

Point EdgeTool::cornerAt(const PointerEvent& event) {
    constexpr double snappingReach = 7; // pixels of the screen
    return finder().snapped(event.at, snappingReach / event.screenScale.x * editor().faf()->picture().pixelSize.xUm);
}

const EdgeFinder& EdgeTool::finder() {
    const std::shared_ptr<const GrowingMaps> maps = editor().faf()->growingMaps().shared();
    if (std::exchange(m_mapsOfFinder, maps).lock() != maps) {
        m_finder.emplace(*maps);
    }
    return *m_finder;
}

void GrowTool::press(const PointerEvent& event) {
    if (editor().canGrade()) {
        m_startPercent = qRound(100 * darknessToGrowFrom(*editor().faf()->growingMaps(), event.at));
        m_percent = 0;
        points() = {event.at};
        drag(event);
    }
}

void GrowTool::drag(const PointerEvent& event) {
    if (points().empty() || !editor().canGrade()) {
        return;
    }
    const Point seed = points().front();
    const double dragged = (event.at.x - seed.x) * event.screenScale.x;
    const int percent = std::clamp(m_startPercent - qRound(dragged / screenPixelsPerPercent), 10, 100);
    if (std::exchange(m_percent, percent) != percent) {
        m_grown = grownFrom(*editor().faf()->growingMaps(), seed, percent / 100.0,
                            editor().faf()->lesion().marks.blockingLines);
        preview({linesAround(m_grown, {{}, Qt::white, 1.5}),
                 {{seed, Qt::white, Marker::Shape::Cross, GradingTool::tr("%L1 % dark").arg(percent)}}});
    }
}

void GrowTool::release(const PointerEvent&) {
    if (points().empty()) {
        return;
    }
    if (!std::ranges::contains(m_grown.values(), std::uint8_t{1})) {
        Q_EMIT editor().session().noted(
            GradingTool::tr("No patch there is that dark. Press, and drag to the right to take a "
                            "lighter one. On a large vessel, use Edge."));
    }
    commit(GradingTool::tr("grow"), [this](Grades& grades) { raiseTo(grades, m_grown, settings().grade); });
}

} // namespace retinacast
