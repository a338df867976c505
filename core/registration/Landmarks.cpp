#include "registration/Landmarks.h"

#include "registration/Picture.h"

#include <numbers>
#include <utility>

namespace retinacast {
namespace {

constexpr std::size_t fewestToApprove = 3;
constexpr std::size_t fewestForAffine = 4;
constexpr double leastSpreadUm = 700;  // standard deviation along the points' longer axis
constexpr double leastBreadthUm = 250; // and across it
constexpr double mostScale = 1.25;
constexpr double mostStretch = 1.15;
constexpr double mostTurnDegrees = 30;
constexpr double mostScatterUm = 120;
constexpr double leastOutlierUm = 100;

/// The mean of u vᵀ.
struct Moment {
    double xx = 0, xy = 0, yx = 0, yy = 0;

    void add(Point u, Point v, double weight) {
        xx += weight * u.x * v.x;
        xy += weight * u.x * v.y;
        yx += weight * u.y * v.x;
        yy += weight * u.y * v.y;
    }
    Affine matrix() const { return {xx, xy, 0, yx, yy, 0}; }
};

/// The larger and the smaller singular value of the linear part.
std::pair<double, double> stretchesOf(const Affine& m) {
    const double even = std::hypot(m.a + m.d, m.c - m.b) / 2;
    const double odd = std::hypot(m.a - m.d, m.c + m.b) / 2;
    return {even + odd, std::abs(even - odd)};
}

/// All that a fit needs to know of some pairs.
struct Cloud {
    Landmark mean;
    Moment fixed, moving, cross;

    explicit Cloud(std::span<const Landmark> pairs) {
        const double share = 1.0 / static_cast<double>(pairs.size());
        for (const Landmark& pair : pairs) {
            mean = {mean.fixed + pair.fixed * share, mean.moving + pair.moving * share};
        }
        for (const Landmark& pair : pairs) {
            fixed.add(pair.fixed - mean.fixed, pair.fixed - mean.fixed, share);
            moving.add(pair.moving - mean.moving, pair.moving - mean.moving, share);
            cross.add(pair.fixed - mean.fixed, pair.moving - mean.moving, share);
        }
    }

    /// Standard deviations along and across the points, in whichever picture has the smaller.
    std::pair<double, double> spreads() const {
        const auto [fixedLong, fixedShort] = stretchesOf(fixed.matrix());
        const auto [movingLong, movingShort] = stretchesOf(moving.matrix());
        return {std::sqrt(std::min(fixedLong, movingLong)), std::sqrt(std::min(fixedShort, movingShort))};
    }

    Affine affine() const { return cross.matrix() * moving.matrix().inverse(); }

    Affine similarity() const {
        const double cosine = (cross.xx + cross.yy) / (moving.xx + moving.yy);
        const double sine = (cross.yx - cross.xy) / (moving.xx + moving.yy);
        return {cosine, -sine, 0, sine, cosine, 0};
    }
};

/// The richest kind of fit that the pairs, in µm, determine.
std::pair<FitKind, Affine> bestFit(std::span<const Landmark> pairs) {
    const Cloud cloud(pairs);
    const auto [along, across] = cloud.spreads();
    const auto canBeInverted = [](const Affine& linear) { return std::abs(linear.determinant()) > 1e-4; };
    std::pair fit{FitKind::Shift, Affine{}};
    if (pairs.size() >= fewestForAffine && across > leastBreadthUm / 5 && canBeInverted(cloud.affine())) {
        fit = {FitKind::Affine, cloud.affine()};
    } else if (along > 1 && canBeInverted(cloud.similarity())) {
        fit = {FitKind::Similarity, cloud.similarity()};
    }
    const Point shift = cloud.mean.fixed - fit.second(cloud.mean.moving);
    fit.second.tx = shift.x;
    fit.second.ty = shift.y;
    return fit;
}

/// The scatter of the pairs about their fit, allowing for what the fit absorbs.
double scatterUm(std::span<const Landmark> pairs) {
    const auto [kind, transform] = bestFit(pairs);
    const auto count = static_cast<double>(pairs.size());
    const double absorbed = kind == FitKind::Affine ? 3 : 2;
    return rootMeanSquare(residualsUm(pairs, transform, {1, 1})) * std::sqrt(count / std::max(1.0, count - absorbed));
}

void leaveEachOut(std::span<const Landmark> pairs, LandmarkFit& fit) {
    std::vector<double> scatters;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        std::vector others(pairs.begin(), pairs.end());
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
        fit.leaveOneOutUm.push_back(length(bestFit(others).second(pairs[index].moving) - pairs[index].fixed));
        scatters.push_back(scatterUm(others));
    }
    // A bad pair also raises its neighbours' errors, so the culprit is the one without which the rest agree best.
    const auto suspect = static_cast<std::size_t>(std::ranges::min_element(scatters) - scatters.begin());
    if (pairs.size() >= fewestForAffine && fit.leaveOneOutUm[suspect] > leastOutlierUm &&
        scatterUm(pairs) > 1.4 * scatters[suspect] && fit.leaveOneOutUm[suspect] > 3 * scatters[suspect]) {
        fit.outlier = suspect;
    }
}

std::optional<FitProblem> problemOf(std::span<const Landmark> pairs, bool hasOutlier) {
    if (pairs.size() < fewestToApprove) {
        return FitProblem::TooFew;
    }
    const Cloud cloud(pairs);
    const auto [along, across] = cloud.spreads();
    if (along < leastSpreadUm) {
        return FitProblem::Clustered;
    }
    if (across < leastBreadthUm) {
        return FitProblem::Collinear;
    }
    const bool disagree = scatterUm(pairs) > mostScatterUm;
    if (disagree && hasOutlier) {
        return FitProblem::Disagreeing; // one stray pair also distorts the scale, which is then not the cause
    }
    if (cloud.affine().determinant() < 0) {
        return FitProblem::Mirrored;
    }
    return disagree ? FitProblem::Disagreeing : implausibility(bestFit(pairs).second);
}

} // namespace

