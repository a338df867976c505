#include "layers/LineTools.h"

#include "corrections/Column.h"
#include "kit/Sentences.h"
#include "wording/Colours.h"

namespace retinacast {
namespace {

constexpr double graspPixels = 9;
constexpr double clickPixels = 2.5; // a hand moves this much in a click

bool isGradable(const Session& session) {
    const Segmentation* lines = session.segmentation();
    return lines != nullptr && !lines->ungradable[static_cast<std::size_t>(session.bscan())] &&
           !session.scan()->bscan(session.bscan()).isAbsent();
}

} // namespace

const Segmentation* LineGesture::lines() const {
    return isGradable(m_editor.session()) ? m_editor.session().segmentation() : nullptr;
}

void LineGesture::press(const PointerEvent& event) {
    m_view.cursorTool()->press(event);
    m_moved = false;
    m_stroke.clear();
    if (lines() != nullptr && begin(event)) {
        m_stroke.push_back(event.at);
    }
}

void LineGesture::drag(const PointerEvent& event) {
    if (m_stroke.empty() || lines() == nullptr) {
        return;
    }
    m_stroke.push_back(event.at);
    m_moved = m_moved || event.screenDistanceTo(m_stroke.front()) > clickPixels;
    if (m_moved) {
        m_view.preview(correction(m_stroke).result);
    }
}

void LineGesture::release(const PointerEvent& event) {
    drag(event);
    if (m_moved && lines() != nullptr) {
        m_editor.commit(correction(m_stroke));
    }
    cancel();
}

void LineGesture::cancel() {
    m_stroke.clear();
    m_view.preview(std::nullopt);
}

LineEditor::Correction LineGesture::ofLine(const QString& titlePattern, Segmentation result) const {
    const auto stretch = changedStretch(*lines(), result, m_editor.boundary(), bscan());
    return {titlePattern.arg(titleOf(m_editor.boundary())), std::move(result), stretch};
}

std::optional<Boundary> DragTool::lineAt(const PointerEvent& event) const {
    const int ascan = qRound(event.at.x);
    if (lines() == nullptr || ascan < 0 || ascan >= scan().ascans()) {
        return std::nullopt;
    }
    std::optional<Boundary> nearest;
    double leastDistance = graspPixels;
    for (const Boundary boundary : allBoundaries) {
        // Where lines rest on one another, the pointer takes the lowest and the others follow.
        if (isLost(lines()->layers, scan(), boundary, bscan(), ascan)) {
            continue;
        }
        const double favour = boundary == editor().boundary() ? 2 : 0;
        const double distance =
            event.screenDistanceTo({event.at.x, lines()->layers[boundary](bscan(), ascan)}) - favour;
        if (distance <= leastDistance) {
            leastDistance = distance;
            nearest = boundary;
        }
    }
    return nearest;
}

void DragTool::hover(const PointerEvent& event) {
    Drawing hint;
    if (const auto boundary = lineAt(event)) {
        const Point on{event.at.x, lines()->layers[*boundary](bscan(), qRound(event.at.x))};
        hint.markers.push_back({on, colours::of(*boundary), Marker::Shape::Ring, titleOf(*boundary), 5});
    }
    view().setDrawing("tool", std::move(hint));
}

void DragTool::leave() {
    view().setDrawing("tool", {});
}

bool DragTool::begin(const PointerEvent& event) {
    leave();
    const auto boundary = lineAt(event);
    editor().setBoundary(boundary.value_or(editor().boundary()));
    return boundary.has_value();
}

LineEditor::Correction DragTool::correction(std::span<const Point> stroke) const {
    return ofLine(LineEditor::tr("drag %1"), dragLine(*lines(), scan(), editor().boundary(), bscan(), stroke.front().x,
                                                      stroke.back().y - stroke.front().y, editor().radiusUm()));
}

LineEditor::Correction RedrawTool::correction(std::span<const Point> stroke) const {
    return ofLine(LineEditor::tr("redraw %1"), redrawLine(*lines(), scan(), editor().boundary(), bscan(), stroke));
}

LineEditor::Correction BandTool::correction(std::span<const Point> stroke) const {
    const auto [first, last] = std::minmax({qRound(stroke.front().x), qRound(stroke.back().x)});
    const Stretch stretch{m_band, bscan(), first, last, true};
    const QString title = m_lost ? LineEditor::tr("mark the %1 as lost") : LineEditor::tr("mark the %1 as present");
    return {title.arg(m_band == Boundary::Ez ? LineEditor::tr("EZ") : LineEditor::tr("RPE")),
            m_lost ? markLost(*lines(), scan(), stretch) : markPresent(*lines(), scan(), stretch), stretch};
}

void PinTool::release(const PointerEvent& event) {
    const Session& session = m_editor.session();
    if (isGradable(session) && session.scan()->bscan(0).grey.contains(qRound(event.at.y), qRound(event.at.x))) {
        m_editor.pin(event.at);
    }
}

void FoveaTool::release(const PointerEvent& event) {
    if (const auto place = m_view.toScan(event.at);
        place && m_editor.session().scan()->pattern == ScanPattern::Raster) {
        m_editor.moveFovea(*place);
    }
}

} // namespace retinacast
