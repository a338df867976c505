#pragma once

#include "features/FeatureMaps.h"
#include "forecast/ModelCard.h"
#include "forecast/NetworkFrame.h"

namespace retinacast {

/// One slab of one scan in the network's frame, still in the fundus view and in the features' own units.
struct FramedMaps {
    Eye eye = Eye::Unknown;
    NetworkFrame frame;
    SlabMaps maps;
    Mask known; ///< 128 x 128 over the scanned area: where the frame has data
};

/// For a scan that passes whyUnsuitable.
FramedMaps framedMaps(const Scan& scan, const SlabMaps& maps);

/// The member's map before normalising. `lesion` lies over the scanned area; only the lesion member needs it.
Map mapFor(const MemberCard& member, const FramedMaps& maps, const Map* lesion);

/// What the member receives: (map - centre) / scale, and 0 where the map is missing.
Map normalized(const Map& map, const MemberCard& member);

/// From the fundus view to the network's, or back: the network sees every eye as a left one.
Map throughTheMirror(Map map, Eye eye);

} // namespace retinacast
