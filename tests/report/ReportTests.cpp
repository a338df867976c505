#include "forecast/MadeEye.h"
#include "forecast/Training.h"
#include "report/Drawing.h"
#include "report/MadeHistory.h"
#include "report/ScanReport.h"
#include "support/Folders.h"
#include "support/Program.h"
#include "wording/FafWording.h"
#include "wording/PrognosisWording.h"
#include "workflow/Headline.h"
#include "workflow/History.h"
#include "workflow/Models.h"

#include <gmock/gmock.h>

#include <format>

namespace retinacast {
namespace {

using test::MadeEye;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::filesystem::path ensembleFile = RETINACAST_FIXTURES "/pytorch-ensemble.safetensors";

Analysis analysisOf(const MadeEye& eye, const std::filesystem::path& model = ensembleFile) {
    return Analysis(eye.scan).withSegmentation(eye.segmentation).completed(Models(Device::Cpu, {model}));
}

std::string textOf(const Analysis& analysis, Paper paper = Paper::A4) {
    const test::ScratchFolder folder;
    writeReport(analysis, lonePrognosisOf(analysis), folder / "report.pdf", paper);
    return test::textOfPdf(folder / "report.pdf");
}

/// Of an eye with these views, whose scan of the same day has this analysis.
std::string conclusionBeside(const Analysis& analysis, const VisitViews& views) {
    EyeHistory eye = test::madeHistory({views})->eyes.front();
    Scan scan = analysis.scan();
    scan.acquisition.acquired = (views.faf ? views.faf : views.oct)->acquisition.acquired;
    eye.latestScan = Analysis(scan).withSegmentation(*analysis.segmentation()).withForecasts(*analysis.forecasts());
    return conclusionOf(eye, Calendar()).join(u' ').toStdString();
}

TEST(Report, LeadsWithTheMeasurementAndNamesTheSimulation) {
    const Analysis analysis = analysisOf(MadeEye());
    const double area = analysis.measurements()->rpeLoss.areaMm2.value();
    const std::string text = textOf(analysis);
    EXPECT_EQ(std::ranges::count(text, '\f'), 1);
    EXPECT_THAT(text, HasSubstr(std::format("Atrophy (RPE loss) {:.2f} mm²", area)));
    EXPECT_THAT(
        text, HasSubstr(std::format("RPE loss expected in 12 months {:.2f} mm²", std::pow(std::sqrt(area) + 0.2, 2))));
    EXPECT_THAT(text, AllOf(HasSubstr("Left eye (OS)"), HasSubstr("Ensemble, trained on simulated eyes"),
                            HasSubstr("no prognosis"), HasSubstr("Not validated."), HasSubstr("Thickness"),
                            HasSubstr("not a cleared medical device"), Not(HasSubstr("Simulated eye, not a patient"))));
}

TEST(Report, AModelLeadsOnlyAfterBeatingThePrognosisOnThirtyRealPatients) {
    const test::ScratchFolder folder;
    const Forecaster model(ensembleFile);
    Example example = test::madeExamples(1).front();
    example.prognosis = example.baseline;
    const Evaluation one = evaluate(model, {&example});
    const auto scored = [&](DataOrigin testedOn, int patients, auto leadMm2) {
        Evaluation evaluation = one;
        evaluation.testedOn = testedOn;
        evaluation.size = {patients, patients};
        for (MethodScores& method : evaluation.methods) {
            method.byPatient.clear();
            for (int patient = 0; patient < patients; ++patient) {
                method.byPatient[std::to_string(patient)].emplace_back()[Score::AbsoluteAreaErrorMm2] =
                    1 + (method.name == prognosisMethod ? leadMm2(patient) : 0);
            }
        }
        writeScoredCopy(ensembleFile, evaluation, folder / "scored");
        return analysisOf(MadeEye(), folder / "scored");
    };
    const auto better = [](int patient) { return 0.1 + 0.01 * patient; };
    const Analysis leading = scored(DataOrigin::Patients, 30, better);
    EXPECT_TRUE(ensembleLeads(leading));
    EXPECT_THAT(conclusionBeside(leading, test::MadeView().oct()), HasSubstr("the ensemble expects"));
    EXPECT_THAT(conclusionBeside(leading, test::MadeView().faf()), HasSubstr("later, expect")); // it never saw DDAF
    EXPECT_FALSE(ensembleLeads(scored(DataOrigin::Patients, 90, [&](int patient) { return -better(patient) / 2; })));
    EXPECT_FALSE(ensembleLeads(
        scored(DataOrigin::Patients, 41, [&](int patient) { return better(patient) * (patient % 2 == 0 ? 1 : -1); })));
    const Analysis few = scored(DataOrigin::Patients, 29, better);
    const Analysis simulated = scored(DataOrigin::Simulation, 90, better);
    EXPECT_FALSE(ensembleLeads(few) || ensembleLeads(simulated));
    EXPECT_THAT(textOf(few), HasSubstr("has not beaten the prognosis"));
    EXPECT_THAT(textOf(simulated), HasSubstr("says nothing about patients"));
}

TEST(Report, MarksBoundsEstimatesAndSimulatedEyes) {
    MadeEye eye({{0.5, 3}, 1});
    eye.scan.scaleSource = ScaleSource::Nominal;
    eye.scan.acquisition.simulated = true;
    EXPECT_THAT(textOf(analysisOf(eye), Paper::Letter),
                AllOf(HasSubstr("(RPE loss) ≥ ≈ 2."), HasSubstr("lower bound"), HasSubstr("the scale is nominal"),
                      HasSubstr("Simulated eye, not a patient")));
}

TEST(Report, TheRootOfAnAreaHasItsMarks) {
    const Analysis alone =
        Analysis::ofFafAlone({{}, Modality::Faf, GreyImage(48, 64, 90), PixelSize{100, 100}, ScaleSource::Nominal});
    const FafAnalysis faf = alone.fafAnalysis()->withGrades(Grades(48, 64, Grade::Ddaf), Author::File);
    EXPECT_EQ(figuresOf(faf).at(2).value.toStdString(), "≥ ≈ 5.54 mm");
}

TEST(Report, NeverPrintsAStaleForecastAndExplainsAWithheldOne) {
    MadeEye eye;
    eye.scan.acquisition.eye = Eye::Unknown;
    const Analysis stale = analysisOf(eye).withStaleForecasts();
    EXPECT_THAT(textOf(stale), AllOf(HasSubstr("No forecast has been made"), Not(HasSubstr("In 12 months"))));
    EXPECT_THAT(textOf(stale.completed(Models(Device::Cpu, {ensembleFile}))),
                AllOf(HasSubstr("In 12 months withheld"), HasSubstr("right or a left eye")));
    EXPECT_THROW(textOf(Analysis(MadeEye().scan)), InputError);
}

TEST(Report, SaysWhenTheEnsembleContradictsTheMeasurement) {
    EXPECT_THAT(textOf(analysisOf(MadeEye()).withOutlineSettings({.threshold = 1})), HasSubstr("misses some"));
    const Analysis healthy = analysisOf(MadeEye({{}, 0}));
    EXPECT_THAT(textOf(healthy.withOutlineSettings({.threshold = 0})), HasSubstr("an eye without RPE loss"));
}

TEST(Report, ANameStaysTextHoweverLong) {
    MadeEye eye;
    eye.scan.acquisition.patient = {"%1 =1+1", "O'Brien <b> Müller " + std::string(150, 'x'), {}};
    EXPECT_THAT(textOf(analysisOf(eye)), AllOf(HasSubstr("O'Brien <b> Müller"), HasSubstr("ID %1 =1+1")));
}

TEST(Drawing, OutlinesSeparateExactlyTheSetPixels) {
    std::mt19937 random(1);
    for (int round = 0; round < 50; ++round) {
        Mask mask(7, 11);
        std::ranges::generate(mask.values(), [&] { return random() % 2; });
        const std::vector<QPolygonF> outlines = outlinesOf(mask);
        for (int pixel = 0; pixel < 77; ++pixel) {
            const QPoint at(pixel % 11, pixel / 11);
            const auto around = std::ranges::count_if(
                outlines, [&](const QPolygonF& line) { return line.containsPoint(at, Qt::OddEvenFill); });
            ASSERT_EQ(around % 2, mask.values()[pixel]);
        }
    }
}

} // namespace
} // namespace retinacast
