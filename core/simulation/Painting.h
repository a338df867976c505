#pragma once

#include "simulation/Canvas.h"

namespace retinacast {

/// Each of these paints over the one before, in this order.
void paintVitreous(Canvas& canvas, const SimulatedEye& eye, Random& random);
void paintChoroid(Canvas& canvas, const SimulatedEye& eye, Random& random);
void paintRetina(Canvas& canvas, const SimulatedEye& eye, Random& random);
void paintCystsAndFoci(Canvas& canvas, const SimulatedEye& eye, Random& random);
void paintVesselsAndDisc(Canvas& canvas, const SimulatedEye& eye, Random& random);

} // namespace retinacast
