#pragma once

#include "state/LineEditor.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace retinacast {

/// The B-scans that need a look, worst first, and what a grader can say about one.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    /// The actions go into `menu`.
    ReviewPanel(LineEditor& editor, QMenu* menu);

private:
    QWidget* makeCarryRow(QMenu* menu);
    void refresh();
    void showCursor();

    LineEditor& m_editor;
    QListWidget* m_list;
    QLabel* m_summary;
    QAction* m_next;
    QAction* m_accept;
    QAction* m_ungradable;
    QAction* m_carry = nullptr;
    std::weak_ptr<const Segmentation> m_listed;
};

} // namespace retinacast
