#pragma once

#include "lesions/FafEdges.h"
#include "state/FafEditor.h"
#include "views/ImageView.h"

#include <QCoreApplication>

// Each shows its gesture in the view, and changes the grades in one step of the history when the gesture ends.
namespace retinacast {

struct GradingSettings {
    Grade grade = Grade::Ddaf;
    double brushRadiusUm = 100;
};

QColor colourOf(Grade grade);

class GradingTool : public PointerTool {
    Q_DECLARE_TR_FUNCTIONS(GradingTools)

public:
    GradingTool(FafEditor& editor, ImageView& view, const GradingSettings& settings)
        : m_editor(editor), m_view(view), m_settings(settings) {}

    void cancel() override;
    bool takesArrows() const override { return true; }
    bool isUnderWay() const override { return !m_points.empty(); }

protected:
    FafEditor& editor() const { return m_editor; }
    const GradingSettings& settings() const { return m_settings; }
    std::vector<Point>& points() { return m_points; } ///< of the gesture so far

    void preview(Drawing drawing);

    // Each ends the gesture. The crumbs that a change of the grades leaves are swept up.
    void commit(const QString& title, const std::function<void(Grades&)>& change);
    void commitMarks(const QString& title, const std::function<void(FafMarks&)>& change);

private:
    FafEditor& m_editor;
    ImageView& m_view;
    const GradingSettings& m_settings;
    std::vector<Point> m_points;
};

class BrushTool : public GradingTool {
public:
    BrushTool(FafEditor& editor, ImageView& view, const GradingSettings& settings, bool erases)
        : GradingTool(editor, view, settings), m_erases(erases) {}

    void press(const PointerEvent& event) override { drag(event); }
    void drag(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void hover(const PointerEvent& event) override;
    void leave() override { cancel(); }

private:
    Grade grade() const { return m_erases ? Grade::None : settings().grade; }

    bool m_erases;
};

/// Clicks set corners and drags draw freehand. Coming back to the first corner closes the outline.
class PolygonTool : public GradingTool {
public:
    using GradingTool::GradingTool;

    void press(const PointerEvent& event) override;
    void drag(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void hover(const PointerEvent& event) override;
    void cancel() override;
    bool onlyClicks() const override { return true; }
    void close();
    void takeBackCorner();

protected:
    virtual double cornerSpacing() const { return 3; } ///< along a drag, in pixels of the screen
    virtual Point cornerAt(const PointerEvent& event) { return event.at; }
    virtual std::vector<Point> sideTo(Point to) { return {to}; }

private:
    void showOutline(std::vector<Point> outline);

    std::vector<std::size_t> m_corners; ///< how many points there were before each
    Point m_lastPointer;
};

/// A polygon whose corners snap to the edge of a dark patch, and whose sides run along it.
class EdgeTool : public PolygonTool {
public:
    using PolygonTool::PolygonTool;

private:
    double cornerSpacing() const override { return 30; }
    Point cornerAt(const PointerEvent& event) override;
    std::vector<Point> sideTo(Point to) override { return finder().wayOn(points(), to); }
    const EdgeFinder& finder();

    std::optional<EdgeFinder> m_finder;
    std::weak_ptr<const GrowingMaps> m_mapsOfFinder;
};

/// A press takes the dark patch under it; dragging to the right lets lighter pixels in, and to the left shuts them out.
class GrowTool : public GradingTool {
public:
    using GradingTool::GradingTool;

    void press(const PointerEvent& event) override;
    void drag(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;

private:
    int m_startPercent = 0;
    int m_percent = 0;
    Mask m_grown;
};

} // namespace retinacast
