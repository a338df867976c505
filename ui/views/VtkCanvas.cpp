#include "views/VtkWidget.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <vtkAutoInit.h>
#include <vtkImageProperty.h>
#include <vtkImageSlice.h>
#include <vtkImageSliceMapper.h>
#include <vtkMatrix4x4.h>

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
            copyInto(*m_pixels, raster.image);
        }
        m_actor->GetProperty()->SetOpacity(raster.opacity);
        m_actor->GetProperty()->SetInterpolationType(raster.smooth ? VTK_LINEAR_INTERPOLATION
                                                                   : VTK_NEAREST_INTERPOLATION);
        // The world is the widget with y negated. No other flat view knows of VTK's upward y.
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

class VtkCanvas : public VtkWidget, public ViewCanvas {
public:
    explicit VtkCanvas(QWidget* parent) : VtkWidget(parent) {}

    QWidget* widget() override { return this; }

    void display(std::vector<Raster> rasters, const Affine& pictureToWidget) override {
        m_rasters = std::move(rasters);
        m_pictureToWidget = pictureToWidget;
        requestFrame();
    }

private:
    void arrangeScene() override {
        while (m_slices.size() < m_rasters.size()) {
            renderer()->AddViewProp(m_slices.emplace_back().actor());
        }
        for (std::size_t index = 0; index < m_slices.size(); ++index) {
            m_slices[index].actor()->SetVisibility(index < m_rasters.size());
            if (index < m_rasters.size()) {
                const Raster& raster = m_rasters[index];
                m_slices[index].show(raster, m_pictureToWidget * raster.toPicture, static_cast<double>(index));
            }
        }
        vtkCamera* camera = renderer()->GetActiveCamera();
        camera->SetFocalPoint(width() / 2.0, -height() / 2.0, 0);
        camera->SetPosition(width() / 2.0, -height() / 2.0, cameraHeight);
        camera->SetParallelScale(height() / 2.0);
        camera->SetClippingRange(1, 2 * cameraHeight);
    }

    std::deque<Slice> m_slices;
    std::vector<Raster> m_rasters;
    Affine m_pictureToWidget;
};

/// Nothing without OpenGL 3.2.
const std::optional<QByteArray>& nameOfRenderer() {
    static const auto name = []() -> std::optional<QByteArray> {
        QOffscreenSurface surface;
        surface.create();
        QOpenGLContext context;
        if (!context.create() || !context.makeCurrent(&surface) || context.format().version() < std::pair(3, 2)) {
            return std::nullopt;
        }
        return reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    }();
    return name;
}

} // namespace

void prepareOpenGl() {
    QSurfaceFormat::setDefaultFormat(QVTKOpenGLNativeWidget::defaultFormat());
}

bool hasUsableOpenGl() {
    return nameOfRenderer().has_value();
}

bool hasGraphicsCard() {
    return hasUsableOpenGl() && !nameOfRenderer()->startsWith("llvmpipe");
}

ViewCanvas* makeVtkCanvas(QWidget* parent) {
    return new VtkCanvas(parent);
}

} // namespace retinacast
