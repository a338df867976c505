#pragma once

#include "lesion/GradingTools.h"

class QLabel;
class QMenu;

namespace retinacast {

class SessionView;

/// The choice of tool, grade and brush size above the FAF.
class GradingBar : public QWidget {
    Q_OBJECT

public:
    GradingBar(FafEditor& editor, SessionView& view, QMenu* menu);

    /// How to use the present tool. The caller takes it over.
    QLabel* hint() const { return m_hint; }

private:
    // Each fills the menu, and returns the controls for the row.
    QList<QWidget*> addTools(QMenu* menu);
    QList<QWidget*> addGrades(QMenu* menu);
    QWidget* addBrushSize(QMenu* menu);

    SessionView& m_view;
    QLabel* m_hint;
    GradingSettings m_settings;
    GrowTool m_grow;
    BrushTool m_brush;
    BrushTool m_eraser;
    PolygonTool m_polygon;
};

} // namespace retinacast
