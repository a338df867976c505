#include "views/Canvas.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QVTKOpenGLNativeWidget.h>
#include <vtkAutoInit.h>
#include <vtkCamera.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkImageData.h>
#include <vtkImageProperty.h>
#include <vtkImageSlice.h>
#include <vtkImageSliceMapper.h>
#include <vtkMatrix4x4.h>
#include <vtkRenderer.h>

#include <cstring>
#include <deque>

VTK_MODULE_INIT(vtkRenderingOpenGL2)

namespace retinacast {
namespace {

constexpr double cameraHeight = 100;

/// One raster in the scene. Its texture is sent again only when the image is another.
class Slice {
public:
    Slice() {
        m_mapper->SetInputData(m_pixels);
        m_mapper->BorderOn(); // the outer pixels get their full width
        m_actor->SetMapper(m_mapper);
        m_actor->SetUserMatrix(m_matrix);
        m_actor->ForceTranslucentOff();
    }

    vtkImageSlice* actor() { return m_actor; }

    void show(const Raster& raster, const Affine& toWidget, double height) {
        if (raster.image.cacheKey() != m_imageKey) {
            m_imageKey = raster.image.cacheKey();
            const QImage rgba = raster.image.convertToFormat(QImage::Format_RGBA8888);
            m_pixels->SetDimensions(rgba.width(), rgba.height(), 1);
            m_pixels->AllocateScalars(VTK_UNSIGNED_CHAR, 4);
            std::memcpy(m_pixels->GetScalarPointer(), rgba.constBits(), static_cast<std::size_t>(rgba.sizeInBytes()));
            m_pixels->Modified();
        }
        m_actor->GetProperty()->SetOpacity(raster.opacity);
        m_actor->GetProperty()->SetInterpolationType(raster.smooth ? VTK_LINEAR_INTERPOLATION
                                                                   : VTK_NEAREST_INTERPOLATION);
        // The world is the widget with y negated. This is the only place that knows of VTK's upward y.
        const auto& [a, b, tx, c, d, ty] = toWidget;
        const double elements[16]{a, b, 0, tx, -c, -d, 0, -ty, 0, 0, 1, height, 0, 0, 0, 1};
        m_matrix->DeepCopy(elements);
    }

private:
    vtkNew<vtkImageData> m_pixels;
    vtkNew<vtkImageSliceMapper> m_mapper;
    vtkNew<vtkMatrix4x4> m_matrix;
    vtkNew<vtkImageSlice> m_actor;
    qint64 m_imageKey = 0;
};

class VtkCanvas : public QVTKOpenGLNativeWidget, public ViewCanvas {
public:
    explicit VtkCanvas(QWidget* parent) : QVTKOpenGLNativeWidget(parent) {
        m_renderer->SetBackground(canvasBackground.redF(), canvasBackground.greenF(), canvasBackground.blueF());
        m_renderer->SetBackgroundAlpha(1);
        m_renderer->UseOITOff(); // the slices are already in order
        m_renderer->GetActiveCamera()->ParallelProjectionOn();
        renderWindow()->SetMultiSamples(0);
        renderWindow()->AddRenderer(m_renderer);
    }

    QWidget* widget() override { return this; }

    void display(std::vector<Raster> rasters, const Affine& pictureToWidget) override {
        m_rasters = std::move(rasters);
        m_pictureToWidget = pictureToWidget;
        m_changed = true;
        update();
    }

protected:
    void paintGL() override {
        if (std::exchange(m_changed, false)) {
            arrangeScene();
            renderWindow()->Render();
        }
        QVTKOpenGLNativeWidget::paintGL();
    }

private:
    void arrangeScene() {
        while (m_slices.size() < m_rasters.size()) {
            m_renderer->AddViewProp(m_slices.emplace_back().actor());
        }
        for (std::size_t index = 0; index < m_slices.size(); ++index) {
            m_slices[index].actor()->SetVisibility(index < m_rasters.size());
            if (index < m_rasters.size()) {
                const Raster& raster = m_rasters[index];
                m_slices[index].show(raster, m_pictureToWidget * raster.toPicture, static_cast<double>(index));
            }
        }
        vtkCamera* camera = m_renderer->GetActiveCamera();
        camera->SetFocalPoint(width() / 2.0, -height() / 2.0, 0);
        camera->SetPosition(width() / 2.0, -height() / 2.0, cameraHeight);
        camera->SetParallelScale(height() / 2.0);
        camera->SetClippingRange(1, 2 * cameraHeight);
    }

    vtkNew<vtkRenderer> m_renderer;
    std::deque<Slice> m_slices;
    std::vector<Raster> m_rasters;
    Affine m_pictureToWidget;
    bool m_changed = true;
};

} // namespace

void prepareOpenGl() {
    QSurfaceFormat::setDefaultFormat(QVTKOpenGLNativeWidget::defaultFormat());
}

bool hasUsableOpenGl() {
    static const bool usable = [] {
        QOffscreenSurface surface;
        surface.create();
        QOpenGLContext context;
        return context.create() && context.makeCurrent(&surface) && context.format().version() >= std::pair(3, 2);
    }();
    return usable;
}

ViewCanvas* makeVtkCanvas(QWidget* parent) {
    return new VtkCanvas(parent);
}

} // namespace retinacast
