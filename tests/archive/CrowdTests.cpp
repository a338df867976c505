#include "archive/MadeSeries.h"
#include "formats/VolWriter.h"
#include "support/TestDatabase.h"

#include <gmock/gmock.h>

#include <atomic>
#include <format>
#include <thread>

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace retinacast::test {
namespace {

using namespace std::chrono_literals;

constexpr int deskCount = 8;
constexpr int sharedVisits = 3;

enum class Deed { Import, Edit, Approve };
enum class Answer { None, Confirmed, Refused };

struct Attempt {
    int desk = 0;
    Deed deed{};
    VisitKey visit{};
    SeriesKey series{};
    std::atomic<Answer> answer = Answer::None;
};

/// What the desks were told, in memory that outlives them.
struct Journal {
    std::atomic<int> begun = 0;
    std::atomic<int> confirmed = 0;
    std::atomic<int> conflicts = 0;
    std::atomic<int> surprises = 0;
    std::array<Attempt, 200'000> attempts;
};

Scan scanOfAttempt(int number) {
    const Patient patient{std::format("P-{}", number % 5), "", {}};
    return madeScan(seen(patient, Eye::Left, std::chrono::sys_days(may6) - std::chrono::days(number % 40)),
                    10 + number);
}

std::string markOf(int number) {
    return std::format("[{}]", number);
}

class Crowd : public testing::Test {
protected:
    Crowd() {
        const Archive archive = Archive::openOrCreate(database.address());
        for (unsigned day = 1; day <= sharedVisits; ++day) {
            const VisitKey visit = archive.add(madeScan(seen(ada, Eye::Right, 2024y / 1 / day), day)).visit;
            archive.save(changeOf(archive, visit, Part::Lines, madeWork("")));
            visits.push_back(visit);
        }
        for (int desk = 0; desk < deskCount; ++desk) {
            addresses.push_back(database.admit(std::format("desk{}", desk)));
        }
    }

    ~Crowd() override { munmap(&journal, sizeof journal); }

    /// An edit adds its mark to the lines that it read, so one that overwrote another would drop that one's.
    void act(const Archive& archive, int number) const {
        Attempt& attempt = journal.attempts.at(number);
        if (attempt.deed == Deed::Import) {
            const std::filesystem::path file = scratch / std::format("{}.vol", number);
            writeVol(file, scanOfAttempt(number));
            attempt.series = archive.import({listSeries(file).series.front()}).series;
            return;
        }
        const VisitWork seenNow = archive.work(attempt.visit);
        const std::string lines = *seenNow.parts.at(Part::Lines).content + markOf(number);
        const SeriesRecord& scan = seenNow.record.series.front();
        archive.save({attempt.visit,
                      seenNow.record.revision,
                      {{Part::Lines, madeWork(lines, Author::Person, attempt.deed == Deed::Approve)}},
                      scan.spacing,
                      scan.scaleSource,
                      ""});
    }

    Answer answerTo(const Archive& archive, int number) const {
        try {
            act(archive, number);
            return Answer::Confirmed;
        } catch (const EditConflict&) {
            ++journal.conflicts;
        } catch (const UnconfirmedChange& doubt) {
            return patiently([&] { return archive.hasReceipt(doubt.receipt); }) ? Answer::Confirmed : Answer::Refused;
        } catch (const ConnectionLost&) {
            std::this_thread::sleep_for(50ms);
        }
        return Answer::Refused;
    }

    template <class Call>
    static std::invoke_result_t<Call> patiently(const Call& call) {
        for (;;) {
            try {
                return call();
            } catch (const ConnectionLost&) {
                std::this_thread::sleep_for(50ms);
            }
        }
    }

    pid_t startDesk(int desk) const {
        if (const pid_t child = fork(); child != 0) {
            return child;
        }
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        try {
            for (const Archive archive = patiently([&] { return Archive::open(addresses[desk]); });;) {
                const int number = journal.begun++;
                Attempt& attempt = journal.attempts.at(number);
                attempt.desk = desk;
                attempt.deed = number % 5 == 0 ? Deed::Import : number % 5 == 1 ? Deed::Approve : Deed::Edit;
                attempt.visit = visits[number % sharedVisits];
                attempt.answer = answerTo(archive, number);
                journal.confirmed += attempt.answer == Answer::Confirmed ? 1 : 0;
            }
        } catch (const std::exception& error) {
            std::cerr << error.what() << '\n';
            ++journal.surprises;
        }
        _exit(1);
    }

    static void endDesk(pid_t process) {
        if (process > 0) {
            kill(process, SIGKILL);
            waitpid(process, nullptr, 0);
        }
    }

    void expectEditAsAnswered(int number, const std::string& lines,
                              const std::map<std::string, std::string>& approverByLastMark) const {
        const Attempt& attempt = journal.attempts.at(number);
        const std::string mark = markOf(number);
        EXPECT_EQ(lines.find(mark), lines.rfind(mark)) << mark;
        if (attempt.answer != Answer::None) {
            EXPECT_EQ(lines.contains(mark), attempt.answer == Answer::Confirmed) << mark;
        }
        if (attempt.deed == Deed::Approve && lines.contains(mark)) {
            EXPECT_THAT(approverByLastMark,
                        testing::Contains(testing::Pair(mark, std::format("desk{}", attempt.desk))));
        }
    }

    TestDatabase database;
    ScratchFolder scratch;
    std::vector<VisitKey> visits;
    std::vector<std::string> addresses;
    Journal& journal =
        *new (mmap(nullptr, sizeof(Journal), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)) Journal;
};

TEST_F(Crowd, AHundredKillsOfDesksAndTenOfTheServerLoseNothingThatWasConfirmed) {
    std::vector<pid_t> desks(deskCount);
    std::ranges::generate(desks, [&, desk = 0]() mutable { return startDesk(desk++); });
    std::mt19937 random(21);
    int kills = 0;
    const auto deadline = std::chrono::steady_clock::now() + 8min;
    for (; kills < 100 && journal.surprises == 0 && std::chrono::steady_clock::now() < deadline; ++kills) {
        for (const int goal = journal.confirmed + 2;
             journal.confirmed < goal && journal.surprises == 0 && std::chrono::steady_clock::now() < deadline;) {
            std::this_thread::sleep_for(2ms);
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 20'000));
        const int desk = static_cast<int>(random() % deskCount);
        endDesk(desks[desk]);
        desks[desk] = startDesk(desk);
        if (kills % 10 == 4) {
            killServer();
            startServer();
        }
    }
    std::ranges::for_each(desks, endDesk);
    ASSERT_EQ(journal.surprises, 0);
    ASSERT_EQ(kills, 100);
    EXPECT_GT(journal.conflicts, 0) << "or the desks did not meet";

    const Archive archive = Archive::open(database.address());
    archive.note(Message("The end."), {}); // which waits for a commit that is still under way
    EXPECT_THAT(archive.verify().problems, testing::IsEmpty());
    std::map<VisitKey, std::string> lines;
    std::map<std::string, std::string> approverByLastMark;
    for (const VisitKey visit : visits) {
        lines[visit] = *archive.work(visit).parts.at(Part::Lines).content;
        EXPECT_EQ(archive.visit(visit).revision, 2 + std::ranges::count(lines[visit], '['));
        for (const Version& version : archive.versions(visit)) {
            if (version.work.approval) {
                const std::string approved = *archive.work(visit, version.key).parts.at(Part::Lines).content;
                approverByLastMark[approved.substr(approved.rfind('['))] = version.work.approval->user;
            }
        }
    }
    std::map<Deed, int> confirmed;
    for (int number = 0; number < journal.begun; ++number) {
        const Attempt& attempt = journal.attempts.at(number);
        confirmed[attempt.deed] += attempt.answer == Answer::Confirmed ? 1 : 0;
        if (attempt.deed != Deed::Import) {
            expectEditAsAnswered(number, lines[attempt.visit], approverByLastMark);
        } else if (attempt.answer == Answer::Confirmed) {
            const Imported again = archive.import({listSeries(scratch / std::format("{}.vol", number)).series.front()});
            EXPECT_FALSE(again.isNew) << number;
            EXPECT_TRUE(attempt.series == SeriesKey{} || attempt.series == again.series) << number;
        }
    }
    EXPECT_THAT(database.sql("owner", "SELECT content FROM chunks EXCEPT SELECT content FROM files").rows,
                testing::IsEmpty());
    EXPECT_THAT(confirmed, testing::Each(testing::Pair(testing::_, testing::Gt(5))));
    std::cout << std::format("Confirmed: {} imports, {} edits and {} approvals. Conflicts: {}.\n",
                             confirmed[Deed::Import], confirmed[Deed::Edit], confirmed[Deed::Approve],
                             journal.conflicts.load());
}

} // namespace
} // namespace retinacast::test
