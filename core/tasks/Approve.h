#pragma once

#include "workflow/StoredVisit.h"

namespace retinacast {

/// Why no run could make the visit fit for approval. Nothing if one could.
std::optional<Message> obstacleToApproval(const VisitRecord& visit, const Analysis& analysis);

/// The worklist's first visit that can be opened and is not among those `passed`. The eye of the `present` visit is
/// finished first, since approving its worst visit moves it down the list.
std::optional<VisitRecord> nextToReview(const Archive& archive, const std::set<VisitKey>& passed,
                                        const std::optional<VisitRecord>& present = {});

inline bool canOpen(const VisitRecord& visit) {
    return visit.scan || visit.faf;
}

} // namespace retinacast
