#pragma once

#include "state/Session.h"

class QMenu;

namespace retinacast {

/// The 3D view under the controls that choose what it shows. Their actions go into `menu`.
QWidget* makeVolumePanel(Session& session, QMenu* menu);

} // namespace retinacast
