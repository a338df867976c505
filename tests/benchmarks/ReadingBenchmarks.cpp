// Files are in the system's cache. Each figure is a ratio of times taken in turn, so a busy machine slows both sides.
#include "benchmarks/HeapPeak.h"
#include "benchmarks/Timing.h"
#include "formats/Nrrd.h"
#include "formats/Reading.h"
#include "formats/VolWriter.h"
#include "formats/files/DicomFiles.h"
#include "formats/files/HeidelbergFiles.h"
#include "formats/files/OtherFiles.h"
#include "support/Folders.h"

#include <benchmark/benchmark.h>
#include <omp.h>

#include <fstream>
#include <random>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace retinacast::test {
namespace {

using std::filesystem::path;
using Writer = path (*)(const path& file, const Stack& stack);

constexpr int usualBScans = 49, usualRows = 496;

Stack speckledStack(int bscans, int ascans) {
    GreyImage grey(usualRows, ascans);
    std::ranges::generate(grey.values(),
                          [random = std::mt19937(1)]() mutable { return static_cast<std::uint8_t>(random()); });
    Stack stack;
    for (int index = 0; index < bscans; ++index) {
        const double y = 6 - 6.0 * index / bscans;
        stack.push_back({grey, std::vector<float>(grey.row(0).size(), 100), {0, y}, {6, y}});
    }
    return stack;
}

Scan scanOf(const Stack& stack) {
    Scan scan;
    scan.spacing = {axialUm, lateralUm, betweenUm};
    for (const StoredBScan& stored : stack) {
        scan.bscans.push_back({stored.grey, {}});
    }
    scan.deviceLayers = uniformLayers(scan.bscanCount(), scan.ascans(), 100);
    return scan;
}

path vol(const path& file, const Stack& stack) {
    writeVol(file, scanOf(stack));
    return file;
}

path nrrd(const path& file, const Stack& stack) {
    writeVolume(file, scanOf(stack));
    return file;
}

path e2e(const path& file, const Stack& stack) {
    return save(file, e2eFile(e2eVolume(stack)));
}

path dicom(const path& file, const Stack& stack) {
    return saveTomogram(file, stack);
}

path fds(const path& file, const Stack& stack) {
    return save(file, topconFile(stack, false));
}

path tiff(const path& file, const Stack& stack) {
    return save(file, tiffFile(greysOf(stack)));
}

/// The fastest of several runs, which is the one least disturbed.
struct Timing {
    double seconds = std::numeric_limits<double>::infinity();
    double bytes = 0;

    void run(const std::function<void()>& work) {
#ifdef __GLIBC__
        // Or small inputs alone would reuse the last run's pages, and large ones seem slower than they are.
        malloc_trim(0);
#endif
        const HeapPeak heap;
        seconds = std::min(seconds, secondsOf(work));
        bytes = static_cast<double>(heap.bytes());
    }
};

/// Into one small buffer, which is the fastest way.
void readBytes(const path& file) {
    std::vector<char> buffer(1 << 18);
    for (std::ifstream stream(file, std::ios::binary); stream.read(buffer.data(), std::ssize(buffer));) {
    }
}

void volAgainstItsBytes(benchmark::State& state) {
    const ScratchFolder folder;
    const path file = vol(folder / "scan", speckledStack(usualBScans, 1024));
    const int threads = omp_get_max_threads();
    omp_set_num_threads(static_cast<int>(state.range(0)));
    Timing bytes;
    Timing kept;
    Timing scan;
    while (state.KeepRunning()) {
        bytes.run([&] { readBytes(file); });
        kept.run([&] { load(file); });
        scan.run([&] { readScan(file); });
    }
    omp_set_num_threads(threads);
    state.counters = {{"bytesMs", 1000 * bytes.seconds},
                      {"scanMs", 1000 * scan.seconds},
                      {"ratio", scan.seconds / bytes.seconds},
                      {"ratioToKeepingBytes", scan.seconds / kept.seconds}};
}

void tenTimesTheVolume(benchmark::State& state, Writer write) {
    const ScratchFolder usualFolder;
    const ScratchFolder largeFolder;
    const path usualFile = write(usualFolder / "scan", speckledStack(usualBScans, 512));
    const path largeFile = write(largeFolder / "scan", speckledStack(10 * usualBScans, 512));
    Timing usual;
    Timing large;
    while (state.KeepRunning()) {
        usual.run([&] { readScan(usualFile); });
        large.run([&] { readScan(largeFile); });
    }
    state.counters = {{"usualMs", 1000 * usual.seconds},
                      {"timeRatio", large.seconds / usual.seconds},
                      {"usualMB", usual.bytes / 1e6},
                      {"memoryRatio", large.bytes / usual.bytes}};
}

void listingAGigabyteE2e(benchmark::State& state) {
    const ScratchFolder folder;
    const E2eRecords volume = e2eVolume(speckledStack(usualBScans, 1024));
    E2eRecords records;
    for (int series = 1; series <= 21; ++series) {
        for (const E2eRecord& record : volume) {
            records.emplace_back(record).key.series = series;
        }
    }
    const path file = save(folder / "scans", e2eFile(records));
    Timing bytes;
    Timing listing;
    while (state.KeepRunning()) {
        bytes.run([&] { readBytes(file); });
        listing.run([&] { listSeries(file); });
    }
    state.counters = {{"fileMB", static_cast<double>(file_size(file)) / 1e6},
                      {"listingMs", 1000 * listing.seconds},
                      {"listingMB", listing.bytes / 1e6},
                      {"ratio", listing.seconds / bytes.seconds}};
}

BENCHMARK(volAgainstItsBytes)->ArgName("threads")->Arg(1)->Arg(2)->Iterations(15);
BENCHMARK_CAPTURE(tenTimesTheVolume, vol, vol)->Iterations(3);
BENCHMARK_CAPTURE(tenTimesTheVolume, e2e, e2e)->Iterations(3);
BENCHMARK_CAPTURE(tenTimesTheVolume, dicom, dicom)->Iterations(3);
BENCHMARK_CAPTURE(tenTimesTheVolume, fds, fds)->Iterations(3);
BENCHMARK_CAPTURE(tenTimesTheVolume, tiff, tiff)->Iterations(3);
BENCHMARK_CAPTURE(tenTimesTheVolume, nrrd, nrrd)->Iterations(3);
BENCHMARK(listingAGigabyteE2e)->Iterations(3);

} // namespace
} // namespace retinacast::test
