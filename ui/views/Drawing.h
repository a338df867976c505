#pragma once

#include "image/Geometry.h"

#include <QColor>
#include <QImage>
#include <QString>

#include <optional>
#include <vector>

// What an ImageView shows. Positions are in pixels of its picture; sizes are in pixels of the screen.
namespace retinacast {

/// A coloured picture laid over the view's own, at any resolution and angle.
struct Raster {
    QImage image;
    Affine toPicture = {};
    double opacity = 1;
    bool smooth = true; ///< otherwise its pixels stay square
};

/// For a raster that covers the same area as a picture of another size.
inline Affine sameArea(QSize from, QSize to) {
    const double x = static_cast<double>(to.width()) / from.width();
    const double y = static_cast<double>(to.height()) / from.height();
    return {x, 0, (x - 1) / 2, 0, y, (y - 1) / 2};
}

struct Polyline {
    std::vector<Point> points;
    QColor colour;
    double width = 1.5;
    Qt::PenStyle style = Qt::SolidLine;
    bool closed = false;
    QColor fill = Qt::transparent;
    bool edged = false; ///< with a dark edge, which keeps it visible on any picture

    bool operator==(const Polyline&) const = default;
};

struct Marker {
    enum class Shape { None, Dot, Ring, Cross, Diamond };

    Point at;
    QColor colour;
    Shape shape = Shape::Ring;
    QString label = {};
    double radius = 6;

    bool operator==(const Marker&) const = default;
};

/// A labelled ribbon along the foot of the view, which marks ranges of columns.
struct Ribbon {
    QString label;
    QColor colour;
    std::vector<std::pair<double, double>> ranges;

    bool operator==(const Ribbon&) const = default;
};

struct Drawing {
    std::vector<Polyline> lines = {};
    std::vector<Marker> markers = {};
    std::vector<Ribbon> ribbons = {};

    bool operator==(const Drawing&) const = default;
};

struct EdgeMarks {
    QString left = {}, right = {}, top = {}, bottom = {};

    bool operator==(const EdgeMarks&) const = default;
};

struct ColourBar {
    QList<QRgb> colours;
    QString low;
    QString high;

    bool operator==(const ColourBar&) const = default;
};

/// What stays in place when the picture moves.
struct Captions {
    QString title;       ///< top left
    QString notice;      ///< under the title, as a warning
    QString placeholder; ///< in the middle of an empty view: what to do next
    EdgeMarks edges;
    std::optional<ColourBar> colourBar;
    std::vector<std::pair<QString, QColor>> legend = {};

    bool operator==(const Captions&) const = default;
};

/// What a pixel spans.
struct Scale {
    PixelSize pixel;
    bool estimated = false; ///< nominal, not measured
};

} // namespace retinacast
