#pragma once

#include "state/HistoryLoader.h"

#include <QMenu>

namespace retinacast {

/// Shows `contents` while there is a history, and otherwise says why there is none. `show` is called with each new
/// history, or null, before the page is drawn.
QWidget* historyPage(Session& session, QMenu* menu, QWidget* contents,
                     const std::function<void(const HistoryLoader::Shared&)>& show);

} // namespace retinacast
