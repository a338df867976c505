#pragma once

#include "simulation/Section.h"

namespace retinacast {

/// A section's reflectivity while it is being painted, in display grey and free of noise.
class Canvas {
public:
    /// `rowsAbove` more rows lie over the picture's top edge, for tissue that the scanner folds back into it.
    Canvas(const Section& section, int rowsAbove, double grey)
        : m_section(section), m_rowsAbove(rowsAbove),
          m_grey(section.ascans(), rowsAbove + section.rows, static_cast<float>(grey)) {}

    const Section& section() const { return m_section; }
    double alongUm(int ascan) const { return ascan * m_section.lateralUm; }

    /// Calls `paint(grey, heightUm, coverage)` for each pixel of an A-scan that lies between two heights.
    template <class Paint>
    void between(int ascan, double bottomUm, double topUm, Paint paint) {
        const double top = m_section.rowOf(ascan, topUm) + m_rowsAbove + 0.5;
        const double bottom = m_section.rowOf(ascan, bottomUm) + m_rowsAbove + 0.5;
        const int end = static_cast<int>(std::clamp<double>(std::ceil(bottom), 0, m_grey.columns()));
        for (int row = static_cast<int>(std::max(top, 0.0)); row < end && top < bottom; ++row) {
            const double heightUm = m_section.bruchDepthUm[ascan] - (row - m_rowsAbove) * m_section.axialUm;
            float& pixel = m_grey(ascan, row);
            pixel =
                static_cast<float>(paint(pixel, heightUm, std::min(row + 1.0, bottom) - std::max<double>(row, top)));
        }
    }

    void fill(int ascan, double bottomUm, double topUm, double grey, double opacity = 1) {
        between(ascan, bottomUm, topUm,
                [=](double old, double, double coverage) { return old + (grey - old) * coverage * opacity; });
    }

    void brighten(int ascan, double bottomUm, double topUm, double gain) {
        between(ascan, bottomUm, topUm, [=](double old, double, double coverage) { return old + gain * coverage; });
    }

    /// Calls `paint(ascan, halfChord)` for each A-scan through an ellipse, the chord as a share of its height.
    template <class Paint>
    void acrossEllipse(double centreUm, double halfWidthUm, Paint paint) const {
        const int first = std::max(static_cast<int>(std::ceil((centreUm - halfWidthUm) / m_section.lateralUm)), 0);
        for (int ascan = first; ascan < m_section.ascans() && alongUm(ascan) < centreUm + halfWidthUm; ++ascan) {
            const double offCentre = (alongUm(ascan) - centreUm) / halfWidthUm;
            paint(ascan, std::sqrt(std::max(1 - offCentre * offCentre, 0.0)));
        }
    }

    /// The picture [row, A-scan], with whatever lay above it folded back in.
    Map folded() const {
        Map picture(m_section.rows, m_section.ascans());
        for (int ascan = 0; ascan < picture.columns(); ++ascan) {
            for (int row = 0; row < picture.rows(); ++row) {
                const float direct = m_grey(ascan, m_rowsAbove + row);
                picture(row, ascan) =
                    row < m_rowsAbove ? std::max(direct, m_grey(ascan, m_rowsAbove - 1 - row)) : direct;
            }
        }
        return picture;
    }

    static constexpr double beyondUm = 1e5; ///< a height outside any picture

private:
    const Section& m_section;
    int m_rowsAbove;
    Map m_grey; ///< [A-scan, row], since painting runs down A-scans
};

} // namespace retinacast
