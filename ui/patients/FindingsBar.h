#pragma once

#include "state/Navigator.h"

class QMenu;

namespace retinacast {

/// Says why the open visit needs a look, and offers to move a picture that may be of another eye. Its commands join
/// `menu`. It is hidden while there is nothing to say.
QWidget* makeFindingsBar(Navigator& navigator, QMenu* menu, QWidget* window);

} // namespace retinacast
