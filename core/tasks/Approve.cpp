#include "tasks/Approve.h"

namespace retinacast {

std::optional<Message> obstacleToApproval(const VisitRecord& visit, const Analysis& analysis) {
    if (visit.review == Review::Ungradable) {
        return Message("An ungradable visit cannot be approved. Choose Visit > Return to Review first.");
    }
    if ((analysis.hasScan() && !analysis.scan().spacing) || (analysis.faf() && !analysis.fafAnalysis())) {
        return Message("Without a scale there is nothing to approve. Give it with Visit > Give the Scale.");
    }
    if (!analysis.hasScan() && analysis.fafAnalysis()->lesion().basis.refusal) {
        return Message("The FAF cannot be graded. Outline it by hand, or mark the visit as ungradable.");
    }
    return std::nullopt;
}

std::optional<VisitRecord> nextToReview(const Archive& archive, const std::set<VisitKey>& passed,
                                        const std::optional<VisitRecord>& present) {
    const auto isDue = [&](const VisitRecord& each) {
        return each.review == Review::NeedsReview && canOpen(each) && !passed.contains(each.key);
    };
    for (const VisitRecord& each : present ? archive.visits(present->patientKey) : std::vector<VisitRecord>()) {
        if (each.eye == present->eye && isDue(each)) {
            return each;
        }
    }
    constexpr int visitsPerLook = 50;
    for (int offset = 0;; offset += visitsPerLook) {
        const std::vector<VisitRecord> visits = archive.worklist(Review::NeedsReview, {offset, visitsPerLook});
        const auto next = std::ranges::find_if(visits, isDue);
        if (next != visits.end() || visits.empty()) {
            return visits.empty() ? std::nullopt : std::optional(*next);
        }
    }
}

} // namespace retinacast
