#include "archive/Database.h"
#include "corrections/Corrections.h"
#include "tasks/Import.h"
#include "workflow/History.h"
#include "workflow/StoredVisits.h"

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::SizeIs;

TEST_F(StoredVisits, OpensAsItWasSaved) {
    approvedVisit();
    const std::int64_t changes = archive.changeCount();
    for (const auto purpose : {StoredVisit::Purpose::Editing, reading}) {
        StoredVisit visit(archive, VisitKey{1}, models(), purpose);
        expectGraded(visit.analysis());
        EXPECT_TRUE(visit.analysis().areLinesApproved());
        EXPECT_TRUE(visit.analysis().fafAnalysis()->areGradesApproved());
        EXPECT_TRUE(visit.analysis().fafAnalysis()->isRegistrationApproved());
        EXPECT_EQ(visit.analysis().fafAnalysis()->isComplete(), purpose != reading);
        EXPECT_EQ(visit.record().review, Review::Approved);
        EXPECT_EQ(visit.work(Part::Lines)->provenance.inputs, archive.work(VisitKey{1}).scanHash);
        EXPECT_THAT(visit.work(Part::Lines)->provenance.model, HasSubstr("pytorch-ensemble"));
        visit.save(visit.analysis().withOutlineSettings({0.7, {}}), models());
    }
    EXPECT_EQ(archive.changeCount(), changes);
}

TEST_F(StoredVisits, EachEditWithdrawsTheApprovalsThatRestOnIt) {
    approvedVisit();
    using enum Part;
    const auto approvedAfter = [this](const std::function<Analysis(const Analysis&)>& edit) {
        StoredVisit visit = open();
        visit.save(withAllApproved(visit.analysis()), models());
        visit.save(edit(visit.analysis()), models());
        std::vector<Part> parts;
        for (const auto& [part, signature] : open().record().approvals) {
            parts.push_back(part);
        }
        return parts;
    };
    EXPECT_THAT(approvedAfter([](const Analysis& now) { return now; }), ElementsAre(Lines, Registration, Lesion));
    EXPECT_THAT(approvedAfter([](const Analysis& now) {
                    return now.withSegmentation(markUngradable(*now.segmentation(), 0, true));
                }),
                ElementsAre(Registration, Lesion));
    EXPECT_THAT(approvedAfter([](const Analysis& now) {
                    return now.withFafAnalysis(now.fafAnalysis()->withGrades(Grades(64, 80), Author::Person));
                }),
                ElementsAre(Lines, Registration));
    EXPECT_THAT(approvedAfter([](const Analysis& now) { return now.withSpacing({4, 13, 120}); }), ElementsAre(Lesion));
    EXPECT_EQ(open().analysis().scan().spacing, (ScanSpacing{4, 13, 120}));
    EXPECT_TRUE(open().analysis().segmentation()->ungradable.at(0));
}

TEST_F(StoredVisits, AnApprovalLapsesWhenThisVersionMeasuresOtherAreas) {
    approvedVisit();
    storage::Database(archive.folder() / "archive.sqlite")
        .run("UPDATE measurements SET number = 0.08 WHERE measure = 'ddaf'");
    const StoredVisit visit = open();
    expectGraded(visit.analysis());
    EXPECT_FALSE(visit.analysis().fafAnalysis()->areGradesApproved());
    EXPECT_THAT(visit.record().approvals, ElementsAre(Key(Part::Lines), Key(Part::Registration)));
}

TEST_F(StoredVisits, AnApprovalOfWhatSomeoneElseHasChangedIsAConflict) {
    StoredVisit first = approvedVisit();
    first.save(first.analysis().withLinesApproved(false), models());
    StoredVisit second = open();
    first.save(first.analysis().withSegmentation(markUngradable(*first.analysis().segmentation(), 0, true)), models());
    EXPECT_THROW(second.save(withAllApproved(second.analysis()), models()), EditConflict);
    EXPECT_FALSE(open().analysis().areLinesApproved());
}

