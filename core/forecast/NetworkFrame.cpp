#include "forecast/NetworkFrame.h"

#include "image/Resampling.h"

namespace retinacast {
namespace {

/// The frame's length along an axis, as a multiple of the scan's.
double frameShare(double scanMm) {
    return std::abs(scanMm / frameMm - 1) <= 0.1 ? 1 : frameMm / scanMm;
}

/// 128 pixels that span `share` of an axis of `size` pixels, around its centre.
AxisSampling centred(int size, double share) {
    return {framePixels, share * size / framePixels, size * (1 - share) / 2};
}

} // namespace

bool NetworkFrame::isWindow() const {
    return frameShare(scanWidthMm) < 1 || frameShare(scanHeightMm) < 1;
}

PixelSize NetworkFrame::pixelSize() const {
    return {scannedPixelSize().xUm * frameShare(scanWidthMm), scannedPixelSize().yUm * frameShare(scanHeightMm)};
}

Map NetworkFrame::fromScannedArea(const Map& map) const {
    return resampled(map, centred(map.rows(), frameShare(scanHeightMm)),
                     centred(map.columns(), frameShare(scanWidthMm)));
}

Map NetworkFrame::toScannedArea(const Map& map) const {
    return resampled(map, centred(map.rows(), 1 / frameShare(scanHeightMm)),
                     centred(map.columns(), 1 / frameShare(scanWidthMm)));
}

} // namespace retinacast
