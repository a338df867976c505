#pragma once

#include "lesions/FafGrades.h"
#include "lesions/FafGrowing.h"

// Carrying an outline forward from one visit to the next. Everything is in the pixels of the later picture.
namespace retinacast {

struct EarlierOutline {
    Grades graded;
    Grades proposed; ///< by the program at that visit, so that what differs from `graded` is a person's decision
    double years = 0;
};

/// The earlier outline, extended by the atrophy that is `proposed` now. A person's decisions hold: a region that they
/// removed stays out, one that they added stays in and grows by its darkness, and an edge that they moved keeps its
/// distance from the program's. Nothing grows across the lines. The outline draws back only by as much as a
/// registration errs.
Grades carriedForward(const EarlierOutline& earlier, const Grades& proposed, PixelSize size, const GrowingMaps& faf,
                      std::span<const BlockingLine> lines = {});

} // namespace retinacast
