#pragma once

#include "archive/Archive.h"

namespace retinacast {

/// Adds a patient and moves a series to them, or without one the whole visit, in one change: if it throws, as
/// Archive::addPatient and Archive::move do, there is no new patient. Of `to`, the eye and the date count.
VisitKey moveToNewPatient(const Archive& archive, const VisitRecord& from, std::optional<SeriesKey> series,
                          const Patient& patient, Place to);

} // namespace retinacast
