#include "archive/Database.h"
#include "tasks/Analyse.h"
#include "workflow/StoredVisits.h"

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

using OldArchives = StoredVisits;

// It holds what approvedVisit() stores, with the scan from a .vol file, and an ungradable visit. It is never made anew.
TEST_F(OldArchives, TheArchiveOfVersion1StillOpens) {
    Archive::restore(RETINACAST_FIXTURES "/../archive/version-1", scratch / "old");
    const Archive old = Archive::open(scratch / "old");
    EXPECT_THAT(old.verify().problems, IsEmpty());
    const StoredVisit visit(old, old.visits(old.patients("quenby").at(0).key).at(0).key, models());
    EXPECT_EQ(visit.analysis().scan().acquisition.patient, ada);
    EXPECT_EQ(visit.analysis().scan().bscan(2).grey, madeScan({}, 1).bscan(2).grey);
    EXPECT_EQ(visit.analysis().faf()->grey, wideFaf().grey);
    expectGraded(visit.analysis());
    EXPECT_EQ(visit.record().review, Review::Approved);
    EXPECT_EQ(visit.record().approvals.at(Part::Lesion).user, "grader");
    EXPECT_EQ(old.worklist(Review::Ungradable).at(0).patient.name, "Müller");
    EXPECT_THAT(sentencesIn(old.log()), Contains("Marked the visit as ungradable: blurred"));
    EXPECT_FALSE(old.import({listSeries(old.originals(*visit.record().scan).at(0)).series.front()}).isNew);
}

// Version 0.3.0 wrote it, and printed these figures. Its simulated eye has corrected and approved lines and lesion with
// a forecast, then an approved proposal, and then an open one. It is never made anew.
TEST_F(OldArchives, AGradedArchiveOfVersion1KeepsItsApprovedFigures) {
    fs::copy(RETINACAST_FIXTURES "/../archive/version-1-graded", scratch / "old", fs::copy_options::recursive);
    const Archive old = Archive::open(scratch / "old");
    const auto expectTheApprovedFigures = [&] {
        using enum Measure;
        for (const auto& [visit, measure, mm2] : {std::tuple(1, Ddaf, 3.467934),
                                                  {1, Qdaf, 0.158285},
                                                  {1, EzLoss, 4.793551},
                                                  {1, RpeLoss, 3.476641},
                                                  {2, Ddaf, 3.763258},
                                                  {2, Qdaf, 0.100389}}) {
            const VisitRecord record = old.visit(VisitKey{visit});
            EXPECT_NEAR(record.values.at(measure).number, mm2, 1e-6) << nameOf(measure);
            EXPECT_EQ(record.review, Review::Approved);
            EXPECT_EQ(record.approvals.at(Part::Lesion).user, "grader");
        }
    };
    expectTheApprovedFigures();
    EXPECT_NEAR(old.visit(VisitKey{3}).values.at(Measure::Ddaf).number, 4.076641, 1e-6);
    const Models present(Device::Cpu);
    analyseNewVisits(old, present);
    expectTheApprovedFigures();
    const StoredVisit first(old, VisitKey{1}, present);
    EXPECT_EQ(first.analysis().linesAuthor(), Author::Person);
    EXPECT_TRUE(first.analysis().forecasts());
    EXPECT_THAT(old.work(VisitKey{3}).parts.at(Part::Lesion).provenance.model, HasSubstr(present.fafHash()));
    EXPECT_THAT(old.verify().problems, IsEmpty());
}

TEST_F(OldArchives, AnUngradableVisitOfVersion1KeepsItsMarkOverASeriesThatCameLater) {
    fs::copy(RETINACAST_FIXTURES "/../archive/version-1", scratch / "old", fs::copy_options::recursive);
    storage::Database(scratch / "old" / "archive.sqlite").run("UPDATE series SET picked = 0");
    const Archive old = Archive::open(scratch / "old");
    const VisitRecord marked = old.worklist(Review::Ungradable).at(0);
    const VisitKey moved = old.move(marked, {marked.patientKey, Eye::Left, std::chrono::year(2020) / 1 / 2});
    Fundus infrared = wideFaf();
    infrared.modality = Modality::Infrared;
    infrared.acquisition = seen(marked.patient, Eye::Left, old.visit(moved).date);
    EXPECT_EQ(old.add(infrared).visit, marked.key);
    EXPECT_EQ(old.visit(marked.key).ungradableReason, "blurred");
    EXPECT_EQ(old.visit(marked.key).review, Review::Ungradable);
}

} // namespace
} // namespace retinacast::test
