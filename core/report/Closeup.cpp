#include "report/Closeup.h"

#include "image/Pixelwise.h"
#include "registration/Picture.h"
#include "report/Drawing.h"

#include <QTransform>

#include <ranges>

namespace retinacast {
namespace {

constexpr double leastSideUm = 4000;
constexpr double rimShare = 0.1;

/// From a visit's view to µm: those of the common frame or, for a visit that does not lie in it, its own.
Affine viewToUm(const Progression& progression, ViewKind kind, std::size_t visit) {
    const CommonFrame& frame = progression.frame(kind);
    const Placed& placed = frame.visits.at(visit);
    const PixelSize pixel = placed ? frame.pixelSize : progression.visits[visit].of(kind)->pixelSize;
    return Affine{pixel.xUm, 0, 0, 0, pixel.yUm, 0} * (placed ? placed->movingToFixed : Affine());
}

QRectF boundsOf(const Mask& mask, const Affine& toUm) {
    QRectF bounds;
    for (const QPolygonF& outline : outlinesOf(mask)) {
        bounds |= QTransform(toUm.a, toUm.c, toUm.b, toUm.d, toUm.tx, toUm.ty).map(outline).boundingRect();
    }
    return bounds;
}

const Prognosis* prognosisFrom(const EyeHistory& eye, Measure measure, std::size_t visit) {
    return eye.prognosis && eye.prognosis->map && eye.prognosis->measure == measure && eye.prognosis->visit == visit
               ? &*eye.prognosis
               : nullptr;
}

/// What must be in sight of one visit. Where there is neither a lesion nor a fovea, that is the picture's middle.
QRectF sightOf(const EyeHistory& eye, Measure measure, std::size_t visit) {
    const View& view = *eye.progression.visits.at(visit).of(kindOf(measure));
    const Affine toUm = viewToUm(eye.progression, kindOf(measure), visit);
    QRectF bounds =
        view.lesions.contains(measure) ? boundsOf(view.lesions.at(measure).mask.unpacked(), toUm) : QRectF();
    if (const Prognosis* prognosis = prognosisFrom(eye, measure, visit)) {
        bounds |= boundsOf(prognosis->map->lesionAfter(expectedRings.back().first), toUm * prognosis->map->toView);
    }
    if (view.fovea || bounds.isNull()) {
        const Point at = toUm(view.fovea.value_or(Point{view.grey.columns() / 2.0, view.grey.rows() / 2.0}));
        bounds |= QRectF(at.x - 300, at.y - 300, 600, 600);
    }
    return bounds;
}

QRectF sightOfRegistered(const EyeHistory& eye, Measure measure) {
    QRectF bounds;
    for (const TrendPoint& point : eye.progression.trend(measure).points) {
        if (eye.progression.frame(kindOf(measure)).visits.at(point.visit)) {
            bounds |= sightOf(eye, measure, point.visit);
        }
    }
    return bounds;
}

void paintWhere(QImage& image, const Mask& mask, const QColor& colour) {
    for (int row = 0; row < mask.rows(); ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0; column < mask.columns(); ++column) {
            if (mask(row, column) != 0) {
                pixels[column] = qPremultiply(colour.rgba());
            }
        }
    }
}

QImage clearImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace

QColor colourOfTime(double share) {
    constexpr std::array<QColor, 4> stops{
        {{0x3B, 0x6F, 0xE0}, {0x2F, 0xB4, 0xC8}, {0x9B, 0xE5, 0x9B}, {0xFF, 0xFF, 0xD0}}};
    const double place = std::clamp(share, 0.0, 1.0) * 3;
    const auto below = std::min<std::size_t>(static_cast<std::size_t>(place), 2);
    const auto mixed = [&](auto channel) {
        return qRound(
            std::lerp((stops[below].*channel)(), (stops[below + 1].*channel)(), place - static_cast<double>(below)));
    };
    return {mixed(&QColor::red), mixed(&QColor::green), mixed(&QColor::blue)};
}

QGradientStops stopsOfTime() {
    QGradientStops stops;
    for (int stop = 0; stop <= 3; ++stop) {
        stops.emplace_back(stop / 3.0, colourOfTime(stop / 3.0));
    }
    return stops;
}

double Closeup::sideUmOf(const EyeHistory& eye, Measure measure) {
    QSizeF size = sightOfRegistered(eye, measure).size();
    for (const TrendPoint& point : eye.progression.trend(measure).points) {
        if (!eye.progression.frame(kindOf(measure)).visits.at(point.visit)) {
            size = size.expandedTo(sightOf(eye, measure, point.visit).size());
        }
    }
    return std::max(leastSideUm, 1.18 * std::max(size.width(), size.height()));
}

Closeup::Closeup(const EyeHistory& eye, Measure measure, QSize size, double sideUm)
    : m_eye(eye), m_measure(measure), m_size(size), m_pixelUm(sideUm / std::min(size.width(), size.height())) {
    const QPointF wanted = sightOfRegistered(eye, measure).center();
    m_centreUm = {wanted.x(), wanted.y()};
}

Affine Closeup::fromView(std::size_t visit) const {
    Point centre = m_centreUm;
    if (!isRegistered(visit)) {
        const QPointF own = sightOf(m_eye, m_measure, visit).center();
        centre = {own.x(), own.y()};
    }
    const Point shift = Point{m_size.width() - 1.0, m_size.height() - 1.0} * 0.5 - centre * (1 / m_pixelUm);
    return Affine{1 / m_pixelUm, 0, shift.x, 0, 1 / m_pixelUm, shift.y} *
           viewToUm(m_eye.progression, kindOf(m_measure), visit);
}

QImage Closeup::picture(std::size_t visit, bool withoutRim) const {
    Map grey = asMap(view(visit).grey);
    if (withoutRim && kindOf(m_measure) == ViewKind::Faf) {
        const auto isRim = [](int index, int count) { return std::min(index, count - 1 - index) < rimShare * count; };
        for (int row = 0; row < grey.rows(); ++row) {
            for (int column = 0; column < grey.columns(); ++column) {
                if (isRim(row, grey.rows()) || isRim(column, grey.columns())) {
                    grey(row, column) = 0;
                }
            }
        }
    }
    return imageOf(transformed(warped(grey, fromView(visit), m_size.height(), m_size.width()), [](float value) {
        return static_cast<std::uint8_t>(std::isnan(value) ? 0 : std::lround(value));
    }));
}

Mask Closeup::carried(std::size_t visit, const Mask& mask) const {
    return mostlySet(warped(asMap(mask), fromView(visit), m_size.height(), m_size.width()));
}

Mask Closeup::lesion(std::size_t visit, Measure measure) const {
    const Lesion* found = m_eye.progression.visits.at(visit).lesion(measure);
    return found != nullptr ? carried(visit, found->mask.unpacked()) : Mask(m_size.height(), m_size.width());
}

std::optional<Point> Closeup::fovea(std::size_t visit) const {
    return view(visit).fovea.transform(fromView(visit));
}

QImage Closeup::rings(std::size_t visit) const {
    const std::vector<TrendPoint>& points = m_eye.progression.trend(m_measure).points;
    QImage image = clearImage(m_size);
    const Mask shown = lesion(visit, m_measure);
    for (auto point = points.rbegin(); point != points.rend(); ++point) {
        if (point->visit == visit || (point->visit < visit && isRegistered(visit) && isRegistered(point->visit))) {
            const double years = yearsBetween(points.front().date, points.back().date);
            QColor colour = colourOfTime(years > 0 ? yearsBetween(points.front().date, point->date) / years : 0);
            colour.setAlpha(&*point == &points.front() ? 80 : 190);
            paintWhere(image, where(lesion(point->visit, m_measure), shown, std::logical_and()), colour);
        }
    }
    return image;
}

QImage Closeup::expectedGrowth(std::size_t visit) const {
    const Prognosis* prognosis = prognosisFrom(m_eye, m_measure, visit);
    if (prognosis == nullptr) {
        return {};
    }
    QImage image = clearImage(m_size);
    const Affine fromMap = fromView(visit) * prognosis->map->toView;
    for (const auto& [months, colour] : expectedRings | std::views::reverse) {
        paintWhere(image, prognosis->map->lesionAfter(months, fromMap, m_size.height(), m_size.width()), colour);
    }
    paintWhere(image, lesion(visit, m_measure), Qt::transparent);
    return image;
}

} // namespace retinacast
