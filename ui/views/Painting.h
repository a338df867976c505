#pragma once

#include "views/Drawing.h"

class QPainter;

// What lies over a view's rasters is drawn by Qt, which gives smooth lines and text in any language.
namespace retinacast {

inline constexpr QColor labelBacking{0, 0, 0, 185};

void paintDrawing(QPainter& painter, const Drawing& drawing, const Affine& pictureToWidget);

/// Returns the part of `area` above the ribbons.
QRectF paintRibbons(QPainter& painter, const std::vector<Ribbon>& ribbons, const Affine& pictureToWidget, QRectF area);

/// The room that `paintLabel` needs for a text, wrapped to at most this width.
QSizeF sizeOfLabel(const QPainter& painter, const QString& text, double greatestWidth);

/// Text on a dark backing, so that it can be read on any picture.
void paintLabel(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour);

} // namespace retinacast
