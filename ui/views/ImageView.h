#pragma once

#include "tools/PointerTool.h"
#include "views/Drawing.h"
#include "views/Viewport.h"

#include <QWidget>

#include <map>

namespace retinacast {

class ViewCanvas;

/// A picture with rasters, lines and captions over it. Everything is given in pixels of the picture: y down, 0,0 the
/// centre of the top-left one. Any number of changes between two frames cost one.
///
/// The left button belongs to the tool. The wheel zooms about the pointer, the middle button (or Shift and the left
/// one) pans, and the right button sets window and level of a grey picture.
class ImageView : public QWidget {
    Q_OBJECT

public:
    /// Each VTK view holds an OpenGL context, so small tiles use Qt's painter. So does every view without OpenGL.
    enum class Renderer { Vtk, Painter };

    explicit ImageView(QWidget* parent = nullptr, Renderer renderer = Renderer::Vtk);

    /// Transparent pixels are hatched, as missing. Without a pixel size there is no scale bar, and `shape` gives the
    /// pixels' proportions. A picture of the same size keeps the zoom. A null image empties the view.
    void setPicture(const QImage& image, std::optional<PixelSize> pixelSize, PixelSize shape = {1, 1});
    QSize pictureSize() const { return m_picture.size(); }

    /// Layers are drawn in the order of their names, so each owner can replace its own. A null image removes one.
    void setRaster(const QString& layer, Raster raster);
    void setDrawing(const QString& layer, Drawing drawing);
    Drawing drawing(const QString& layer) const;
    void setOverlaysVisible(bool visible);

    const Captions& captions() const { return m_captions; }
    void setCaptions(Captions captions);

    /// The view does not own the tool. Null leaves the left button to pan.
    void setTool(PointerTool* tool);
    void cancelGesture();

    /// Makes the wheel emit `stepped`; it then zooms with Ctrl.
    void setWheelSteps(bool steps) { m_wheelSteps = steps; }
    void setGreatestStretch(double stretch);

    /// What a fit shows; by default the whole picture.
    void setHome(const QRectF& region);
    Framing framing() const { return m_viewport.framing; }
    void setFraming(Framing framing);
    void zoomBy(double factor, std::optional<QPointF> about = {});

    /// Also resets window and level.
    void fit();

    QPointF toWidget(Point inPicture) const { return toQt(m_viewport.pictureToWidget()(inPicture)); }
    Point toPicture(QPointF inWidget) const { return m_viewport.pictureToWidget().inverse()(fromQt(inWidget)); }

Q_SIGNALS:
    void framingChanged(retinacast::Framing framing);
    void stepped(int steps); ///< positive when the wheel turns towards the user

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture { None, Tool, Pan, Contrast };

    PointerEvent pointerEvent(const QMouseEvent& event) const;
    void applyContrast();
    void showRasters();
    void paintOverlay();

    ViewCanvas* m_canvas;
    QWidget* m_overlay;
    Viewport m_viewport;
    QImage m_picture;
    QImage m_contrasted;
    bool m_hasScale = false;
    double m_level = 127.5;
    double m_window = 255;
    std::map<QString, Raster> m_rasters;
    std::map<QString, Drawing> m_drawings;
    bool m_overlaysVisible = true;
    Captions m_captions;

    PointerTool* m_tool = nullptr;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_gestureButton = Qt::NoButton;
    QPointF m_lastPointer;
    bool m_wheelSteps = false;
    int m_wheelRemainder = 0;
};

/// Keeps views of one picture at the same zoom and position.
void linkFraming(const std::vector<ImageView*>& views);

} // namespace retinacast
