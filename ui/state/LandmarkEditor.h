#pragma once

#include "state/PicturePair.h"

#include <array>

namespace retinacast {

/// The landmarks as they are being edited. A drag changes only this draft and its fit; the pair hears of it when the
/// drag ends.
class LandmarkEditor : public QObject {
    Q_OBJECT

public:
    explicit LandmarkEditor(PicturePair& pair);

    const PicturePair& pair() const { return m_pair; }
    const Picture& pictureOf(Side side) const { return m_pair.picture(side); }

    const std::vector<Landmark>& landmarks() const { return m_landmarks; }

    /// The fit of the landmarks, but with the vessels' own transform while the automatic result is untouched.
    const LandmarkFit& fit() const { return m_fit; }

    /// Where the fit puts a point of this side in the other picture.
    Point partnerOf(Side side, Point point) const;

    std::optional<std::size_t> selected() const { return m_selected; }
    void select(std::optional<std::size_t> index);
    void selectNext(int steps);

    void setSnapping(bool snapping);

    /// Where points would snap to; none while snapping is off.
    const std::vector<Point>& branchings(Side side) const { return m_branchings[side == &Landmark::fixed ? 0 : 1]; }

    // A gesture: add or select, then move, then finish or abandon.
    void add(Side side, Point point);
    void move(Side side, Point point);
    void finish();
    void abandon();

    void nudge(Side side, Point stepUm);
    void removeSelected();

    /// The landmarks are those of the pair, and register it.
    bool isRegistered() const { return m_loaded && m_loaded->ok() && m_landmarks == m_loaded->landmarks; }

Q_SIGNALS:
    void changed(); ///< the landmarks, the fit or the selection

private:
    void reload();
    void refit();
    void findBranchings();
    Point placed(Side side, Point point, bool snap) const;
    void commit(const QString& title, bool isNudge = false);

    PicturePair& m_pair;
    std::shared_ptr<const Registration> m_loaded;
    std::weak_ptr<const void> m_fixedPicture;
    std::vector<Landmark> m_landmarks;
    LandmarkFit m_fit;
    std::optional<std::size_t> m_selected;
    std::optional<Affine> m_fitBeforeAdding;
    bool m_snapping = false;
    std::array<std::vector<Point>, 2> m_branchings;
};

} // namespace retinacast
