#include "views/SceneCanvas.h"
#include "views/VtkWidget.h"

#include <vtkActor.h>
#include <vtkAutoInit.h>
#include <vtkCellArray.h>
#include <vtkColorTransferFunction.h>
#include <vtkFloatArray.h>
#include <vtkGPUVolumeRayCastMapper.h>
#include <vtkPiecewiseFunction.h>
#include <vtkPlane.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkPolyDataNormals.h>
#include <vtkProperty.h>
#include <vtkTexture.h>
#include <vtkVolume.h>
#include <vtkVolumeProperty.h>

#include <map>

VTK_MODULE_INIT(vtkRenderingVolumeOpenGL2)

namespace retinacast {
namespace {

constexpr float samplesAcrossTheScene = 300;

vtkNew<vtkPolyData> meshOf(const Sheet& sheet) {
    vtkNew<vtkPoints> points;
    vtkNew<vtkFloatArray> inPicture;
    vtkNew<vtkCellArray> triangles;
    inPicture->SetNumberOfComponents(2);
    Grid<vtkIdType> ids(sheet.corners.rows(), sheet.corners.columns(), -1);
    for (int row = 0; row < ids.rows(); ++row) {
        for (int column = 0; column < ids.columns(); ++column) {
            const QVector3D corner = sheet.corners(row, column);
            if (std::isnan(corner.z())) {
                continue;
            }
            const vtkIdType id = ids(row, column) = points->InsertNextPoint(corner.x(), corner.y(), corner.z());
            inPicture->InsertNextTuple2(sheet.inPicture(row, column).x(), sheet.inPicture(row, column).y());
            if (row > 0 && column > 0 &&
                std::min({ids(row - 1, column - 1), ids(row - 1, column), ids(row, column - 1)}) >= 0) {
                triangles->InsertNextCell({ids(row - 1, column - 1), ids(row, column - 1), id});
                triangles->InsertNextCell({ids(row - 1, column - 1), id, ids(row - 1, column)});
            }
        }
    }
    vtkNew<vtkPolyData> mesh;
    mesh->SetPoints(points);
    mesh->SetPolys(triangles);
    mesh->GetPointData()->SetTCoords(inPicture);
    return mesh;
}

/// One sheet in the scene. It is kept from one shape to the next, so that its shaders are too.
class SheetActor {
public:
    SheetActor() {
        m_normals->SplittingOff();
        m_normals->ConsistencyOff();
        m_mapper->SetInputConnection(m_normals->GetOutputPort());
        m_mapper->ScalarVisibilityOff();
        m_texture->SetInputData(m_pixels);
        m_texture->InterpolateOn();
        m_texture->SetWrap(vtkTexture::ClampToEdge);
        m_actor->SetMapper(m_mapper);
        m_actor->ForceOpaqueOn();
    }

    vtkActor* actor() { return m_actor; }

