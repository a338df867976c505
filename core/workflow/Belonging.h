#pragma once

#include "workflow/History.h"

// Whether the pictures and scans that are filed under an eye show that eye. docs/checks.md has the rules.
namespace retinacast {

/// The eye that a view of this visit shows, by the side of its disc.
using DiscSides = std::function<Eye(VisitKey, ViewKind, const VesselPicture&)>;

Eye tracedDiscSide(VisitKey visit, ViewKind kind, const VesselPicture& picture);

/// Keeps each answer among the archive's derived results, since tracing the vessels takes longer than all else.
DiscSides keptDiscSides(const Archive& archive);

/// Those that may not, each with what is known. The `confirmed` ones, and all that match them, belong. Throws
/// Cancelled.
std::vector<Finding> straysAmong(std::span<const EyeHistory> eyes, const std::set<SeriesKey>& confirmed,
                                 Matches& matches, const DiscSides& sides = tracedDiscSide,
                                 const Progress& progress = {});

/// The first of this visit's series that is left out; null when none is.
const Finding* leftOutStrayOf(const PatientHistory& history, VisitKey visit);

/// The visit as if it lacked those of its two series that are left out.
VisitRecord withoutStrays(VisitRecord visit, std::span<const Finding> strays);

/// Lists the history's strays among its left-out visits, or among their eyes' doubts.
void noteStrays(PatientHistory& history);

/// No prognosis starts from a picture of which nobody can tell whether it or another is of this eye.
Prognosed unlessContested(Prognosed prognosis, const EyeHistory& eye);

/// The work of a visit of a history, on only the series that the history's record of it analyses.
VisitWork workAs(const Archive& archive, const VisitRecord& visit);

} // namespace retinacast
