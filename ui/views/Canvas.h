#pragma once

#include "views/Drawing.h"

class QWidget;

namespace retinacast {

/// Draws a view's rasters, first to last.
class ViewCanvas {
public:
    virtual ~ViewCanvas() = default;
    virtual QWidget* widget() = 0;

    /// Asks for a new frame. Any number of calls before the next one cost one frame.
    virtual void display(std::vector<Raster> rasters, const Affine& pictureToWidget) = 0;
};

inline constexpr QColor canvasBackground{0x0B, 0x0C, 0x0E};

/// Whether this display can run VTK.
bool hasUsableOpenGl();

/// Must be called before the QApplication is made.
void prepareOpenGl();

// `parent` owns the canvas.
ViewCanvas* makeVtkCanvas(QWidget* parent);
ViewCanvas* makePainterCanvas(QWidget* parent);

} // namespace retinacast