    void show(const Sheet& sheet, vtkPlane* cut) {
        m_normals->SetInputData(meshOf(sheet));
        m_actor->SetVisibility(!sheet.corners.empty());
        m_actor->GetProperty()->SetColor(sheet.colour.redF(), sheet.colour.greenF(), sheet.colour.blueF());
        m_actor->GetProperty()->SetLighting(sheet.lit);
        m_actor->GetProperty()->SetAmbient(sheet.lit ? 0.35 : 0);
        m_actor->GetProperty()->SetDiffuse(sheet.lit ? 0.65 : 1);
        m_actor->SetTexture(sheet.picture.isNull() ? nullptr : m_texture.Get());
        if (sheet.picture.isNull()) {
            m_pixels->Initialize();
        } else {
            copyInto(*m_pixels, sheet.picture);
        }
        if (std::exchange(m_cut, sheet.cut) != sheet.cut) {
            m_mapper->RemoveAllClippingPlanes();
            if (sheet.cut) {
                m_mapper->AddClippingPlane(cut);
            }
            m_mapper->Modified();
        }
    }

private:
    vtkNew<vtkPolyDataNormals> m_normals;
    vtkNew<vtkPolyDataMapper> m_mapper;
    vtkNew<vtkImageData> m_pixels;
    vtkNew<vtkTexture> m_texture;
    vtkNew<vtkActor> m_actor;
    bool m_cut = false;
};

class VtkSceneCanvas : public VtkWidget, public SceneCanvas {
public:
    explicit VtkSceneCanvas(QWidget* parent) : VtkWidget(parent) {
        m_cut->SetNormal(0, 1, 0);
        vtkNew<vtkColorTransferFunction> greys;
        greys->AddRGBPoint(0, 0, 0, 0);
        greys->AddRGBPoint(230, 1, 1, 1);
        vtkNew<vtkPiecewiseFunction> opacities;
        opacities->AddPoint(20, 0);
        opacities->AddPoint(255, 0.9);
        m_volume->GetProperty()->SetColor(greys);
        m_volume->GetProperty()->SetScalarOpacity(opacities);
        m_volume->GetProperty()->SetInterpolationTypeToLinear();
        m_caster->SetInputData(m_voxels);
        m_caster->AutoAdjustSampleDistancesOff();
        m_caster->AddClippingPlane(m_cut);
        m_volume->SetMapper(m_caster);
        m_volume->VisibilityOff();
        renderer()->AddVolume(m_volume);
    }

    QWidget* widget() override { return this; }

    void setSheet(int slot, const Sheet& sheet) override {
        const auto [entry, isNew] = m_sheets.try_emplace(slot);
        if (isNew) {
            renderer()->AddActor(entry->second.actor());
        }
        entry->second.show(sheet, m_cut);
        requestFrame();
    }

    void setBlock(const Block& block) override {
        m_voxels->Initialize();
        m_volume->SetVisibility(!block.greys.empty());
        if (!block.greys.empty()) {
            m_voxels->SetDimensions(block.columns, block.rows, block.layers);
            m_voxels->SetOrigin(block.first.x(), block.first.y(), block.first.z());
            m_voxels->SetSpacing(block.step.x(), block.step.y(), block.step.z());
            m_voxels->AllocateScalars(VTK_UNSIGNED_CHAR, 1);
            std::ranges::copy(block.greys, static_cast<std::uint8_t*>(m_voxels->GetScalarPointer()));
            m_volume->GetProperty()->SetScalarOpacityUnitDistance(4 * block.step.z());
        }
        m_voxels->Modified();
        requestFrame();
    }

    void setCut(float y) override {
        m_cut->SetOrigin(0, y, 0);
        requestFrame();
    }

    void setOrbit(const Orbit& orbit, bool moving) override {
        m_orbit = orbit;
        m_caster->SetSampleDistance(2 * orbit.radius / samplesAcrossTheScene * (moving ? 3.0F : 1.0F));
        requestFrame();
    }

private:
    void arrangeScene() override {
        const QVector3D focus = m_orbit.toScene(QPointF(m_orbit.widget.width(), m_orbit.widget.height()) / 2);
        const QVector3D position = focus + m_orbit.towardsCamera() * 4 * m_orbit.radius;
        vtkCamera* camera = renderer()->GetActiveCamera();
        camera->SetFocalPoint(focus.x(), focus.y(), focus.z());
        camera->SetPosition(position.x(), position.y(), position.z());
        camera->SetViewUp(m_orbit.up().x(), m_orbit.up().y(), m_orbit.up().z());
        camera->SetParallelScale(m_orbit.widget.height() / 2 / m_orbit.pixelsPerUnit());
        camera->SetClippingRange(m_orbit.radius, 7 * m_orbit.radius);
    }

    std::map<int, SheetActor> m_sheets;
    vtkNew<vtkPlane> m_cut;
    vtkNew<vtkImageData> m_voxels;
    vtkNew<vtkGPUVolumeRayCastMapper> m_caster;
    vtkNew<vtkVolume> m_volume;
    Orbit m_orbit;
};

} // namespace

SceneCanvas* makeSceneCanvas(QWidget* parent) {
    return new VtkSceneCanvas(parent);
}

} // namespace retinacast
