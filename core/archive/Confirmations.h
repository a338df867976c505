#pragma once

#include "archive/Records.h"

#include <span>

// A person's word that a picture or scan shows the eye under which it is filed. It holds only for that patient and eye.
namespace retinacast {

class Archive;

std::set<SeriesKey> confirmedSeriesOf(const Archive& archive, PatientKey patient);

/// Gives or takes back that word, and logs it. Throws EditConflict if the visit has changed since it was seen.
void setConfirmed(const Archive& archive, const VisitRecord& visit, std::span<const SeriesKey> series, bool confirmed);

namespace storage {
const char* tableOfConfirmations();
} // namespace storage

} // namespace retinacast
