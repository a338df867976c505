#pragma once

#include "image/Geometry.h"
#include "image/Grid.h"

namespace retinacast {

/// Questionably and definitely decreased autofluorescence. Together they are DAF.
enum class Grade : std::uint8_t { None, Qdaf, Ddaf };

/// A grade for each pixel of a FAF picture.
using Grades = Grid<Grade>;

/// A round lesion 125 µm across. Anything smaller is not proposed, and does not count as a focus.
inline constexpr double smallestLesionMm2 = 0.012;

/// 1 where the grade is `least` or a darker one.
Mask atLeast(const Grades& grades, Grade least);

// The grader's tools. Points are in pixels and may lie outside the picture. Grade::None erases.

/// A stroke of a brush that is round on the retina.
void paintStroke(Grades& grades, Point from, Point to, double radiusUm, PixelSize size, Grade grade);

/// The pixels whose centres lie inside; where the outline crosses itself, by the even-odd rule.
void paintPolygon(Grades& grades, std::span<const Point> corners, Grade grade);

/// Raises the mask's pixels to `grade`; darker grades stay.
void raiseTo(Grades& grades, const Mask& mask, Grade grade);

/// Black for none, mid-grey for QDAF and white for DDAF.
GreyImage pictureOfGrades(const Grades& grades);

/// Reads such a picture, or a mask of two greys (which marks DDAF), or labels 0, 1 and 2. The grey that fills the
/// picture's border is the background. Throws InputError for a picture that is no mask of a FAF of this size.
Grades gradesOfPicture(const GreyImage& picture, int fafRows, int fafColumns);

} // namespace retinacast
