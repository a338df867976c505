// The command line, from the start of its process to its end.
#include "archive/StoredMatches.h"
#include "benchmarks/Baselines.h"
#include "benchmarks/MadeVisits.h"
#include "formats/Nrrd.h"
#include "formats/Reading.h"
#include "formats/VolWriter.h"
#include "image/Pixelwise.h"
#include "image/Resampling.h"
#include "support/Folders.h"

#include <QProcess>
#include <benchmark/benchmark.h>

#include <format>
#include <fstream>
#include <ranges>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;

/// The most memory that a running process has had, or 0 on a system without /proc.
double peakMiBOf(const QProcess& process) {
    std::ifstream status(std::format("/proc/{}/status", process.processId()));
    double kiB = 0;
    for (std::string word; status >> word && !(word == "VmHWM:" && status >> kiB);) {
    }
    return kiB / 1024;
}

/// A scratch folder in which retinacast-cli is run.
class Workplace : public ScratchFolder {
public:
    Archive archive() const { return Archive::openOrCreate(path() / "archive"); }

    double secondsOfCommand(const QString& command) {
        QProcess program;
        program.setWorkingDirectory(QString::fromStdU16String(path().u16string()));
        double peakMiB = 0;
        const double seconds = secondsOf([&] {
            program.start(RETINACAST_CLI, command.split(u' '));
            while (program.state() != QProcess::NotRunning && !program.waitForFinished(20)) {
                peakMiB = std::max(peakMiB, peakMiBOf(program));
            }
        });
        if (program.exitStatus() != QProcess::NormalExit || program.exitCode() != 0) {
            throw std::runtime_error(program.readAllStandardError().toStdString());
        }
        m_peakMiB = peakMiB;
        return seconds;
    }

    Contender command(const QString& command) {
        return [=, this] { return secondsOfCommand(command); };
    }

    /// Each time on the archive as it was at the first call.
    Contender batch() {
        fs::copy(path() / "archive", path() / "before", fs::copy_options::recursive);
        return [this] {
            fs::remove_all(path() / "archive");
            fs::copy(path() / "before", path() / "archive", fs::copy_options::recursive);
            return secondsOfCommand("batch --archive archive --device cpu");
        };
    }

    double peakMiB() const { return m_peakMiB; } ///< of the last command

private:
    double m_peakMiB = 0;
};

const QString analyze = "analyze scan.vol --device cpu --out out";
const QString report = "report --archive archive --device cpu --out out";
const QString exportTables = "export --archive archive --device cpu --out out";

void reportCommand(benchmark::State& state, const Workplace& place, const Contender& command) {
    reportInPasses(state, command);
    state.counters["peakMiB"] = place.peakMiB();
}

void reportTenfold(benchmark::State& state, Workplace& once, Workplace& tenfold, const auto& commandIn) {
    const auto seconds = bestSecondsOf(state, {{"once", commandIn(once)}, {"tenfold", commandIn(tenfold)}});
    reportRatio(state, "timesTheTime", seconds.at("tenfold") / seconds.at("once"));
    state.counters["onceMiB"] = once.peakMiB();
    state.counters["tenfoldMiB"] = tenfold.peakMiB();
}

const SimulatedEye& unseenEye() {
    static const SimulatedEye eye = drawStargardtEye(2302, Eye::Right);
    return eye;
}

/// The argument is the width of a 30° FAF in pixels, or 0 for none.
void analyzeSimulated(benchmark::State& state) {
    Workplace place;
    writeVol(place / "scan.vol", visitOf(unseenEye(), 0, usualRaster).scan);
    const auto pixels = static_cast<int>(state.range(0));
    if (pixels > 0) {
        writeFundus(place / "faf.nrrd", photographFaf(unseenEye(), 0, {pixels}).fundus);
    }
    reportCommand(state, place, place.command(pixels > 0 ? analyze + " --faf faf.nrrd" : analyze));
}

/// The sample has 512 A-scans, which are interpolated to 1024.
void analyzeReal(benchmark::State& state) {
    if (!samplesFolder()) {
        state.SkipWithMessage("RETINACAST_SAMPLES is not set");
        return;
    }
    Scan scan = readScan(*samplesFolder() / "spectralis-volume", {.spacing = ScanSpacing{3.872, 11.182, 89.5}});
    for (BScan& bscan : scan.bscans) {
        bscan = {transformed(resized(asMap(bscan.grey), bscan.grey.rows(), usualRaster.ascans),
                             [](float grey) { return static_cast<std::uint8_t>(std::lround(grey)); }),
                 {}};
    }
    scan.spacing->lateralUm /= 2;
    scan.acquisition.eye = Eye::Right;
    Workplace place;
    writeVol(place / "scan.vol", scan);
    reportCommand(state, place, place.command(analyze));
}

