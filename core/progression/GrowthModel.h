#pragma once

#include "lesions/Population.h"
#include "progression/Growth.h"

// A linear mixed model of the root of the area; docs/method.md has its equation. It is fitted to the steps from visit
// to visit, which frees it of each eye's starting size.
namespace retinacast {

/// A figure with its 90 % interval.
struct Prediction {
    double expected = 0;
    Range interval;
};

/// The areas of one eye at one scale, earliest first.
using AreaSeries = std::vector<DatedArea>;

/// Two gradings of an unchanged lesion differ by less than this in the root, in 19 of 20 cases.
double noiseRootMm(const Population& population);

/// Whether it is a fall that grading noise does not explain.
bool fallsBeyondNoise(double fromMm2, double toMm2, const Population& population);

/// Without both ends of each such fall, since either may be the wrong outline.
AreaSeries withoutFalls(const AreaSeries& areas, const Population& population);

/// What a patient's visits say of one eye's growth from its latest area on.
///
/// An area says nothing of the rate if it is a lower bound, too small to project, repeated on its day, or the only
/// one of its method.
class RootCourse {
public:
    RootCourse() = default;

    /// `own` has at least one area, and `fellow` may have none.
    RootCourse(const AreaSeries& own, const AreaSeries& fellow, const Population& among);

    /// In mm a year, over the next year. Never negative, since atrophy does not heal.
    Prediction rate() const;

    /// What a grading will find. The expected area is never below the latest.
    Prediction areaMm2After(double months) const;

    // The days of the areas that speak for the rate, earliest first.
    std::vector<std::chrono::sys_days> ownDays() const { return daysOf(false); }
    std::vector<std::chrono::sys_days> fellowDays() const { return daysOf(true); }

    /// The sums from which a population's likelihood follows, were its rates normal.
    struct Evidence {
        double logDeterminant = 0;
        double misfit = 0;    ///< of the steps from the population's rate, squared
        double pull = 0;      ///< over `precision`, how much faster they are
        double precision = 0; ///< of that
    };

    Evidence evidence() const;

    Population population;

private:
    /// From one grading to another, in years from the latest area. Gradings with one number share their error.
    struct Step {
        bool ofFellow = false;
        double from = 0;
        double to = 0;
        int firstGrading = -1; ///< negative for the true root
        int secondGrading = -1;
        double rootMm = 0;
    };

    /// A normal distribution of rates, and the steps in its light.
    struct Kind {
        double share = 1;
        double rootMmPerYear = 0;
        double steadyVariance = 0;                      ///< beside the part that drifts
        std::vector<std::vector<double>> cholesky = {}; ///< the rows of the lower factor of the steps' covariance
        std::vector<double> surprises = {};             ///< the steps less this kind's, whitened
        double logDeterminant = 0;
    };

    void addSteps(const AreaSeries& areas, bool ofFellow, int firstGrading);
    double driftingVariance() const;
    double covarianceOf(const Step& a, const Step& b, const Kind& kind) const;
    std::vector<double> whitened(const Kind& kind, const auto& valueOf) const;
    Kind fitted(Kind kind) const;
    Prediction predict(const Step& step) const;
    std::vector<std::chrono::sys_days> daysOf(bool fellow) const;

    DatedArea m_latest;
    int m_latestGrading = 0;
    std::vector<Step> m_steps;
    std::array<Kind, 2> m_kinds; ///< the ordinary patients and the fast ones, with the shares that the steps leave them
};

} // namespace retinacast
