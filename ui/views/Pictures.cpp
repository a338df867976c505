#include "views/Pictures.h"

namespace retinacast {
namespace {

constexpr int shades = 256;

QList<QRgb> ramp(const std::vector<QRgb>& stops) {
    QList<QRgb> colours;
    for (int shade = 0; shade < shades; ++shade) {
        const double place = shade / (shades - 1.0) * static_cast<double>(stops.size() - 1);
        const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
        const auto mix = [&](int (*channel)(QRgb)) {
            return qRound(std::lerp(channel(stops[stop]), channel(stops[stop + 1]), place - static_cast<double>(stop)));
        };
        colours.append(qRgba(mix(qRed), mix(qGreen), mix(qBlue), mix(qAlpha)));
    }
    return colours;
}

template <class T, class Colouring>
QImage coloured(const Grid<T>& grid, QImage::Format format, Colouring colourOf) {
    QImage image(grid.columns(), grid.rows(), format);
    for (int row = 0; row < grid.rows(); ++row) {
        std::ranges::transform(grid.row(row), reinterpret_cast<QRgb*>(image.scanLine(row)), colourOf);
    }
    return image;
}

} // namespace

QImage imageOf(const BScan& bscan) {
    if (bscan.valid.empty()) {
        return imageOf(bscan.grey);
    }
    QImage image(bscan.grey.columns(), bscan.grey.rows(), QImage::Format_Indexed8);
    image.setColorTable(greyColours());
    // Grey 0 gives up its place in the colour table, and is shown as 1.
    image.setColor(0, qRgba(0, 0, 0, 0));
    for (int row = 0; row < image.height(); ++row) {
        std::ranges::transform(bscan.grey.row(row), bscan.valid.row(row), image.scanLine(row),
                               [](uchar grey, uchar valid) { return valid != 0 ? std::max<uchar>(grey, 1) : uchar{}; });
    }
    return image;
}

QImage imageOf(const Map& map, double low, double high, const QList<QRgb>& colours) {
    const bool opaque = qAlpha(colours.front()) == 255 &&
                        std::ranges::none_of(map.values(), [](float value) { return std::isnan(value); });
    const auto last = static_cast<double>(colours.size() - 1);
    const double scale = high > low ? last / (high - low) : 0;
    return coloured(map, opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32, [&](float value) {
        return std::isnan(value) ? QRgb{} : colours[qRound(std::clamp((value - low) * scale, 0.0, last))];
    });
}

QImage imageOf(const Mask& mask, const QColor& colour) {
    // Clear pixels keep the colour, so that smoothing leaves no dark fringe.
    const QRgb set = colour.rgba();
    return coloured(mask, QImage::Format_ARGB32,
                    [set](std::uint8_t value) { return value != 0 ? set : set & RGB_MASK; });
}

std::vector<Polyline> linesAround(const Mask& mask, const Polyline& style, const Affine& transform) {
    std::vector<Polyline> lines;
    for (const QPolygonF& outline : outlinesOf(mask)) {
        Polyline& line = lines.emplace_back(style);
        line.closed = true;
        for (const QPointF& corner : outline) {
            line.points.push_back(transform({corner.x(), corner.y()}));
        }
    }
    return lines;
}

const QList<QRgb>& greyColours() {
    static const QList<QRgb> colours = ramp({0xFF000000, 0xFFFFFFFF});
    return colours;
}

const QList<QRgb>& heatColours() {
    static const QList<QRgb> colours = ramp({0xFF000004, 0xFF56106E, 0xFFBB3754, 0xFFF98C0A, 0xFFFCFFA4});
    return colours;
}

const QList<QRgb>& fadingHeatColours() {
    static const QList<QRgb> colours = ramp({0x0056106E, 0xC056106E, 0xFFBB3754, 0xFFF98C0A, 0xFFFCFFA4});
    return colours;
}

} // namespace retinacast
