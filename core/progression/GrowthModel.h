#pragma once

#include "lesions/OctLesions.h"
#include "progression/Growth.h"

// A linear mixed model of the root of the area. docs/method.md has its equation and the sources of its figures.
namespace retinacast {

/// How the eyes of a population grow. The defaults are derived from published figures.
struct Population {
    double rootMmPerYear = publishedRootGrowthMmPerYear;
    double spreadMmPerYear = 0.13;  ///< the deviation of the eyes' rates
    double fellowCorrelation = 0.5; ///< of the rates of a patient's two eyes
    double errorRootMm = 0.05;      ///< the deviation of a grading
    double driftMmPerYear = 0.04;   ///< the deviation of what an eye's rate changes by in a year

    // What a centre fitted it to; none for the published figures.
    int patients = 0;
    int eyes = 0;

    bool isPublished() const { return patients == 0; }
    bool operator==(const Population&) const = default;
};

/// A figure with its 90 % interval.
struct Prediction {
    double expected = 0;
    Range interval;
};

/// The areas of one eye, earliest first. Those that differ in method may differ by a step.
using AreaSeries = std::vector<DatedArea>;

/// What is known of an eye's root and rate on the day of its latest area.
struct RootCourse {
    double latestMm2 = 0; ///< as it was measured
    double rootMm = 0;
    double rootMmPerYear = 0;
    double rootVariance = 0;
    double rateVariance = 0;
    double covariance = 0;
    Population population;

    /// Never negative, since atrophy does not heal.
    Prediction rate() const;

    /// What a grading will find. The expected area is never below the latest.
    Prediction areaMm2After(double months) const;
};

/// `own` has at least one area, and `fellow` may have none.
RootCourse courseOf(const AreaSeries& own, const AreaSeries& fellow, const Population& population);

} // namespace retinacast
