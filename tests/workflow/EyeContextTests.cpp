#include "archive/Packing.h"
#include "cohort/GradedPictures.h"
#include "image/MaskEdges.h"
#include "simulation/SimulatedFundus.h"
#include "support/Folders.h"
#include "tasks/Analyse.h"
#include "workflow/Derived.h"
#include "workflow/EyeContext.h"
#include "workflow/History.h"
#include "workflow/Models.h"
#include "workflow/Stages.h"

#include <gmock/gmock.h>

#include <fstream>

namespace retinacast::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::SizeIs;

class FafsOfOneEye : public testing::Test {
protected:
    FafsOfOneEye() {
        eye.atrophy.foci = {{{0.7, 0.3}, 0.9}};
        eye.atrophy.islands.clear();
        eye.atrophy.radialMmPerYear = 0.12;
        look.atrophy.glow = 0.45;
        look.atrophy.edgeMm = 0.02;
        look.dimming.depth = 0;
    }

    SimulatedFaf picture(int months) const { return photographFaf(eye, look, months, {384}); }
    VisitKey add(int months) const { return archive.add(picture(months).fundus).visit; }
    StoredVisit open(VisitKey key) const { return {archive, key, models, StoredVisit::Purpose::Measuring}; }
    FafAnalysis fafOf(VisitKey key) const { return *open(key).analysis().fafAnalysis(); }

    void edit(VisitKey key, const std::function<FafAnalysis(const FafAnalysis&)>& change) const {
        StoredVisit visit = open(key);
        visit.save(visit.analysis().withFafAnalysis(change(*visit.analysis().fafAnalysis())), models);
    }

    Trend trend() const {
        return historyOf(archive, archive.patients().at(0).key, models).eyes.back().progression.trend(Measure::Ddaf);
    }

    /// Stores a square of 40 pixels as archive format 1 held a proposal of the thresholds.
    VisitKey addAsVersion1(int months, Author author, bool approved) const {
        const VisitRecord visit = archive.visit(add(months));
        Grades grades(384, 384);
        paintPolygon(grades, {{{99.5, 99.5}, {139.5, 99.5}, {139.5, 139.5}, {99.5, 139.5}}}, Grade::Ddaf);
        Work work;
        work.author = author;
        work.approval = approved ? std::optional(Signature()) : std::nullopt;
        work.values = {{Measure::Ddaf, {squareMm2}}, {Measure::Qdaf, {0}}};
        work.content = std::make_shared<const std::string>(
            deflated(packed(grades, Author::Program, author == Author::Person ? 0.6 : 0.9, 0.5)));
        archive.save({visit.key, visit.revision, {{Part::Lesion, work}}, {}, {}, "0.3.0"});
        return visit.key;
    }

    static constexpr double squareMm2 = 1600 * (8.85 / 384) * (8.85 / 384);
    SimulatedEye eye = drawStargardtEye(4, Eye::Left);
    FafLook look = fafLookOf(eye);
    Models models{Device::Cpu, {RETINACAST_FIXTURES "/pytorch-ensemble.safetensors"}};
    ScratchFolder scratch;
    Archive archive = Archive::openOrCreate(scratch / "archive", "grader");
};

TEST_F(FafsOfOneEye, AProtocolHoldsForAllItsVisitsAndSparesWhatIsApproved) {
    const std::array visits{add(0), add(12), add(24)};
    const VisitKey fellow = archive.add(photographFaf(drawStargardtEye(4, Eye::Right), 0, {384}).fundus).visit;
    analyseNewVisits(archive, models);
    edit(visits[0], [](const FafAnalysis& faf) { return faf.withGradesApproved(true); });
    const double approvedMm2 = archive.visit(visits[0]).values.at(Measure::Ddaf).number;
    edit(visits[1], [](const FafAnalysis& faf) { return faf.withProtocol({0.99, 0.2}); });
    const VisitKey later = add(36);
    analyseNewVisits(archive, models);
    for (const VisitKey key : {visits[1], visits[2], later}) {
        EXPECT_EQ(archive.visit(key).values.at(Measure::Ddaf).number, 0);
        EXPECT_GT(archive.visit(key).values.at(Measure::Qdaf).number, approvedMm2);
    }
    EXPECT_EQ(archive.visit(visits[0]).values.at(Measure::Ddaf).number, approvedMm2);
    EXPECT_EQ(archive.visit(visits[0]).review, Review::Approved);
    EXPECT_TRUE(archive.visit(fellow).protocol.areOff());
    archive.setProtocol(later, {});
    EXPECT_GT(trend().points.back().own.number, approvedMm2);
}

