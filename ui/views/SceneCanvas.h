#pragma once

#include "image/Grid.h"
#include "views/Orbit.h"

#include <QColor>
#include <QImage>

class QWidget;

namespace retinacast {

/// A surface of quadrilaterals. One with a corner whose z is missing is left out.
struct Sheet {
    Grid<QVector3D> corners;
    Grid<QPointF> inPicture; ///< for each corner, from 0,0 at the picture's top left to 1,1
    QImage picture = {};     ///< without one, the sheet has the colour
    QColor colour = Qt::white;
    bool lit = true;
    bool cut = false;
};

/// Grey values on a regular grid: x runs fastest, then y. 0 is empty space, and brighter is more opaque.
struct Block {
    std::vector<std::uint8_t> greys;
    int columns = 0, rows = 0, layers = 0; ///< along x, y and z
    QVector3D first;                       ///< the centre of the first voxel
    QVector3D step;                        ///< positive
};

/// Draws sheets and a block with VTK. Any number of changes between two frames cost one.
class SceneCanvas {
public:
    virtual ~SceneCanvas() = default;
    virtual QWidget* widget() = 0;

    /// An empty sheet or block removes the last.
    virtual void setSheet(int slot, const Sheet& sheet) = 0;
    virtual void setBlock(const Block& block) = 0;

    /// Hides what lies at a lower y, of the block and of the sheets that are `cut`.
    virtual void setCut(float y) = 0;

    /// A frame is drawn coarsely while the camera is `moving`.
    virtual void setOrbit(const Orbit& orbit, bool moving) = 0;
};

/// Needs hasUsableOpenGl. `parent` owns the canvas.
SceneCanvas* makeSceneCanvas(QWidget* parent);

} // namespace retinacast
