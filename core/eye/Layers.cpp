#include "eye/Layers.h"

namespace retinacast {

std::string_view nameOf(Boundary boundary) {
    constexpr PerBoundary<std::string_view> names{{"ILM", "ELM", "EZ", "IRPE", "ORPE", "CS"}};
    return names[boundary];
}

Layers uniformLayers(int bscans, int ascans, float value) {
    Layers layers;
    layers.fill(Map(bscans, ascans, value));
    return layers;
}

} // namespace retinacast
