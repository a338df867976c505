#pragma once

#include <QEvent>
#include <QWidget>

#include <memory>
#include <optional>

namespace retinacast {

class Maximiser;

/// What all views share: a canvas under an overlay that Qt paints, and what the View menu can ask of them.
class AbstractView : public QWidget {
    Q_OBJECT

public:
    // Sent to the view's window, where the View menu listens.
    static const QEvent::Type stateChanged; ///< a view was shown, hidden or maximised, or has ended a measurement
    static const QEvent::Type menuWanted;

    ~AbstractView() override;

    /// Returns to the first zoom, position and contrast.
    virtual void fit() = 0;
    virtual void zoomBy(double factor, std::optional<QPointF> about = {}) = 0;

    /// A maximised view takes the room of the other views of its screen, until it is hidden or Escape is pressed.
    void setMaximised(bool maximised);
    bool isMaximised() const { return m_maximiser != nullptr; }

    /// As shown, in the screen's resolution, but without the frame that marks the keyboard's focus.
    QImage snapshot();

protected:
    explicit AbstractView(QWidget* parent);

    /// `canvas` is a child that draws under the overlay.
    void setCanvas(QWidget* canvas);
    virtual void paintOverlay(QPainter& painter) = 0;
    void updateOverlay() { m_overlay->update(); }
    void tellWindow(QEvent::Type type);

    /// The way out of a maximised view, for its captions; otherwise empty.
    QString maximisedHint() const;

    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_canvas = nullptr;
    QWidget* m_overlay;
    std::unique_ptr<Maximiser> m_maximiser;
    bool m_inSnapshot = false;
};

} // namespace retinacast
