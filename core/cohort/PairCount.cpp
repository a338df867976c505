#include "cohort/PairCount.h"

#include "cohort/ArchiveCohort.h"
#include "cohort/Cohort.h"

#include <ranges>

namespace retinacast {

PairCount::PairCount(int horizonMonths, const std::vector<std::pair<std::string, Eye>>& paired)
    : months(horizonMonths), pairs(static_cast<int>(paired.size())),
      eyes(static_cast<int>(std::ranges::to<std::set>(paired).size())),
      patients(static_cast<int>(std::ranges::to<std::set>(std::views::keys(paired)).size())) {}

std::vector<PairCount> pairCountsOf(const Archive& archive, std::span<const int> horizonsMonths,
                                    const Progress& progress) {
    const ArchiveCohort cohort(archive, Models(Device::Cpu), defaultWindowDays, [](const InputError&) {}, progress);
    std::vector<PairCount> counts;
    for (const int months : horizonsMonths) {
        counts.push_back(cohort.pairCount(months));
    }
    return counts;
}

std::vector<PairCount> pairCountsOf(const std::filesystem::path& table, std::span<const int> horizonsMonths,
                                    const Progress& progress) {
    const Cohort cohort = readCohort(table, {}, progress);
    std::vector<PairCount> counts;
    for (const int months : horizonsMonths) {
        std::vector<std::pair<std::string, Eye>> paired;
        for (const VisitPair& pair : pairVisits(cohort, months, defaultWindowDays)) {
            paired.emplace_back(pair.first->patient, pair.first->eye);
        }
        counts.emplace_back(months, paired);
    }
    return counts;
}

} // namespace retinacast
