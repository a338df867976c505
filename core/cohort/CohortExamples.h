#pragma once

#include "cohort/Cohort.h"
#include "forecast/Example.h"
#include "workflow/Models.h"

#include <map>

namespace retinacast {

inline std::filesystem::path defaultCacheFolder(const std::filesystem::path& cohortFile) {
    return cohortFile.parent_path() / "feature-cache";
}

/// Turns a cohort's visits into examples. Each scan is segmented once; its maps are kept in a cache folder until the
/// scan's files, the way they are read, the layer model or the program's version change.
class CohortExamples {
public:
    using RowListener = std::function<void(const InputError&)>;

    /// `unusable` hears once of each scan that cannot be used.
    CohortExamples(Cohort cohort, Models models, std::filesystem::path cacheFolder, int windowDays,
                   RowListener unusable);

    /// Throws InputError when the cohort has none for this horizon.
    std::vector<Example> examples(int months, Slab slab, const Progress& progress = {});

private:
    std::optional<Example> mapsOf(const CohortVisit& visit, Slab slab, const Progress& progress);
    std::string cacheKey(const CohortVisit& visit) const;
    void fillCache(const Scan& scan, const std::string& key, const Progress& progress) const;
    std::filesystem::path cacheFile(const std::string& key, Slab slab) const;
    void refuse(const CohortVisit& visit, const Message& cause);

    Cohort m_cohort;
    Models m_models;
    std::filesystem::path m_cacheFolder;
    int m_windowDays;
    RowListener m_unusable;
    Fingerprint m_settings;
    std::map<std::string, int> m_lineOfScan;
    std::set<int> m_refusedLines;
};

} // namespace retinacast
