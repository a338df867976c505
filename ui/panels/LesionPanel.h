#pragma once

#include "models/FafEditor.h"

#include <QWidget>

class QLabel;
class QMenu;
class QSpinBox;
class QTreeWidget;

namespace retinacast {

class Exporter;

/// The lesion's figures, the thresholds of its proposal, and its approval.
class LesionPanel : public QWidget {
    Q_OBJECT

public:
    LesionPanel(FafEditor& editor, Exporter& exporter, QMenu* menu);

private:
    QWidget* makeThresholds(QMenu* menu);
    QWidget* makeButtons(Exporter& exporter, QMenu* menu);
    void propose();
    void refresh();
    void showFigures();
    void showFields();

    FafEditor& m_editor;
    QLabel* m_state;
    QLabel* m_labels;
    QLabel* m_values;
    QLabel* m_caveat;
    QTreeWidget* m_fields;
    QSpinBox* m_ddaf = nullptr;
    QSpinBox* m_qdaf = nullptr;
    QAction* m_approve = nullptr;
    QList<QAction*> m_actions;
    std::optional<DarknessThresholds> m_shownThresholds;
};

} // namespace retinacast
