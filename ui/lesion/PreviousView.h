#pragma once

#include "state/PreviousLoader.h"
#include "views/ImageView.h"

class QLabel;
class QMenu;

namespace retinacast {

/// Stands the previous visit's FAF beside the present one, draws its outline and the growth since on that, and has the
/// commands that carry it forward and register it. Without a previous visit it is only the present view.
class PreviousView : public QWidget {
    Q_OBJECT

public:
    /// Takes `present` over.
    PreviousView(FafEditor& editor, ImageView* present, QMenu* menu);

Q_SIGNALS:
    void pairShown(bool shown);

private:
    void addCommands(QMenu* menu);
    void refresh();
    void showVisit();
    void showGrowth();

    FafEditor& m_editor;
    PreviousLoader* m_loader;
    ImageView* m_present;
    ImageView* m_previous;
    QLabel* m_note;
    QWidget* m_row = nullptr;
    QAction* m_show = nullptr;
    QAction* m_carry = nullptr;
    QAction* m_register = nullptr;
    std::shared_ptr<const PreviousVisit> m_shown;
    std::weak_ptr<const Grades> m_shownGrades;
    QString m_growth;
    bool m_exists = false;
    bool m_isShown = false;
};

} // namespace retinacast
