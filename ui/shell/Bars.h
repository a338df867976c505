#pragma once

#include "models/Session.h"

class QStatusBar;

// The strips around the steps. Each keeps itself up to date.
namespace retinacast {

/// The patient, the eye and the date, and whether they are simulated.
QWidget* makeIdentityBar(Session& session);

/// Shows the session's failures and warnings until they are dismissed or another scan is opened.
QWidget* makeBanner(Session& session);

/// Where the cursor is, what went well, and the running job with its progress and a button for `cancel`.
QStatusBar* makeStatusBar(Session& session, QAction* cancel);

} // namespace retinacast
