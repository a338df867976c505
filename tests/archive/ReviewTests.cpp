#include "archive/BothDatabases.h"
#include "archive/Moving.h"

#include <gmock/gmock.h>

#include <random>
#include <thread>

namespace retinacast::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Reviewing : public OnBothDatabases {
protected:
    void TearDown() override { EXPECT_THAT(archive.verify().problems, IsEmpty()); }

    VisitRecord store(VisitKey visit, Part part, Work work) const {
        return archive.save(changeOf(archive, visit, part, std::move(work))).record;
    }
};
ON_BOTH_DATABASES(Reviewing);

TEST_P(Reviewing, ReviewFollowsTheApprovals) {
    const VisitKey visit = archive.add(madeScan(seen(ada), 1)).visit;
    EXPECT_EQ(store(visit, Part::Lines, madeWork("lines", Author::Program, true)).review, Review::Approved);
    archive.add(madeScan(seen(ada), 2, 9)); // larger, but the first has been approved
    EXPECT_EQ(archive.visit(visit).review, Review::Approved);
    archive.add(madeFaf(seen(ada), 3));
    EXPECT_EQ(archive.visit(visit).review, Review::NeedsReview);
    EXPECT_EQ(store(visit, Part::Lesion, madeWork("lesion", Author::Person, true)).review, Review::NeedsReview);
    EXPECT_EQ(store(visit, Part::Registration, madeWork("fit", Author::Program, true)).review, Review::Approved);
    EXPECT_EQ(archive.visit(visit).approvals.at(Part::Lesion).user, "grader");
    EXPECT_EQ(archive.visit(visit).values.at(Measure::Qdaf), (Value{0.25, true}));
    EXPECT_THAT(sentencesIn(archive.log()),
                Contains("Approved the lesion, with 1.5 mm² of DDAF and ≥ 0.25 mm² of QDAF."));

    archive.setUngradable(archive.visit(visit), true);
    EXPECT_EQ(archive.visitCount(Review::Ungradable), 1);
    archive.setUngradable(archive.visit(visit), false);
    archive.setPixelSize(archive.visit(visit), *archive.visit(visit).faf, {20, 20});
    const VisitWork rescaled = archive.work(visit);
    EXPECT_THAT(rescaled.record.approvals, ElementsAre(testing::Key(Part::Lines)));
    EXPECT_TRUE(rescaled.parts.at(Part::Lesion).values.empty());
    EXPECT_EQ(*rescaled.parts.at(Part::Lesion).content, "lesion");
}

TEST_P(Reviewing, AnApprovalIsSignedAnewForOtherContent) {
    const VisitKey visit = archive.add(madeScan(seen(ada), 1)).visit;
    store(visit, Part::Lines, madeWork("first", Author::Person, true));
    const Archive other = openAs("second grader");
    EXPECT_EQ(other.save(changeOf(other, visit, Part::Lines, madeWork("first", Author::Person, true)))
                  .record.approvals.at(Part::Lines)
                  .user,
              "grader");
    EXPECT_EQ(other.save(changeOf(other, visit, Part::Lines, madeWork("other", Author::Person, true)))
                  .record.approvals.at(Part::Lines)
                  .user,
              "second grader");
    EXPECT_THAT(storedFiles(), SizeIs(3)); // the scan, and both approved lines
}

TEST_P(Reviewing, TheWorstComeFirst) {
    std::vector<VisitKey> visits;
    for (unsigned day = 1; day <= 4; ++day) {
        visits.push_back(archive.add(madeScan(seen({std::to_string(day), "", {}}), day)).visit);
        Work lines = madeWork("lines", Author::Program);
        lines.doubt = day == 2 ? 0.9 : 0.01 * day;
        store(visits.back(), Part::Lines, lines);
    }
    archive.noteFailure(visits[2], Message("It went %1.", "wrong"));
    std::vector<VisitKey> order;
    std::ranges::transform(archive.worklist(Review::NeedsReview), std::back_inserter(order), &VisitRecord::key);
    EXPECT_THAT(order, ElementsAre(visits[2], visits[1], visits[3], visits[0]));
    EXPECT_EQ(archive.visit(visits[2]).failure->text(), "It went wrong.");
    EXPECT_THAT(archive.visit(visits[1]).concerns, ElementsAre(Concern::DoubtfulLines));
}

