#include "report/Bullseye.h"

#include <QPainterPath>

#include <numbers>

namespace retinacast {
namespace {

/// Of the outer circle. To scale, the centre would have no room for its number.
constexpr std::array drawnRadii{0.26, 0.63, 1.0};

double shareOfField(const EtdrsAreas& areas, std::size_t field) {
    const std::size_t ring = (field + 3) / 4;
    const auto discMm2 = [](double radiusUm) { return std::numbers::pi * radiusUm * radiusUm * 1e-6; };
    const double fieldMm2 = ring == 0 ? discMm2(etdrsRadiiUm[0])
                                      : (discMm2(etdrsRadiiUm.at(ring)) - discMm2(etdrsRadiiUm.at(ring - 1))) / 4;
    return std::min(1.0, areas.mm2.at(field) / fieldMm2);
}

QRectF squareAround(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

} // namespace

QString percentOfField(const EtdrsAreas& areas, std::size_t field) {
    if (areas.coverage.at(field) <= 0) {
        return QStringLiteral("–");
    }
    const double percent = 100 * shareOfField(areas, field);
    if (areas.coverage[field] < wholeEtdrsField) {
        return u'≥' + QString::number(static_cast<int>(percent));
    }
    return percent > 0 && percent < 0.5 ? QStringLiteral("<1") : QString::number(qRound(percent));
}

void drawBullseye(Page& page, const QRectF& square, const EtdrsAreas& areas, Eye eye, const QColor& colour) {
    const double radius = square.width() / 2;
    const auto drawField = [&](std::size_t field, const QPainterPath& shape, QPointF middle) {
        QColor shade = colour;
        const double share = shareOfField(areas, field);
        shade.setAlphaF(share > 0 ? static_cast<float>(0.1 + 0.7 * share) : 0);
        page.painter().fillPath(shape, shade);
        page.painter().strokePath(shape, QPen(quietInk, 0.5));
        page.text(squareAround(middle, 12), percentOfField(areas, field),
                  {.points = 6.5, .bold = field == 0, .alignment = Qt::AlignCenter});
    };
    QPainterPath centre;
    centre.addEllipse(squareAround(square.center(), radius * drawnRadii[0]));
    drawField(0, centre, square.center());
    constexpr std::array<Point, 4> anticlockwise{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
    for (std::size_t ring = 1; ring < drawnRadii.size(); ++ring) {
        const double inner = radius * drawnRadii[ring - 1];
        const double outer = radius * drawnRadii[ring];
        for (double degrees = -45; const Point direction : anticlockwise) {
            QPainterPath sector;
            sector.arcMoveTo(squareAround(square.center(), outer), degrees);
            sector.arcTo(squareAround(square.center(), outer), degrees, 90);
            degrees += 90;
            sector.arcTo(squareAround(square.center(), inner), degrees, -90);
            sector.closeSubpath();
            drawField(*etdrsFieldAt(direction * (etdrsRadiiUm[ring] - 1), eye), sector,
                      square.center() + QPointF(direction.x, direction.y) * (inner + outer) / 2);
        }
    }
}

} // namespace retinacast
