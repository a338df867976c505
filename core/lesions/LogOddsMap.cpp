#include "lesions/LogOddsMap.h"

#include "image/Pixelwise.h"
#include "lesions/FafGrades.h"
#include "registration/Filters.h"

namespace retinacast {
namespace {

std::vector<Runs> runsOfEach(const Components& parts) {
    std::vector<Runs> all(parts.sizes.size());
    for (int row = 0; row < parts.labels.rows(); ++row) {
        for (int column = 0; column < parts.labels.columns(); ++column) {
            if (const int label = parts.labels(row, column); label > 0) {
                append(all[static_cast<std::size_t>(label)], row, column);
            }
        }
    }
    all.erase(all.begin());
    return all;
}

} // namespace

LogOddsMap::LogOddsMap(Map logOdds, const Picture& faf)
    : m_logOdds(std::move(logOdds)), m_faf(faf),
      m_fromFaf(rescaling(static_cast<double>(m_logOdds.columns()) / faf.grey.columns(),
                          static_cast<double>(m_logOdds.rows()) / faf.grey.rows())),
      m_pixelMm2(faf.pixelSize.areaMm2() / m_fromFaf.determinant()) {}

std::vector<Runs> LogOddsMap::partsOver(float level, double smallestMm2) const {
    std::vector<Runs> parts = runsOfEach(componentsOf(where(m_logOdds, [=](float own) { return own > level; })));
    std::erase_if(parts, [&](const Runs& part) { return pixelsIn(part) * m_pixelMm2 < smallestMm2; });
    return parts;
}

void LogOddsMap::fillPinholes() {
    for (const Runs& hole : holes()) {
        if (pixelsIn(hole) * m_pixelMm2 < smallestLesionMm2) {
            fill(m_logOdds, hole, 1.0F);
        }
    }
}

void LogOddsMap::fillDarkHoles(const Map& grey) {
    constexpr double largestMm2 = 2;
    const auto meanGreyOf = [&](const Runs& runs) {
        double sum = 0;
        forEachPixelOf(runs, [&](int row, int column) { sum += grey(row, column); });
        return sum / pixelsIn(runs);
    };
    const Mask inside = where(m_logOdds, grey, [](float own, float seen) { return own > 0 && !std::isnan(seen); });
    const double ringGrey = meanGreyOf(runsOf(inside));
    for (const Runs& hole : holes()) {
        if (pixelsIn(hole) * m_pixelMm2 < largestMm2 && meanGreyOf(hole) < ringGrey) {
            fill(m_logOdds, hole, 1.0F);
        }
    }
}

Runs LogOddsMap::onFaf(const Runs& part, float level) const {
    const int top = std::max(part.front().row - 1, 0);
    const int bottom = std::min(part.back().row + 2, m_logOdds.rows());
    const int left = std::max(std::ranges::min(part, {}, &Run::first).first - 1, 0);
    const Run rightmost = std::ranges::max(part, {}, [](const Run& run) { return run.first + run.count; });
    const int right = std::min(rightmost.first + rightmost.count + 1, m_logOdds.columns());
    Map own(bottom - top, right - left);
    for (int row = 0; row < own.rows(); ++row) {
        std::ranges::transform(m_logOdds.row(top + row).subspan(static_cast<std::size_t>(left), own.row(row).size()),
                               own.row(row).begin(), [=](float value) { return value > level ? noLevel : value; });
    }
    forEachPixelOf(part, [&](int row, int column) { own(row - top, column - left) = m_logOdds(row, column); });

    const Affine toOwn = Affine{1, 0, -1.0 * left, 0, 1, -1.0 * top} * m_fromFaf;
    const Point from = toOwn.inverse()({-0.5, -0.5});
    const Point to = toOwn.inverse()({own.columns() - 0.5, own.rows() - 0.5});
    const auto pixel = [](double place, int count) { return std::clamp(static_cast<int>(place), 0, count); };
    const int endColumn = pixel(to.x + 1, m_faf.grey.columns());
    Runs runs;
    for (int row = pixel(from.y, m_faf.grey.rows()); row < pixel(to.y + 1, m_faf.grey.rows()); ++row) {
        for (int column = pixel(from.x, endColumn); column < endColumn; ++column) {
            if (valueAt(own, toOwn(pixelAt(row, column)), noLevel) > level && !std::isnan(m_faf.grey(row, column))) {
                append(runs, row, column);
            }
        }
    }
    return runs;
}

Runs LogOddsMap::allOnFaf(double smallestMm2) const {
    Runs runs;
    for (const Runs& part : partsOver(0, smallestMm2)) {
        runs.append_range(onFaf(part));
    }
    return runs;
}

int LogOddsMap::countOver(const Runs& part, float level) const {
    int count = 0;
    forEachPixelOf(part, [&](int row, int column) { count += m_logOdds(row, column) > level ? 1 : 0; });
    return count;
}

std::vector<Runs> LogOddsMap::holes() const {
    return runsOfEach(componentsOf(where(m_logOdds, [](float own) { return own <= 0; }), Touching::Sides));
}

} // namespace retinacast
