#pragma once

#include "archive/Archive.h"
#include "progression/Views.h"
#include "workflow/Analysis.h"

namespace retinacast {

/// The visit that shows what became of an eye one horizon after a scan.
struct FollowUp {
    int months = 0; ///< the horizon
    VisitKey visit{};
    std::chrono::year_month_day date;
    std::optional<Message> unusable; ///< why the two visits cannot be compared; the rest is then empty

    Measure measure = Measure::Ddaf; ///< the same at both visits
    Map baseline;                    ///< as hindsightOf takes them
    Map outcome;
    bool approved = false; ///< both lesions are
};

/// For each horizon, the same eye's gradable visit nearest to it, if one lies within defaultWindowDays.
/// `analysis` is the present state of `visit`. Writes nothing. Throws InputError or Cancelled.
std::vector<FollowUp> followUpsOf(const Archive& archive, const VisitRecord& visit, const Analysis& analysis,
                                  std::span<const int> horizonsMonths, const Models& models,
                                  const Progress& progress = {});

} // namespace retinacast
