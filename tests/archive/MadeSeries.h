#pragma once

#include "archive/Archive.h"

#include <fstream>
#include <random>
#include <sstream>

namespace retinacast::test {

inline constexpr auto may6 = std::chrono::year(2024) / 5 / 6;
inline const Patient ada{"A-1", "Ada Quenby", std::chrono::year(1990) / 2 / 3};
inline const Patient bob{"B-2", "Bob Xylander", std::chrono::year(1985) / 11 / 30};

inline GreyImage noise(int rows, int columns, unsigned seed) {
    GreyImage grey(rows, columns);
    std::ranges::generate(grey.values(), [random = std::mt19937(seed)]() mutable { return random() % 256; });
    return grey;
}

inline Acquisition seen(Patient patient, Eye eye = Eye::Right, std::optional<std::chrono::year_month_day> date = may6) {
    return {std::move(patient), eye, date ? std::optional(Timestamp{*date, {}, {}}) : std::nullopt};
}

inline Scan madeScan(Acquisition acquisition, unsigned seed, int bscans = 3) {
    Scan scan;
    scan.acquisition = std::move(acquisition);
    for (int index = 0; index < bscans; ++index) {
        scan.bscans.push_back({noise(16, 24, 100 * seed + index), {}});
    }
    scan.spacing = ScanSpacing{4, 12, 120};
    scan.scaleSource = ScaleSource::Device;
    return scan;
}

inline Fundus madeFaf(Acquisition acquisition, unsigned seed) {
    return {std::move(acquisition), Modality::Faf, noise(20, 30, seed), PixelSize{11, 12}, ScaleSource::Device};
}

inline Work madeWork(const std::string& content, Author author = Author::Person, bool approved = false) {
    Work work;
    work.content = std::make_shared<const std::string>(content);
    work.author = author;
    work.approval = approved ? std::optional(Signature{}) : std::nullopt;
    work.values = {{Measure::Ddaf, {1.5, false}}, {Measure::Qdaf, {0.25, true}}};
    return work;
}

/// The visit's present state with one part replaced.
inline VisitChange changeOf(const Archive& archive, VisitKey key, Part part, Work work) {
    VisitWork visit = archive.work(key);
    visit.parts[part] = std::move(work);
    const SeriesRecord scan = visit.record.scan ? *visit.record.find(visit.record.scan) : SeriesRecord();
    return {key, visit.record.revision, visit.parts, scan.spacing, scan.scaleSource, ""};
}

/// Each file's bytes, by its path within the folder.
inline std::map<std::filesystem::path, std::string> filesIn(const std::filesystem::path& folder) {
    std::map<std::filesystem::path, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            std::ostringstream bytes;
            bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
            files[entry.path().lexically_relative(folder)] = bytes.str();
        }
    }
    return files;
}

inline std::vector<std::string> sentencesIn(const std::vector<LogEntry>& log) {
    std::vector<std::string> sentences;
    std::ranges::transform(log, std::back_inserter(sentences), [](const LogEntry& entry) { return entry.what.text(); });
    return sentences;
}

} // namespace retinacast::test
