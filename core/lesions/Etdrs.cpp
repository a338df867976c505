#include "lesions/Etdrs.h"

#include <algorithm>

namespace retinacast {

std::optional<std::size_t> etdrsFieldAt(Point fromFoveaUm, Eye eye) {
    const auto ring =
        static_cast<std::size_t>(std::ranges::upper_bound(etdrsRadiiUm, length(fromFoveaUm)) - etdrsRadiiUm.begin());
    if (ring == 0 || ring == etdrsRadiiUm.size()) {
        return ring == 0 ? std::optional(ring) : std::nullopt;
    }
    const std::size_t superior = 4 * ring - 3;
    // Pixels exactly on a diagonal are shared out evenly: each field gets its clockwise one.
    const double x = fromFoveaUm.x;
    const double y = fromFoveaUm.y;
    if (std::abs(y) > std::abs(x) || x == -y) {
        return superior + (y < 0 ? 0 : 2);
    }
    const bool nasal = (x > 0) == (eye == Eye::Right);
    return superior + (nasal ? 1 : 3);
}

} // namespace retinacast
