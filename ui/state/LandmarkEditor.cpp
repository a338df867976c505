#include "state/LandmarkEditor.h"

#include "registration/Junctions.h"

#include <utility>

namespace retinacast {
namespace {

constexpr double snapReachUm = 150;

Point middleOf(const Picture& picture) {
    return pixelAt(picture.grey.rows(), picture.grey.columns()) * 0.5;
}

} // namespace

LandmarkEditor::LandmarkEditor(PicturePair& pair) : m_pair(pair) {
    connect(&pair, &PicturePair::changed, this, [this] {
        if (m_loaded != m_pair.registration()) {
            reload();
        }
    });
}

Point LandmarkEditor::partnerOf(Side side, Point point) const {
    const Affine transform = m_fitBeforeAdding.value_or(m_fit.movingToFixed);
    return side == &Landmark::moving ? transform(point) : transform.inverse()(point);
}

void LandmarkEditor::reload() {
    m_loaded = m_pair.registration();
    m_landmarks = m_loaded ? m_loaded->landmarks : std::vector<Landmark>();
    m_fitBeforeAdding.reset();
    if (const auto fixed = m_loaded ? m_pair.identity(&Landmark::fixed) : nullptr;
        !fixed || fixed != m_fixedPicture.lock()) {
        m_fixedPicture = fixed;
        m_selected.reset();
        findBranchings();
    }
    if (m_selected >= m_landmarks.size()) {
        m_selected.reset();
    }
    refit();
}

void LandmarkEditor::refit() {
    m_fit = {};
    if (m_loaded) {
        const Picture& fixed = pictureOf(&Landmark::fixed);
        const Picture& moving = pictureOf(&Landmark::moving);
        // Without landmarks, the best guess is that both pictures are centred on one place.
        const std::vector<Landmark> centres{{middleOf(fixed), middleOf(moving)}};
        m_fit = fitLandmarks(m_landmarks, fixed.pixelSize, moving.pixelSize);
        if (m_landmarks.empty()) {
            m_fit.movingToFixed = fitLandmarks(centres, fixed.pixelSize, moving.pixelSize).movingToFixed;
        } else if (m_loaded->ok() && m_landmarks == m_loaded->landmarks) {
            m_fit.movingToFixed = *m_loaded->movingToFixed;
            m_fit.residualsUm = m_loaded->residualsUm;
            m_fit.rmsUm = *m_loaded->rmsUm();
        }
    }
    Q_EMIT changed();
}

void LandmarkEditor::findBranchings() {
    m_branchings = {};
    if (m_snapping && m_loaded) {
        m_branchings = {retinacast::findBranchings(*m_pair.vessels(&Landmark::fixed)),
                        retinacast::findBranchings(*m_pair.vessels(&Landmark::moving))};
    }
}

void LandmarkEditor::setSnapping(bool snapping) {
    m_snapping = snapping;
    findBranchings();
    Q_EMIT changed();
}

void LandmarkEditor::select(std::optional<std::size_t> index) {
    if (std::exchange(m_selected, index) != index) {
        Q_EMIT changed();
    }
}

void LandmarkEditor::selectNext(int steps) {
    if (const auto count = static_cast<int>(m_landmarks.size()); count > 0) {
        const int from = m_selected ? static_cast<int>(*m_selected) : (steps > 0 ? -1 : 0);
        select(static_cast<std::size_t>((from + steps + count) % count));
    }
}

Point LandmarkEditor::placed(Side side, Point point, bool snap) const {
    const Picture& picture = pictureOf(side);
    const auto distanceTo = [&](Point other) { return distanceUm(point, other, picture.pixelSize); };
    const auto nearest = std::ranges::min_element(branchings(side), {}, distanceTo);
    if (snap && nearest != branchings(side).end() && distanceTo(*nearest) < snapReachUm) {
        point = *nearest;
    }
    return {std::clamp(point.x, 0.0, picture.grey.columns() - 1.0),
            std::clamp(point.y, 0.0, picture.grey.rows() - 1.0)};
}

void LandmarkEditor::add(Side side, Point point) {
    m_selected.reset();
    if (m_loaded && m_landmarks.size() < mostLandmarks && covers(pictureOf(side).grey, point)) {
        m_fitBeforeAdding = m_fit.movingToFixed;
        m_selected = m_landmarks.size();
        m_landmarks.emplace_back();
        move(side, point);
    } else {
        Q_EMIT changed();
    }
}

void LandmarkEditor::move(Side side, Point point) {
    if (m_selected) {
        Landmark& landmark = m_landmarks[*m_selected];
        landmark.*side = placed(side, point, true);
        if (m_fitBeforeAdding) {
            landmark.*otherSide(side) = placed(otherSide(side), partnerOf(side, landmark.*side), true);
        }
        refit();
    }
}

void LandmarkEditor::finish() {
    if (m_selected) {
        commit((m_fitBeforeAdding ? tr("add landmark %1") : tr("move landmark %1")).arg(*m_selected + 1));
    }
}

void LandmarkEditor::abandon() {
    reload();
}

void LandmarkEditor::nudge(Side side, Point stepUm) {
    if (m_selected) {
        Point& point = m_landmarks[*m_selected].*side;
        point = placed(side, point + toMicrons(pictureOf(side).pixelSize).inverse()(stepUm), false);
        commit(tr("nudge landmark %1").arg(*m_selected + 1), true);
    }
}

void LandmarkEditor::removeSelected() {
    if (const std::optional<std::size_t> index = std::exchange(m_selected, std::nullopt)) {
        m_landmarks.erase(m_landmarks.begin() + static_cast<std::ptrdiff_t>(*index));
        commit(tr("delete landmark %1").arg(*index + 1));
    }
}

void LandmarkEditor::commit(const QString& title, bool isNudge) {
    if (m_landmarks != m_loaded->landmarks) {
        m_pair.commit(title, m_landmarks, isNudge);
    }
}

} // namespace retinacast
