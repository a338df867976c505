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

// Pictures lie on black in both themes, so that their greys look the same.
inline constexpr QColor canvasBackground{0x0B, 0x0C, 0x0E};
inline constexpr QColor canvasInk{0xE8, 0xEA, 0xED};
inline constexpr QColor canvasQuietInk{0x9A, 0xA0, 0xA8};
inline constexpr QColor canvasCaution{0xF0, 0xB8, 0x4A};

/// Whether this display can run VTK.
bool hasUsableOpenGl();

/// Whether its OpenGL is more than an emulation on the processor.
bool hasGraphicsCard();

/// Must be called before the QApplication is made.
void prepareOpenGl();

// `parent` owns the canvas.
ViewCanvas* makeVtkCanvas(QWidget* parent);
ViewCanvas* makePainterCanvas(QWidget* parent);

} // namespace retinacast
