#pragma once

#include "lesions/FafGrowing.h"

namespace retinacast {

/// Follows the edges of dark patches, as the live wire of Mortensen and Barrett does. Points are in the FAF's pixels.
class EdgeFinder {
public:
    explicit EdgeFinder(const GrowingMaps& faf);

    /// The steepest place within reach, or `place` itself where there is no edge.
    Point snapped(Point place, double reachUm) const;

    /// The way that keeps best to an edge, with the dark on one side throughout. It goes from the last point of `drawn`
    /// to `to`, and strays from the rectangle between them by at most half their distance, or 0.3 mm. The dark stays on
    /// the side that it has along `drawn`, or a weak edge would send the way back along a strong one.
    std::vector<Point> wayOn(std::span<const Point> drawn, Point to) const;

private:
    struct Way {
        std::vector<Point> pixels;
        float cost = 0;
    };

    Point pixelUnder(Point inFaf) const;
    float riseAcross(Point pixel, Point step) const;
    Way cheapestWay(Point from, Point to, float darkSide) const;

    Affine m_fromFaf;
    PixelSize m_pixelSize;
    Map m_slopeX; ///< the rise in darkness over 50 µm; 0 outside the field
    Map m_slopeY;
};

} // namespace retinacast
