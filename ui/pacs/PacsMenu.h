#pragma once

#include "formats/NameHints.h"
#include "state/Navigator.h"
#include "tasks/Fetch.h"

class QMenu;

namespace retinacast {

/// Hands fetched series to the import, with what is proposed for each.
using OfferFetched = std::function<void(const Fetched&, const std::vector<NameHints>&)>;

/// Adds a submenu that sets up the PACS, searches it and fetches from it.
void addPacsMenu(QMenu* parent, Navigator& navigator, QWidget* window, const OfferFetched& offer);

} // namespace retinacast