TEST_P(Reviewing, AnEditConflictsWithAPersonButNotWithAComputation) {
    const VisitKey visit = archive.add(madeScan(seen(ada), 1)).visit;
    const VisitChange mine = changeOf(archive, visit, Part::Lines, madeWork("mine"));
    const VisitChange theirs = changeOf(archive, visit, Part::Lines, madeWork("theirs"));
    const VisitChange batch = changeOf(archive, visit, Part::Lines, madeWork("network", Author::Program));
    const VisitRecord earlier = archive.save(batch).record;
    archive.save(mine);
    const auto before = contents();
    EXPECT_THROW(archive.save(theirs), EditConflict);
    EXPECT_THROW(archive.save(batch), EditConflict);
    EXPECT_THROW(archive.setUngradable(earlier, true), EditConflict);
    EXPECT_TRUE(contents() == before);
    EXPECT_EQ(*archive.work(visit).parts.at(Part::Lines).content, "mine");
}

TEST_P(Reviewing, WritersAtOnceLoseNoEdit) {
    const VisitKey visit = archive.add(madeScan(seen(ada), 1)).visit;
    store(visit, Part::Lines, madeWork(""));
    const auto append = [&](char letter) {
        for (int done = 0; done < 10;) {
            const VisitWork now = archive.work(visit);
            VisitChange change =
                changeOf(archive, visit, Part::Lines, madeWork(*now.parts.at(Part::Lines).content + letter));
            change.revision = now.record.revision;
            try {
                Archive::open(archive.folder()).save(change);
                ++done;
            } catch (const EditConflict&) {
                continue;
            }
        }
    };
    {
        const std::jthread first(append, 'a');
        const std::jthread second(append, 'b');
        archive.backup(scratch / "backup");
    }
    const std::string letters = *archive.work(visit).parts.at(Part::Lines).content;
    EXPECT_EQ(std::ranges::count(letters, 'a'), 10);
    EXPECT_EQ(std::ranges::count(letters, 'b'), 10);
    EXPECT_THAT(Archive::open(scratch / "backup").verify().problems, IsEmpty());
}

TEST_P(Reviewing, WorkMovesWithItsSeries) {
    const Imported scan = archive.add(madeScan(seen(ada), 1));
    const Imported faf = archive.add(madeFaf(seen(ada), 2));
    for (const Part part : allParts) {
        store(scan.visit, part, madeWork(std::string(nameOf(part)), Author::Person, true));
    }
    archive.keepDerived(scan.visit, "cache", "inputs", "result");
    EXPECT_EQ(archive.derived(scan.visit, "cache", "inputs"), "result");
    EXPECT_FALSE(archive.derived(scan.visit, "cache", "other inputs"));

    const Place place{archive.addPatient(bob), Eye::Left, 2023y / 1 / 2};
    const VisitKey joined = archive.move(archive.visit(scan.visit), faf.series, place);
    EXPECT_EQ(archive.picture(faf.series).acquisition, seen(bob, Eye::Left, place.date));
    EXPECT_FALSE(archive.derived(scan.visit, "cache", "inputs"));
    EXPECT_THAT(archive.work(scan.visit).parts, SizeIs(1));
    EXPECT_EQ(archive.move(archive.visit(scan.visit), scan.series, place), joined);
    EXPECT_THAT(archive.visits(scan.patient), IsEmpty());

    const VisitWork moved = archive.work(joined);
    for (const Part part : allParts) {
        EXPECT_EQ(*moved.parts.at(part).content, nameOf(part));
        EXPECT_EQ(moved.parts.at(part).approval.has_value(), part != Part::Lesion); // nasal is now temporal
    }
    EXPECT_THAT(sentencesIn(archive.log(place.patient)), Contains(HasSubstr("from OD to OS")));
}

