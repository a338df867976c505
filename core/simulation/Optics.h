#pragma once

#include "image/Grid.h"
#include "simulation/Random.h"

// The blur and the noise of any simulated device.
namespace retinacast {

/// Blurs with the kernel [side, 1 - 2 side, side], down the columns or along the rows.
void spread(Map& map, double side, bool down);

/// Close to a Gaussian blur of this deviation in pixels, in one direction or in both. Its time grows with the square.
void blur(Map& map, double deviation, bool down);
void blur(Map& map, double deviation);

/// Noise with mean 0 and deviation 1, nearly normal. `grain`, from 0 to 1, is how alike neighbouring pixels are.
Map grainyNoise(int rows, int columns, double grain, Random& random);

} // namespace retinacast
