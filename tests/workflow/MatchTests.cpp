#include "support/Folders.h"
#include "tasks/Analyse.h"
#include "workflow/EyeMatches.h"
#include "workflow/FollowedEye.h"
#include "workflow/Models.h"

#include <gmock/gmock.h>

namespace retinacast::test {
namespace {

class MatchedVisits : public testing::Test {
protected:
    VisitRecord add(const SimulatedFaf& faf) const { return archive.visit(archive.add(faf.fundus).visit); }
    PatientKey patient() const { return archive.patients().at(0).key; }
    PatientHistory read() const { return historyOf(archive, patient(), models); }

    VisitViews open(const VisitRecord& visit) const {
        return StoredVisit(archive, visit.key, models, StoredVisit::Purpose::Measuring).views();
    }

    static const Placed& placedIn(const PatientHistory& history, std::size_t visit) {
        return history.eyes.at(0).progression.frame(ViewKind::Faf).visits.at(visit);
    }

    static double missInPixels(const Affine& found, const Affine& truth) {
        return std::max(length(found({60, 320}) - truth({60, 320})), length(found({330, 90}) - truth({330, 90})));
    }

    FollowedEye followed;
    Models models{Device::Cpu, {RETINACAST_FIXTURES "/pytorch-ensemble.safetensors"}};
    ScratchFolder scratch;
    Archive archive = Archive::openOrCreate(scratch / "archive", "grader");
};

TEST_F(MatchedVisits, KeepNoVesselsOnceTheyAreMatched) {
    const std::vector<VisitRecord> records{add(followed.at(0)), add(followed.at(12))};
    analyseNewVisits(archive, models);
    const std::vector<VisitViews> visits{open(records[0]), open(records[1])};
    const std::weak_ptr<const Vessels> traced = visits[1].faf->vesselPicture->vessels();
    Matches matches;
    EXPECT_TRUE(progressionOf(visits, matches).frame(ViewKind::Faf).visits.at(1).has_value());
    EXPECT_EQ(matches.unstored().size(), 1);
    EXPECT_TRUE(traced.expired());
}

TEST_F(MatchedVisits, OnlyWhatIsNewOrHasChangedIsRegistered) {
    add(followed.at(0));
    const VisitRecord second = add(followed.at(12));
    add(followed.unmatchableAt(18));
    const std::int64_t changes = archive.changeCount();
    const PatientHistory fresh = read();
    EXPECT_EQ(archive.changeCount(), changes);
    EXPECT_GE(fresh.unstoredMatches.size(), 3);

    analyseNewVisits(archive, models);
    const PatientHistory again = read();
    EXPECT_THAT(again.unstoredMatches, testing::IsEmpty());
    EXPECT_EQ(placedIn(again, 1).value().movingToFixed, placedIn(fresh, 1).value().movingToFixed);
    const std::vector<Match> stored = storedMatches(archive, patient());
    const auto failed = std::ranges::find_if(stored, [](const Match& match) { return !match.registration.ok(); });
    ASSERT_NE(failed, stored.end());
    EXPECT_THAT(failed->registration.failure->text(), testing::HasSubstr("by hand"));

    const auto areAllOf = [](const PatientHistory& history, SeriesKey series) {
        return !history.unstoredMatches.empty() && std::ranges::all_of(history.unstoredMatches, [=](const Match& each) {
            return each.fixed == series || each.moving == series;
        });
    };
    const VisitRecord latest = add(followed.at(24));
    EXPECT_TRUE(areAllOf(read(), *latest.faf));
    analysedHistoryOf(archive, patient(), models);
    archive.setPixelSize(archive.visit(second.key), *second.faf, {23.5, 23.5});
    EXPECT_TRUE(areAllOf(read(), *second.faf));

    const PatientKey deleted = patient();
    archive.deletePatient(deleted);
    keepMatches(archive, stored);
    EXPECT_THAT(storedMatches(archive, deleted), testing::IsEmpty());
    EXPECT_THAT(archive.verify().problems, testing::IsEmpty());
}

TEST_F(MatchedVisits, APersonsLandmarksPlaceAVisitForEveryoneAndFollowItsSeries) {
    const std::array pictures{followed.at(0), followed.at(12), followed.unmatchableAt(24)};
    const std::array visits{add(pictures[0]), add(pictures[1]), add(pictures[2])};
    const PatientHistory before = analysedHistoryOf(archive, patient(), models);
    const std::vector<Landmark> landmarks = trueLandmarks(pictures[1], pictures[2]);
    replaceLandmarks(archive, *visits[1].faf, *visits[2].faf, {}, landmarks);
    EXPECT_THAT(archive.log(patient()).front().what.text(), testing::HasSubstr("by hand; landmarks: 4"));
    EXPECT_THROW(replaceLandmarks(archive, *visits[2].faf, *visits[1].faf, {}, landmarks), EditConflict);

    const PatientHistory after = analysedHistoryOf(archive, patient(), models, {}, &before);
    EXPECT_TRUE(placedIn(after, 2).value().byPerson);
    EXPECT_NEAR(after.eyes[0].progression.trend(Measure::Ddaf).growth.value().areaMm2.perYear,
                (atrophyMm2Of(pictures[2]) - atrophyMm2Of(pictures[0])) / 2, 0.1);

    const auto placed = [&](std::size_t fixed, std::size_t moving) {
        Matches matches = matchesAround(archive, archive.visit(visits.at(fixed).key), models);
        return registerVisits(open(visits.at(fixed)), ViewKind::Faf, open(visits.at(moving)), ViewKind::Faf, matches);
    };
    for (const auto& [fixed, moving] : {std::pair<std::size_t, std::size_t>(0, 2), {2, 0}, {2, 1}}) {
        EXPECT_LT(missInPixels(placed(fixed, moving).value().movingToFixed,
                               trueTransform(pictures.at(fixed), pictures.at(moving))),
                  2);
    }

    using namespace std::chrono;
    archive.move(archive.visit(visits[2].key), {patient(), Eye::Right, visits[2].date});
    EXPECT_THAT(personsMatches(archive, patient()), testing::IsEmpty());
    archive.move(archive.visit(visits[2].key), {patient(), Eye::Left, sys_days(*visits[2].date) + days(40)});
    EXPECT_TRUE(placed(1, 2));

    replaceLandmarks(archive, *visits[1].faf, *visits[2].faf, landmarks, {});
    EXPECT_THAT(archive.log(patient()).front().what.text(), testing::HasSubstr("Gave up"));
    EXPECT_FALSE(placed(1, 2));
}

TEST_F(MatchedVisits, APersonOutranksAMatchThatTheProgramIsSureOf) {
    const std::array pictures{followed.at(0), followed.at(12), followed.at(24)};
    const std::array visits{add(pictures[0]), add(pictures[1]), add(pictures[2])};
    const PatientHistory before = analysedHistoryOf(archive, patient(), models);
    const Affine shift{1, 0, 9, 0, 1, -4};
    replaceLandmarks(archive, *visits[1].faf, *visits[2].faf, {},
                     withFixedFrame(trueLandmarks(pictures[1], pictures[2]), shift));
    const PatientHistory after = read();
    const Affine second = placedIn(after, 1).value().movingToFixed;
    EXPECT_EQ(second, placedIn(before, 1).value().movingToFixed);
    EXPECT_LT(missInPixels(second.inverse() * placedIn(after, 2).value().movingToFixed,
                           shift * trueTransform(pictures[1], pictures[2])),
              1e-6);
}

} // namespace
} // namespace retinacast::test
