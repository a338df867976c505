#include "views/ImageView.h"

#include "views/Canvas.h"
#include "views/CaptionPainter.h"
#include "views/Painting.h"

#include <QPainter>

namespace retinacast {
namespace {

constexpr double leastZoom = 0.4;
constexpr double greatestZoom = 40;

const QImage& hatching() {
    static const QImage image = [] {
        QImage stripes(256, 256, QImage::Format_RGB32);
        for (int y = 0; y < stripes.height(); ++y) {
            for (int x = 0; x < stripes.width(); ++x) {
                stripes.setPixel(x, y, (x + y) % 6 == 0 ? qRgb(58, 66, 84) : qRgb(20, 23, 31));
            }
        }
        return stripes;
    }();
    return image;
}

} // namespace

ImageView::ImageView(QWidget* parent, Renderer renderer)
    : AbstractView(parent),
      m_canvas(renderer == Renderer::Vtk && hasGraphicsCard() ? makeVtkCanvas(this) : makePainterCanvas(this)) {
    m_canvas->widget()->setObjectName(renderer == Renderer::Vtk ? "largeCanvas" : "smallCanvas");
    setCanvas(m_canvas->widget());
    setMouseTracking(true);
}

void ImageView::setPicture(const QImage& image, std::optional<PixelSize> pixelSize, PixelSize shape) {
    const bool resized = image.size() != m_picture.size();
    m_picture = image;
    m_contrasted = m_contrast.appliedTo(image);
    m_hasScale = pixelSize && pixelSize->xUm > 0 && pixelSize->yUm > 0;
    m_viewport.pixel = m_hasScale ? *pixelSize : shape;
    clearCalipers();
    if (resized) {
        putKeyPointerAway();
    }
    if (resized && !image.isNull()) {
        setHome({QPointF(-0.5, -0.5), image.size()});
    }
    showRasters();
}

void ImageView::setScaleSource(ScaleSource source) {
    m_scaleIsEstimated = source == ScaleSource::Nominal;
    updateOverlay();
}

std::optional<Scale> ImageView::scale() const {
    return m_hasScale ? std::optional(Scale{m_viewport.pixel, m_scaleIsEstimated}) : std::nullopt;
}

PixelSize ImageView::screenPixel() const {
    const Affine toScreen = m_viewport.pictureToWidget();
    return {m_viewport.pixel.xUm / toScreen.a, m_viewport.pixel.yUm / toScreen.d};
}

Drawing ImageView::calipers() const {
    return m_calipers.drawing(scale(), isStretched(screenPixel()));
}

void ImageView::setRaster(const QString& layer, Raster raster) {
    if (!raster.image.isNull()) {
        m_rasters[layer] = std::move(raster);
    } else if (m_rasters.erase(layer) == 0) {
        return;
    }
    showRasters();
}

void ImageView::setDrawing(const QString& layer, Drawing drawing) {
    if (Drawing& shown = m_drawings[layer]; shown != drawing) {
        shown = std::move(drawing);
        updateOverlay();
    }
}

Drawing ImageView::drawing(const QString& layer) const {
    return m_drawings.contains(layer) ? m_drawings.at(layer) : Drawing{};
}

void ImageView::setOverlaysVisible(bool visible) {
    if (std::exchange(m_overlaysVisible, visible) != visible) {
        showRasters();
    }
}

void ImageView::setCaptions(Captions captions) {
    if (std::exchange(m_captions, std::move(captions)) != m_captions) {
        updateOverlay();
    }
    setAccessibleDescription(m_picture.isNull() ? m_captions.placeholder : m_captions.title + ' ' + m_captions.notice);
}

void ImageView::setReadout(const QString& readout) {
    if (std::exchange(m_readout, readout) != readout) {
        updateOverlay();
    }
}

void ImageView::setGreatestStretch(double stretch) {
    if (std::exchange(m_viewport.greatestStretch, stretch) != stretch) {
        showRasters();
    }
}

void ImageView::setContrast(Contrast contrast) {
    m_contrast = contrast;
    m_contrasted = contrast.appliedTo(m_picture);
    showRasters();
}

void ImageView::setHome(const QRectF& region) {
    m_viewport.home = region;
    setFraming({1, fromQt(region.center())});
    showRasters();
}

void ImageView::setFraming(Framing framing) {
    if (m_picture.isNull()) {
        return;
    }
    framing.zoom = std::clamp(framing.zoom, leastZoom, greatestZoom);
    framing.centre = {std::clamp(framing.centre.x, -0.5, m_picture.width() - 0.5),
                      std::clamp(framing.centre.y, -0.5, m_picture.height() - 0.5)};
    if (std::exchange(m_viewport.framing, framing) != framing) {
        showRasters();
        Q_EMIT framingChanged(framing);
    }
}

void ImageView::zoomBy(double factor, std::optional<QPointF> about) {
    const Framing now = framing();
    const double zoom = std::clamp(now.zoom * factor, leastZoom, greatestZoom);
    const Point fixed = about ? toPicture(*about) : m_keyPointer.value_or(now.centre);
    setFraming({zoom, fixed + (now.centre - fixed) * (now.zoom / zoom)});
}

void ImageView::fit() {
    setContrast({});
    setHome(m_viewport.home);
}

void ImageView::keepInSight(Point place, Qt::Orientations axes) {
    // Nothing may move under a pointer that is at work.
    const auto* worked = qobject_cast<ImageView*>(window()->focusWidget());
    const bool held = m_gesture != Gesture::None ||
                      (m_linked && worked != nullptr && worked->m_linked && worked->m_gesture != Gesture::None);
    if (std::exchange(m_keptInSight, place) == place || held) {
        return;
    }
    const QPointF shown = toWidget(place);
    Framing next = framing();
    if (axes.testFlag(Qt::Horizontal) && (shown.x() < 0 || shown.x() > m_viewport.widget.width())) {
        next.centre.x = place.x;
    }
    if (axes.testFlag(Qt::Vertical) && (shown.y() < 0 || shown.y() > m_viewport.widget.height())) {
        next.centre.y = place.y;
    }
    setFraming(next);
}

void ImageView::showRasters() {
    std::vector<Raster> rasters;
    if (!m_picture.isNull()) {
        if (m_picture.hasAlphaChannel()) {
            rasters.push_back({hatching(), sameArea(hatching().size(), m_picture.size())});
        }
        rasters.push_back({m_contrasted});
        for (const auto& [layer, raster] : m_rasters) {
            if (m_overlaysVisible) {
                rasters.push_back(raster);
            }
        }
    }
    m_canvas->display(std::move(rasters), m_viewport.pictureToWidget());
    updateOverlay();
}

void ImageView::paintOverlay(QPainter& painter) {
    QRectF area = rect();
    if (m_picture.isNull()) {
        CaptionPainter(painter, area).paintPlaceholder(m_captions);
        return;
    }
    const Affine toScreen = m_viewport.pictureToWidget();
    if (m_overlaysVisible) {
        for (const auto& [layer, drawing] : m_drawings) {
            paintDrawing(painter, drawing, toScreen);
        }
        for (const auto& [layer, drawing] : m_drawings) {
            area = paintRibbons(painter, drawing.ribbons, toScreen, area);
        }
    }
    CaptionPainter captionPainter(painter, area);
    if (m_hasScale && (!m_compact || isMaximised())) {
        captionPainter.paintScaleBar({screenPixel(), m_scaleIsEstimated});
    }
    Captions captions = m_captions;
    QStringList corner{m_readout, maximisedHint(), keyPointerHint()};
    if (m_contrasted.cacheKey() != m_picture.cacheKey()) {
        corner << tr("Window %L1, level %L2").arg(qRound(m_contrast.window)).arg(qRound(m_contrast.level));
        if (captions.colourBar) {
            captions.colourBar->colours = m_contrast.appliedTo(captions.colourBar->colours);
        }
    }
    captionPainter.paintCaptions(captions, corner);
    paintDrawing(painter, calipers(), toScreen);
    if (m_keyPointer && hasFocus()) {
        const QColor colour = palette().accent().color().lighter(130);
        paintDrawing(
            painter,
            {.markers = {{*m_keyPointer, colour, Marker::Shape::Cross, {}, 14},
                         {*m_keyPointer, colour, isKeyHolding() ? Marker::Shape::Dot : Marker::Shape::Ring, {}, 3}}},
            toScreen);
    }
}

void ImageView::resizeEvent(QResizeEvent* event) {
    AbstractView::resizeEvent(event);
    if (!size().isEmpty()) {
        m_viewport.widget = size();
        showRasters();
    }
}

void linkFraming(const std::vector<ImageView*>& views) {
    for (ImageView* from : views) {
        from->m_linked = true;
        for (ImageView* to : views) {
            if (from != to) {
                QObject::connect(from, &ImageView::framingChanged, to, &ImageView::setFraming);
            }
        }
    }
}

} // namespace retinacast
