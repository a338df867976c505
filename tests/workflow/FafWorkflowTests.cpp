#include "simulation/SimulatedFundus.h"
#include "support/Folders.h"
#include "workflow/FafResults.h"
#include "workflow/Models.h"

#include <gmock/gmock.h>

namespace retinacast {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Property;

constexpr RasterProtocol protocol{.bscans = 25, .ascans = 128};

class FafWorkflow : public testing::Test {
protected:
    static SimulatedEye eye() {
        SimulatedEye drawn = drawStargardtEye(4, Eye::Left);
        drawn.atrophy.foci = {{{0.2, 0.1}, 1.1}};
        drawn.atrophy.islands.clear();
        return drawn;
    }

    static const SimulatedFaf& simulated() {
        static const SimulatedFaf kept = photographFaf(eye(), 0, {512});
        return kept;
    }

    static const Analysis& scanned() {
        static const Analysis kept = [] {
            SimulatedVisit visit = scanEye(eye(), 0, protocol);
            addLocalizer(visit.scan, eye(), 0, protocol);
            return Analysis(visit.scan).withSegmentation(visit.truth, Author::File);
        }();
        return kept;
    }

    static const Analysis& analysis() {
        static const Analysis kept = scanned().withFaf(simulated().fundus).completed(models());
        return kept;
    }

    static const Models& models() {
        static const Models kept(Device::Cpu, {RETINACAST_FIXTURES "/pytorch-ensemble.safetensors"});
        return kept;
    }

    static const FafAnalysis& faf() { return *analysis().fafAnalysis(); }
    static auto mentions(const char* words) { return Contains(Property(&Message::text, HasSubstr(words))); }
};

TEST_F(FafWorkflow, CarriesTheLesionToTheScanAndTheFoveaToTheFaf) {
    EXPECT_LT(length(simulated().pixelsToMm(faf().fovea().value())), 0.03);
    const Mask truth = trueAtrophy(eye(), 0, protocol, 256, 256);
    const Map lesion = faf().baselineLesion().value();
    double shared = 0;
    double total = 0;
    for (std::size_t index = 0; index < truth.values().size(); ++index) {
        const float share = std::fmax(lesion.values()[index], 0.0F); // missing where the FAF ends
        shared += share * static_cast<float>(truth.values()[index]);
        total += share + static_cast<float>(truth.values()[index]);
    }
    EXPECT_GT(2 * shared / total, 0.9);
}

TEST_F(FafWorkflow, SaysWhatIsNotApprovedUntilItIs) {
    EXPECT_THAT(fafCaveatsOf(analysis()), mentions("registration has not been approved"));
    EXPECT_THAT(fafCaveatsOf(analysis()), mentions("lesion has not been approved"));
    const FafAnalysis approved = faf().withRegistrationApproved(true).withGradesApproved(true);
    EXPECT_THAT(fafCaveatsOf(analysis().withFafAnalysis(approved)), IsEmpty());
    EXPECT_TRUE(analysis().withFafAnalysis(approved).forecasts());
    EXPECT_FALSE(approved.withLandmarks(faf().registration()->landmarks).isRegistrationApproved());
    EXPECT_FALSE(approved.withGrades(*faf().grades(), Author::Person).areGradesApproved());
}

TEST_F(FafWorkflow, AFailedRegistrationSuppliesNothing) {
    const Analysis broken = analysis().withFafAnalysis(faf().withLandmarks({}).withRegistrationApproved(true));
    const FafAnalysis& failed = *broken.fafAnalysis();
    EXPECT_FALSE(failed.isRegistrationApproved());
    EXPECT_FALSE(failed.baselineLesion());
    EXPECT_EQ(failed.fovea(), faf().reading()->fovea);
    EXPECT_THAT(fafCaveatsOf(broken), mentions("fovea is estimated from the FAF alone"));
    EXPECT_EQ(failed.measurements()->ddaf.areaMm2, faf().measurements()->ddaf.areaMm2);
    EXPECT_TRUE(broken.forecasts().isStale());
    EXPECT_THAT(fafCaveatsOf(broken), mentions("not registered"));
}

TEST_F(FafWorkflow, CorrectedGradesOutliveAMovedFoveaWhichTheFiguresFollow) {
    Grades grades(512, 512);
    paintStroke(grades, *faf().fovea(), *faf().fovea(), 300, faf().picture().pixelSize, Grade::Ddaf);
    const Analysis corrected = analysis().withFafAnalysis(faf().withGrades(grades, Author::Person));
    EXPECT_TRUE(corrected.forecasts().isStale());
    EXPECT_EQ(corrected.fafAnalysis()->measurements()->fovea, FovealState::Involved);

    Segmentation lines = *analysis().segmentation();
    lines.fovea->x += 1000 / analysis().scan().spacing->lateralUm;
    const Analysis moved = corrected.withSegmentation(lines).completed(models());
    EXPECT_EQ(*moved.fafAnalysis()->grades(), grades);
    EXPECT_NEAR(moved.fafAnalysis()->measurements()->ddaf.foveaDistanceMm.value(), 0.7, 0.03);
}

TEST_F(FafWorkflow, AFafOfAnotherVisitRegistersButFeedsNoForecast) {
    const Analysis later = scanned().withFaf(photographFaf(eye(), 12, {512}).fundus).withFafCompleted(models());
    EXPECT_TRUE(later.fafAnalysis()->toEnFace());
    EXPECT_FALSE(later.fafAnalysis()->baselineLesion());
    EXPECT_THAT(fafCaveatsOf(later), mentions("365 days"));
}

TEST_F(FafWorkflow, AFafWithoutAScaleIsKeptButNotMeasured) {
    Fundus bare = simulated().fundus;
    bare.pixelSize.reset();
    const Analysis unscaled = analysis().withFaf(bare);
    EXPECT_FALSE(unscaled.fafAnalysis());
    EXPECT_TRUE(unscaled.forecasts().isStale());
    EXPECT_THAT(fafCaveatsOf(unscaled), mentions("no scale"));
}

TEST_F(FafWorkflow, AResidualInNominalMicrometresIsAnEstimate) {
    EXPECT_THAT(fafJson(analysis()), testing::Not(HasSubstr(R"("estimated":true)")));
    ScanSpacing spacing = *analysis().scan().spacing;
    spacing.lateralUm *= 1.01;
    EXPECT_THAT(fafJson(analysis().withSpacing(spacing, ScaleSource::Nominal).withFafCompleted(models())),
                HasSubstr(R"("estimated":true)"));
}

TEST_F(FafWorkflow, SavedWorkLoadsAsItWas) {
    const test::ScratchFolder folder;
    saveLandmarks(faf(), folder / "pairs.csv");
    saveGrades(faf(), folder / "grades.png");
    const FafAnalysis loaded = withGradesFrom(withLandmarksFrom(faf(), folder / "pairs.csv"), folder / "grades.png");
    EXPECT_EQ(*loaded.grades(), *faf().grades());
    ASSERT_EQ(loaded.registration()->landmarks.size(), faf().registration()->landmarks.size());
    EXPECT_LT(length(loaded.registration()->landmarks[0].fixed - faf().registration()->landmarks[0].fixed), 0.01);
    EXPECT_LT(length(*loaded.fovea() - *faf().fovea()), 1);
}

} // namespace
} // namespace retinacast
