#pragma once

#include "registration/Picture.h"

#include <complex>

namespace retinacast {

/// Vessels are traced on square pixels of this size, whatever the picture's own.
inline constexpr double vesselPixelUm = 22;
inline constexpr PixelSize vesselPixelSize{vesselPixelUm, vesselPixelUm};

/// A line at a pixel: its strength, and twice the angle of its normal, so that opposite normals are the same.
using Ridge = std::complex<float>;

/// How well two ridges agree: the product of their strengths, negative when they cross.
inline float agreement(Ridge a, Ridge b) {
    return a.real() * b.real() + a.imag() * b.imag();
}

/// A quarter turn.
inline Point perpendicular(Point vector) {
    return {-vector.y, vector.x};
}

/// The ridge of strength 1 with this unit normal.
inline Ridge ridgeAcross(Point normal) {
    return {static_cast<float>(normal.x * normal.x - normal.y * normal.y), static_cast<float>(2 * normal.x * normal.y)};
}

/// A point on a vessel's centre line.
struct VesselPoint {
    Point position;
    Point normal;           ///< of length 1
    float strength = 0;     ///< 0 to 1: how clearly the line stands out of its surroundings
    float wideContrast = 0; ///< how much darker than its banks it is at the width of a main vessel, as a fraction
};

/// The vessels of a picture. Everything is in pixels of vesselPixelUm.
struct Vessels {
    Affine fromPicture;
    double rowStepUm = 0; ///< from one row of the picture to the next
    Map contrast;         ///< brightness against the surroundings, as a fraction; missing where not usable
    Grid<Ridge> ridges;   ///< 0 off the vessels
    Mask usable;          ///< inside the field, and outside large dark patches such as a lesion
    std::vector<VesselPoint> centreLines;

    /// Whether thin vessels slip between the rows, as between most rasters' B-scans.
    bool isSparse() const { return rowStepUm > 50; }
};

/// Finds long dark lines with bright banks on both sides, which a lesion's edge and a fleck do not have.
Vessels findVessels(const Picture& picture);

/// For display: the vessels' strength, 0 to 1, in the pixels of their picture.
Map vesselStrength(const Vessels& vessels, int rows, int columns);

} // namespace retinacast
