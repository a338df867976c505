#pragma once

#include "image/Geometry.h"
#include "image/Grid.h"

namespace retinacast {

inline constexpr int framePixels = 128;
inline constexpr double frameMm = 6;

/// Where the ensemble's square of pixels lies on a scanned area, in the fundus view. Along an axis, a scan within a
/// tenth of 6 mm is stretched to fill the frame. Any other keeps the size of things: the frame spans 6 mm around the
/// scan's centre, so it reaches past a smaller scan and is a window on a larger one.
struct NetworkFrame {
    double scanWidthMm = frameMm;
    double scanHeightMm = frameMm;

    bool isWindow() const; ///< part of the scan lies outside the frame

    PixelSize pixelSize() const;

    /// A map of the scanned area, at any resolution, in the frame. Missing outside the scan.
    Map fromScannedArea(const Map& map) const;

    /// A map in the frame as 128 x 128 pixels over the scanned area. Missing outside the frame.
    Map toScannedArea(const Map& map) const;

    /// Of one of those 128 x 128 pixels.
    PixelSize scannedPixelSize() const { return {1000 * scanWidthMm / framePixels, 1000 * scanHeightMm / framePixels}; }
    double scannedPixelMm2() const { return scannedPixelSize().areaMm2(); }
};

} // namespace retinacast
