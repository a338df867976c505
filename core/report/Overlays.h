#pragma once

#include "eye/Eye.h"
#include "image/Geometry.h"
#include "image/Grid.h"
#include "report/Page.h"

// What the report's figures lay over and under their pictures. `place` is where a picture lies on the page.
namespace retinacast::overlays {

// Around a line. They are opaque, since Qt would write a translucent one into the PDF as a shape many times as large.
inline constexpr QColor darkHalo{0x30, 0x30, 0x30};
inline constexpr QColor lightHalo{0xD0, 0xD0, 0xD0};

inline constexpr double captionHeight = 12;
inline constexpr TextStyle captionStyle{.points = 6.5, .colour = quietInk};

/// Dashes tell the lines apart in greyscale. In a legend, Qt::NoPen stands for the cross.
struct Line {
    QString label;
    QColor colour;
    Qt::PenStyle dashes = Qt::SolidLine;
    double width = 1.2;
};

inline QRectF aboveCaption(const QRectF& box) {
    return box.adjusted(0, 0, 0, -captionHeight);
}

inline QRectF fitted(const QRectF& box, QSizeF shape) {
    return {box.topLeft(), shape.scaled(box.size(), Qt::KeepAspectRatio)};
}

/// From a grid's pixels to the page.
QTransform ontoPage(int rows, int columns, const QRectF& place);

void drawOutline(Page& page, const QRectF& place, const Mask& mask, const Line& line);

/// A cross at a point in a grid's pixels, which shows on black and on white.
void drawCross(Page& page, const QRectF& place, int rows, int columns, Point point);
void drawCross(Page& page, QPointF at);

/// In one row; set smaller where it would be wider than `room`.
void drawLegend(Page& page, QPointF at, const std::vector<Line>& lines, double room = Page::width);

void drawScaleBar(Page& page, const QRectF& place, double widthMm, bool estimated);

/// In a top corner.
void drawLabel(Page& page, const QRectF& place, const QString& label, bool onRight);

/// Nasal and temporal.
void drawSides(Page& page, const QRectF& place, Eye eye);

} // namespace retinacast::overlays
