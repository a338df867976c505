#pragma once

#include "eye/Scan.h"

namespace retinacast {

/// The grid on which the boundary network sees a B-scan: the same micrometres per pixel whatever the device.
class BScanFrame {
public:
    static constexpr double axialUm = 3.87167;
    static constexpr double lateralUm = 22;

    BScanFrame(int scanRows, int ascans, ScanSpacing spacing);

    /// Throws InputError when the scan has no scale, or one that no retinal scan has.
    static BScanFrame of(const Scan& scan);

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }

    /// The B-scan on this grid, scaled so that its brightest band is near 1.
    Map picture(const GreyImage& grey) const;

    float toFrameRow(float scanRow) const { return (scanRow + 0.5F) / m_scanRowsPerRow - 0.5F; }
    float toScanRow(float frameRow) const { return (frameRow + 0.5F) * m_scanRowsPerRow - 0.5F; }
    double toColumn(double ascan) const { return (ascan + 0.5) * m_columns / m_ascans - 0.5; }

    std::vector<float> toAscans(std::span<const float> perColumn) const;
    std::vector<float> toColumns(std::span<const float> perAscan) const;

private:
    int m_ascans;
    int m_rows;
    int m_columns;
    float m_scanRowsPerRow;
};

/// The scan's scale. Throws InputError when it has none.
ScanSpacing requiredSpacing(const Scan& scan);

} // namespace retinacast
