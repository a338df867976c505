#pragma once

#include "base/Message.h"
#include "eye/Scan.h"
#include "registration/Picture.h"

namespace retinacast {

/// The fixed side of a registration: the picture that is matched, and the pixels in which results are given.
struct Target {
    enum class Kind {
        Fundus,          ///< a picture, or the localizer of a scan that is no raster; in its own pixels
        RasterLocalizer, ///< in the raster's (A-scan, B-scan)
        RasterMap        ///< the ELM to Bruch's membrane mean map; likewise
    };

    Kind kind = Kind::Fundus;
    Picture picture;
    Affine toFrame = {};
};

/// The scan's localizer, if it has one with a scale and, for a raster, says where on it the B-scans lie.
std::optional<Target> localizerTarget(const Scan& scan);

/// The mean grey from the ELM to Bruch's membrane, where vessels cast their shadows.
/// Throws InputError unless the scan is a raster with a scale.
Target meanMapTarget(const Scan& scan, const Segmentation& segmentation);

/// The size of a pixel of the scan's en face maps. Throws InputError unless it is a raster with a scale.
PixelSize enFacePixelSize(const Scan& scan);

/// Why two pictures cannot be of one eye, by what their files say. What a file leaves unknown is no reason.
std::optional<Message> mismatchOf(const Acquisition& first, const Acquisition& second);

} // namespace retinacast
