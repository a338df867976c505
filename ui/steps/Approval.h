#pragma once

#include "kit/Controls.h"

#include <QCoreApplication>

namespace retinacast {

inline void showApproval(QAction* approve, bool approved) {
    approve->setChecked(approved);
    approve->setIconText(approved ? QCoreApplication::translate("Approval", "✓ Approved")
                                  : QCoreApplication::translate("Approval", "Approve"));
}

/// A wide button for the switch by which a grader approves a step.
inline QToolButton* approvalButton(QAction* approve) {
    showApproval(approve, false);
    approve->setAutoRepeat(false); // a key that is held down must not run through what is to be seen
    QToolButton* button = buttonFor(approve);
    button->setProperty("role", "primary");
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace retinacast
