#pragma once

#include "views/Drawing.h"

class QPainter;

namespace retinacast {

/// Paints what stays in place along a view's edges. Each piece moves inwards until it is clear of the earlier ones,
/// whatever the view's size and the language.
class CaptionPainter {
public:
    CaptionPainter(QPainter& painter, const QRectF& area);

    /// `screen` holds what one pixel of the widget spans. A stretched picture gets an arm for each axis.
    void paintScaleBar(Scale screen);

    /// `corner` goes to the top right, one under the other. Empty texts are left out.
    void paintCaptions(const Captions& captions, const QStringList& corner = {});

    /// For a view without a picture.
    void paintPlaceholder(const Captions& captions);

private:
    QRectF reserve(QSizeF size, Qt::Alignment alignment);
    void paintText(const QString& text, Qt::Alignment alignment, const QColor& colour);
    void paintColourBar(const ColourBar& bar);

    QPainter& m_painter;
    QRectF m_area;
    std::vector<QRectF> m_taken;
};

/// Whether pixels of the screen that span this much show the picture out of proportion.
inline bool isStretched(PixelSize screenPixel) {
    return std::abs(screenPixel.xUm / screenPixel.yUm - 1) > 0.001;
}

} // namespace retinacast
