#include "registration/LandmarkView.h"

#include "views/ArrowKeys.h"
#include "views/FafOverlays.h"
#include "wording/Colours.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace retinacast {
namespace {

constexpr double gripReach = 12; // pixels of the screen
constexpr double leastDrag = 3;
constexpr double magnifiedUm = 900;
constexpr double nudgeUm = 5;
constexpr double longNudgeUm = 25;

} // namespace

LandmarkView::LandmarkView(LandmarkEditor& editor, Side side)
    : m_editor(editor), m_side(side), m_magnifier(new ImageView(nullptr, Renderer::Painter)) {
    setAccessibleName(tr("A picture with its landmarks"));
    m_magnifier->setAccessibleName(tr("Magnifier"));
    m_magnifier->setEnabled(false);
    setTool(this);
    connect(&editor, &LandmarkEditor::changed, this, &LandmarkView::showLandmarks);
    connect(this, &ImageView::framingChanged, this, &LandmarkView::passOnFraming);
}

void LandmarkView::lead(LandmarkView& other) {
    m_follower = &other;
}

void LandmarkView::display(const Labels& labels) {
    const std::shared_ptr<const void> wanted =
        m_editor.pair().registration() ? m_editor.pair().identity(m_side) : nullptr;
    if (std::exchange(m_shown, wanted).lock() != wanted || !wanted) {
        const QScopedValueRollback quiet(m_isFollowing, true);
        QImage image;
        PixelSize size{1, 1};
        if (wanted) {
            const Picture& picture = m_editor.pictureOf(m_side);
            image = stretchedImageOf(picture.grey);
            size = picture.pixelSize;
        }
        setPicture(image, size);
        setDrawing("pointer", {});
        m_magnifier->setPicture(image, std::nullopt, size);
        m_magnifier->setHome({0, 0, magnifiedUm / size.xUm, magnifiedUm / size.yUm});
        fit();
        magnify(framing().centre);
    }
    setAccessibleName(labels.name);
    setScaleSource(labels.scale);
    setDrawing("grid", labels.grid);
    setCaptions(labels.captions);
    setOverlaysVisible(labels.overlays);
    showLandmarks();
}

void LandmarkView::showLandmarks() {
    Drawing drawing;
    for (const Point branching : m_editor.branchings(m_side)) {
        drawing.markers.push_back({branching, Qt::white, Marker::Shape::Dot, {}, 1.5});
    }
    for (std::size_t index = 0; const Landmark& landmark : m_editor.landmarks()) {
        const bool isOutlier = m_editor.fit().outlier == index;
        const bool isSelected = m_editor.selected() == index;
        const QColor colour = isOutlier ? colours::outlier : (isSelected ? QColor(Qt::white) : colours::landmark);
        const Point expected = m_editor.partnerOf(otherSide(m_side), landmark.*otherSide(m_side));
        drawing.lines.push_back({{landmark.*m_side, expected}, colour, 1.2});
        drawing.markers.push_back({landmark.*m_side, colour, isOutlier ? Marker::Shape::Diamond : Marker::Shape::Ring,
                                   locale().toString(static_cast<int>(++index)), isSelected || isOutlier ? 10.0 : 7.0});
    }
    setDrawing("landmarks", std::move(drawing));
    magnifySelected();
}

void LandmarkView::magnify(Point place) {
    m_magnifier->setFraming({1, place});
    m_magnifier->setDrawing("centre", {.markers = {{place, Qt::white, Marker::Shape::Cross, {}, 12}}});
}

void LandmarkView::magnifySelected() {
    if (const std::optional<std::size_t> index = m_editor.selected()) {
        magnify(m_editor.landmarks()[*index].*m_side);
    }
}

double LandmarkView::screenPixelsPerUm() const {
    return (toWidget({1, 0}) - toWidget({0, 0})).x() / m_editor.pictureOf(m_side).pixelSize.xUm;
}

void LandmarkView::passOnFraming() {
    if (m_isFollowing || m_follower == nullptr || !m_editor.pair().registration()) {
        return;
    }
    Framing next = m_follower->framing();
    next.zoom *= screenPixelsPerUm() / m_follower->screenPixelsPerUm();
    // A fit that is still missing or wild would keep the grader from finding the same place in both.
    const LandmarkFit& landmarkFit = m_editor.fit();
    if (landmarkFit.kind != FitKind::None && (!landmarkFit.problem || landmarkFit.problem == FitProblem::TooFew)) {
        next.centre = m_editor.partnerOf(m_side, framing().centre);
    }
    const QScopedValueRollback quiet(m_follower->m_isFollowing, true);
    m_follower->setFraming(next);
}

std::optional<std::size_t> LandmarkView::landmarkUnder(const PointerEvent& event) const {
    const auto distanceTo = [&](const Landmark& landmark) { return event.screenDistanceTo(landmark.*m_side); };
    const std::vector<Landmark>& landmarks = m_editor.landmarks();
    const auto nearest = std::ranges::min_element(landmarks, {}, distanceTo);
    if (nearest == landmarks.end() || distanceTo(*nearest) > gripReach) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(nearest - landmarks.begin());
}

void LandmarkView::press(const PointerEvent& event) {
    m_follower->setDrawing("pointer", {});
    m_pressedAt = event.at;
    m_grip = {};
    m_dragging = false;
    if (const std::optional<std::size_t> index = landmarkUnder(event)) {
        m_grip = m_editor.landmarks()[*index].*m_side - event.at;
        m_editor.select(index);
    } else {
        m_editor.add(m_side, event.at);
    }
}

void LandmarkView::drag(const PointerEvent& event) {
    m_dragging = m_dragging || event.screenDistanceTo(m_pressedAt) >= leastDrag; // an unsteady click only selects
    if (m_dragging) {
        m_editor.move(m_side, event.at + m_grip);
    }
}

void LandmarkView::release(const PointerEvent& event) {
    drag(event);
    m_editor.finish();
}

void LandmarkView::cancel() {
    m_editor.abandon();
}

void LandmarkView::hover(const PointerEvent& event) {
    const std::optional<std::size_t> index = landmarkUnder(event);
    setCursor(index ? Qt::OpenHandCursor : Qt::CrossCursor);
    magnify(index ? m_editor.landmarks()[*index].*m_side : event.at);
    const Point partner = m_editor.partnerOf(m_side, event.at);
    m_follower->magnify(index ? m_editor.landmarks()[*index].*otherSide(m_side) : partner);
    m_follower->setDrawing("pointer", {.markers = {{partner, Qt::white, Marker::Shape::Cross, {}, 9}}});
}

void LandmarkView::leave() {
    magnifySelected();
    if (m_follower != nullptr) {
        m_follower->magnifySelected();
        m_follower->setDrawing("pointer", {});
    }
}

void LandmarkView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Point> way = directionOf(event->key());
    if (!way) {
        ImageView::keyPressEvent(event);
        return;
    }
    const double stepUm = event->modifiers().testFlag(Qt::ShiftModifier) ? longNudgeUm : nudgeUm;
    m_editor.nudge(m_side, *way * stepUm);
}

} // namespace retinacast
