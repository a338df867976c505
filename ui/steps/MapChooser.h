#pragma once

#include "state/Session.h"

namespace retinacast {

/// Two lists that choose the slab and the feature of the session's display.
QWidget* makeMapChooser(Session& session);

} // namespace retinacast
