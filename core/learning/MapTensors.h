#pragma once

#include "image/Grid.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>

// Includes LibTorch, so only the networks' own files and their tests include it.
namespace retinacast {

/// From [row, column].
inline Map mapFrom(const at::Tensor& tensor) {
    Map map(static_cast<int>(tensor.size(0)), static_cast<int>(tensor.size(1)));
    at::from_blob(map.values().data(), tensor.sizes()).copy_(tensor);
    return map;
}

/// [map, row, column], from maps of one size.
inline at::Tensor tensorFrom(std::span<const Map> maps) {
    at::Tensor tensor = at::empty({std::ssize(maps), maps.front().rows(), maps.front().columns()});
    for (auto* next = tensor.data_ptr<float>(); const Map& map : maps) {
        next = std::ranges::copy(map.values(), next).out;
    }
    return tensor;
}

} // namespace retinacast
