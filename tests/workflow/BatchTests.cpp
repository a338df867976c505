#include "archive/Packing.h"
#include "tasks/Analyse.h"
#include "workflow/History.h"
#include "workflow/StoredVisits.h"

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

using Batches = StoredVisits;

TEST_F(Batches, TheBatchGoesOnPastABadFileResumesAndKeepsCorrections) {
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

TEST_F(Batches, UntouchedLinesOfAnotherModelAreFoundAgainAndNoOthers) {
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

TEST_F(Batches, AnApprovalStandsWhenItsAreasAreWithheld) {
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

} // namespace
} // namespace retinacast::test
