#pragma once

#include "formats/PictureLook.h"

#include <optional>

namespace retinacast::formats {

struct PixelBox {
    int top = 0;
    int left = 0;
    int rows = 0;
    int columns = 0;

    bool operator==(const PixelBox&) const = default;
};

/// The parts of a picture that a viewer exported.
struct PictureLayout {
    Look look = Look::Unclear;
    PixelBox body;                     ///< without captions, frames and the localizer; all of a plain picture
    std::optional<PixelBox> localizer; ///< the fundus picture beside a B-scan
};

PictureLayout layoutOf(const GreyImage& grey);

/// The box must lie inside the picture.
GreyImage cutOut(const GreyImage& grey, const PixelBox& box);

} // namespace retinacast::formats
