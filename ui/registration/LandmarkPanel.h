#pragma once

#include "state/LandmarkEditor.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace retinacast {

/// The fit's errors, what is wrong with it, and a table of the pairs.
class LandmarkPanel : public QWidget {
    Q_OBJECT

public:
    explicit LandmarkPanel(LandmarkEditor& editor);

private:
    void showFit();
    void showPairs();
    QString problemText() const;

    LandmarkEditor& m_editor;
    QLabel* m_summary;
    QLabel* m_problem;
    QTreeWidget* m_table;
};

} // namespace retinacast
