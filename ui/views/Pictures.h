#pragma once

#include "eye/Scan.h"
#include "report/Drawing.h"
#include "views/Drawing.h"

#include <QColor>
#include <QImage>

// From the grids of core to images and lines for a view. What is missing becomes transparent.
namespace retinacast {

QImage imageOf(const BScan& bscan);

/// `colours` spans `low` to `high`.
QImage imageOf(const Map& map, double low, double high, const QList<QRgb>& colours);

/// The set pixels in one colour.
QImage imageOf(const Mask& mask, const QColor& colour);

/// The outlines of a mask in this style, after a transform.
std::vector<Polyline> linesAround(const Mask& mask, const Polyline& style, const Affine& transform = {});

const QList<QRgb>& greyColours();

/// Black through purple and orange to pale yellow. Lightness rises all the way, so it reads without colour vision.
const QList<QRgb>& heatColours();

/// The same, fading out towards the low end, to lie over another picture.
const QList<QRgb>& fadingHeatColours();

} // namespace retinacast
