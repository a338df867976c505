#include "cohort/CohortExamples.h"

#include "cohort/ExamplePrognosis.h"
#include "forecast/Suitability.h"

#include <format>
#include <fstream>
#include <sstream>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

/// The file, or those in the folder, by name, size and time of change.
void addFiles(Fingerprint& key, const fs::path& path) {
    std::set<fs::path> files{fs::canonical(path)};
    if (fs::is_directory(path)) {
        files = {fs::recursive_directory_iterator(fs::canonical(path)), {}};
    }
    for (const fs::path& file : files) {
        if (fs::is_regular_file(file)) {
            key.add(std::as_bytes(std::span(file.native())));
            key.add(std::format("{} {}", fs::file_size(file), fs::last_write_time(file).time_since_epoch().count()));
        }
    }
}

} // namespace

CohortExamples::CohortExamples(Cohort cohort, Models models, fs::path cacheFolder, int windowDays, RowListener unusable)
    : m_cohort(std::move(cohort)), m_models(std::move(models)), m_cacheFolder(std::move(cacheFolder)),
      m_windowDays(windowDays), m_unusable(std::move(unusable)) {
    m_models.segmenter(); // a bad layer model is no fault of a row
    std::ostringstream layerModel;
    layerModel << std::ifstream(m_models.layerFile(), std::ios::binary).rdbuf();
    m_settings.add(RETINACAST_VERSION).add(layerModel.view());
    m_settings.add(m_cohort.reading.firstScan == FirstScan::Superior ? "superior" : "inferior");
    if (const std::optional<ScanSpacing>& spacing = m_cohort.reading.spacing) {
        m_settings.add(std::format("{} {} {}", spacing->axialUm, spacing->lateralUm, spacing->betweenUm));
    }
    std::error_code error;
    if (fs::create_directories(m_cacheFolder, error); error) {
        throw InputError(m_cacheFolder,
                         Message("cannot be written (%1); choose another cache folder.", error.message()));
    }
}

std::vector<Example> CohortExamples::examples(int months, Slab slab, const Progress& progress) {
    const std::vector<VisitPair> pairs = pairVisits(m_cohort, months, m_windowDays);
    std::vector<Example> examples;
    std::vector<const CohortVisit*> firsts;
    for (double done = 0; const VisitPair& pair : pairs) {
        const auto count = static_cast<double>(pairs.size());
        if (std::optional<Example> example =
                mapsOf(*pair.first, slab, progress.part(done / count, (done + 1) / count))) {
            example->patient = pair.first->patient;
            example->baseline = pair.first->atrophy;
            example->outcome = pair.followUp->atrophy;
            examples.push_back(std::move(*example));
            firsts.push_back(pair.first);
        }
        progress.report(++done / count);
    }
    if (examples.empty()) {
        throw InputError(m_cohort.file,
                         Message("has no usable scan with a follow-up %1 months later, give or take %2 days.", months,
                                 m_windowDays));
    }
    addPrognoses(examples, firsts, m_cohort, months);
    return examples;
}

std::optional<Example> CohortExamples::mapsOf(const CohortVisit& visit, Slab slab, const Progress& progress) {
    const std::string key = cacheKey(visit);
    if (!fs::exists(cacheFile(key, slab))) {
        Scan scan;
        try {
            scan = loadVisitScan(m_cohort, visit);
        } catch (const InputError& error) {
            refuse(visit, error.message());
            return std::nullopt;
        }
        fillCache(scan, key, progress);
    }
    ExampleFile cached = readExampleFile(cacheFile(key, slab));
    if (cached.examples.empty()) {
        refuse(visit, Message("%1", cached.note));
        return std::nullopt;
    }
    Example& example = cached.examples.front();
    const int line = m_lineOfScan.emplace(example.scanFingerprint, visit.row.line()).first->second;
    if (line != visit.row.line()) {
        refuse(visit, Message("Its scan is the same as that of line %1.", line));
        return std::nullopt;
    }
    return std::move(example);
}

std::string CohortExamples::cacheKey(const CohortVisit& visit) const {
    Fingerprint key = m_settings;
    addFiles(key, *visit.scan);
    return key.add(nameOf(visit.eye)).add(iso8601(visit.date)).text();
}

void CohortExamples::fillCache(const Scan& scan, const std::string& key, const Progress& progress) const {
    const Segmentation segmentation = m_models.segmenter().segment(scan, progress);
    const FeatureMaps maps = featureMaps(scan, segmentation);
    for (const Slab slab : allSlabs) {
        if (const std::optional<Message> reason = whyUnsuitable(scan, segmentation, maps, slab)) {
            writeExampleFile(cacheFile(key, slab), reason->text(), {});
        } else {
            const Example example{{}, fingerprintOf(scan), scan.acquisition.simulated, framedMaps(scan, maps[slab]), {},
                                  {}};
            writeExampleFile(cacheFile(key, slab), {}, {&example});
        }
    }
}

fs::path CohortExamples::cacheFile(const std::string& key, Slab slab) const {
    return m_cacheFolder / std::format("{}-{}.safetensors", key, nameOf(slab));
}

void CohortExamples::refuse(const CohortVisit& visit, const Message& cause) {
    if (m_refusedLines.insert(visit.row.line()).second) {
        m_unusable(visit.row.error(cause));
    }
}

} // namespace retinacast
