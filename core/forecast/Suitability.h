#pragma once

#include "base/Message.h"
#include "forecast/FramedMaps.h"

namespace retinacast {

/// Why no ensemble can use this scan's slab, as a sentence: it is no raster, has no eye or scale, is too small or too
/// sparse, cannot be measured, shows too little retina, or is centred on the optic disc.
std::optional<Message> whyUnsuitable(const Scan& scan, const Segmentation& segmentation, const FeatureMaps& maps,
                                     Slab slab);

/// Why these maps are unlike those that the model was trained on. A card without ranges finds nothing unfamiliar.
std::optional<Message> whyUnfamiliar(const ModelCard& card, const FramedMaps& maps);

} // namespace retinacast
