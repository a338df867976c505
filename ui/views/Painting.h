#pragma once

#include "views/Drawing.h"

class QPainter;

// What lies over a view's rasters is drawn by Qt, which gives smooth lines and text in any language.
namespace retinacast {

void paintDrawing(QPainter& painter, const Drawing& drawing, const Affine& pictureToWidget);

/// Returns the part of `area` above the lanes.
QRectF paintLanes(QPainter& painter, const std::vector<Lane>& lanes, const Affine& pictureToWidget, QRectF area);

void paintCaptions(QPainter& painter, const Captions& captions, const QRectF& area);

/// `screenPixel` is what one pixel of the widget spans. A stretched picture gets a bar for each axis.
void paintScaleBar(QPainter& painter, PixelSize screenPixel, const QRectF& area);

} // namespace retinacast