TEST_F(StoredVisits, AnApprovalIsOfTheLinesOnScreenNotOfThoseThatABatchStoredSince) {
    archive.add(madeScan(seen(ada), 1));
    StoredVisit window = open();
    StoredVisit batch = open();
    const Segmentation shown = madeLines(window.analysis().scan());
    window.save(window.analysis().withSegmentation(shown, Author::Program), models());
    batch.save(batch.analysis().withSegmentation(markUngradable(shown, 1, true), Author::Program), models());
    window.save(withAllApproved(window.analysis()), models());
    EXPECT_TRUE(open().analysis().areLinesApproved());
    EXPECT_FALSE(open().analysis().segmentation()->ungradable.at(1));
}

TEST_F(StoredVisits, WorkSurvivesAScaleThatCannotBeRight) {
    const VisitRecord record = approvedVisit().record();
    archive.setPixelSize(record, *record.faf, {2, 2});
    StoredVisit visit = open();
    EXPECT_FALSE(visit.analysis().fafAnalysis());
    visit.save(visit.analysis().withLinesApproved(false), models());
    archive.setPixelSize(visit.record(), *record.faf, {100, 100});
    expectGraded(open().analysis());
    EXPECT_FALSE(open().analysis().fafAnalysis()->areGradesApproved());
}

TEST_F(StoredVisits, LandmarksSurviveWhileTheLinesWaitToBeFoundAgain) {
    StoredVisit visit = approvedVisit();
    const Analysis found = visit.analysis().withSegmentation(madeLines(visit.analysis().scan()), Author::Program);
    visit.save(found.withSpacing({4, 13, 120}), models());
    StoredVisit again(archive, visit.record().key, models());
    EXPECT_FALSE(again.analysis().segmentation());
    EXPECT_THAT(again.analysis().fafAnalysis()->registration()->landmarks, SizeIs(1));
    EXPECT_THAT(again.record().concerns, Contains(Concern::NotAnalysed));
}

TEST_F(StoredVisits, ForecastsAreKeptForTheirInputsAndModels) {
    StoredVisit visit = simulatedVisit(0, true);
    visit.complete(models());
    const Forecast& made = visit.analysis().forecasts()->front();
    ASSERT_FALSE(made.withheld);
    StoredVisit again(archive, visit.record().key, models());
    ASSERT_TRUE(again.analysis().forecasts());
    const Forecast& kept = again.analysis().forecasts()->front();
    EXPECT_EQ(kept.mask, made.mask);
    EXPECT_EQ(kept.members.back().atrophy, made.members.back().atrophy);
    EXPECT_EQ(kept.contributions.back().areaMm2, made.contributions.back().areaMm2);
    EXPECT_EQ(kept.card.months, made.card.months);
    EXPECT_EQ(open().analysis().completed(models()).forecasts()->front().mask, made.mask);

    const StoredVisit newer(archive, visit.record().key,
                            Models(Device::Cpu, {bundledModels() / "forecast-6m.safetensors"}), reading);
    EXPECT_FALSE(newer.analysis().forecasts());
    EXPECT_EQ(newer.record().review, Review::Approved);
    again.save(again.analysis().withSegmentation(markUngradable(*again.analysis().segmentation(), 3, true)), models());
    EXPECT_FALSE(open().analysis().forecasts());
}

TEST_F(StoredVisits, TheLocalizerAndTheRegistrationFollowANewSpacing) {
    StoredVisit visit = simulatedVisit(0, true);
    const Analysis before = visit.analysis();
    const ScanSpacing old = *before.scan().spacing;
    visit.save(before.withSpacing({old.axialUm, 1.05 * old.lateralUm, 1.05 * old.betweenUm}), models());
    for (const Analysis& after : {visit.analysis(), open().analysis()}) {
        EXPECT_NEAR(after.scan().localizer->pixelSize->xUm / before.scan().localizer->pixelSize->xUm, 1.05, 1e-9);
        EXPECT_EQ(after.fafAnalysis()->target()->picture.pixelSize, after.scan().localizer->pixelSize);
        EXPECT_LT(length(after.fafAnalysis()->fovea().value() - before.fafAnalysis()->fovea().value()), 1);
        EXPECT_FALSE(after.fafAnalysis()->isRegistrationApproved());
    }
}

