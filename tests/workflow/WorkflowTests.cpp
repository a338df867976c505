#include "cohort/Cohort.h"
#include "export/ResultFiles.h"
#include "forecast/MadeEye.h"
#include "formats/Nrrd.h"
#include "formats/Pictures.h"
#include "formats/VolWriter.h"
#include "support/Folders.h"
#include "workflow/Headline.h"
#include "workflow/History.h"
#include "workflow/LayerFile.h"
#include "workflow/Models.h"

#include <gmock/gmock.h>

#include <fstream>
#include <numbers>

namespace retinacast {
namespace {

using test::MadeEye;
using testing::ElementsAre;
using testing::HasSubstr;

const std::filesystem::path ensembleFile = RETINACAST_FIXTURES "/pytorch-ensemble.safetensors";

/// With a layer model that does not exist, so that any segmenting throws.
const Models& models() {
    static const Models kept(Device::Cpu, {ensembleFile}, "no-layer-model");
    return kept;
}

Analysis analysisOf(const MadeEye& eye, Author source = Author::File) {
    return Analysis(eye.scan).withSegmentation(eye.segmentation, source).completed(models());
}

TEST(Measurements, AreThoseOfTheDisc) {
    const MadeEye eye({}, 1, 97, 256);
    const OctLesions lesions = measureOctLesions(eye.scan, eye.segmentation);
    EXPECT_NEAR(lesions.rpeLoss.areaMm2.value(), std::numbers::pi, 0.03);
    EXPECT_NEAR(lesions.ezLoss.areaMm2.value(), std::numbers::pi * 1.3 * 1.3, 0.05);
    EXPECT_FALSE(lesions.ezLoss.lowerBound);
    EXPECT_FALSE(lesions.estimated);
}

TEST(Measurements, AtTheEdgeOrBesideMissingDataAreLowerBounds) {
    MadeEye eye({{1.2, 3}, 1});
    eye.scan.scaleSource = ScaleSource::Nominal;
    const OctLesions whole = measureOctLesions(eye.scan, eye.segmentation);
    EXPECT_TRUE(whole.ezLoss.lowerBound);
    EXPECT_FALSE(whole.rpeLoss.lowerBound);
    EXPECT_TRUE(whole.estimated);

    eye.segmentation.ungradable[15] = true;
    eye.scan.bscans[30].valid = Mask(48, 64);
    const BandLoss gapped = measureOctLesions(eye.scan, eye.segmentation).rpeLoss;
    EXPECT_TRUE(gapped.lowerBound);
    EXPECT_DOUBLE_EQ(gapped.coverage, 30.0 / 32);
    EXPECT_NEAR(*whole.rpeLoss.areaMm2 - *gapped.areaMm2, 2 * 6.0 / 32, 0.02);
}

TEST(Measurements, NeedARasterWithSomethingToJudge) {
    MadeEye eye;
    eye.segmentation.rpePresence = Map(32, 64, missing);
    EXPECT_FALSE(measureOctLesions(eye.scan, eye.segmentation).rpeLoss.areaMm2);
    eye.scan.pattern = ScanPattern::Radial;
    EXPECT_FALSE(measureOctLesions(eye.scan, eye.segmentation).ezLoss.areaMm2);
}

TEST(Analysis, ACorrectionUpdatesMapsAndAreasAndMakesTheForecastStale) {
    const MadeEye eye;
    const Analysis before = analysisOf(eye);
    Segmentation corrected = eye.segmentation;
    corrected.layers[Boundary::Elm](30, 60) = 24;
    corrected.rpePresence(30, 60) = 0;
    const Analysis after = before.withSegmentation(corrected);

    EXPECT_EQ((*after.featureMaps())[Slab::ElmIrpe][Feature::Thickness](30, 60), 40);
    EXPECT_TRUE(*after.featureMaps() == featureMaps(eye.scan, corrected));
    EXPECT_NEAR(*after.measurements()->rpeLoss.areaMm2 - *before.measurements()->rpeLoss.areaMm2, 36.0 / 2048, 1e-9);
    EXPECT_TRUE(after.forecasts().isStale());
    EXPECT_TRUE(after.withOutlineSettings({.threshold = 0.7}).forecasts().isStale());
    EXPECT_THAT(resultJson(after, lonePrognosisOf(after)), HasSubstr(R"("forecasts": [])"));
    EXPECT_TRUE(before.forecasts());

    const Analysis again = after.completed(models());
    EXPECT_TRUE(again.forecasts());
    EXPECT_EQ(again.segmentation().get(), after.segmentation().get());
}

TEST(Analysis, WhatAnEditDoesNotTouchIsShared) {
    MadeEye eye;
    eye.segmentation.layers[Boundary::Cs](3, 3) = missing;
    const Analysis before = analysisOf(eye);
    eye.segmentation.fovea = Point{5, 6};
    const Analysis after = before.withSegmentation(eye.segmentation);
    EXPECT_EQ(after.featureMaps().get(), before.featureMaps().get());
    EXPECT_TRUE(after.forecasts());
}

TEST(Analysis, ANewScaleReplacesOnlyTheNetworksLines) {
    const ScanSpacing narrower{4, 6000.0 / 128, 6000.0 / 32};
    const Analysis corrected = analysisOf(MadeEye(), Author::Person);
    const Analysis rescaled = corrected.withSpacing(narrower).completed(models());
    EXPECT_EQ(rescaled.segmentation().get(), corrected.segmentation().get());
    EXPECT_DOUBLE_EQ(*rescaled.measurements()->rpeLoss.areaMm2, *corrected.measurements()->rpeLoss.areaMm2 / 2);

    const Analysis automatic = analysisOf(MadeEye(), Author::Program).withSpacing(narrower);
    EXPECT_TRUE(automatic.segmentation().isStale());
    EXPECT_THAT(resultJson(automatic, lonePrognosisOf(automatic)), HasSubstr(R"("measurements": null)"));
    EXPECT_THROW((void)automatic.segmented(models()), InputError) << "it asks for the layer model";
}

TEST(Analysis, RefusesAFafOfAnotherEyePatientOrKind) {
    MadeEye eye;
    eye.scan.acquisition.patient.id = "A";
    const Analysis analysis(eye.scan);
    EXPECT_TRUE(analysis.withFaf({}).faf());
    EXPECT_THROW((void)analysis.withFaf({.acquisition = {.eye = Eye::Right}}), InputError);
    EXPECT_THROW((void)analysis.withFaf({.acquisition = {.patient = {.id = "B"}}}), InputError);
    EXPECT_THROW((void)analysis.withFaf({.modality = Modality::Infrared}), InputError);
}

TEST(Headline, ALoneScanWithoutADateIsAHistoryOfOneVisit) {
    const Analysis analysis = analysisOf(MadeEye());
    EXPECT_FALSE(ensembleLeads(analysis));
    EXPECT_NEAR(std::sqrt(lonePrognosisOf(analysis).value().areaMm2After(12).expected),
                std::sqrt(*analysis.measurements()->rpeLoss.areaMm2) + 0.2, 1e-12);
}

TEST(Models, RefuseTwoForOneHorizon) {
    EXPECT_THROW(Models(Device::Cpu, {ensembleFile, ensembleFile}).forecasters(), InputError);
}

TEST(LayerFile, ABScanWithoutAnyLineIsUngradable) {
    const test::ScratchFolder folder;
    MadeEye eye;
    for (Map& line : eye.segmentation.layers) {
        std::ranges::fill(line.row(2), missing);
    }
    eye.scan.bscans[5].valid = Mask(48, 64);
    writeLayers(folder / "layers.nrrd", eye.segmentation.layers, eye.scan, Point{7, 9});
    const Segmentation read = readSegmentation(folder / "layers.nrrd", eye.scan);
    eye.segmentation.ungradable[2] = true;
    EXPECT_EQ(read.ungradable, eye.segmentation.ungradable);
    EXPECT_EQ(read.fovea, (Point{7, 9}));
}

class CohortFile : public testing::Test {
protected:
    Cohort read(const std::string& rows) {
        writeVol(m_folder / "left.vol", MadeEye().scan);
        Mask half(10, 30);
        std::ranges::fill(half.values().first(150), 1);
        writeMaskPng(m_folder / "half.png", half);
        writeMaskPng(m_folder / "none.png", Mask(4, 4));
        std::ofstream(m_folder / "cohort.csv") << "patient,eye,date,scan,atrophy\n" << rows;
        return readCohort(m_folder / "cohort.csv");
    }

private:
    test::ScratchFolder m_folder;
};

TEST_F(CohortFile, PairsEachScanWithTheNearestFollowUpOfItsEye) {
    const Cohort cohort = read("a,OS,2020-08-05,,half.png\n"
                               "A,OS,2020-01-01,left.vol,none.png\n"
                               "a,OS,2020-06-20,left.vol,half.png\n"
                               "a,OD,2020-07-01,,none.png\n"
                               "b,OS,2020-12-20,,none.png\n"
                               "a,OS,2021-03-01,,half.png\n");
    const auto lines = [&](int months, int windowDays) {
        std::vector<std::pair<int, int>> found;
        for (const VisitPair& pair : pairVisits(cohort, months, windowDays)) {
            found.emplace_back(pair.first->row.line(), pair.followUp->row.line());
        }
        return found;
    };
    EXPECT_THAT(lines(6, 45), ElementsAre(std::pair(3, 4)));
    EXPECT_THAT(lines(12, 45), ElementsAre());
    EXPECT_THAT(lines(12, 61), ElementsAre(std::pair(3, 7)));
    EXPECT_THAT(unpairedEyes(cohort, 6, 45), testing::SizeIs(2));
    const Map& half = pairVisits(cohort, 6, 45).at(0).followUp->atrophy;
    EXPECT_GT(half(63, 0), 0.5F);
    EXPECT_LT(half(64, 127), 0.5F);
}

TEST(CohortSpacing, ReplacesANominalScaleButNotADevices) {
    const test::ScratchFolder folder;
    writeMaskPng(folder / "none.png", Mask(4, 4));
    std::ofstream(folder / "cohort.csv") << "patient,eye,date,scan,atrophy\na,OS,2020-01-01,scan.nrrd,none.png\n";
    for (const auto& [source, lateralUm] : {std::pair(ScaleSource::Nominal, 100.0), {ScaleSource::Device, 93.75}}) {
        Scan scan = MadeEye().scan;
        scan.scaleSource = source;
        writeVolume(folder / "scan.nrrd", scan);
        const Cohort cohort = readCohort(folder / "cohort.csv", {.spacing = ScanSpacing{4, 100, 200}});
        EXPECT_EQ(loadVisitScan(cohort, cohort.visits.at(0)).spacing->lateralUm, lateralUm);
        const auto readAsAnotherRaster = [&] {
            readCohort(folder / "cohort.csv", {.spacing = ScanSpacing{4, 50, 200}});
        };
        if (source == ScaleSource::Nominal) {
            EXPECT_THAT(readAsAnotherRaster, testing::ThrowsMessage<InputError>(HasSubstr("far from the given one")));
        } else {
            EXPECT_NO_THROW(readAsAnotherRaster());
        }
    }
}

TEST_F(CohortFile, APatientIsOneHoweverTheyAreSpelled) {
    const Cohort cohort = read("MÜLLER 1,OD,2020-01-01,,none.png\n"
                               "mu\u0308ller  1,OS,2020-01-01,,none.png\n");
    EXPECT_EQ(cohort.visits.at(0).patient, cohort.visits.at(1).patient);
}

TEST_F(CohortFile, NamesEveryUnusableRow) {
    const Cohort cohort = read("a,OS,2020-01-01,left.vol,none.png\n"
                               "a,OS,2020-01-01,left.vol,none.png\n"
                               "a,OD,2020-01-01,left.vol,none.png\n"
                               "b,both,2020-01-01,,none.png\n"
                               "c,OS,2020-01-01,,lost.png\n"
                               "d,OS,2020-01-01,,none.png\n"
                               "d,OS,2020-01-01,,half.png\n");
    EXPECT_EQ(cohort.visits.size(), 1U);
    std::vector<std::string> errors;
    std::ranges::transform(cohort.unusableRows, std::back_inserter(errors), &InputError::what);
    EXPECT_THAT(errors, ElementsAre(HasSubstr("line 4"), HasSubstr("both"), HasSubstr("lost.png"),
                                    HasSubstr("Line 8 has other files"), HasSubstr("Line 7 has other files")));
    EXPECT_THROW(read(""), InputError);
}

} // namespace
} // namespace retinacast
