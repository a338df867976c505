#pragma once

namespace retinacast {

/// A dark look for the reading room, the same on every system.
void applyTheme();

} // namespace retinacast
