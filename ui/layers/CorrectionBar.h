#pragma once

#include "state/LineEditor.h"
#include "views/PointerTool.h"

#include <QWidget>

class QActionGroup;
class QLabel;

namespace retinacast {

class BScanView;
class SessionView;

/// Chooses the line to correct and the tool to do it with. It owns the tools and hands them to the views.
class CorrectionBar : public QWidget {
    Q_OBJECT

public:
    /// The actions go into `menu`.
    CorrectionBar(LineEditor& editor, BScanView& bscan, SessionView& enFace, QMenu* menu);

    /// Says how to use the present tool. The step places it.
    QLabel* hint() const { return m_hint; }

private:
    struct Tool {
        QString name;
        QString icon;
        QString text;
        QString buttonText;
        QKeySequence shortcut;
        QString hint;
        std::shared_ptr<PointerTool> inBScan = {};
        std::shared_ptr<PointerTool> inEnFace = {};
    };

    std::vector<Tool> tools() const;
    QWidget* makeToolRow(QMenu* menu);
    QWidget* makeLineRow(QMenu* menu);

    LineEditor& m_editor;
    BScanView& m_bscan;
    SessionView& m_enFace;
    QLabel* m_hint;
    std::vector<Tool> m_tools;
};

} // namespace retinacast
