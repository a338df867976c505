#pragma once

#include "registration/LandmarkView.h"

class QLabel;
class QMenu;

namespace retinacast {

/// Two pictures side by side with their landmarks, the tools that correct them, and the figures of the fit.
class LandmarkDesk : public QWidget {
    Q_OBJECT

public:
    /// Its commands go into `menu`. `editor` must outlive its use.
    LandmarkDesk(LandmarkEditor& editor, QMenu* menu);

    /// Goes at the foot of the side panel.
    void addButtons(QWidget* buttons);

    /// Shows the pair's present pictures. `state` says how they are registered.
    void display(const LandmarkView::Labels& fixed, const LandmarkView::Labels& moving, const QString& state);

    /// Brings the selected landmark into sight, and takes the keyboard.
    void showSelected();

    /// Keeps an action enabled exactly while `condition` holds.
    void enableWhile(const std::function<bool()>& condition, QAction* action);

private:
    QWidget* makeToolRow(QMenu* menu);

    LandmarkEditor& m_editor;
    LandmarkView* m_fixed;
    LandmarkView* m_moving;
    QLabel* m_state;
    QWidget* m_side = nullptr;
};

} // namespace retinacast
