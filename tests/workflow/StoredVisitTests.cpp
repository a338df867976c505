#include "archive/Database.h"
#include "archive/MadeSeries.h"
#include "archive/Packing.h"
#include "cohort/ArchiveCohort.h"
#include "corrections/Corrections.h"
#include "layers/GivenLayers.h"
#include "simulation/SimulatedFundus.h"
#include "support/Folders.h"
#include "tasks/Analyse.h"
#include "tasks/Import.h"
#include "workflow/History.h"
#include "workflow/Stages.h"
#include "workflow/StoredVisit.h"

#include <gmock/gmock.h>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;
using testing::SizeIs;

constexpr auto reading = StoredVisit::Purpose::Measuring;
constexpr RasterProtocol protocol{.bscans = 25, .ascans = 128};
const fs::path ensemble = RETINACAST_FIXTURES "/pytorch-ensemble.safetensors";

/// Finding any line with these would fail.
const Models& models() {
    static const Models kept(Device::Cpu, {ensemble}, ensemble);
    return kept;
}

/// Flat lines, with the EZ lost over 6 × 2 and the RPE over 4 × 1 A-scans of 12 × 120 µm.
Segmentation madeLines(const Scan& scan) {
    Layers layers;
    for (const Boundary boundary : allBoundaries) {
        layers[boundary] = Map(3, 24, 2.0F + 2.0F * static_cast<float>(boundary));
    }
    Segmentation lines = segmentationFrom(scan, layers);
    std::ranges::fill(lines.ezPresence.row(0).subspan(5, 6), 0.0F);
    std::ranges::fill(lines.ezPresence.row(1).subspan(5, 6), 0.0F);
    std::ranges::fill(lines.rpePresence.row(1).subspan(6, 4), 0.0F);
    lines.fovea = Point{7, 1};
    return lines;
}

Fundus wideFaf() {
    Fundus faf{seen(ada), Modality::Faf, noise(64, 80, 9), PixelSize{100, 100}, ScaleSource::User};
    faf.grey = transformed(faf.grey, [](std::uint8_t grey) { return static_cast<std::uint8_t>(60 + grey / 2); });
    return faf;
}

/// 7 pixels of DDAF and 3 of QDAF, each of 0.01 mm².
Grades madeGrades() {
    Grades grades(64, 80);
    std::ranges::fill(grades.row(30).subspan(41, 7), Grade::Ddaf);
    std::ranges::fill(grades.row(31).subspan(41, 3), Grade::Qdaf);
    return grades;
}

const Affine madeFit{8.25, 0.5, -330, -0.01, 0.8, -23};

Analysis graded(const Analysis& bare) {
    const Analysis lined = bare.withSegmentation(madeLines(bare.scan()));
    const Registration fit{Registration::Source::Landmarks, madeFit, {}, {{{1, 2}, {3, 4}}}, {25}};
    return lined.withFafAnalysis(lined.fafAnalysis()->withRegistration(fit).withGrades(madeGrades(), Author::Person));
}

void expectGraded(const Analysis& analysis) {
    EXPECT_EQ(analysis.linesAuthor(), Author::Person);
    EXPECT_EQ(analysis.segmentation()->layers[Boundary::Ez](2, 23), 6);
    EXPECT_EQ(analysis.segmentation()->fovea, (Point{7, 1}));
    EXPECT_NEAR(analysis.measurements()->ezLoss.areaMm2.value(), 12 * 0.00144, 1e-9);
    EXPECT_NEAR(analysis.measurements()->rpeLoss.areaMm2.value(), 4 * 0.00144, 1e-9);
    const FafAnalysis& faf = *analysis.fafAnalysis();
    EXPECT_EQ(faf.toEnFace(), madeFit);
    EXPECT_THAT(faf.registration()->landmarks, ElementsAre(Landmark{{1, 2}, {3, 4}}));
    EXPECT_EQ(*faf.grades(), madeGrades());
    EXPECT_NEAR(faf.measurements()->ddaf.areaMm2, 0.07, 1e-9);
}

class StoredVisits : public testing::Test {
protected:
    StoredVisit open(VisitKey key = VisitKey{1}) const { return {archive, key, models(), reading}; }

    StoredVisit approvedVisit() const {
        archive.add(madeScan(seen(ada), 1));
        StoredVisit visit = open(archive.add(wideFaf()).visit);
        visit.save(withAllApproved(graded(visit.analysis())), models());
        return visit;
    }

    std::vector<Part> approvedAfter(const std::function<Analysis(const Analysis&)>& edit) const {
        StoredVisit visit = open();
        visit.save(withAllApproved(visit.analysis()), models());
        visit.save(edit(visit.analysis()), models());
        std::vector<Part> parts;
        for (const auto& [part, signature] : open().record().approvals) {
            parts.push_back(part);
        }
        return parts;
    }

    static SimulatedEye eye() {
        SimulatedEye drawn = drawStargardtEye(4, Eye::Left);
        drawn.atrophy.foci = {{{0.7, 0.3}, 0.9}};
        drawn.atrophy.islands.clear();
        drawn.atrophy.radialMmPerYear = 0.15;
        return drawn;
    }

