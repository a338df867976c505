#pragma once

#include "state/Session.h"

class QStatusBar;

// The strips around the steps. Each keeps itself up to date.
namespace retinacast {

/// Shows the session's failures and warnings until they are dismissed or another scan is opened.
QWidget* makeBanner(Session& session, QAction* dismiss);

/// Where the cursor is, what went well, and the running job with its progress and a button for `cancel`.
QStatusBar* makeStatusBar(Session& session, QAction* cancel);

} // namespace retinacast