TEST_F(FafsOfOneEye, TheProvenanceFollowsTheGradesWhateverMarksTheyHave) {
    const VisitKey key = addAsVersion1(0, Author::Program, true);
    const auto modelAfter = [&](const auto& change) {
        edit(key, change);
        return open(key).work(Part::Lesion)->provenance.model;
    };
    const auto gradedBy = [](Author author) {
        return [=](const FafAnalysis& faf) { return faf.withGrades(Grades(384, 384), author); };
    };
    EXPECT_EQ(modelAfter([](const FafAnalysis& faf) {
                  return faf.withMarks({.fovea = Point{190, 180}, .disc = {}, .blockingLines = {}});
              }),
              "");
    EXPECT_THAT(modelAfter([&](const FafAnalysis& faf) { return faf.read(models).proposedAgain(); }),
                HasSubstr(models.fafHash()));
    EXPECT_THAT(modelAfter(gradedBy(Author::Person)), HasSubstr(models.fafHash()));
    EXPECT_EQ(modelAfter(gradedBy(Author::File)), "");
    EXPECT_EQ(modelAfter(gradedBy(Author::Person)), "");
}

TEST_F(FafsOfOneEye, OldProposalsAreMadeAgainAndWhatPeopleTouchedStaysOutOfTheirRate) {
    const VisitKey approved = addAsVersion1(0, Author::Program, true);
    const VisitKey untouched = addAsVersion1(12, Author::Program, false);
    analyseNewVisits(archive, models);
    EXPECT_NEAR(archive.visit(approved).values.at(Measure::Ddaf).number, squareMm2, 1e-9);
    EXPECT_EQ(archive.visit(approved).review, Review::Approved);
    const auto trueMm2 = [&](int months) { return countSet(picture(months).atrophy) * squareMm2 / 1600; };
    EXPECT_NEAR(archive.visit(untouched).values.at(Measure::Ddaf).number / trueMm2(12), 1, 0.07);
    EXPECT_THAT(open(untouched).work(Part::Lesion)->provenance.model, HasSubstr(models.fafHash()));
    EXPECT_THAT(trend().growth.error().text(), HasSubstr("different models"));

    const VisitKey chosen = addAsVersion1(24, Author::Person, false);
    add(48);
    const Growth growth = trend().growth.value();
    EXPECT_NEAR(archive.visit(chosen).values.at(Measure::Ddaf).number, squareMm2, 1e-9);
    EXPECT_TRUE(growth.hasSteps);
    EXPECT_NEAR(growth.areaMm2.perYear, (trueMm2(48) - trueMm2(12)) / 3, 0.1);
}