    /// With the true lines, the true lesion and the program's registration.
    StoredVisit simulatedVisit(int months, bool withScan) const {
        const SimulatedFaf faf = photographFaf(eye(), months, {512});
        const VisitKey key = archive.add(faf.fundus).visit;
        std::optional<SimulatedVisit> scanned;
        if (withScan) {
            scanned = scanEye(eye(), months, protocol);
            addLocalizer(scanned->scan, eye(), months, protocol);
            archive.add(scanned->scan);
        }
        StoredVisit visit = open(key);
        Analysis analysis =
            scanned ? visit.analysis().withSegmentation(scanned->truth, Author::File) : visit.analysis();
        const Grades truth =
            transformed(faf.atrophy, [](std::uint8_t lost) { return lost != 0 ? Grade::Ddaf : Grade::None; });
        analysis = analysis.withFafAnalysis(analysis.fafAnalysis()->withGrades(truth, Author::File));
        visit.save(withAllApproved(analysis.withFafCompleted(models())), models());
        return visit;
    }

    ScratchFolder scratch;
    Archive archive = Archive::openOrCreate(scratch / "archive", "grader");
};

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

// It holds what approvedVisit() stores, with the scan from a .vol file, and an ungradable visit. It is never made anew.
TEST_F(StoredVisits, TheArchiveOfVersion1StillOpens) {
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
TEST_F(StoredVisits, AGradedArchiveOfVersion1KeepsItsApprovedFigures) {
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

TEST_F(StoredVisits, EachEditWithdrawsTheApprovalsThatRestOnIt) {
    approvedVisit();
    using enum Part;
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

TEST_F(StoredVisits, TheBatchGoesOnPastABadFileResumesAndKeepsCorrections) {
    const Models real(Device::Cpu, {ensemble}, bundledModels() / "layers.safetensors");
    const VisitKey corrected = approvedVisit().record().key;
    const VisitKey bad = archive.add(madeScan(seen(bob), 2)).visit;
    const std::string hash = archive.work(bad).scanHash;
    fs::resize_file(archive.folder() / "files" / hash.substr(0, 2) / hash, 10);
    const VisitKey fresh = archive.add(scanEye(eye(), 0, {.bscans = 3, .ascans = 128}).scan).visit;
    const VisitKey alone = archive.add(photographFaf(eye(), 12, {384}).fundus).visit;

    std::vector<VisitKey> analysed, failed;
    std::stop_source stop;
    const BatchListener listener{[&](const VisitRecord& visit) {
                                     analysed.push_back(visit.key);
                                     stop.request_stop();
                                 },
                                 [&](const VisitRecord& visit, const InputError&) { failed.push_back(visit.key); }};
    EXPECT_THROW(analyseNewVisits(archive, real, listener, Progress({}, stop.get_token())), Cancelled);
    analyseNewVisits(archive, real, listener);
    analyseNewVisits(archive, real, listener);
    EXPECT_THAT(analysed, ElementsAre(corrected, fresh, alone));
    EXPECT_THAT(failed, ElementsAre(bad, bad));
    EXPECT_EQ(archive.worklist(Review::NeedsReview).front().key, bad);
    expectGraded(open(corrected).analysis());
    EXPECT_EQ(archive.visit(corrected).review, Review::Approved);
    EXPECT_THAT(open(fresh).work(Part::Lines)->provenance.model, HasSubstr("layers.safetensors"));
    EXPECT_TRUE(open(fresh).analysis().forecasts()->front().withheld);
    EXPECT_GT(archive.visit(alone).values.at(Measure::Ddaf).number, 1);
}

TEST_F(StoredVisits, UntouchedLinesOfAnotherModelAreFoundAgainAndNoOthers) {
    const Models real(Device::Cpu, {ensemble}, bundledModels() / "layers.safetensors");
    const std::string retired = "layers.safetensors 02d0b4e060d0a4309dcd886a0aa4587b3206ebe56b740851dbfab2f07273bb11";
    int months = 0;
    const auto storedBy = [&](const std::string& model, Author source, bool approved) {
        const SimulatedVisit simulated = scanEye(eye(), months += 6, {.bscans = 3, .ascans = 128});
        const Scan& scan = simulated.scan;
        const VisitRecord visit = archive.visit(archive.add(scan).visit);
        const Analysis lined = Analysis(scan).withSegmentation(simulated.truth, source).withLinesApproved(approved);
        Work lines = *stageOf(Part::Lines).summary(lined);
        lines.content = std::make_shared<const std::string>(stageOf(Part::Lines).content(lined));
        lines.provenance = {"", model, "0.2.0"};
        return archive.save({visit.key, visit.revision, {{Part::Lines, lines}}, scan.spacing, scan.scaleSource, ""});
    };
    const VisitWork untouched = storedBy(retired, Author::Program, false);
    const std::array kept{storedBy(retired, Author::Program, true), storedBy(retired, Author::Person, false),
                          storedBy("layers.safetensors " + sha256OfFile(real.layerFile()), Author::Program, false)};
    EXPECT_TRUE(open(untouched.record.key).hasOutdatedLines(real));

    const PatientHistory history = analysedHistoryOf(archive, untouched.record.patientKey, real);
    std::vector<std::string> methods;
    for (const VisitViews& visit : history.eyes.at(0).progression.visits) {
        methods.push_back(visit.oct->method.substr(0, 4));
    }
    const std::string present = real.layerHash().substr(0, 4);
    EXPECT_THAT(methods, testing::ElementsAre(present, "02d0", "02d0", present));
    const StoredVisit again = open(untouched.record.key);
    EXPECT_NE(again.work(Part::Lines)->hash, untouched.parts.at(Part::Lines).hash);
    EXPECT_THAT(again.work(Part::Lines)->provenance.model, HasSubstr(sha256OfFile(real.layerFile())));
    EXPECT_FALSE(again.hasOutdatedLines(real));

    analyseNewVisits(archive, real);
    for (const VisitWork& before : kept) {
        EXPECT_EQ(open(before.record.key).work(Part::Lines)->hash, before.parts.at(Part::Lines).hash);
    }
}

TEST_F(StoredVisits, AnApprovalStandsWhenItsAreasAreWithheld) {
    SimulatedVisit simulated = scanEye(eye(), 0, {.bscans = 3, .ascans = 128});
    const Scan& scan = simulated.scan;
    const VisitRecord visit = archive.visit(archive.add(scan).visit);
    Work lines =
        *stageOf(Part::Lines).summary(Analysis(scan).withSegmentation(simulated.truth).withLinesApproved(true));
    std::ranges::fill(simulated.truth.confidence[Boundary::Ez].values(), 0.3F);
    lines.content = std::make_shared<const std::string>(
        stageOf(Part::Lines).content(Analysis(scan).withSegmentation(simulated.truth)));
    archive.save({visit.key, visit.revision, {{Part::Lines, lines}}, scan.spacing, scan.scaleSource, ""});
    const std::size_t entries = archive.log().size();

    const Models real(Device::Cpu, {ensemble});
    analyseNewVisits(archive, real);
    const VisitRecord after = archive.visit(visit.key);
    EXPECT_TRUE(after.approvals.contains(Part::Lines));
    EXPECT_EQ(archive.log().size(), entries);
    EXPECT_TRUE(after.values.empty());
    EXPECT_TRUE(after.concerns.contains(Concern::ScanNotMeasured));
    EXPECT_THAT(historyOf(archive, visit.patientKey, real).leftOut.at(0).reason.text(), HasSubstr("doubtful"));
}

double shareOf(const auto& map) {
    return std::ranges::fold_left(map.values(), 0.0, std::plus()) / (framePixels * framePixels);
}

double diceOf(const Map& shares, const Mask& truth) {
    Map both = shares;
    std::ranges::transform(shares.values(), truth.values(), both.values().begin(), std::multiplies());
    return 2 * shareOf(both) / (shareOf(shares) + shareOf(truth));
}

TEST_F(StoredVisits, ApprovedVisitsMakeExamplesAndTheRestAreExplained) {
    const StoredVisit first = simulatedVisit(0, true);
    EXPECT_EQ(simulatedVisit(12, false).record().review, Review::Approved);
    archive.add(madeScan(seen(bob), 1));
    std::vector<std::string> causes;
    ArchiveCohort cohort(archive, models(), 45, [&](const InputError& error) { causes.emplace_back(error.what()); });
    EXPECT_EQ(cohort.pairCount(12).pairs, 1);
    EXPECT_EQ(cohort.pairCount(6).pairs, 0);
    for (const Slab slab : {allSlabs.front(), allSlabs.back()}) {
        const std::vector<Example> examples = cohort.examples(12, slab);
        ASSERT_THAT(examples, SizeIs(1));
        const Example& example = examples.front();
        EXPECT_TRUE(example.simulated);
        EXPECT_EQ(example.patient, archive.patient(first.record().patientKey).pseudonym);
        EXPECT_EQ(example.maps.eye, Eye::Left);
        const Mask before = trueAtrophy(eye(), 0, protocol, framePixels, framePixels);
        const Mask after = trueAtrophy(eye(), 12, protocol, framePixels, framePixels);
        EXPECT_GT(diceOf(example.baseline, before), 0.96);
        EXPECT_GT(diceOf(example.outcome, after), 0.96);
        EXPECT_NEAR(std::sqrt(shareOf(example.prognosis) / shareOf(example.baseline)),
                    1 + 0.2 / std::sqrt(first.record().values.at(Measure::Ddaf).number), 0.02);
        EXPECT_GT(diceOf(example.prognosis, after), 0.85);
        EXPECT_NEAR((shareOf(example.outcome) - shareOf(example.baseline)) / (shareOf(after) - shareOf(before)), 1,
                    0.1);
    }
    EXPECT_THAT(causes, ElementsAre("Patient B-2, eye OD, visit of 2024-05-06: It is not approved."));
    EXPECT_THROW(cohort.examples(6, allSlabs.front()), ExplainedError);
    EXPECT_THAT(causes, ElementsAre(testing::_, HasSubstr("no pair"), HasSubstr("no pair")));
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
