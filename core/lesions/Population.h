#pragma once

#include "lesions/OctLesions.h"

namespace retinacast {

/// How the eyes of a population grow in the root of their area. docs/method.md has the defaults' sources.
struct Population {
    double rootMmPerYear = publishedRootGrowthMmPerYear;
    double spreadMmPerYear = 0.13;  ///< the deviation of the eyes' rates
    double fellowCorrelation = 0.5; ///< of the rates of a patient's two eyes
    double errorRootMm = 0.05;      ///< the deviation of a grading
    double memoryYears = 15;        ///< an eye's rate drifts: its correlation with itself falls to 1/e in this time
    double fastShare = 0.1;         ///< of the patients, who make the rates skewed; with none, the rates are normal

    // What a centre fitted it to; none for the published figures.
    int patients = 0;
    int eyes = 0;

    bool isPublished() const { return patients == 0; }
    bool operator==(const Population&) const = default;
};

} // namespace retinacast
