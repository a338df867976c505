#pragma once

#include "lesion/GradingTools.h"
#include "views/SessionView.h"

class QLabel;
class QMenu;

namespace retinacast {

/// The choice of tool, grade and brush size above the FAF.
class GradingBar : public QWidget {
    Q_OBJECT

public:
    GradingBar(FafEditor& editor, SessionView& view, QMenu* menu);

    /// How to use the present tool. The caller takes it over.
    QLabel* hint() const { return m_hint; }

private:
    struct Tool {
        QString name;
        QString icon;
        QString text;
        QString key;
        std::shared_ptr<GradingTool> tool; ///< null for the one that only points
        QString hint;
    };

    template <class Kind>
    std::shared_ptr<GradingTool> made(auto... options) {
        return std::make_shared<Kind>(m_editor, m_view, m_settings, options...);
    }

    std::vector<Tool> tools();
    void take(const Tool& tool);
    void addPolygonKeys(QMenu* menu);

    // Each fills the menu, and returns the controls for the row.
    QList<QWidget*> addTools(QMenu* menu);
    QList<QWidget*> addGrades(QMenu* menu);
    QWidget* addBrushSize(QMenu* menu);
    QWidget* addClearing(QMenu* menu);

    FafEditor& m_editor;
    SessionView& m_view;
    QLabel* m_hint;
    GradingSettings m_settings;
    std::vector<Tool> m_tools;
    GradingTool* m_inHand = nullptr;
};

} // namespace retinacast
