#pragma once

#include "base/Progress.h"
#include "eye/Scan.h"
#include "features/Features.h"

namespace retinacast {

/// One slab's maps [B-scan, A-scan]. A value is missing where a boundary is, where the slab has no valid pixel, and in
/// absent or ungradable B-scans. Thickness is in µm, and an empty map in a slab without one.
struct SlabMaps : std::array<Map, allFeatures.size()> {
    Map& operator[](Feature feature) { return data()[std::to_underlying(feature)]; }
    const Map& operator[](Feature feature) const { return data()[std::to_underlying(feature)]; }
};

/// All 52 maps: `maps[slab][feature]`.
struct FeatureMaps : std::array<SlabMaps, allSlabs.size()> {
    SlabMaps& operator[](Slab slab) { return data()[std::to_underlying(slab)]; }
    const SlabMaps& operator[](Slab slab) const { return data()[std::to_underlying(slab)]; }
};

/// The slab's upper and lower boundary; both are the EZ for Ez5.
std::pair<Boundary, Boundary> boundariesOf(Slab slab);

/// Reads only `layers` and `ungradable` of the segmentation. Throws InputError when the scan has no scale.
FeatureMaps featureMaps(const Scan& scan, const Segmentation& segmentation, const Progress& progress = {});

/// One of them alone, in a tenth of the time. The scan needs a scale.
Map meanMapOf(const Scan& scan, const Segmentation& segmentation, Slab slab);

/// Computes the rows of these B-scans again and leaves the others as they are.
void updateFeatureMaps(FeatureMaps& maps, const Scan& scan, const Segmentation& segmentation,
                       std::span<const int> bscans, const Progress& progress = {});

} // namespace retinacast
