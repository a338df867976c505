#pragma once

#include "eye/Layers.h"
#include "results/Measure.h"

#include <QColor>

/// What each colour means, in the window and on paper. No two findings share one, and those that meet in a picture stay
/// apart for readers with any of the three dichromacies. They are meant to lie on a dark picture.
namespace retinacast::colours {

// From Okabe and Ito's set for colour-blind readers, as those of the measures are.
inline constexpr QColor sky{0x56, 0xB4, 0xE9};
inline constexpr QColor blue{0x00, 0x72, 0xB2};
inline constexpr QColor purple{0xCC, 0x79, 0xA7};

constexpr QColor of(Measure measure) {
    const auto rgb = static_cast<int>(factsOf(measure).colour);
    return {rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF};
}

inline constexpr QColor ezLoss = of(Measure::EzLoss);
inline constexpr QColor rpeLoss = of(Measure::RpeLoss);
inline constexpr QColor ddaf = of(Measure::Ddaf);
inline constexpr QColor qdaf = of(Measure::Qdaf);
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
