#pragma once

#include "state/LandmarkEditor.h"
#include "views/ImageView.h"

namespace retinacast {

/// One of the two pictures with its landmarks. A press adds a pair or takes hold of a point, and the arrow keys nudge
/// the selected one.
class LandmarkView : public ImageView, private PointerTool {
    Q_OBJECT

public:
    struct Labels {
        QString name; ///< for a screen reader
        Captions captions;
        ScaleSource scale = ScaleSource::Device;
        Drawing grid;
        bool overlays = true;
    };

    LandmarkView(LandmarkEditor& editor, Side side);

    /// Shows the pair's present picture.
    void display(const Labels& labels);

    /// Shows this side enlarged, around the selected landmark or the pointer. The caller takes it over.
    ImageView* magnifier() const { return m_magnifier; }

    /// Keeps `other` at the same scale and on the same place of the retina, and its magnifier too.
    void lead(LandmarkView& other);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void press(const PointerEvent& event) override;
    void drag(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void cancel() override;
    void hover(const PointerEvent& event) override;
    void leave() override;

    std::optional<std::size_t> landmarkUnder(const PointerEvent& event) const;
    double screenPixelsPerUm() const;
    void showLandmarks();
    void magnify(Point place);
    void magnifySelected();
    void passOnFraming();

    LandmarkEditor& m_editor;
    Side m_side;
    ImageView* m_magnifier;
    LandmarkView* m_follower = nullptr;
    bool m_isFollowing = false;
    std::weak_ptr<const void> m_shown;
    Point m_pressedAt;
    Point m_grip; ///< from the pointer to the point that it holds
    bool m_dragging = false;
};

} // namespace retinacast
