#pragma once

#include "image/Geometry.h"

#include <QRectF>

#include <algorithm>

namespace retinacast {

/// How far a view is zoomed in, and on what. Views of one picture stay together by sharing it.
struct Framing {
    double zoom = 1; ///< 1 fits the home region
    Point centre;    ///< in pixels of the picture

    bool operator==(const Framing&) const = default;
};

/// Which part of a picture lies where in a widget. Both have y down.
struct Viewport {
    QSizeF widget{1, 1};
    QRectF home{0, 0, 1, 1}; ///< what zoom 1 shows, in pixels of the picture
    PixelSize pixel{1, 1};
    double greatestStretch = 1; ///< the picture may be drawn this much taller than it is, to fill the widget
    Framing framing;

    Affine pictureToWidget() const {
        const double across = widget.width() / (home.width() * pixel.xUm);
        const double down = widget.height() / (home.height() * pixel.yUm);
        const double stretch = std::clamp(down / across, 1.0, greatestStretch);
        const double scale = framing.zoom * std::min(across, down / stretch);
        const double x = scale * pixel.xUm;
        const double y = scale * stretch * pixel.yUm;
        return {x, 0, widget.width() / 2 - x * framing.centre.x, 0, y, widget.height() / 2 - y * framing.centre.y};
    }
};

inline QPointF toQt(Point point) {
    return {point.x, point.y};
}

inline Point fromQt(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace retinacast
