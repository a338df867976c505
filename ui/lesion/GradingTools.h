#pragma once

#include "state/FafEditor.h"
#include "views/ImageView.h"

// Each shows its gesture in the view, and changes the grades in one step of the history when the gesture ends.
namespace retinacast {

struct GradingSettings {
    Grade grade = Grade::Ddaf;
    double brushRadiusUm = 100;
};

QColor colourOf(Grade grade);

class GradingTool : public PointerTool {
public:
    GradingTool(FafEditor& editor, ImageView& view, const GradingSettings& settings)
        : m_editor(editor), m_view(view), m_settings(settings) {}

    void cancel() override;

protected:
    FafEditor& editor() const { return m_editor; }
    ImageView& view() const { return m_view; }
    const GradingSettings& settings() const { return m_settings; }
    std::vector<Point>& points() { return m_points; } ///< of the gesture so far

    /// Ends the gesture.
    void commit(const QString& title, const std::function<void(Grades&)>& change);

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

    void press(const PointerEvent& event) override { drag(event); }
    void drag(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void hover(const PointerEvent& event) override;
    void close();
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
