#include "archive/Faults.h"
#include "archive/MadeSeries.h"
#include "archive/Packing.h"
#include "formats/Pictures.h"
#include "formats/VolWriter.h"
#include "support/Folders.h"

#include <gmock/gmock.h>

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::IsEmpty;

using Step = std::function<void(const Archive&)>;

/// All that an archive holds, but for its times.
std::string stateOf(const Archive& archive) {
    std::ostringstream state;
    for (const PatientRecord& patient : archive.patients()) {
        state << patient.patient.id << '\n';
        for (const VisitRecord& visit : archive.visits(patient.key)) {
            state << nameOf(visit.eye) << Message("%1", visit.date).text() << nameOf(visit.review) << visit.revision
                  << '\n';
            for (const SeriesRecord& series : visit.series) {
                const GreyImage grey =
                    series.isScan() ? archive.scan(series.key).bscan(1).grey : archive.picture(series.key).grey;
                state << sha256Of(packed(grey)) << archive.originals(series.key).size() << '\n';
            }
            for (const auto& [part, work] : archive.work(visit.key).parts) {
                state << nameOf(part) << sha256Of(*work.content) << work.approval.has_value() << '\n';
            }
        }
    }
    for (const LogEntry& entry : archive.log()) {
        state << entry.what.text() << '\n';
    }
    return state.str();
}

