#pragma once

#include "eye/Layers.h"
#include "simulation/RetinaColumn.h"

namespace retinacast {

/// A retinal vessel as one A-scan meets it.
struct VesselCut {
    double radiusUm = 0;
    double chord = 0; ///< the share of its diameter that the A-scan passes through
};

/// The tissue along one B-scan, and where it lies in the picture.
struct Section {
    int rows = 0;
    double axialUm = 0;
    double lateralUm = 0;
    std::vector<RetinaColumn> columns;
    std::vector<VesselCut> vessels;
    std::vector<double> bruchDepthUm; ///< of its lower edge, from the centre of row 0

    int ascans() const { return static_cast<int>(columns.size()); }
    double rowOf(int ascan, double heightUm) const { return (bruchDepthUm[ascan] - heightUm) / axialUm; }

    double slopeAt(int ascan) const {
        const int left = std::max(ascan - 4, 0);
        const int right = std::min(ascan + 4, ascans() - 1);
        return (bruchDepthUm[right] - bruchDepthUm[left]) / (std::max(right - left, 1) * lateralUm);
    }

    /// The true depth in rows; missing in the optic disc. It may lie outside the picture.
    float boundaryRow(int ascan, Boundary boundary) const;
};

/// The columns and vessels at these places. The caller gives the section its size and depth.
Section cutSection(const SimulatedEye& eye, std::span<const Point> trackMm, double years);

} // namespace retinacast
