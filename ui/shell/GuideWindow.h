#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace retinacast {

/// The manual that comes with the program, with Back and Find. It opens at the user guide. It has no parent, so it
/// can go behind the work, and be read while a dialog is open.
class GuideWindow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(GuideWindow)

public:
    GuideWindow();
};

} // namespace retinacast