/// A morning's work, once without a fault to learn each state that it passes through.
class Durability : public testing::Test {
protected:
    void SetUp() override {
        writeVol(scratch / "a.vol", madeScan(seen(ada), 1));
        writeVol(scratch / "b.vol", madeScan(seen(bob), 2));
        writeFundusPng(scratch / "faf.png", madeFaf(seen(ada), 3));
        const auto importing = [this](const char* name, const Destination& destination = {}) -> Step {
            return [series = listSeries(scratch / name).series.front(), destination](const Archive& archive) {
                archive.import({.series = series, .destination = destination});
            };
        };
        constexpr VisitKey first{1};
        constexpr VisitKey second{2};
        const auto saving = [](VisitKey visit, Part part, char letter, bool approved) -> Step {
            return [=](const Archive& archive) {
                archive.save(
                    changeOf(archive, visit, part, madeWork(std::string(20'000, letter), Author::Person, approved)));
            };
        };
        steps = {importing("a.vol"),
                 saving(first, Part::Lines, 'a', false),
                 importing("faf.png", {.visit = first}),
                 saving(first, Part::Lines, 'b', true),
                 importing("b.vol"),
                 saving(first, Part::Lesion, 'c', true),
                 saving(second, Part::Lines, 'd', true),
                 [](const Archive& archive) {
                     archive.move(archive.visit(first), {PatientKey{1}, Eye::Left, 2023y / 1 / 2});
                 },
                 [](const Archive& archive) { archive.setUngradable(archive.visit(second), true, "blurred"); },
                 [](const Archive& archive) { archive.deletePatient(PatientKey{2}); },
                 saving(first, Part::Lesion, 'e', true)};
        arm(Fault::None);
        const Archive archive = Archive::openOrCreate(scratch / "reference");
        states = {stateOf(archive)};
        for (const Step& step : steps) {
            step(archive);
            states.push_back(stateOf(archive));
        }
        operations = operationsSoFar();
    }

    /// One from each of a hundred equal stretches of the work; with RETINACAST_EVERY_FAULT, every one.
    std::vector<long> faultPoints(unsigned seed) const {
        const long count = std::getenv("RETINACAST_EVERY_FAULT") != nullptr ? operations : 100;
        std::mt19937 random(seed);
        std::vector<long> points;
        for (long stretch = 0; stretch < count; ++stretch) {
            const long from = stretch * operations / count;
            points.push_back(1 + from + static_cast<long>(random() % ((stretch + 1) * operations / count - from)));
        }
        std::cout << points.size() << " faults among " << operations << " file operations\n";
        return points;
    }

    void work(const fs::path& folder, std::size_t& confirmed) const {
        const Archive archive = Archive::openOrCreate(folder);
        for (; confirmed < steps.size(); ++confirmed) {
            steps[confirmed](archive);
        }
    }

    /// The step that was under way is there whole or not at all, and the work can be finished.
    void expectNothingLost(const fs::path& folder, std::size_t confirmed) const {
        const Archive archive = Archive::openOrCreate(folder);
        const Verification verification = archive.verify();
        EXPECT_THAT(verification.problems, IsEmpty());
        const std::string state = stateOf(archive);
        confirmed += confirmed < steps.size() && state == states[confirmed + 1];
        EXPECT_EQ(state, states[confirmed]);
        work(folder, confirmed);
        EXPECT_EQ(stateOf(archive), states.back());
        for (const auto& [file, bytes] : filesIn(folder)) {
            EXPECT_FALSE(bytes.contains(bob.id) || bytes.contains("dddddddddddd")) << file;
        }
    }

    ScratchFolder scratch;
    std::vector<Step> steps;
    std::vector<std::string> states;
    long operations = 0;
};

TEST_F(Durability, AKillAtAHundredPointsLosesNothingThatWasConfirmed) {
    ASSERT_GT(operations, 500);
    auto& confirmed = *static_cast<std::size_t*>(
        mmap(nullptr, sizeof(std::size_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    for (const long point : faultPoints(1)) {
        SCOPED_TRACE(point);
        const ScratchFolder folder;
        confirmed = 0;
        const pid_t child = fork();
        if (child == 0) {
            arm(Fault::Kill, point);
            work(folder / "archive", confirmed);
            raise(SIGKILL); // other pseudonyms can make for a page write less, so the last point may not be reached
        }
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        expectNothingLost(folder / "archive", confirmed);
    }
}

TEST(Migration, AKillOrAFullDiskAtAnyPointLosesNothing) {
    const auto copyInto = [](const ScratchFolder& folder) {
        fs::copy(RETINACAST_OLD_ARCHIVE, folder / "archive", fs::copy_options::recursive);
        return folder / "archive";
    };
    const ScratchFolder unbroken;
    const fs::path reference = copyInto(unbroken);
    arm(Fault::None);
    const Archive migrated = Archive::open(reference);
    const long operations = operationsSoFar();
    ASSERT_GT(operations, 20);
    for (long point = 1; point <= operations; ++point) {
        for (const Fault fault : {Fault::Kill, Fault::FullDisk}) {
            const ScratchFolder folder;
            const fs::path old = copyInto(folder);
            const pid_t child = fork();
            if (child == 0) {
                arm(fault, point);
                try {
                    Archive::open(old);
                } catch (const ArchiveFailure&) {
                    _exit(1);
                }
                _exit(0);
            }
            waitpid(child, nullptr, 0);
            const Archive archive = Archive::open(old);
            ASSERT_THAT(archive.verify().problems, IsEmpty()) << point;
            ASSERT_EQ(stateOf(archive), stateOf(migrated)) << point;
            ASSERT_EQ(archive.visit(VisitKey{1}).values, migrated.visit(VisitKey{1}).values) << point;
        }
    }
}

TEST_F(Durability, AFullDiskAtAHundredPointsIsReportedAndLosesNothing) {
    int reported = 0;
    for (const long point : faultPoints(2)) {
        SCOPED_TRACE(point);
        const ScratchFolder folder;
        std::size_t confirmed = 0;
        arm(Fault::FullDisk, point);
        try {
            work(folder / "archive", confirmed);
        } catch (const ArchiveFailure& failure) {
            ++reported;
            confirmed += std::string_view(failure.what()).starts_with("The patient is deleted");
        }
        std::optional<std::string> stateWhileFull;
        if (confirmed > 0) {
            stateWhileFull = stateOf(Archive::open(folder / "archive"));
        }
        arm(Fault::None);
        EXPECT_EQ(stateWhileFull.value_or(states[0]), states[confirmed]);
        expectNothingLost(folder / "archive", confirmed);
    }
    EXPECT_GE(reported, 95);
}

} // namespace
} // namespace retinacast::test
