#pragma once

#include "archive/StoredMatches.h"

namespace retinacast {

class Models;

/// The patient's stored matches, with each visit of this eye that a person has matched as a waypoint. For registering
/// two visits without opening the rest. Runs no network and writes nothing.
Matches matchesAround(const Archive& archive, const VisitRecord& visit, const Models& models);

} // namespace retinacast
