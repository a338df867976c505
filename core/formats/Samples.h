#pragma once

#include "image/Grid.h"

#include <string_view>

namespace retinacast::formats {

/// What the samples of a pixel are. Of Ybr only the first, the luma, counts.
enum class Channels { Grey, Rgb, Bgr, Ybr };

/// Decoded pixels, with the samples of each together.
struct Samples {
    int rows = 0;
    int columns = 0;
    int perPixel = 1;
    int bits = 8; ///< higher ones are ignored
    std::vector<std::uint16_t> values;
};

/// From little-endian samples of one or two bytes. Throws InputError if there are too few.
Samples rawSamples(std::string_view bytes, int rows, int columns, int perPixel, int bytesPerSample);

/// Whether these are the first bytes of a JPEG 2000 codestream or of a JP2 file.
bool isJpeg2000(std::string_view start);

/// Throws InputError for a damaged codestream, and before decoding for one of another size.
Samples decodeJpeg2000(std::string_view bytes, int rows, int columns);

/// The full range of the samples' bits becomes 0 to 255, and colour its luma.
GreyImage toGrey(const Samples& samples, Channels channels);

} // namespace retinacast::formats
