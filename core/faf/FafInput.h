#pragma once

#include "image/Geometry.h"
#include "image/Grid.h"

namespace retinacast {

/// The FAF network sees square pixels of about this size, whatever the picture's own.
inline constexpr double fafPixelUm = 24;
inline constexpr int fafInputChannels = 3;

/// A map of a picture on the network's pixels, of which there is an even number each way.
Map onNetworkPixels(const Map& map, PixelSize size);

/// Fills `input`, [row, column, channel], with the grey, its logarithm, and whether the pixel is in the field. Greys
/// are scaled between the picture's own dark and bright ones, so the exposure does not matter. Scaled so, the logarithm
/// does not change with the display curve's gamma either.
void writeFafInput(const Map& grey, std::span<float> input);

} // namespace retinacast