TEST_F(FafsOfOneEye, AVisitWithOnlyAFafTakesItsFoveaFromAScanOnceTheEyeHasOne) {
    const VisitKey alone = add(0);
    analyseNewVisits(archive, models);
    const auto missMm = [&] { return length(picture(0).pixelsToMm(fafOf(alone).fovea().value())); };
    EXPECT_EQ(fafOf(alone).foveaSource(), FoveaSource::Picture);
    EXPECT_LT(missMm(), 0.3);
    EXPECT_TRUE(fafOf(alone).measurements()->ddaf.fieldsMm2);

    constexpr RasterProtocol raster{.bscans = 25, .ascans = 128};
    SimulatedVisit scanned = scanEye(eye, 12, raster);
    addLocalizer(scanned.scan, eye, 12, raster);
    StoredVisit visit = open(archive.add(scanned.scan).visit);
    visit.save(visit.analysis().withSegmentation(scanned.truth, Author::File), models);
    analyseNewVisits(archive, models);
    EXPECT_EQ(fafOf(alone).foveaSource(), FoveaSource::ScanOfOtherVisit);
    EXPECT_LT(missMm(), 0.04);

    const Models withOtherLayers(Device::Cpu, models.ensembleFiles(),
                                 RETINACAST_FIXTURES "/pytorch-ensemble.safetensors");
    EXPECT_TRUE(EyeContext(archive, archive.visit(alone), models).isKept());
    EXPECT_FALSE(EyeContext(archive, archive.visit(alone), withOtherLayers).isKept()) << "it may find another fovea";
}

TEST_F(FafsOfOneEye, AFaintFocusIsSettledByTheVisitsAroundItOnceBothAreThere) {
    const VisitKey first = add(0);
    const VisitKey middle = add(6);
    analyseNewVisits(archive, models);
    // As if the network had hardly seen the lesion at the middle visit.
    FafReading reading = *fafOf(middle).reading();
    std::ranges::for_each(reading.regions, [](FafRegion& region) { region.doubtful = region.faint = true; });
    const std::filesystem::path kept =
        archive.folder() / "derived" / std::to_string(std::to_underlying(middle)) / "faf-reading";
    std::string inputsHash(64, ' ');
    ASSERT_TRUE(std::ifstream(kept).read(inputsHash.data(), 64));
    std::ofstream(kept, std::ios::binary) << inputsHash << sha256Of(packedReading(reading)) << packedReading(reading);
    edit(middle, [](const FafAnalysis& faf) { return faf.proposedAgain(); });
    EXPECT_EQ(archive.visit(middle).values.at(Measure::Ddaf).number, 0);
    EXPECT_THAT(archive.visit(middle).concerns, Contains(Concern::DoubtfulLesion));

    const VisitKey last = add(12);
    analyseNewVisits(archive, models);
    EXPECT_GT(archive.visit(middle).values.at(Measure::Ddaf).number,
              0.9 * archive.visit(first).values.at(Measure::Ddaf).number);
    archive.setUngradable(archive.visit(last), true);
    EXPECT_EQ(trend().points.back().own.number, 0);
}

TEST_F(FafsOfOneEye, APictureThatCannotBeGradedHasItsReasonAndNoArea) {
    add(0);
    Fundus dark = picture(12).fundus;
    dark.grey = transformed(dark.grey, [](int grey) { return static_cast<std::uint8_t>(10 + grey / 64); });
    const VisitKey key = archive.add(dark).visit;
    analyseNewVisits(archive, models);
    const VisitRecord visit = archive.visit(key);
    EXPECT_FALSE(visit.values.contains(Measure::Ddaf));
    EXPECT_EQ(visit.review, Review::NeedsReview);
    EXPECT_EQ(visit.concerns, std::set{Concern::FafNotGraded});
    const std::int64_t changes = archive.changeCount();
    const PatientHistory history = historyOf(archive, visit.patientKey, models);
    EXPECT_THAT(history.leftOut.at(0).reason.text(), HasSubstr("too dark"));
    EXPECT_EQ(archive.changeCount(), changes);
}

TEST_F(FafsOfOneEye, OnlyApprovedLesionsAreLearntFrom) {
    const VisitKey approved = add(0);
    add(12);
    analyseNewVisits(archive, models);
    edit(approved, [](const FafAnalysis& faf) { return faf.withGradesApproved(true); });
    EXPECT_THAT(approvedPicturesIn(archive), SizeIs(1));
    archive.setUngradable(archive.visit(approved), true);
    EXPECT_THROW(approvedPicturesIn(archive), InputError);
}

} // namespace
} // namespace retinacast::test