std::optional<double> LandmarkFit::leaveOneOutRmsUm() const {
    return leaveOneOutUm.empty() ? std::nullopt : std::optional(rootMeanSquare(leaveOneOutUm));
}

LandmarkFit fitLandmarks(std::span<const Landmark> landmarks, PixelSize fixedSize, PixelSize movingSize) {
    std::vector<Landmark> pairs;
    for (const Landmark& landmark : landmarks) {
        pairs.push_back({toMicrons(fixedSize)(landmark.fixed), toMicrons(movingSize)(landmark.moving)});
    }
    LandmarkFit fit;
    Affine transform;
    if (!pairs.empty()) {
        std::tie(fit.kind, transform) = bestFit(pairs);
    }
    fit.movingToFixed = toMicrons(fixedSize).inverse() * transform * toMicrons(movingSize);
    fit.residualsUm = residualsUm(landmarks, fit.movingToFixed, fixedSize);
    fit.rmsUm = rootMeanSquare(fit.residualsUm);
    if (pairs.size() >= fewestToApprove) {
        leaveEachOut(pairs, fit);
    }
    fit.problem = problemOf(pairs, fit.outlier.has_value());
    return fit;
}

std::vector<double> residualsUm(std::span<const Landmark> landmarks, const Affine& movingToFixed, PixelSize fixedSize) {
    std::vector<double> residuals;
    for (const Landmark& landmark : landmarks) {
        residuals.push_back(distanceUm(movingToFixed(landmark.moving), landmark.fixed, fixedSize));
    }
    return residuals;
}

double rootMeanSquare(std::span<const double> values) {
    double sum = 0;
    for (const double value : values) {
        sum += value * value / static_cast<double>(values.size());
    }
    return std::sqrt(sum);
}

std::optional<FitProblem> implausibility(const Affine& micronsToMicrons) {
    const Affine& m = micronsToMicrons;
    const auto [longer, shorter] = stretchesOf(m);
    if (m.determinant() < 0) {
        return FitProblem::Mirrored;
    }
    if (longer > mostScale || shorter < 1 / mostScale || longer > mostStretch * shorter) {
        return FitProblem::Scale;
    }
    if (std::abs(std::atan2(m.c - m.b, m.a + m.d)) > mostTurnDegrees * std::numbers::pi / 180) {
        return FitProblem::Turned;
    }
    return std::nullopt;
}

Message explanationOf(FitProblem problem) {
    switch (problem) {
    case FitProblem::TooFew:
        return Message("Fewer than three pairs cannot check each other. Add more; six or more are best.");
    case FitProblem::Clustered:
        return Message("The landmarks lie too close together to fix the rest of the picture. Add some far from them.");
    case FitProblem::Collinear:
        return Message("The landmarks lie almost on one line. Add some well to the side of it.");
    case FitProblem::Mirrored:
        return Message("The landmarks would mirror the picture. Check that both pictures show the same eye and that "
                       "no pairs are swapped.");
    case FitProblem::Scale:
        return Message("The landmarks would shrink or stretch the picture more than two pictures of one eye can "
                       "differ. Check the pairs and the pixel size.");
    case FitProblem::Turned:
        return Message("The landmarks would turn the picture by more than %1°. Check that no pairs are swapped.",
                       mostTurnDegrees);
    case FitProblem::Disagreeing:
        return Message("The landmarks contradict each other. Move or delete the pair with the largest error.");
    }
    std::unreachable();
}

} // namespace retinacast
