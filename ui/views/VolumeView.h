#pragma once

#include "views/AbstractView.h"
#include "views/Drapes.h"
#include "views/RetinaScene.h"

namespace retinacast {

/// The session's scan in 3D: its tissue, its boundaries as surfaces, and a picture draped on one of them. Without
/// OpenGL it says so instead.
///
/// A drag or the arrow keys turn it, a click moves the cursor, the wheel zooms and the middle button pans.
class VolumeView : public AbstractView {
    Q_OBJECT

public:
    struct Options {
        Drape drape = Drape::Map;
        Boundary draped = Boundary::Orpe;
        PerBoundary<bool> surfaces = {}; ///< shown besides the draped one
        bool tissue = true;
        bool cut = true; ///< at the cursor's B-scan, before which only the draped surface is left

        bool operator==(const Options&) const = default;
    };

    explicit VolumeView(Session& session);

    const Options& options() const { return m_options; }
    void setOptions(const Options& options);

    const Captions& captions() const { return m_captions; }

    /// Where a place on the draped surface is shown, if the surface has it.
    std::optional<QPointF> toWidget(Point enFace) const;

    void fit() override;
    void zoomBy(double factor, std::optional<QPointF> about = {}) override;

protected:
    void paintOverlay(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Shown {
        std::shared_ptr<const void> scan, lines, forecasts;
        Display display;
        Options options;

        bool operator==(const Shown&) const = default;
    };

    void clear();
    void refresh();
    void showSurfaces();
    void showCursor();
    void showOrbit();
    void pointAt(QPointF inWidget);
    Drawing marks() const;

    Session& m_session;
    SceneCanvas* m_canvas = nullptr;
    Options m_options;
    std::optional<RetinaScene> m_scene;
    Shown m_shown;
    bool m_showsTissue = false;
    int m_shownBScan = -1;
    Captions m_captions;
    Orbit m_orbit;
    QPointF m_lastPointer;
    bool m_dragging = false;
    bool m_doubleClicked = false;
};

} // namespace retinacast
