#pragma once

#include "lesions/Etdrs.h"
#include "lesions/FafDarkness.h"
#include "lesions/FafGrades.h"

namespace retinacast {

struct LesionFigures {
    double areaMm2 = 0;
    int foci = 0;                           ///< separate parts of at least smallestLesionMm2
    bool lowerBound = false;                ///< it touches the edge of what could be judged
    std::optional<double> foveaDistanceMm;  ///< 0 when it covers the fovea; none without a lesion or a fovea
    std::optional<PerEtdrsField> fieldsMm2; ///< none unless the fovea and the eye are known
    std::optional<double> darkness;         ///< the median, from 0 to 1; none without a lesion

    double rootAreaMm() const { return std::sqrt(areaMm2); }
};

enum class FovealState {
    Clear,   ///< free of DDAF, and not half surrounded by it
    Spared,  ///< free of DDAF, which lies within 1.5 mm in at least half of all directions
    Involved ///< under DDAF
};

std::string_view nameOf(FovealState state); ///< clear, spared or involved

struct FafMeasurements {
    LesionFigures ddaf;
    LesionFigures qdaf;
    LesionFigures daf;
    std::optional<FovealState> fovea;
    std::optional<PerEtdrsField> fieldCoverage; ///< the share of each field that the picture shows
};

/// Where a FAF tells whether there is a lesion: its field, less what is too dark to judge and that nobody has graded.
Mask judgedIn(const Picture& faf, const Grades& grades, const Runs& unseen = {});

/// Measures on the FAF's own pixels. Grades outside the judged `field` are left out, and so is a fovea there.
FafMeasurements measureFaf(const Mask& field, PixelSize size, const Grades& grades, std::optional<Point> fovea,
                           Eye eye);

void addDarkness(FafMeasurements& measurements, const Picture& faf, const Grades& grades, const DarknessScale& scale);

/// The share of each pixel of another frame that has `least` or a darker grade; missing outside the judged field.
Map carriedGrades(const Mask& field, const Grades& grades, Grade least, const Affine& fafToFrame, int rows,
                  int columns);

} // namespace retinacast