void importOfAScan(benchmark::State& state) {
    Workplace place;
    writeVol(place / "scan.vol", visitOf(unseenEye(), 0, usualRaster).scan);
    reportCommand(state, place, [&] {
        fs::remove_all(place / "archive");
        return place.secondsOfCommand("import scan.vol --archive archive");
    });
}

void batchOfSixVisits(benchmark::State& state) {
    Workplace place;
    addSixVisits(place.archive());
    reportCommand(state, place, place.batch());
}

void ofSixAnalysedVisits(benchmark::State& state, const QString& command) {
    Workplace place;
    addSixVisits(place.archive());
    place.batch()();
    reportCommand(state, place, place.command(command));
}

void addQuarterlyVisits(const Workplace& place, int count) {
    const auto months = std::views::iota(0, count) | std::views::transform([](int visit) { return 3 * visit; });
    addVisits(place.archive(), unseenEye(), months | std::ranges::to<std::vector>(), coarseRaster);
}

void thirtyFirstVisit(benchmark::State& state) {
    Workplace place;
    addQuarterlyVisits(place, 30);
    place.secondsOfCommand("batch --archive archive --device cpu");
    const PatientKey patient = addVisits(place.archive(), unseenEye(), {90}, coarseRaster);
    const auto before = std::ssize(storedMatches(place.archive(), patient));
    reportCommand(state, place, place.batch());
    state.counters["newMatches"] = static_cast<double>(std::ssize(storedMatches(place.archive(), patient)) - before);
}

void addOnceAndTenfold(Workplace& once, Workplace& tenfold, bool ofOneEye) {
    for (const auto& [place, times] : {std::pair(&once, 1), {&tenfold, 10}}) {
        if (ofOneEye) {
            addQuarterlyVisits(*place, 3 * times);
        }
        for (int patient = 0; !ofOneEye && patient < times; ++patient) {
            addVisits(place->archive(), drawStargardtEye(2310 + patient, Eye::Left), {0, 12}, coarseRaster);
        }
    }
}

/// Three visits of one eye against thirty, or one patient against ten. Without a command it times the batch.
void tenTimesThe(benchmark::State& state, bool ofOneEye, const QString& command) {
    Workplace once;
    Workplace tenfold;
    addOnceAndTenfold(once, tenfold, ofOneEye);
    reportTenfold(state, once, tenfold, [&](Workplace& place) {
        if (command.isEmpty()) {
            return place.batch();
        }
        place.batch()();
        return place.command(command);
    });
}

void tenTimesTheBScans(benchmark::State& state) {
    Workplace once;
    Workplace tenfold;
    writeVol(once / "scan.vol", visitOf(unseenEye(), 0, usualRaster).scan);
    writeVol(tenfold / "scan.vol", visitOf(unseenEye(), 0, {.bscans = 490, .ascans = usualRaster.ascans}).scan);
    reportTenfold(state, once, tenfold, [](Workplace& place) { return place.command(analyze); });
}

BENCHMARK(analyzeSimulated)->ArgName("faf")->DenseRange(0, 1536, 768)->Iterations(3);
BENCHMARK(analyzeReal)->Iterations(3);
BENCHMARK(importOfAScan)->Iterations(3);
BENCHMARK(batchOfSixVisits)->Iterations(2);
BENCHMARK_CAPTURE(ofSixAnalysedVisits, report, report)->Iterations(3);
BENCHMARK_CAPTURE(ofSixAnalysedVisits, export, exportTables)->Iterations(3);
BENCHMARK(thirtyFirstVisit)->Iterations(2);
BENCHMARK(tenTimesTheBScans)->Iterations(1);
BENCHMARK_CAPTURE(tenTimesThe, visits_batch, true, "")->Iterations(1);
BENCHMARK_CAPTURE(tenTimesThe, visits_report, true, report)->Iterations(2);
BENCHMARK_CAPTURE(tenTimesThe, patients_batch, false, "")->Iterations(1);
BENCHMARK_CAPTURE(tenTimesThe, patients_report, false, report)->Iterations(2);

} // namespace
} // namespace retinacast::test
