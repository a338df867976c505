#include "report/Drawing.h"

#include "image/MaskEdges.h"
#include "image/Quantile.h"

namespace retinacast {
namespace {

/// One side of a set pixel, with an unset one beyond it. `side` is an index into sideSteps, which go clockwise.
struct Edge {
    int row;
    int column;
    std::size_t side;

    bool operator==(const Edge&) const = default;
};

bool isSet(const Mask& mask, int row, int column) {
    return mask.contains(row, column) && mask(row, column) != 0;
}

Edge nextClockwise(const Mask& mask, Edge edge) {
    const auto [outDown, outAcross] = sideSteps[edge.side];
    const auto [down, across] = sideSteps[(edge.side + 1) % 4];
    const int row = edge.row + down;
    const int column = edge.column + across;
    if (!isSet(mask, row, column)) {
        return {edge.row, edge.column, (edge.side + 1) % 4};
    }
    if (!isSet(mask, row + outDown, column + outAcross)) {
        return {row, column, edge.side};
    }
    return {row + outDown, column + outAcross, (edge.side + 3) % 4};
}

} // namespace

Range displayRange(const Map& map) {
    const std::vector<double> values(map.values().begin(), map.values().end());
    const double low = quantileOf(values, 0.01);
    const double high = quantileOf(values, 0.99);
    return std::isnan(low) ? Range{0, 1} : Range{low, high > low ? high : low + 1};
}

QImage imageOf(const Map& map, Range range) {
    QImage image(map.columns(), map.rows(), QImage::Format_RGB32);
    for (int row = 0; row < map.rows(); ++row) {
        std::ranges::transform(map.row(row), reinterpret_cast<QRgb*>(image.scanLine(row)), [&](float value) {
            if (std::isnan(value)) {
                return qRgb(96, 116, 150);
            }
            const auto grey =
                static_cast<int>(255 * std::clamp((value - range.low) / (range.high - range.low), 0.0, 1.0));
            return qRgb(grey, grey, grey);
        });
    }
    return image;
}

QImage imageOf(const GreyImage& grey) {
    return QImage(grey.values().data(), grey.columns(), grey.rows(), grey.columns(), QImage::Format_Grayscale8).copy();
}

std::vector<QPolygonF> outlinesOf(const Mask& mask) {
    std::vector<QPolygonF> outlines;
    Mask topIsTraced(mask.rows(), mask.columns()); // every closed line has a top side
    for (int row = 0; row < mask.rows(); ++row) {
        for (int column = 0; column < mask.columns(); ++column) {
            if (mask(row, column) == 0 || isSet(mask, row - 1, column) || topIsTraced(row, column) != 0) {
                continue;
            }
            QPolygonF& outline = outlines.emplace_back();
            const Edge start{row, column, 0};
            Edge edge = start;
            do {
                const auto [down, across] = sideSteps[edge.side];
                outline << QPointF(edge.column + across / 2.0, edge.row + down / 2.0);
                if (edge.side == 0) {
                    topIsTraced(edge.row, edge.column) = 1;
                }
                edge = nextClockwise(mask, edge);
            } while (edge != start);
            outline << QPointF(outline.front());
        }
    }
    return outlines;
}

} // namespace retinacast
