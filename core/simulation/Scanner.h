#pragma once

#include "eye/Scan.h"
#include "simulation/Random.h"

namespace retinacast {

/// How a device, and the day's alignment, turn reflectivity into a picture. Levels are in display grey.
struct ScannerSettings {
    double gain;
    double contrast;    ///< a factor on differences from the RPE's usual grey
    double axialBlurUm; ///< the deviation of the point spread
    double lateralBlurUm;
    double bloom;    ///< the share of a pixel's light that spills into each row beside it
    double speckle;  ///< its deviation
    double mottling; ///< the deviation of a coarser grain, the tissue's own, which averaging leaves
    double noiseFloor;
    double backgroundRemoved; ///< the share of the mean noise that the device subtracts
    double grain;             ///< 0 to 1: how alike the noise of neighbouring pixels is
    double stripes;           ///< the deviation of brightness from one A-scan to the next
    double gamma = 1;         ///< the display curve, on top of the logarithm
    double black = 0;
    double white = 255;
    double displayNoise = 0;
};

/// A Spectralis on an ordinary day.
ScannerSettings drawClinicScanner(Random& random);

/// Any device, display curve and quality, well past what clinics accept.
ScannerSettings drawAnyScanner(Random& random);

/// Blur, speckle, noise and the display curve. `light` is each A-scan's own gain.
GreyImage photograph(const Map& reflectivity, std::span<const double> light, ScanSpacing spacing,
                     const ScannerSettings& scanner, Random& random);

} // namespace retinacast
