#pragma once

#include "state/FafEditor.h"
#include "trial/DeskWork.h"

class QMenu;

// What a desk shows besides the ordinary steps. Each keeps itself up to date.
namespace retinacast {

/// The user's tasks.
QWidget* makeTaskList(DeskWork& work);

/// The open task's code and signature. It adds the commands for signing to `menu`.
QWidget* makeSigningBar(DeskWork& work, QMenu* menu, QAction* back);

/// For the adjudicator: both readings, whose outlines it draws on the FAF and the map among `steps`.
QWidget* makeComparison(DeskWork& work, FafEditor& editor, const QWidget& steps);

} // namespace retinacast