TEST_P(Reviewing, AFailedMoveToANewPatientAddsNobody) {
    const Imported scan = archive.add(madeScan(seen(ada), 1));
    const VisitRecord outdated = archive.visit(scan.visit);
    store(scan.visit, Part::Lines, madeWork("lines"));
    const Place place{.eye = Eye::Right, .date = may6};
    EXPECT_THROW(moveToNewPatient(archive, outdated, scan.series, bob, place), EditConflict);
    EXPECT_EQ(archive.patientCount(), 1);
    moveToNewPatient(archive, archive.visit(scan.visit), scan.series, bob, place);
    EXPECT_EQ(archive.scan(scan.series).acquisition, seen(bob));
}

TEST_P(Reviewing, AFafDoesNotBringAnUngradableScanBack) {
    const VisitKey visit = archive.add(madeScan(seen(ada), 1)).visit;
    archive.setUngradable(archive.visit(visit), true);
    const SeriesKey faf = archive.add(madeFaf(seen(ada), 2)).series;
    EXPECT_EQ(archive.visit(visit).faf, faf);
    EXPECT_FALSE(archive.visit(visit).scan);
    EXPECT_EQ(archive.visit(visit).review, Review::NeedsReview);
}

TEST_P(Reviewing, ChoosingARejectedSeriesBringsBackThatOneAlone) {
    const Imported scan = archive.add(madeScan(seen(ada), 1));
    archive.setUngradable(archive.visit(scan.visit), true);
    const VisitRecord marked = archive.visit(scan.visit);
    archive.choose(marked, scan.series);
    EXPECT_EQ(archive.visit(scan.visit).review, Review::NeedsReview);
    EXPECT_THROW(archive.setUngradable(marked, true), EditConflict);

    const SeriesKey faf = archive.add(madeFaf(seen(ada), 2)).series;
    archive.setUngradable(archive.visit(scan.visit), true);
    archive.choose(archive.visit(scan.visit), faf);
    EXPECT_EQ(archive.visit(scan.visit).review, Review::NeedsReview);
    EXPECT_EQ(archive.visit(scan.visit).faf, faf);
    EXPECT_FALSE(archive.visit(scan.visit).scan);
}

TEST_P(Reviewing, TheLargestRetakeIsAnalysedThoughASmallerCameFirst) {
    const VisitKey visit = archive.add(madeScan(seen(ada), 1, 11)).visit;
    archive.setUngradable(archive.visit(visit), true);
    archive.add(madeScan(seen(ada), 2));
    const SeriesKey larger = archive.add(madeScan(seen(ada), 3, 9)).series;
    EXPECT_EQ(archive.visit(visit).scan, larger);
}

TEST_P(Reviewing, ARejectedSeriesCountsOnlyAfterAPersonBringsItBack) {
    std::minstd_rand random(3);
    const PatientKey patient = archive.add(madeScan(seen(ada), 1)).patient;
    std::set<SeriesKey> rejected;
    for (unsigned step = 2; step < 50; ++step) {
        const std::vector<VisitRecord> visits = archive.visits(patient);
        const VisitRecord& visit = visits[random() % visits.size()];
        const SeriesKey series = visit.series[random() % visit.series.size()].key;
        const Place place{patient, Eye::Right, 2023y / 1 / (1 + random() % 3)};
        if (const auto choice = random() % 7; choice == 0) {
            const Acquisition taken = seen(ada, Eye::Right, place.date);
            archive.add(step % 2 == 0 ? Decoded(madeScan(taken, step)) : madeFaf(taken, step));
        } else if (choice == 1) {
            archive.choose(visit, series);
            rejected.erase(series);
        } else if (choice <= 3) {
            archive.move(visit, series, place);
        } else if (choice == 4 && visit.markedUngradable) {
            archive.setUngradable(visit, false);
            std::erase_if(rejected, [&](SeriesKey key) { return key == visit.scan || key == visit.faf; });
        } else {
            archive.setUngradable(visit, true);
            std::ranges::transform(visit.series, std::inserter(rejected, rejected.end()), &SeriesRecord::key);
        }
        for (const VisitRecord& now : archive.visits(patient)) {
            const auto isRejected = [&](const SeriesRecord& each) { return rejected.contains(each.key); };
            const bool isUngradable = now.review == Review::Ungradable;
            ASSERT_EQ(isUngradable, std::ranges::all_of(now.series, isRejected)) << step;
            for (const std::optional<SeriesKey> analysed : {now.scan, now.faf}) {
                ASSERT_TRUE(isUngradable || !analysed || !rejected.contains(*analysed)) << step;
            }
        }
    }
}

