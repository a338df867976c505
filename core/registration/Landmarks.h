#pragma once

#include "base/Message.h"
#include "image/Geometry.h"

#include <span>

namespace retinacast {

/// One place of the retina in both pictures, in their pixels.
struct Landmark {
    Point fixed;
    Point moving;

    bool operator==(const Landmark&) const = default;
};

inline constexpr std::size_t mostLandmarks = 500;

enum class FitKind { None, Shift, Similarity, Affine };

/// Why a fit cannot be approved.
enum class FitProblem { TooFew, Clustered, Collinear, Mirrored, Scale, Turned, Disagreeing };

/// Distances are in µm of the fixed picture.
struct LandmarkFit {
    FitKind kind = FitKind::None;
    Affine movingToFixed; ///< can always be inverted
    std::vector<double> residualsUm;
    std::vector<double> leaveOneOutUm; ///< each pair's distance under the fit of the others; empty below three pairs
    double rmsUm = 0;
    std::optional<std::size_t> outlier; ///< the pair that the others contradict
    std::optional<FitProblem> problem;

    /// The root mean square of leaveOneOutUm: the error to expect at a new place.
    std::optional<double> leaveOneOutRmsUm() const;
};

/// The least-squares fit: a shift from one pair, a similarity (in µm) from two, an affine from four.
LandmarkFit fitLandmarks(std::span<const Landmark> landmarks, PixelSize fixedSize, PixelSize movingSize);

/// The distance of each pair under a transform.
std::vector<double> residualsUm(std::span<const Landmark> landmarks, const Affine& movingToFixed, PixelSize fixedSize);

double rootMeanSquare(std::span<const double> values);

/// What is wrong with a transform between two pictures of one retina, given from µm to µm.
std::optional<FitProblem> implausibility(const Affine& micronsToMicrons);

/// The problem and what to do about it.
Message explanationOf(FitProblem problem);

} // namespace retinacast
