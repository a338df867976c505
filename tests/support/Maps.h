#pragma once

#include "formats/Nrrd.h"

namespace retinacast {

inline Map readMap(const std::filesystem::path& file) {
    const FloatArray array = readNrrd(file);
    Map map(array.header.shape.at(0), array.header.shape.at(1));
    std::ranges::copy(std::span(array.values).first(map.values().size()), map.values().begin());
    return map;
}

} // namespace retinacast
