#pragma once

#include "simulation/Scanner.h"
#include "simulation/Section.h"

namespace retinacast {

/// A B-scan with what is true of it, per A-scan.
struct LabelledBScan {
    BScan bscan;
    ScanSpacing spacing;
    PerBoundary<std::vector<float>> depthRows; ///< missing where the boundary does not exist or is not known
    PerBoundary<std::vector<float>> visible;   ///< 1 or 0; missing where that is not known or a matter of opinion
    std::vector<float> ezPresent;              ///< the same
    std::vector<float> rpePresent;
    std::vector<float> foveaNearness; ///< 0 to 1, or missing
};

/// Paints a section and takes its picture. `light` is each A-scan's own gain, in grey levels.
LabelledBScan imageSection(const SimulatedEye& eye, const Section& section, std::span<const double> light,
                           const ScannerSettings& scanner, Random& random);

/// A piece of a B-scan of any eye, on any device, in any pose: what the layer network learns from.
LabelledBScan drawTrainingBScan(std::uint64_t seed, double widthUm, double depthUm);

} // namespace retinacast
