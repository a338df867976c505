#include "lesion/GradingTools.h"

#include "views/Pictures.h"
#include "wording/Colours.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(GradingTools)
};

const QString layer = QStringLiteral("tool");
constexpr double closingReach = 9; // pixels of the screen
constexpr double screenPixelsPerPercent = 5;

} // namespace

QColor colourOf(Grade grade) {
    const std::array colour{QColor(Qt::white), colours::qdaf, colours::ddaf};
    return colour.at(std::to_underlying(grade));
}

void GradingTool::cancel() {
    m_points.clear();
    m_view.setDrawing(layer, {});
}

void GradingTool::commit(const QString& title, const std::function<void(Grades&)>& change) {
    if (m_editor.canGrade()) {
        Grades grades = *m_editor.faf()->grades();
        change(grades);
        if (grades != *m_editor.faf()->grades()) {
            m_editor.commitGrades(title, m_editor.faf()->withGrades(std::move(grades), Author::Person));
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
    view().setDrawing(
        layer, {{{points(), ink, 2 * radius}}, {{event.at, colourOf(grade()), Marker::Shape::Ring, {}, radius}}});
}

void BrushTool::release(const PointerEvent& event) {
    points().push_back(event.at);
    commit(m_erases ? Words::tr("erase") : Words::tr("brush"), [this](Grades& grades) {
        for (Point last = points().front(); const Point point : points()) {
            paintStroke(grades, std::exchange(last, point), point, settings().brushRadiusUm,
                        editor().faf()->picture().pixelSize, grade());
        }
    });
    hover(event);
}

void PolygonTool::drag(const PointerEvent& event) {
    if (points().empty() || event.screenDistanceTo(points().back()) > 3) {
        points().push_back(event.at);
    }
    hover(event);
}

void PolygonTool::release(const PointerEvent& event) {
    const auto isAway = [&](Point point) { return event.screenDistanceTo(point) > closingReach; };
    if (points().size() > 3 && !isAway(points().front()) && std::ranges::any_of(points(), isAway)) {
        points().pop_back(); // that point stands for the first
        close();
    }
}

void PolygonTool::hover(const PointerEvent& event) {
    if (!points().empty()) {
        Polyline outline{points(), colourOf(settings().grade)};
        outline.points.push_back(event.at);
        view().setDrawing(layer,
                          {{outline}, {{points().front(), outline.colour, Marker::Shape::Ring, {}, closingReach}}});
    }
}

void PolygonTool::close() {
    commit(Words::tr("outline"), [this](Grades& grades) { paintPolygon(grades, points(), settings().grade); });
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
        m_grown = grownFrom(*editor().faf()->growingMaps(), seed, percent / 100.0);
        view().setDrawing(layer, {linesAround(m_grown, {{}, Qt::white, 1.5}),
                                  {{seed, Qt::white, Marker::Shape::Cross, Words::tr("%L1 % dark").arg(percent)}}});
    }
}

void GrowTool::release(const PointerEvent&) {
    if (points().empty()) {
        return;
    }
    if (!std::ranges::contains(m_grown.values(), std::uint8_t{1})) {
        Q_EMIT editor().session().noted(
            Words::tr("No patch there is that dark. Press, and drag to the right to take a lighter one."));
    }
    commit(Words::tr("grow"), [this](Grades& grades) { raiseTo(grades, m_grown, settings().grade); });
}

} // namespace retinacast
