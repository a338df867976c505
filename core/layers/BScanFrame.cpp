#include "layers/BScanFrame.h"

#include "base/Message.h"
#include "image/Pixelwise.h"
#include "image/Resampling.h"

namespace retinacast {
namespace {

/// The typical grey of an A-scan's brightest band. Unlike a mean, it does not depend on how much vitreous is in view.
float brightBandGrey(const Map& picture) {
    std::vector<float> peaks(picture.columns(), 0);
    for (int row = 1; row + 1 < picture.rows(); ++row) {
        for (int column = 0; float& peak : peaks) {
            peak = std::max(peak, (picture(row - 1, column) + picture(row, column) + picture(row + 1, column)) / 3);
            ++column;
        }
    }
    const auto typical = peaks.begin() + std::ssize(peaks) * 2 / 3;
    std::ranges::nth_element(peaks, typical);
    return *typical;
}

} // namespace

ScanSpacing requiredSpacing(const Scan& scan) {
    if (!scan.spacing) {
        throw InputError(scan.source, Message("does not say its scale, and layers cannot be found without one; "
                                              "give the spacing in micrometres."));
    }
    return *scan.spacing;
}

BScanFrame::BScanFrame(int scanRows, int ascans, ScanSpacing spacing)
    : m_ascans(ascans), m_rows(std::max(2, static_cast<int>(std::lround(scanRows * spacing.axialUm / axialUm)))),
      m_columns(std::max(2, static_cast<int>(std::lround(ascans * spacing.lateralUm / lateralUm)))),
      m_scanRowsPerRow(static_cast<float>(scanRows) / static_cast<float>(m_rows)) {}

BScanFrame BScanFrame::of(const Scan& scan) {
    const ScanSpacing spacing = requiredSpacing(scan);
    const bool usable =
        spacing.axialUm >= 0.5 && spacing.axialUm <= 16 && spacing.lateralUm >= 1 && spacing.lateralUm <= 100;
    if (!usable) {
        throw InputError(scan.source,
                         Message("has pixels %1 µm deep and %2 µm wide, but layers need 0.5 to 16 µm by 1 to 100 µm.",
                                 spacing.axialUm, spacing.lateralUm));
    }
    const double depthMm = scan.rows() * spacing.axialUm / 1000;
    const double widthMm = scan.ascans() * spacing.lateralUm / 1000;
    if (depthMm > 12 || widthMm > 30) {
        throw InputError(scan.source,
                         Message("has B-scans %1 mm deep and %2 mm wide, past the limit of 12 by 30 mm for layers.",
                                 depthMm, widthMm));
    }
    return {scan.rows(), scan.ascans(), spacing};
}

Map BScanFrame::picture(const GreyImage& grey) const {
    constexpr float dimmestBandGrey = 50; // so that the noise of an empty B-scan is not made to look like tissue
    const Map sized = resized(asMap(grey), m_rows, m_columns);
    const float scale = 1 / std::max(brightBandGrey(sized), dimmestBandGrey);
    return transformed(sized, [scale](float value) { return std::min(value * scale, 1.6F); });
}

std::vector<float> BScanFrame::toAscans(std::span<const float> perColumn) const {
    std::vector<float> perAscan(m_ascans);
    for (int ascan = 0; float& value : perAscan) {
        const double column = std::clamp<double>(toColumn(ascan++), 0, m_columns - 1);
        const int left = std::min(static_cast<int>(column), m_columns - 2);
        value = std::lerp(perColumn[left], perColumn[left + 1], static_cast<float>(column - left));
    }
    return perAscan;
}

std::vector<float> BScanFrame::toColumns(std::span<const float> perAscan) const {
    std::vector<float> perColumn(m_columns);
    for (int column = 0; float& value : perColumn) {
        const double ascan = std::clamp<double>((column++ + 0.5) * m_ascans / m_columns - 0.5, 0, m_ascans - 1);
        const auto left = static_cast<int>(ascan);
        const float first = perAscan[left];
        const float second = perAscan[std::min(left + 1, m_ascans - 1)];
        const auto share = static_cast<float>(ascan - left);
        value = std::lerp(first, second, share);
    }
    return perColumn;
}

} // namespace retinacast
