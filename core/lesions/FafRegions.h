#pragma once

#include "lesions/FafGrades.h"
#include "lesions/FafMarks.h"

// A grader's changes to whole regions. All masks have the pixels of the grades.
namespace retinacast {

/// The pixels that the lines cover. No two pixels on different sides touch, even at a corner.
Mask blockedBy(std::span<const BlockingLine> lines, int rows, int columns, const Affine& transform = {});

/// The graded pixel nearest to a place, if there is one within `reachPixels`.
std::optional<Point> nearestGraded(const Grades& grades, Point place, double reachPixels);

/// The connected pixels that have the grade at `place`, as far as the lines let them reach. Empty without a grade.
Mask regionAt(const Grades& grades, Point place, std::span<const BlockingLine> lines = {});

/// Adds to a region of DDAF its rim: the parts of QDAF that are smaller than it and border on no other DDAF.
Mask withRim(const Mask& region, const Grades& grades);

/// What an outline encloses, without the specks that it cuts off where it crosses itself.
Mask enclosedBy(std::span<const Point> corners, int rows, int columns, PixelSize size);

void setTo(Grades& grades, const Mask& mask, Grade grade);

/// Sweeps up after an edit. A part that it took pixels from, or laid bare, goes if the rest is smaller than the
/// smallest lesion or, unless it is the rim of DDAF, nowhere half as wide. Such DDAF amid QDAF becomes QDAF. Nothing
/// stays outside the `field`.
Grades withoutCrumbs(Grades edited, const Grades& before, const Mask& field, PixelSize size);

} // namespace retinacast
