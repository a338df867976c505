#include "archive/Patients.h"
#include "archive/Visits.h"
#include "benchmarks/Timing.h"
#include "support/Folders.h"

#include <benchmark/benchmark.h>

#include <format>
#include <random>

namespace retinacast::test {
namespace {

/// Made-up names of two to four syllables.
std::string nameFrom(std::mt19937& random) {
    std::string name;
    for (auto syllables = 2 + random() % 3; syllables > 0; --syllables) {
        name += {"bdfghklmnprstvwz"[random() % 16], "aeiou"[random() % 5]};
    }
    return name;
}

/// Each patient has two visits of each eye, and each visit a series. They have no pixels, which no list reads.
void fill(const Archive& archive, int patients) {
    using namespace std::chrono_literals;
    std::mt19937 random(1);
    storage::Change change(archive);
    for (int number = 0; number < patients; ++number) {
        const std::chrono::sys_days born = std::chrono::sys_days(1950y / 1 / 1) + std::chrono::days(random() % 20'000);
        const std::string name = nameFrom(random) + ' ' + nameFrom(random);
        const PatientKey key = storage::insertPatient(change, {std::format("P{:06}", number), name, born});
        for (int index = 0; index < 4; ++index) {
            const VisitKey visit =
                storage::findOrAddVisit(change, {key, index < 2 ? Eye::Right : Eye::Left, 2024y / (1 + index % 2) / 1});
            change.run("INSERT INTO series VALUES (NULL, ?, '', '', ?, 'OCT', '2024-01-01', NULL, NULL, 0, '', "
                       "'raster', 49, 496, 512, "
                       "4, 12, 120, 'device', 0, 0)",
                       visit, visit);
            change.run("UPDATE visits SET scan = last_insert_rowid(), eye_badness = ? WHERE key = ?",
                       static_cast<double>(random() % 1000) / 1000, visit);
        }
    }
    change.commit();
}

/// Opens the archive and fetches the first hundred matches of each search, in turn in the small and the large archive.
void openingAndSearching(benchmark::State& state, const std::vector<std::string>& searches) {
    static const ScratchFolder scratch;
    const std::array folders{scratch / "small", scratch / "large"};
    if (!exists(folders[0])) {
        fill(Archive::openOrCreate(folders[0]), 1'000);
        fill(Archive::openOrCreate(folders[1]), 10'000);
    }
    std::array<double, 2> seconds{};
    for ([[maybe_unused]] const auto round : state) {
        for (std::size_t size = 0; size < folders.size(); ++size) {
            seconds[size] += secondsOf([&] {
                const Archive archive = Archive::open(folders[size]);
                for (const std::string& search : searches) {
                    benchmark::DoNotOptimize(archive.patients(search, {0, 100}));
                }
                if (searches.empty()) {
                    benchmark::DoNotOptimize(archive.worklist(Review::NeedsReview, {0, 100}));
                }
            });
        }
    }
    state.counters["ms of 1,000"] = 1000 * seconds[0] / static_cast<double>(state.iterations());
    state.counters["10,000 over 1,000"] = seconds[1] / seconds[0];
}

using Searches = std::vector<std::string>;

BENCHMARK_CAPTURE(openingAndSearching, everyone, Searches{""});
BENCHMARK_CAPTURE(openingAndSearching, identifier, Searches{"P000742"});
BENCHMARK_CAPTURE(openingAndSearching, typingAName, Searches{"", "m", "ma", "mar", "mari", "mari k", "mari ko"});
BENCHMARK_CAPTURE(openingAndSearching, twoCommonWords, Searches{"ma ko"});
BENCHMARK_CAPTURE(openingAndSearching, birthDate, Searches{"1980-05-31"});
BENCHMARK_CAPTURE(openingAndSearching, nobody, Searches{"xyz"});
BENCHMARK_CAPTURE(openingAndSearching, worklist, Searches{});

} // namespace
} // namespace retinacast::test
