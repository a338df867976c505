#include "views/RetinaScene.h"

#include <numeric>

namespace retinacast {
namespace {

constexpr int mostColumns = 256;
constexpr int mostLayers = 160;
constexpr double usualChoroidUm = 250; // shown where the choroid's end was not found

int strideFor(int count, int most) {
    return (count + most - 1) / most;
}

} // namespace

RetinaScene::RetinaScene(std::shared_ptr<const Scan> scan, std::shared_ptr<const Segmentation> lines, float stretch)
    : m_scan(std::move(scan)), m_lines(std::move(lines)), m_firstRow(m_scan->rows() - 1) {
    const auto [axialUm, lateralUm, betweenUm] = m_scan->spacing.value();
    m_step =
        QVector3D(static_cast<float>(lateralUm), static_cast<float>(betweenUm), static_cast<float>(axialUm) * stretch) /
        1000;
    for (int bscan = 0; bscan < m_scan->bscanCount(); ++bscan) {
        for (int ascan = 0; ascan < m_scan->ascans(); ++ascan) {
            if (const auto [first, last] = tissueAt(bscan, ascan); first <= last) {
                m_firstRow = std::min(m_firstRow, first);
                m_lastRow = std::max(m_lastRow, last);
            }
        }
    }
    m_firstRow = std::min(m_firstRow, m_lastRow);
}

QVector3D RetinaScene::placeOf(Point enFace, double row) const {
    return QVector3D(static_cast<float>(enFace.x), static_cast<float>(-enFace.y), static_cast<float>(-row)) * m_step;
}

Point RetinaScene::enFaceOf(QVector3D place) const {
    return {place.x() / m_step.x(), -place.y() / m_step.y()};
}

float RetinaScene::rowOf(Boundary boundary, Point enFace) const {
    const Map& rows = m_lines->layers[boundary];
    const int bscan = qRound(enFace.y);
    const int ascan = qRound(enFace.x);
    return rows.contains(bscan, ascan) && !m_lines->ungradable[static_cast<std::size_t>(bscan)] ? rows(bscan, ascan)
                                                                                                : missing;
}

std::pair<int, int> RetinaScene::tissueAt(int bscan, int ascan) const {
    const Point at{static_cast<double>(ascan), static_cast<double>(bscan)};
    const float top = rowOf(Boundary::Ilm, at);
    const float sclera = rowOf(Boundary::Cs, at);
    const double bottom =
        std::isnan(sclera) ? rowOf(Boundary::Orpe, at) + usualChoroidUm / m_scan->spacing->axialUm : sclera;
    if (std::isnan(top + bottom)) {
        return {0, -1};
    }
    return {std::max(0, qRound(top)), std::min(m_scan->rows() - 1, qRound(bottom))};
}

QVector3D RetinaScene::centre() const {
    return placeOf(Point{m_scan->ascans() - 1.0, m_scan->bscanCount() - 1.0} * 0.5, (m_firstRow + m_lastRow) / 2.0);
}

float RetinaScene::radius() const {
    return (centre() - placeOf({-0.5, -0.5}, m_firstRow)).length();
}

Sheet RetinaScene::surface(Boundary boundary) const {
    const int ascans = m_scan->ascans();
    const int bscans = m_scan->bscanCount();
    const int columns = std::min(ascans, mostColumns);
    Sheet sheet{{bscans, columns}, {bscans, columns}};
    for (int bscan = 0; bscan < bscans; ++bscan) {
        for (int column = 0; column < columns; ++column) {
            const Point at{std::round(column * (ascans - 1.0) / std::max(1, columns - 1)), static_cast<double>(bscan)};
            sheet.corners(bscan, column) = placeOf(at, rowOf(boundary, at));
            sheet.inPicture(bscan, column) = {(at.x + 0.5) / ascans, (at.y + 0.5) / bscans};
        }
    }
    return sheet;
}

Sheet RetinaScene::section(int bscan) const {
    const GreyImage& grey = m_scan->bscan(bscan).grey;
    Sheet sheet{{2, grey.columns()}, {2, grey.columns()}};
    for (int ascan = 0; ascan < grey.columns(); ++ascan) {
        const auto [first, last] = tissueAt(bscan, ascan);
        for (int edge = 0; const int row : {first, last}) {
            const Point at{static_cast<double>(ascan), static_cast<double>(bscan)};
            sheet.corners(edge, ascan) = placeOf(at, first <= last ? static_cast<float>(row) : missing);
            sheet.inPicture(edge++, ascan) = {(ascan + 0.5) / grey.columns(), (row + 0.5) / grey.rows()};
        }
    }
    sheet.picture =
        QImage(grey.values().data(), grey.columns(), grey.rows(), grey.columns(), QImage::Format_Grayscale8).copy();
    sheet.lit = false;
    return sheet;
}

Block RetinaScene::block() const {
    const int across = strideFor(m_scan->ascans(), mostColumns);
    const int down = strideFor(m_lastRow - m_firstRow + 1, mostLayers);
    Block block;
    block.columns = m_scan->ascans() / across;
    block.rows = m_scan->bscanCount();
    block.layers = (m_lastRow - m_firstRow + 1) / down;
    if (std::min({block.columns, block.rows, block.layers}) < 2) {
        return {};
    }
    // The block's y and z run against the scan's B-scans and rows.
    block.first = placeOf({(across - 1) / 2.0, block.rows - 1.0}, m_lastRow - (down - 1) / 2.0);
    block.step = m_step * QVector3D(static_cast<float>(across), 1, static_cast<float>(down));
    GreyImage voxels(block.layers * block.rows, block.columns);
    for (int bscan = 0; bscan < block.rows; ++bscan) {
        const GreyImage& grey = m_scan->bscan(bscan).grey;
        for (int column = 0; column < block.columns; ++column) {
            const auto [first, last] = tissueAt(bscan, column * across + across / 2);
            for (int layer = 0; layer < block.layers; ++layer) {
                const int lowest = m_lastRow - layer * down;
                int sum = 0;
                for (int row = std::max(first, lowest - down + 1); row <= std::min(last, lowest); ++row) {
                    const std::uint8_t* pixels = &grey(row, column * across);
                    sum = std::accumulate(pixels, pixels + across, sum);
                }
                voxels(layer * block.rows + block.rows - 1 - bscan, column) =
                    static_cast<std::uint8_t>(sum / (across * down));
            }
        }
    }
    block.greys.assign_range(voxels.values());
    return block;
}

std::optional<Point> RetinaScene::hit(QVector3D through, QVector3D towardsCamera,
                                      const std::function<Boundary(Point)>& topAt) const {
    constexpr int steps = 2000;
    for (int step = steps; step >= -steps; --step) {
        const QVector3D place = through + towardsCamera * (radius() * static_cast<float>(step) / steps);
        const Point at = enFaceOf(place);
        const float row = -place.z() / m_step.z();
        if (row >= rowOf(topAt(at), at) && row <= static_cast<float>(m_lastRow)) {
            return at;
        }
    }
    return std::nullopt;
}

} // namespace retinacast