TEST_P(Reviewing, ARejectedSeriesCountsNowhereThatItIsMovedTo) {
    const Imported scan = archive.add(madeScan(seen(ada), 1));
    store(scan.visit, Part::Lines, madeWork("lines", Author::Person, true));
    archive.add(madeFaf(seen(ada), 2));
    archive.setUngradable(archive.visit(scan.visit), true);
    const VisitKey own =
        archive.move(archive.visit(scan.visit), scan.series, {scan.patient, Eye::Right, 2023y / 1 / 2});
    EXPECT_EQ(archive.visit(own).review, Review::Ungradable);
    EXPECT_EQ(archive.visit(scan.visit).review, Review::Ungradable);

    const Imported good = archive.add(madeFaf(seen(ada, Eye::Right, 2022y / 3 / 4), 3));
    archive.move(archive.visit(own), {scan.patient, Eye::Right, 2022y / 3 / 4});
    EXPECT_FALSE(archive.visit(good.visit).scan);
    EXPECT_EQ(archive.visit(good.visit).review, Review::NeedsReview);
    archive.choose(archive.visit(good.visit), scan.series);
    EXPECT_EQ(archive.visit(good.visit).scan, scan.series);
}

TEST_P(Reviewing, ARetakeBringsNoRejectedSeriesBack) {
    const Imported scan = archive.add(madeScan(seen(ada), 1));
    store(scan.visit, Part::Lines, madeWork("lines", Author::Person, true));
    archive.add(madeFaf(seen(ada), 2));
    archive.setUngradable(archive.visit(scan.visit), true);
    const SeriesKey retake = archive.add(madeFaf(seen(ada), 3)).series;
    const VisitRecord retaken = archive.visit(scan.visit);
    EXPECT_EQ(retaken.faf, retake);
    EXPECT_FALSE(retaken.scan);
    EXPECT_EQ(retaken.review, Review::NeedsReview);

    archive.move(retaken, retake, {scan.patient, Eye::Left, may6});
    EXPECT_EQ(archive.visit(scan.visit).review, Review::Ungradable);
    archive.setUngradable(archive.visit(scan.visit), false);
    archive.add(madeFaf(seen(ada), 4));
    EXPECT_EQ(archive.visit(scan.visit).scan, scan.series);
}

TEST_P(Reviewing, AnotherScanOfTheDayKeepsTheWorkOnTheFirst) {
    const Imported first = archive.add(madeScan(seen(ada), 1));
    store(first.visit, Part::Lines, madeWork("lines", Author::Person, true));
    archive.setUngradable(archive.visit(first.visit), true);
    const SeriesKey retake = archive.add(madeScan(seen(ada), 2)).series;
    EXPECT_EQ(archive.visit(first.visit).scan, retake);
    EXPECT_EQ(archive.visit(first.visit).review, Review::NeedsReview);
    archive.choose(archive.visit(first.visit), first.series);
    EXPECT_EQ(*archive.work(first.visit).parts.at(Part::Lines).content, "lines");
}

} // namespace
} // namespace retinacast::test
