#pragma once

#include "state/Session.h"
#include "views/Drawing.h"

namespace retinacast {

/// The losses and the forecast lie over the map of the session's display.
enum class Drape { Map, Losses, Forecast, Nothing };

struct Draping {
    QImage picture = {}; ///< of the scanned area; null for Nothing
    Captions captions = {};
};

/// The analysis must have maps. A forecast that is absent, stale or withheld is not drawn, and the captions say so.
Draping drapingOf(const Analysis& analysis, const Display& display, Drape drape);

} // namespace retinacast
