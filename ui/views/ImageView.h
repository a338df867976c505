#pragma once

#include "eye/Eye.h"
#include "views/AbstractView.h"
#include "views/Calipers.h"
#include "views/Contrast.h"
#include "views/Viewport.h"

#include <map>

namespace retinacast {

class ViewCanvas;

/// A picture with rasters, lines and captions over it. Everything is given in pixels of the picture: y down, 0,0 the
/// centre of the top-left one. Any number of changes between two frames cost one.
///
/// The left button belongs to the tool. The wheel zooms about the pointer, the middle button (or Shift and the left
/// one) pans, and the right button sets window and level of a grey picture. Space brings out a pointer that the arrow
/// keys move, and then stands for the left button.
class ImageView : public AbstractView {
    Q_OBJECT

public:
    /// Each VTK view holds an OpenGL context, so small tiles use Qt's painter. So does every view without a graphics
    /// card, since emulated OpenGL draws more slowly and first compiles shaders for each view.
    enum class Renderer { Vtk, Painter };

    explicit ImageView(QWidget* parent = nullptr, Renderer renderer = Renderer::Vtk);

    /// Transparent pixels are hatched, as missing. Without a pixel size there is no scale bar and no length, and
    /// `shape` gives the pixels' proportions. A picture of the same size keeps the zoom. A null image empties the view.
    void setPicture(const QImage& image, std::optional<PixelSize> pixelSize, PixelSize shape = {1, 1});
    QSize pictureSize() const { return m_picture.size(); }

    /// Lengths by a nominal scale are marked as estimates.
    void setScaleSource(ScaleSource source);

    /// Leaves out the scale bar, which would crowd a small view, unless the view is maximised.
    void setCompact(bool compact) { m_compact = compact; }

    /// Layers are drawn in the order of their names, so each owner can replace its own. A null image removes one.
    void setRaster(const QString& layer, Raster raster);
    void setDrawing(const QString& layer, Drawing drawing);
    Drawing drawing(const QString& layer) const;
    void setOverlaysVisible(bool visible);

    const Captions& captions() const { return m_captions; }
    void setCaptions(Captions captions);

    /// The picture's value at the cursor, at the top right.
    const QString& readout() const { return m_readout; }
    void setReadout(const QString& readout);

    /// The view does not own the tool. Null leaves the left button to pan.
    void setTool(PointerTool* tool);
    void cancelGesture();

    /// Where the keys' pointer is while it is out. It comes out in the middle of the view.
    std::optional<Point> keyPointer() const { return m_keyPointer; }
    void putKeyPointerAway();

    /// The next drag draws a caliper in place of using the tool. Calipers last until Escape or another picture.
    void setMeasuring(bool measuring);
    bool isMeasuring() const { return m_measuring; }
    Drawing calipers() const;
    void clearCalipers();

    /// Makes the wheel emit `stepped`; it then zooms with Ctrl.
    void setWheelSteps(bool steps) { m_wheelSteps = steps; }
    void setGreatestStretch(double stretch);

    Contrast contrast() const { return m_contrast; }
    void setContrast(Contrast contrast);

    /// What a fit shows; by default the whole picture.
    void setHome(const QRectF& region);
    Framing framing() const { return m_viewport.framing; }
    void setFraming(Framing framing);
    void zoomBy(double factor, std::optional<QPointF> about = {}) override;
    void fit() override;

    /// Pans a zoomed view along these axes when a place has moved out of it.
    void keepInSight(Point place, Qt::Orientations axes = Qt::Horizontal | Qt::Vertical);

    QPointF toWidget(Point inPicture) const { return toQt(m_viewport.pictureToWidget()(inPicture)); }
    Point toPicture(QPointF inWidget) const { return m_viewport.pictureToWidget().inverse()(fromQt(inWidget)); }

Q_SIGNALS:
    void framingChanged(retinacast::Framing framing);
    void stepped(int steps); ///< positive when the wheel turns towards the user

protected:
    bool event(QEvent* event) override;
    void paintOverlay(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Gesture { None, Tool, Pan, RightClick, Contrast };

    friend void linkFraming(const std::vector<ImageView*>& views);

    PointerTool* toolInHand() { return m_measuring ? &m_calipers : m_tool; }
    PointerEvent pointerEvent(const QMouseEvent& event) const;
    PointerEvent pointerEventAt(Point place, Qt::KeyboardModifiers modifiers = {}) const;
    bool isKeyHolding() const { return m_gesture == Gesture::Tool && m_gestureButton == Qt::NoButton; }
    bool workKeyPointer(const QKeyEvent& key); ///< false when the key is not for it
    void moveKeyPointer(Point place);
    void pressKeyPointer();
    QString keyPointerHint() const;
    std::optional<Scale> scale() const;
    PixelSize screenPixel() const;
    void showPointerShape();
    void showRasters();

    ViewCanvas* m_canvas;
    Viewport m_viewport;
    QImage m_picture;
    QImage m_contrasted;
    Contrast m_contrast;
    bool m_hasScale = false;
    bool m_scaleIsEstimated = false;
    bool m_compact = false;
    std::map<QString, Raster> m_rasters;
    std::map<QString, Drawing> m_drawings;
    bool m_overlaysVisible = true;
    Captions m_captions;
    QString m_readout;
    Point m_keptInSight;
    bool m_linked = false;

    PointerTool* m_tool = nullptr;
    Calipers m_calipers;
    bool m_measuring = false;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_gestureButton = Qt::NoButton;
    QPointF m_lastPointer;
    std::optional<Point> m_keyPointer;
    bool m_wheelSteps = false;
    int m_wheelRemainder = 0;
};

/// Keeps views of one picture at the same zoom and position.
void linkFraming(const std::vector<ImageView*>& views);

} // namespace retinacast
