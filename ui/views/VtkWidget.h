#pragma once

#include "views/Canvas.h"

#include <QVTKOpenGLNativeWidget.h>
#include <vtkCamera.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkImageData.h>
#include <vtkRenderer.h>

#include <cstring>

// For the canvases alone, since it includes VTK.
namespace retinacast {

/// One renderer with a parallel camera, which draws only when Qt paints.
class VtkWidget : public QVTKOpenGLNativeWidget {
protected:
    explicit VtkWidget(QWidget* parent) : QVTKOpenGLNativeWidget(parent) {
        m_renderer->SetBackground(canvasBackground.redF(), canvasBackground.greenF(), canvasBackground.blueF());
        m_renderer->SetBackgroundAlpha(1);
        m_renderer->UseOITOff(); // what is translucent is already in order
        m_renderer->GetActiveCamera()->ParallelProjectionOn();
        renderWindow()->SetMultiSamples(0);
        renderWindow()->AddRenderer(m_renderer);
    }

    vtkRenderer* renderer() { return m_renderer; }

    void requestFrame() {
        m_changed = true;
        update();
    }

    /// Called before each frame.
    virtual void arrangeScene() = 0;

    void paintGL() override {
        if (std::exchange(m_changed, false)) {
            arrangeScene();
            renderWindow()->Render();
        }
        QVTKOpenGLNativeWidget::paintGL();
    }

private:
    vtkNew<vtkRenderer> m_renderer;
    bool m_changed = true;
};

/// Row 0 gets y = 0.
inline void copyInto(vtkImageData& pixels, const QImage& image) {
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    pixels.SetDimensions(rgba.width(), rgba.height(), 1);
    pixels.AllocateScalars(VTK_UNSIGNED_CHAR, 4);
    std::memcpy(pixels.GetScalarPointer(), rgba.constBits(), static_cast<std::size_t>(rgba.sizeInBytes()));
    pixels.Modified();
}

} // namespace retinacast
