#pragma once

#include "eye/Layers.h"

#include <QColor>

/// What each colour means, in the window and on paper. No two findings share one, and those that meet in a picture stay
/// apart for readers with any of the three dichromacies. They are meant to lie on a dark picture.
namespace retinacast::colours {

// Okabe and Ito's set for colour-blind readers.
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
inline constexpr QColor fleck{0xFF, 0xD0, 0xFF};

/// A band's line has the colour of its loss.
inline QColor of(Boundary boundary) {
    constexpr PerBoundary<QColor> lines{
        {QColor(0x55, 0xEE, 0xEE), QColor(0x88, 0x88, 0xFF), ezLoss, rpeLoss, QColor(0xFF, 0xBB, 0xAA), blue}};
    return lines[boundary];
}

inline QColor ofHorizon(int months) {
    return months <= 6 ? sky : (months <= 12 ? purple : QColor(0xA8, 0x55, 0xFF));
}

// Aids to the work, which are no findings.
inline constexpr QColor slab{0x30, 0x90, 0xFF};
inline constexpr QColor doubt{0xC4, 0xC8, 0xCE};
inline constexpr QColor scannedArea{0x88, 0xDD, 0x55};
inline constexpr QColor landmark = scannedArea;
inline constexpr QColor outlier{0xFF, 0x44, 0xCC};
inline constexpr QColor fafVessels{0x22, 0x88, 0xFF};

} // namespace retinacast::colours
