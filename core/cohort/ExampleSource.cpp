#include "cohort/ExampleSource.h"

#include "archive/ServerAddress.h"
#include "cohort/ArchiveCohort.h"
#include "cohort/CohortExamples.h"

namespace retinacast {
namespace {

using Listener = std::function<void(const InputError&)>;

template <class Source>
ExampleSource shared(Source source) {
    return std::bind_front(&Source::examples, std::make_shared<Source>(std::move(source)));
}

ExampleSource fromTable(const CohortRequest& request, const Models& models, std::span<const int> horizonsMonths,
                        const Listener& tell, const Progress& progress) {
    const auto leaveOut = [tell](const InputError& error) {
        tell(InputError(Message("%1 The row is left out.", error)));
    };
    Cohort cohort = readCohort(request.source, request.reading, progress);
    std::ranges::for_each(cohort.unusableRows, leaveOut);
    for (const int months : horizonsMonths) {
        std::ranges::for_each(unpairedEyes(cohort, months, request.windowDays), tell);
    }
    return shared(CohortExamples(std::move(cohort), models,
                                 request.cacheFolder.value_or(defaultCacheFolder(request.source)), request.windowDays,
                                 leaveOut));
}

} // namespace

ExampleSource openCohort(const CohortRequest& request, const Models& models, std::span<const int> horizonsMonths,
                         Slab slab, const Listener& tell, const Progress& progress) {
    std::error_code absent;
    ExampleSource source = isServerAddress(request.source) || std::filesystem::is_directory(request.source, absent)
                               ? shared(ArchiveCohort(Archive::open(request.source), models, request.windowDays, tell))
                               : fromTable(request, models, horizonsMonths, tell, progress.part(0, 0.05));
    const Progress mapping = progress.part(0.05, 1);
    const auto count = static_cast<double>(horizonsMonths.size());
    for (double done = 0; const int months : horizonsMonths) {
        source(months, slab, mapping.part(done / count, (done + 1) / count));
        ++done;
    }
    return source;
}

} // namespace retinacast
