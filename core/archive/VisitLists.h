#pragma once

#include "archive/Archive.h"

namespace retinacast {

/// Archive::visits for many patients, in a fixed number of queries. They come in the order of the patients' keys.
std::vector<VisitRecord> visitsOfPatients(const Archive& archive, std::span<const PatientKey> patients);

} // namespace retinacast
