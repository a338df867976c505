#pragma once

#include "image/Geometry.h"
#include "simulation/Random.h"

namespace retinacast {

/// A smooth random field over the retina, with mean 0 and deviation 1. Unlike smoothNoise it has no grid that shows,
/// and it costs a fifth as much, since all textures read one table. It repeats after some 80 features.
class Texture {
public:
    /// `sizeMm` is the width of a feature, and `stretch` how many times longer it is, in a random direction.
    Texture(Random& random, double sizeMm, double stretch = 1);

    double operator()(Point mm) const {
        const Point at = m_toTable(mm);
        const auto column = static_cast<int>(at.x);
        const auto row = static_cast<int>(at.y);
        const float* corner = m_table + (row & (side - 1)) * stride + (column & (side - 1));
        const double across = at.x - column;
        const double upper = corner[0] + across * (corner[1] - corner[0]);
        const double lower = corner[stride] + across * (corner[stride + 1] - corner[stride]);
        return upper + (at.y - row) * (lower - upper);
    }

    static constexpr int side = 512;
    static constexpr int stride = side + 1; ///< the first row and column stand again after the last

private:
    const float* m_table;
    Affine m_toTable;
};

} // namespace retinacast
