#pragma once

#include "base/Message.h"
#include "eye/Scan.h"

namespace retinacast {

/// Where one band is lost.
struct BandLoss {
    Mask mask;                     ///< [B-scan, A-scan]; 0 where the band is present or cannot be judged
    Mask judged;                   ///< the A-scans in which it can
    double coverage = 0;           ///< their share of the scan
    std::optional<double> areaMm2; ///< none unless the scan is a raster with a scale and some of it can be judged
    bool lowerBound = false;       ///< the loss touches the scan's edge or data that is missing
};

struct OctLesions {
    BandLoss ezLoss;
    BandLoss rpeLoss;
    bool estimated = false;               ///< the areas come from a nominal scale
    std::optional<Message> withheld = {}; ///< why a raster has no areas; then none of it counts as judged
};

/// Measures the segmentation's presence maps as they are. Absent and ungradable B-scans count as missing.
OctLesions measureOctLesions(const Scan& scan, const Segmentation& segmentation);

/// Yearly growth of the square root of the atrophic area. ProgStar measured 0.74 mm² a year on autofluorescence
/// (report 17, Am J Ophthalmol 2023;250:157); this rate gives that mean on lesions of that study's sizes.
inline constexpr double publishedRootGrowthMmPerYear = 0.20;

/// A spot 250 µm across, the least that counts as atrophy on OCT. The rate was not measured on smaller ones.
inline constexpr double smallestProjectedMm2 = 0.05;

} // namespace retinacast