TEST_F(StoredVisits, ReadingWritesNothingEvenWhereResultsAreLackingOrAnApprovalHasLapsed) {
    const VisitRecord approved = approvedVisit().record();
    archive.add(madeScan(seen(ada, Eye::Left), 2));
    storage::Database(archive.databasePlace()).run("UPDATE measurements SET number = 9 WHERE measure = 'ddaf'");
    const auto files = [this] { return std::set<fs::path>(fs::recursive_directory_iterator(archive.folder()), {}); };
    const auto before = std::pair(archive.changeCount(), files());

    EXPECT_THAT(open().record().approvals, ElementsAre(Key(Part::Lines), Key(Part::Registration)));
    const PatientHistory history = historyOf(archive, approved.patientKey, Models(Device::Cpu, {ensemble}));
    EXPECT_EQ(history.find(approved.eye)->visits.at(0).record.review, Review::NeedsReview);
    EXPECT_TRUE(isUpToDate(history, archive.visits(approved.patientKey)));
    EXPECT_EQ(std::pair(archive.changeCount(), files()), before);

    open().refresh(models());
    EXPECT_EQ(archive.visit(approved.key).review, Review::NeedsReview);
}

TEST_F(StoredVisits, AThicknessIsStoredBesideTheAreasAndAnApprovalWithoutItHolds) {
    const SimulatedVisit simulated = scanEye(eye(), 0, protocol);
    StoredVisit visit = open(archive.add(simulated.scan).visit);
    visit.save(visit.analysis().withSegmentation(simulated.truth).withLinesApproved(true), models());
    const Segmentation& truth = simulated.truth;
    const auto rowAtFovea = [&](Boundary line) {
        return truth.layers[line](std::lround(truth.fovea->y), std::lround(truth.fovea->x));
    };
    const double pitUm = (rowAtFovea(Boundary::Orpe) - rowAtFovea(Boundary::Ilm)) * simulated.scan.spacing->axialUm;
    EXPECT_THAT(archive.visit(VisitKey{1}).values.at(Measure::CentralThickness).number,
                testing::AllOf(testing::Gt(pitUm), testing::Lt(pitUm + 100)));

    storage::Database(archive.databasePlace()).run("DELETE FROM measurements WHERE measure = 'centralThickness'");
    StoredVisit older = open();
    older.save(older.analysis(), models());
    EXPECT_EQ(older.record().approvals, visit.record().approvals);
    EXPECT_THAT(archive.versions(VisitKey{1}), SizeIs(1));
}

TEST_F(StoredVisits, AVisitInMemoryNeedsNoIdentifierAndIsImportedWithItsWork) {
    const Archive memory = Archive::inMemory();
    Scan scan = madeScan(seen({}), 1);
    const VisitKey key = memory.add(scan).visit;
    Fundus faf = wideFaf();
    faf.acquisition = seen({}, scan.acquisition.eye == Eye::Left ? Eye::Right : Eye::Left);
    EXPECT_THROW(memory.add(faf), InputError);
    faf.acquisition = {};
    EXPECT_EQ(memory.add(faf).visit, key);
    StoredVisit visit(memory, key, models(), reading);
    EXPECT_EQ(visit.analysis().acquisition().patient, Patient());
    visit.save(graded(visit.analysis()), models());

    std::array requests{requestToImport(memory, visit.record())};
    int asked = 0;
    const ImportListener listener{[](const auto&...) {}, [&](const auto&...) { ++asked; },
                                  [](const InputError& error) { FAIL() << error.what(); }};
    importAll(archive, requests, listener);
    EXPECT_EQ(asked, 1);
    requests[0].destination.patient = ada;
    importAll(archive, requests, listener);
    expectGraded(open().analysis());
    EXPECT_EQ(open().record().patient, ada);
}

} // namespace
} // namespace retinacast::test
