// Opening a patient and the cohort in the window.
#include "benchmarks/Baselines.h"
#include "benchmarks/MadeVisits.h"
#include "cohort/MadeCohort.h"
#include "support/Folders.h"
#include "tasks/Analyse.h"
#include "ui/Driver.h"
#include "views/Canvas.h"

#include <QTreeView>

#include <benchmark/benchmark.h>

#include <iostream>

namespace retinacast::test {
namespace {

/// From the menu entry until the table and the plot of all eyes are drawn.
double secondsToOpen(Driver& driver, const std::filesystem::path& archive, int eyes) {
    driver.openArchive(archive);
    driver.settle();
    const double seconds = secondsOf([&] {
        driver.choose("showCohort");
        driver.settle();
        driver.window().repaint();
    });
    if (driver.the<QTreeView>("eyes").model()->rowCount() != eyes || driver.text("eyeCounts").contains("Out of date")) {
        throw std::runtime_error("the table is not whole: " + driver.text("eyeCounts"));
    }
    driver.choose("showPatients"); // or the next archive would be read before the clock starts
    return seconds;
}

void openingTheCohort(benchmark::State& state) {
    const ScratchFolder scratch;
    Driver driver;
    std::map<std::string, Contender> contenders;
    for (const int eyes : {500, 5000}) {
        const std::filesystem::path folder = scratch / std::to_string(eyes);
        addMadePatients(Archive::openOrCreate(folder), driver.session().models(), eyes / 2);
        contenders[std::format("eyes{}", eyes)] = [&driver, folder, eyes] {
            return secondsToOpen(driver, folder, eyes);
        };
    }
    const std::map<std::string, double> best = bestSecondsOf(state, contenders);
    reportRatio(state, "5,000 over 500", best.at("eyes5000") / best.at("eyes500"));
    driver.stopWork();
}

/// From the patient's choice until the progression is drawn, each time in a new window.
void openingAPatient(benchmark::State& state) {
    const ScratchFolder scratch;
    const Archive archive = Archive::openOrCreate(scratch / "archive");
    const PatientKey patient = addSixVisits(archive);
    analyseNewVisits(archive, Models(Device::Cpu));
    reportInPasses(state, [&] {
        Driver driver;
        driver.openArchive(archive.folder());
        driver.settle();
        const double seconds = secondsOf([&] {
            driver.window().navigator().openPatient(patient);
            driver.waitForHistory();
            driver.window().repaint();
        });
        if (!driver.figuresOf("OD").contains("mm²")) {
            throw std::runtime_error("the progression is not shown");
        }
        driver.stopWork();
        return seconds;
    });
}

BENCHMARK(openingAPatient)->Iterations(5);
BENCHMARK(openingTheCohort)->Iterations(7);

} // namespace
} // namespace retinacast::test

int main(int argc, char** argv) try {
    retinacast::prepareOpenGl();
    const retinacast::test::ScratchFolder settings;
    const QApplication application(argc, argv);
    retinacast::test::prepareApplication(settings.path());
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
