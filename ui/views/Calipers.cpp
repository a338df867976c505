#include "views/Calipers.h"

#include <QCoreApplication>

#include <algorithm>

namespace retinacast {
namespace {

struct Caliper {
    Q_DECLARE_TR_FUNCTIONS(Caliper)
};

constexpr double leastLength = 3; // pixels of the screen; anything shorter was a click

QString lengthText(Point pixels, std::optional<Scale> scale, bool stretched) {
    if (!scale) {
        return Caliper::tr("No scale, so no length");
    }
    const auto text = [&](double um) {
        return (scale->estimated ? Caliper::tr("≈ %L1 µm") : Caliper::tr("%L1 µm")).arg(qRound(std::abs(um)));
    };
    const Point um{pixels.x * scale->pixel.xUm, pixels.y * scale->pixel.yUm};
    if (!stretched || qRound(um.x) == 0 || qRound(um.y) == 0) {
        return text(length(um));
    }
    return Caliper::tr("%1\n%2 across, %3 deep").arg(text(length(um)), text(um.x), text(um.y));
}

} // namespace

void Calipers::reset(QSize picture) {
    m_picture = picture;
    m_lines.clear();
}

Drawing Calipers::drawing(std::optional<Scale> scale, bool stretched) const {
    Drawing drawing;
    for (const auto& [from, to] : m_lines) {
        drawing.lines.push_back({.points = {from, to}, .colour = Qt::white, .edged = true});
        drawing.markers.push_back({from, Qt::white, Marker::Shape::Dot, {}, 1.5});
        drawing.markers.push_back({to, Qt::white, Marker::Shape::Dot, lengthText(to - from, scale, stretched), 1.5});
    }
    return drawing;
}

Point Calipers::withinPicture(Point point) const {
    return {std::clamp(point.x, -0.5, m_picture.width() - 0.5), std::clamp(point.y, -0.5, m_picture.height() - 0.5)};
}

void Calipers::press(const PointerEvent& event) {
    m_lines.emplace_back(withinPicture(event.at), withinPicture(event.at));
}

void Calipers::drag(const PointerEvent& event) {
    auto& [from, to] = m_lines.back();
    to = withinPicture(event.at);
    if (event.modifiers.testFlag(Qt::ControlModifier)) {
        const bool level = event.screenDistanceTo({to.x, from.y}) < event.screenDistanceTo({from.x, to.y});
        to = level ? Point{to.x, from.y} : Point{from.x, to.y};
    }
}

void Calipers::release(const PointerEvent& event) {
    drag(event);
    if (const auto [from, to] = m_lines.back();
        PointerEvent{from, event.screenScale, {}}.screenDistanceTo(to) < leastLength) {
        cancel();
    }
}

} // namespace retinacast
