#include "archive/BothDatabases.h"

#include <gmock/gmock.h>

#include <random>

namespace retinacast::test {
namespace {

class Versions : public OnBothDatabases {
protected:
    void store(const std::string& content, Author author, bool approved = false) const {
        archive.save(changeOf(archive, visit, Part::Lesion, madeWork(content, author, approved)));
    }

    /// Newest first, with a star for an approval.
    std::vector<std::string> kept() const {
        std::vector<std::string> contents;
        for (const Version& version : archive.versions(visit)) {
            contents.push_back(*archive.work(visit, version.key).parts.at(Part::Lesion).content +
                               (version.work.approval ? "*" : ""));
        }
        return contents;
    }

    VisitKey visit = archive.add(madeFaf(seen(ada), 3)).visit;
};
ON_BOTH_DATABASES(Versions);

TEST_P(Versions, ApprovedOnesStayWithTheProposalBeforeThemAndDraftsGiveWay) {
    store("first proposal", Author::Program);
    store("second proposal", Author::Program);
    store("a stroke", Author::Person);
    store("two strokes", Author::Person);
    store("two strokes", Author::Person, true);
    store("three strokes", Author::Person);
    store("third proposal", Author::Program);
    store("fourth proposal", Author::Program);
    EXPECT_THAT(kept(), testing::ElementsAre("fourth proposal", "three strokes", "two strokes*", "second proposal"));
    EXPECT_EQ(archive.verify().files, 5) << "the picture, and no file of a draft that is gone";
}

TEST_P(Versions, ARestoredOneHasItsApproverAndFigures) {
    store("outline", Author::Person, true);
    const VisitRecord approved = archive.visit(visit);
    archive.setPixelSize(approved, *approved.faf, {20, 20});
    store("proposal", Author::Program);
    const Archive other = openAs("lead");
    EXPECT_THROW(other.restoreVersion(approved, archive.versions(visit).back().key), EditConflict);
    other.restoreVersion(archive.visit(visit), archive.versions(visit).back().key);
    EXPECT_THAT(kept(), testing::ElementsAre("outline*", "proposal"));
    EXPECT_EQ(archive.visit(visit).approvals, approved.approvals);
    EXPECT_EQ(archive.visit(visit).values, approved.values);
    EXPECT_EQ(archive.log().front().signature.user, "lead");
}

TEST_P(Versions, RestoringKeepsTheDraftThatItSetsAside) {
    store("outline", Author::Person, true);
    store("an hour's work", Author::Person);
    archive.restoreVersion(archive.visit(visit), archive.versions(visit).back().key);
    store("a stroke", Author::Person);
    EXPECT_THAT(kept(), testing::ElementsAre("a stroke", "outline*", "an hour's work"));
}

TEST_P(Versions, ADamagedProposalCountsAsAbsentAndIsStoredAnew) {
    store("proposal", Author::Program);
    const std::string hash = archive.work(visit).parts.at(Part::Lesion).hash;
    cutShort(hash);
    EXPECT_THAT(archive.work(visit).parts, testing::IsEmpty());
    store("proposal", Author::Program);
    EXPECT_THAT(archive.verify().problems, testing::IsEmpty());
}

TEST_P(Versions, NoSequenceOfChangesLosesAnApprovedOneAndADeletionTakesAll) {
    std::minstd_rand random(5);
    std::set<std::string> approved;
    for (int step = 0; step < 60; ++step) {
        const VisitRecord now = archive.visit(visit);
        const std::vector<Version> versions = archive.versions(visit);
        const std::string content = "outline " + std::to_string(random() % 12);
        if (const auto choice = random() % 8; choice == 0) {
            archive.setPixelSize(now, *now.faf, {10.0 + step, 12});
        } else if (choice == 1) {
            archive.move(now, {now.patientKey, now.eye == Eye::Left ? Eye::Right : Eye::Left, now.date});
        } else if (choice == 2 && !versions.empty()) {
            archive.restoreVersion(now, versions[random() % versions.size()].key);
        } else {
            store(content, static_cast<Author>(random() % 3), choice == 3);
            if (choice == 3) {
                approved.insert(content + '*');
            }
        }
        ASSERT_THAT(kept(), testing::IsSupersetOf(approved)) << step;
    }
    EXPECT_GT(approved.size(), 3U);
    archive.deletePatient(archive.visit(visit).patientKey);
    EXPECT_THAT(storedFiles(), testing::IsEmpty());
}

} // namespace
} // namespace retinacast::test
