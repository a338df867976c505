#pragma once

#include "workflow/StoredVisit.h"

namespace retinacast {

/// Why no run could make the visit fit for approval. Nothing if one could.
std::optional<Message> obstacleToApproval(const VisitRecord& visit, const Analysis& analysis);

/// The worst visit that needs review, can be opened and is not among those `passed`.
std::optional<VisitRecord> nextToReview(const Archive& archive, const std::set<VisitKey>& passed);

inline bool canOpen(const VisitRecord& visit) {
    return visit.scan || visit.faf;
}

} // namespace retinacast
