#pragma once

#include "state/Session.h"

namespace retinacast {

/// The strip above the steps: whose eye this is, of which date, how it stands, and the window's actions that are
/// likely to come next.
QWidget* makeHeader(Session& session, QWidget* tabs, const QWidget& window);

} // namespace retinacast
