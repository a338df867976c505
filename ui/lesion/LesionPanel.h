#pragma once

#include "state/FafEditor.h"

#include <QWidget>

class QLabel;
class QMenu;
class QSpinBox;
class QTreeWidget;

namespace retinacast {

class WorkFiles;

/// The lesion's figures, its eye's least darkness, and its approval.
class LesionPanel : public QWidget {
    Q_OBJECT

public:
    LesionPanel(FafEditor& editor, WorkFiles& workFiles, QMenu* menu);

private:
    QWidget* makeThresholds();
    QWidget* makeButtons(WorkFiles& workFiles, QMenu* menu);
    void refresh();
    void showFigures();
    void showFields();

    FafEditor& m_editor;
    std::weak_ptr<const void> m_shownVisit;
    QLabel* m_state;
    QLabel* m_labels;
    QLabel* m_values;
    QLabel* m_caveat;
    QTreeWidget* m_fields;
    QSpinBox* m_ddaf = nullptr;
    QSpinBox* m_qdaf = nullptr;
    QAction* m_approve = nullptr;
    QAction* m_byHand = nullptr;
    QWidget* m_byHandButton = nullptr;
    QList<QAction*> m_needingGrades;
    QList<QAction*> m_needingReading;
};

} // namespace retinacast
