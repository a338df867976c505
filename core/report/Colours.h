#pragma once

#include "eye/Layers.h"

#include <QColor>

/// What each colour means, in the window and on paper. They are from Okabe and Ito's set for colour-blind readers, and
/// are meant to lie on a dark picture.
namespace retinacast::colours {

inline constexpr QColor orange{0xE6, 0x9F, 0x00};
inline constexpr QColor sky{0x56, 0xB4, 0xE9};
inline constexpr QColor green{0x00, 0x9E, 0x73};
inline constexpr QColor yellow{0xF0, 0xE4, 0x42};
inline constexpr QColor blue{0x00, 0x72, 0xB2};
inline constexpr QColor vermilion{0xD5, 0x5E, 0x00};
inline constexpr QColor purple{0xCC, 0x79, 0xA7};

inline constexpr QColor ezLoss = yellow;
inline constexpr QColor rpeLoss = vermilion;

inline constexpr QColor ddaf = orange;
inline constexpr QColor qdaf = green;

inline QColor of(Boundary boundary) {
    constexpr PerBoundary<QColor> lines{{sky, green, ezLoss, rpeLoss, purple, blue}};
    return lines[boundary];
}

inline QColor ofHorizon(int months) {
    return months <= 6 ? sky : (months <= 12 ? purple : green);
}

} // namespace retinacast::colours
