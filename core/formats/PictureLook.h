#pragma once

#include "image/Grid.h"

namespace retinacast::formats {

/// What a picture shows. Fundus also stands for any other photograph. Noise and very small pictures are Unclear.
enum class Look { Unclear, BScan, BScanOnWhite, Fundus, Page };

inline bool isBScan(Look look) {
    return look == Look::BScan || look == Look::BScanOnWhite;
}

inline bool isNoBScan(Look look) {
    return look == Look::Fundus || look == Look::Page;
}

/// Of a picture without captions. A B-scan is one bright band that runs from side to side, with darkness above it.
Look lookOf(const GreyImage& grey);

inline GreyImage negativeOf(const GreyImage& grey) {
    return transformed(grey, [](std::uint8_t value) { return static_cast<std::uint8_t>(255 - value); });
}

} // namespace retinacast::formats
