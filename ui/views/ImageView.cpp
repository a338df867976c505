#include "views/ImageView.h"

#include "views/Canvas.h"
#include "views/Painting.h"

#include <QMouseEvent>
#include <QPainter>

namespace retinacast {
namespace {

constexpr double leastZoom = 0.4;
constexpr double greatestZoom = 40;
constexpr int wheelNotch = QWheelEvent::DefaultDeltasPerStep;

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
    : QWidget(parent),
      m_canvas(renderer == Renderer::Vtk && hasUsableOpenGl() ? makeVtkCanvas(this) : makePainterCanvas(this)),
      m_overlay(new QWidget(this)) {
    for (QWidget* child : {m_canvas->widget(), m_overlay}) {
        child->setAttribute(Qt::WA_TransparentForMouseEvents);
        child->setFocusPolicy(Qt::NoFocus);
    }
    m_overlay->installEventFilter(this);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(60, 60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ImageView::setPicture(const QImage& image, std::optional<PixelSize> pixelSize, PixelSize shape) {
    const bool resized = image.size() != m_picture.size();
    m_picture = image;
    m_hasScale = pixelSize.has_value();
    m_viewport.pixel = pixelSize.value_or(shape);
    if (resized && !image.isNull()) {
        setHome({QPointF(-0.5, -0.5), image.size()});
    }
    applyContrast();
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
    m_drawings[layer] = std::move(drawing);
    m_overlay->update();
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
    m_captions = std::move(captions);
    setAccessibleDescription(m_picture.isNull() ? m_captions.placeholder : m_captions.title + ' ' + m_captions.notice);
    m_overlay->update();
}

void ImageView::setTool(PointerTool* tool) {
    cancelGesture();
    if (m_tool != nullptr) {
        m_tool->leave();
    }
    m_tool = tool;
    setCursor(tool != nullptr ? tool->cursor() : Qt::ArrowCursor);
}

void ImageView::cancelGesture() {
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Tool) {
        m_tool->cancel();
    }
}

void ImageView::setGreatestStretch(double stretch) {
    m_viewport.greatestStretch = stretch;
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
    const Point fixed = about ? toPicture(*about) : now.centre;
    setFraming({zoom, fixed + (now.centre - fixed) * (now.zoom / zoom)});
}

void ImageView::fit() {
    m_level = 127.5;
    m_window = 255;
    applyContrast();
    setHome(m_viewport.home);
}

void ImageView::applyContrast() {
    m_contrasted = m_picture;
    if (m_picture.depth() == 8 && (m_level != 127.5 || m_window != 255)) {
        m_contrasted.convertTo(QImage::Format_Indexed8);
        QList<QRgb> table = m_contrasted.colorTable();
        for (QRgb& colour : table) {
            const auto grey = static_cast<int>(std::clamp((qGray(colour) - m_level) / m_window + 0.5, 0.0, 1.0) * 255);
            colour = qRgba(grey, grey, grey, qAlpha(colour));
        }
        m_contrasted.setColorTable(table);
    }
    showRasters();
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
    m_overlay->update();
}

void ImageView::paintOverlay() {
    QPainter painter(m_overlay);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF area = rect();
    if (m_picture.isNull()) {
        paintCaptions(painter, {m_captions.title, {}, {}, {}, {}}, area);
        painter.setPen(QColor(0x9A, 0xA0, 0xA8));
        painter.drawText(area.adjusted(16, 16, -16, -16), Qt::AlignCenter | Qt::TextWordWrap, m_captions.placeholder);
        return;
    }
    const Affine toScreen = m_viewport.pictureToWidget();
    if (m_overlaysVisible) {
        for (const auto& [layer, drawing] : m_drawings) {
            paintDrawing(painter, drawing, toScreen);
        }
        for (const auto& [layer, drawing] : m_drawings) {
            area = paintLanes(painter, drawing.lanes, toScreen, area);
        }
    }
    if (m_hasScale) {
        paintScaleBar(painter, {m_viewport.pixel.xUm / toScreen.a, m_viewport.pixel.yUm / toScreen.d}, area);
    }
    paintCaptions(painter, m_captions, area);
}

bool ImageView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_overlay && event->type() == QEvent::Paint) {
        paintOverlay();
        return true;
    }
    return false;
}

void ImageView::resizeEvent(QResizeEvent*) {
    m_viewport.widget = size();
    m_canvas->widget()->setGeometry(rect());
    m_overlay->setGeometry(rect());
    showRasters();
}

PointerEvent ImageView::pointerEvent(const QMouseEvent& event) const {
    const Affine toScreen = m_viewport.pictureToWidget();
    return {toPicture(event.position()), {toScreen.a, toScreen.d}, event.modifiers()};
}

void ImageView::mousePressEvent(QMouseEvent* event) {
    if (m_picture.isNull() || m_gesture != Gesture::None) {
        return;
    }
    m_lastPointer = event->position();
    m_gestureButton = event->button();
    if (event->button() == Qt::RightButton) {
        m_gesture = Gesture::Contrast;
    } else if (event->button() != Qt::LeftButton || m_tool == nullptr || event->modifiers() == Qt::ShiftModifier) {
        m_gesture = Gesture::Pan;
    } else {
        m_gesture = Gesture::Tool;
        m_tool->press(pointerEvent(*event));
    }
}

void ImageView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF last = std::exchange(m_lastPointer, event->position());
    switch (m_gesture) {
    case Gesture::Tool:
        m_tool->drag(pointerEvent(*event));
        break;
    case Gesture::Pan:
        setFraming({framing().zoom, framing().centre + toPicture(last) - toPicture(m_lastPointer)});
        break;
    case Gesture::Contrast:
        m_window = std::clamp(m_window + m_lastPointer.x() - last.x(), 8.0, 512.0);
        m_level = std::clamp(m_level + (m_lastPointer.y() - last.y()) / 2, 0.0, 255.0);
        applyContrast();
        break;
    case Gesture::None:
        if (m_tool != nullptr && !m_picture.isNull()) {
            m_tool->hover(pointerEvent(*event));
        }
    }
}

void ImageView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == m_gestureButton && std::exchange(m_gesture, Gesture::None) == Gesture::Tool) {
        m_tool->release(pointerEvent(*event));
    }
}

void ImageView::wheelEvent(QWheelEvent* event) {
    const int turn = event->angleDelta().y();
    if (!m_wheelSteps || event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.25, static_cast<double>(turn) / wheelNotch), event->position());
    } else if (m_gesture == Gesture::None) {
        m_wheelRemainder -= turn; // a touchpad sends parts of a notch
        if (const int steps = m_wheelRemainder / wheelNotch; steps != 0) {
            m_wheelRemainder %= wheelNotch;
            Q_EMIT stepped(steps);
        }
    }
}

void ImageView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_gesture != Gesture::None) {
        cancelGesture();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ImageView::leaveEvent(QEvent*) {
    if (m_tool != nullptr && m_gesture == Gesture::None) {
        m_tool->leave();
    }
}

void ImageView::hideEvent(QHideEvent*) {
    cancelGesture();
}

void linkFraming(const std::vector<ImageView*>& views) {
    for (ImageView* from : views) {
        for (ImageView* to : views) {
            if (from != to) {
                QObject::connect(from, &ImageView::framingChanged, to, &ImageView::setFraming);
            }
        }
    }
}

} // namespace retinacast
