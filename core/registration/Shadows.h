#pragma once

#include "registration/Vessels.h"

namespace retinacast {

/// In a map of B-scans that lie far apart, a thin vessel is only a row of dots, one shadow per B-scan. This joins dots
/// that line up. The result has the given size, in pixels of the vessels; its strength is the shadows' contrast.
Grid<Ridge> joinedShadows(const Picture& map, int rows, int columns);

} // namespace retinacast
