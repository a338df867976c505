#pragma once

#include <QPointF>
#include <QSizeF>
#include <QVector3D>
#include <QtMath>

#include <algorithm>

namespace retinacast {

/// A camera that circles a scene and projects it in parallel. The scene's z is up, and the camera never looks from
/// below, where the retina would appear mirrored.
struct Orbit {
    static constexpr float leastElevationDegrees = 3;

    QVector3D centre;
    float radius = 1; ///< of the ball that zoom 1 fits; the scene lies within twice that
    QSizeF widget{1, 1};

    float azimuthDegrees = 18;   ///< 0 looks along y
    float elevationDegrees = 38; ///< 90 looks down
    double zoom = 1;
    QPointF pan; ///< in pixels of the widget

    void turn(QPointF degrees) {
        azimuthDegrees -= static_cast<float>(degrees.x());
        elevationDegrees = std::clamp(elevationDegrees + static_cast<float>(degrees.y()), leastElevationDegrees, 90.0F);
    }

    QVector3D right() const {
        return {std::cos(qDegreesToRadians(azimuthDegrees)), std::sin(qDegreesToRadians(azimuthDegrees)), 0};
    }

    QVector3D towardsCamera() const {
        const float elevation = qDegreesToRadians(elevationDegrees);
        return QVector3D(right().y(), -right().x(), 0) * std::cos(elevation) + QVector3D(0, 0, std::sin(elevation));
    }

    QVector3D up() const { return QVector3D::crossProduct(towardsCamera(), right()); }

    double pixelsPerUnit() const { return zoom * std::min(widget.width(), widget.height()) / (2 * radius); }
    QPointF centreInWidget() const { return QPointF(widget.width(), widget.height()) / 2 + pan; }

    QPointF toWidget(QVector3D place) const {
        return centreInWidget() + pixelsPerUnit() * QPointF(QVector3D::dotProduct(place - centre, right()),
                                                            -QVector3D::dotProduct(place - centre, up()));
    }

    /// The place under a pixel that is as far from the camera as the centre.
    QVector3D toScene(QPointF inWidget) const {
        const QPointF offset = (inWidget - centreInWidget()) / pixelsPerUnit();
        return centre + right() * static_cast<float>(offset.x()) - up() * static_cast<float>(offset.y());
    }
};

} // namespace retinacast
