#pragma once

#include "image/Grid.h"

#include <filesystem>
#include <optional>

class QImage;

// Picture files do not say how many of their bits are in use, so white is found from their values.
namespace retinacast::formats {

struct PictureSize {
    int rows = 0;
    int columns = 0;

    auto operator<=>(const PictureSize&) const = default;
};

struct DecodedPicture {
    GreyImage grey;    ///< colour becomes its luma
    float white = 255; ///< the stored value that became 255

    // Only on request, and only for 8-bit colour.
    GreyImage green = {}; ///< how far that channel exceeds both others
    Mask coloured = {};

    PictureSize size() const { return {grey.rows(), grey.columns()}; }
};

/// Without `white`, the picture's own is used.
DecodedPicture decodedFrom(const QImage& image, std::optional<float> white, bool withColour);

/// A page of a TIFF file whose greys are signed or have 32 or 64 bits, most of which Qt cannot read. Nothing for any
/// other page. Throws InputError.
std::optional<DecodedPicture> decodedWideTiff(const std::filesystem::path& file, int page, std::optional<float> white);

} // namespace retinacast::formats
