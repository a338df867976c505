#pragma once

#include "eye/Scan.h"
#include "views/SceneCanvas.h"

#include <functional>
#include <memory>

namespace retinacast {

/// A raster and its lines as a scene in mm. Seen from above, it is the fundus view: x runs to the right, y superior and
/// z towards the vitreous. Absent and ungradable B-scans leave gaps.
class RetinaScene {
public:
    /// The scan must be a raster with a scale. Depths are multiplied by `stretch`.
    RetinaScene(std::shared_ptr<const Scan> scan, std::shared_ptr<const Segmentation> lines, float stretch);

    QVector3D placeOf(Point enFace, double row) const;
    Point enFaceOf(QVector3D place) const;

    /// The row of a boundary at the nearest A-scan; missing outside the scan and where the boundary is.
    float rowOf(Boundary boundary, Point enFace) const;

    /// The middle of the retina, and the radius of a ball around it.
    QVector3D centre() const;
    float radius() const;

    /// Its picture is to cover the scanned area.
    Sheet surface(Boundary boundary) const;

    /// The B-scan, upright, with the vitreous and the sclera cut away.
    Sheet section(int bscan) const;

    /// The tissue from the ILM to the choroid's end, averaged down to a size that turns smoothly.
    Block block() const;

    /// Where a ray from far away first passes under the boundary that `topAt` names for each place.
    std::optional<Point> hit(QVector3D through, QVector3D towardsCamera,
                             const std::function<Boundary(Point)>& topAt) const;

    bool operator==(const RetinaScene&) const = default;

private:
    /// The first and the last row of tissue; an empty range where that is not known.
    std::pair<int, int> tissueAt(int bscan, int ascan) const;

    std::shared_ptr<const Scan> m_scan;
    std::shared_ptr<const Segmentation> m_lines;
    QVector3D m_step;
    int m_firstRow = 0;
    int m_lastRow = 0;
};

} // namespace retinacast
