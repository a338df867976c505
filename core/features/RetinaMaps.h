#pragma once

#include "eye/Scan.h"

namespace retinacast {

/// The slab in which light that passed the RPE shows, in µm under ORPE.
inline constexpr double hypertransmissionTopUm = 64;
inline constexpr double hypertransmissionBottomUm = 400;

/// The maps [B-scan, A-scan] that clinicians check atrophy by. A value is missing where a line is, and in absent or
/// ungradable B-scans. Thickness is measured along the A-scan, as scanners do.
struct RetinaMaps {
    Map hypertransmission; ///< the slab's mean grey; missing unless half of it is in the picture
    Map retinaUm;          ///< from ILM to ORPE
    Map outerRetinaUm;     ///< from ELM to ORPE
};

/// Each with the name of its file.
inline constexpr std::array<std::pair<std::string_view, Map RetinaMaps::*>, 3> namedRetinaMaps{
    {{"hypertransmission", &RetinaMaps::hypertransmission},
     {"retinal-thickness", &RetinaMaps::retinaUm},
     {"outer-retinal-thickness", &RetinaMaps::outerRetinaUm}}};

/// Needs the scan's scale.
RetinaMaps retinaMapsOf(const Scan& scan, const Segmentation& segmentation);

/// From a line down to ORPE. Needs the scan's scale.
Map thicknessUmBelow(Boundary top, const Scan& scan, const Segmentation& segmentation);

} // namespace retinacast
