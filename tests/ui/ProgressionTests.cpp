// What rests on several visits: the progression, the report, and a forecast's follow-up.
#include "progression/BScanSeries.h"
#include "progression/MadeVisits.h"
#include "progression/Timeline.h"
#include "report/ArchivedPatient.h"
#include "report/ReportStep.h"
#include "state/Lanes.h"
#include "support/Program.h"
#include "ui/ArchiveTest.h"
#include "wording/Colours.h"
#include "wording/Wording.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QPrinter>
#include <QTreeWidget>

#include <fstream>

namespace retinacast::test {
namespace {

class PatientOverTime : public WindowTest {
protected:
    ~PatientOverTime() override { stopWork(); }

    void open(VisitKey visit, const QString& step) {
        session().setModels({Device::Cpu, {patient.ensemble}});
        session().setArchive(patient.archive);
        openNow(StoredVisit(patient.archive, visit, session().models()));
        QApplication::processEvents();
        choose(step + "Step");
        waitForHistory();
    }

    std::string savedReport() {
        choose("saveReport");
        answerFileDialog(folder / "report.pdf");
        settle();
        std::string saved = textOfPdf(folder / "report.pdf");
        std::filesystem::remove(folder / "report.pdf");
        return saved;
    }

    ArchivedPatient patient;
};

TEST_F(PatientOverTime, ShowsBothEyesComparesVisitsAndFollowsTheArchive) {
    const VisitKey first = patient.add({.months = 0, .approved = true});
    const VisitKey middle = patient.add({.months = 12, .scan = false});
    patient.add({.months = 0, .eye = Eye::Left, .faf = false});
    open(patient.add({.months = 24}), "progression");
    const auto areaAt = [&](VisitKey visit) {
        return areaText(patient.archive.visit(visit).values.at(Measure::Ddaf).number).toStdString();
    };
    EXPECT_THAT(figuresOf("OD"),
                testing::AllOf(HasSubstr(areaAt(session().visit()->key) + '*'), HasSubstr("12 months later")));
    EXPECT_THAT(figuresOf("OS"), HasSubstr("RPE loss")) << "it has no FAF";
    type(QKeySequence("1"));
    EXPECT_THAT(figuresOf("OS"), HasSubstr("not measured"));
    type(QKeySequence("4"));
    const Drawing both = the<ImageView>("ringsOfGrowth", &the("OD")).drawing("outlines");
    EXPECT_TRUE(std::ranges::contains(both.lines, colours::ezLoss, &Polyline::colour) &&
                std::ranges::contains(both.lines, colours::rpeLoss, &Polyline::colour));

    type(QKeySequence("1"));
    type(QKeySequence("S"));
    EXPECT_THAT(view("firstPicture").captions().title.toStdString(), testing::EndsWith(areaAt(first)));
    type(QKeySequence(","));
    EXPECT_THAT(view("secondPicture").captions().title.toStdString(), HasSubstr(areaAt(middle)));
    type(QKeySequence("F"));
    EXPECT_EQ(shown("secondPicture"), nullptr);
    waitUntil([&] { return view("firstPicture").captions().title.toStdString().contains(areaAt(middle)); },
              window().findChild<QObject*>("flickerTimer"), SIGNAL(timeout()));

    patient.archive.setUngradable(patient.archive.visit(middle), true);
    noticeChanges();
    EXPECT_EQ(shown("visitsTable"), nullptr);
    waitForHistory();
    EXPECT_EQ(the<QTreeWidget>("visitsTable").topLevelItemCount(), 2);
    EXPECT_THAT(text("leftOut"), HasSubstr("ungradable"));
}

TEST_F(PatientOverTime, ComparedPicturesNameTheirEyeAndTheNextPatientBeginsWithBothEyes) {
    patient.add({.eye = Eye::Left});
    const VisitKey right = patient.add({});
    patient.patient = {"0815", "Max Muster", {}};
    const VisitKey other = patient.add({.scan = false});
    open(right, "progression");
    type(QKeySequence("S"));
    EXPECT_THAT(view("firstPicture").captions().title.toStdString(), testing::StartsWith("Right eye"));
    type(QKeySequence("O"));
    EXPECT_THAT(view("firstPicture").captions().title.toStdString(), testing::StartsWith("Left eye"));
    type(QKeySequence("A"));
    settle();
    EXPECT_THAT(view("secondBScan").captions().title.toStdString(), testing::StartsWith("Left eye"));

    open(other, "progression");
    EXPECT_NE(shown("OD"), nullptr);
    EXPECT_EQ(shown("secondBScan"), nullptr);
}

TEST_F(PatientOverTime, TheTimelineIsWorkedByMouseAndKeys) {
    const VisitKey first = patient.add({.months = 0, .scan = false});
    patient.add({.months = 3, .scan = false});
    open(patient.add({.months = 60, .scan = false}), "progression");
    EXPECT_EQ(shown("OS"), nullptr);
    auto& timeline = the<Timeline>("timeline");
    const std::vector<QRectF> places = timeline.places();
    EXPECT_TRUE(places[0].left() >= 0 && places[0].right() < places[1].left());
    EXPECT_GT(places[2].left() - places[1].right(), places[1].width()) << "they stand near their dates";
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, places[1].center().toPoint());
    EXPECT_EQ(timeline.selected(), 1);
    type(Qt::Key_Left);
    EXPECT_TRUE(view("ringsOfGrowth").captions().title.startsWith(dateText(*patient.archive.visit(first).date)));
    type(Qt::Key_Return);
    settle();
    EXPECT_EQ(session().visit()->key, first);
}

TEST(SameBScan, IsTheNearestAfterRegistration) {
    // The second scan lies 3 A-scans to the left and 7 B-scans higher, and falls by one B-scan from edge to edge.
    const Progression eye = madeProgression(
        {MadeView().oct(), MadeView{.day = 300}.oct(), MadeView{.day = 600}.oct()},
        {Placement(), Placement{{1, 0, -3, 1 / 60.0, 1, -7 - 32.5 / 60}}, std::unexpected(Message("No."))});
    const auto rowOf = [&](int bscan) { return (bscan + 0.5) * eye.frame(ViewKind::Oct).rows / 80 - 0.5; };
    EXPECT_EQ(bscanAt(eye, 0, rowOf(30))->bscan, 30);
    const MatchedBScan second = *bscanAt(eye, 1, rowOf(30));
    EXPECT_EQ(second.bscan, 37);
    EXPECT_NEAR(second.ascans.low, 2.5, 1e-6);
    EXPECT_NEAR(second.apartUm, 25, 1e-6);
    EXPECT_TRUE(second.covers);
    EXPECT_FALSE(bscanAt(eye, 1, rowOf(75))->covers);
    EXPECT_FALSE(bscanAt(eye, 2, rowOf(30)));
}

TEST_F(PatientOverTime, SavesPrintsAndExportsWithoutMixingPatients) {
    const VisitKey first = patient.add({.faf = false});
    patient.patient = {"0815", "Max <b>Muster", {}};
    const VisitKey other = patient.add({.eye = Eye::Left, .scan = false});
    open(first, "report");
    waitForReportPreview();
    the<QPlainTextEdit>("comment").setPlainText("Review in a year.");
    EXPECT_THAT(savedReport(), testing::AllOf(HasSubstr("Erika Müller"), HasSubstr("Review in a year.")));

    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setOutputFileName(QString::fromStdString((folder / "printed.pdf").string()));
    printer->setFromTo(1, 1);
    clickOn("appendix");
    the<ReportStep>("report").printOn(printer);
    settle();
    EXPECT_THAT(textOfPdf(folder / "printed.pdf"), testing::AllOf(HasSubstr("Page 1 of"), Not(HasSubstr("Page 2 of"))));

    openNow(StoredVisit(patient.archive, other, session().models()));
    EXPECT_EQ(shown("reportPreview"), nullptr);
    waitForHistory();
    EXPECT_THAT(savedReport(), testing::AllOf(HasSubstr("Max <b>Muster"), Not(HasSubstr("Review in a year."))));

    choose("saveReport");
    patient.archive.rename(patient.key, patient.patient, {"0815", "Moritz Muster", {}});
    answerFileDialog(folder / "stale.pdf");
    settle();
    EXPECT_FALSE(std::filesystem::exists(folder / "stale.pdf"));

    waitForHistory();
    choose("exportPatient");
    clickOn("allPatients");
    clickOn("startExport");
    answerFileDialog(folder.path());
    waitUntil([&] { return std::filesystem::exists(folder / "retinacast-export/growth.csv"); }, &session(),
              SIGNAL(noted(QString)));
}

TEST_F(PatientOverTime, ADeidentifiedReportIsNotSavedBesideAFileThatNamesThePatient) {
    open(patient.add({.scan = false}), "report");
    clickOn("deidentified");
    EXPECT_THAT(savedReport(), testing::AllOf(HasSubstr("DDAF"), Not(HasSubstr("Müller"))));

    std::ofstream(folder / "P0123456789ab-4711.pdf") << "an identified report";
    choose("saveReport");
    answerFileDialog(folder / "coded.pdf");
    settle();
    EXPECT_THAT(text("bannerText"), HasSubstr("4711.pdf: identifies a patient"));
    EXPECT_FALSE(std::filesystem::exists(folder / "coded.pdf"));
}

constexpr RasterProtocol protocol{.bscans = 25, .ascans = 256};

class Hindsight : public ArchiveTest {
protected:
    static SimulatedEye eye() {
        SimulatedEye drawn = drawStargardtEye(4, Eye::Left);
        drawn.atrophy.foci = {{{0.3, -0.2}, 1.1}};
        drawn.atrophy.islands.clear();
        drawn.atrophy.radialMmPerYear = 0.25;
        return drawn;
    }

    VisitKey addVisit(int months) {
        SimulatedVisit visit = scanEye(eye(), months, protocol);
        addLocalizer(visit.scan, eye(), months, protocol);
        return add(visit.scan);
    }

    double trueAreaMm2(int months) {
        const double widthMm = placementOf(eye()).widthMm;
        const Mask lesion = trueAtrophy(eye(), months, protocol, 200, 200);
        return static_cast<double>(std::ranges::count(lesion.values(), 1)) / 200 / 200 * widthMm * widthMm * 25 / 24;
    }
};

TEST_F(Hindsight, ScoresTheForecastOnceItsFollowUpIsAnalysed) {
    openVisit(addVisit(0));
    choose("forecastStep");
    settle();
    EXPECT_THAT(text("growthRate"), HasSubstr("mm a year"));
    EXPECT_EQ(shown("hindsightHeading"), nullptr);

    const VisitKey later = addVisit(12);
    settle();
    waitForHistory(); // the prognosis needs the new visit, and has it analysed
    settle();
    EXPECT_THAT(text("hindsightNote"), HasSubstr("RPE loss. The two lesions are not both approved."));
    EXPECT_NEAR(std::stod(text("hindsight21")), 2 * trueAreaMm2(0) / (trueAreaMm2(0) + trueAreaMm2(12)), 0.04);
    EXPECT_EQ(text("hindsight22"), "0.00");
    EXPECT_NEAR(std::stod(text("hindsight23")), trueAreaMm2(0) - trueAreaMm2(12), 0.3);
    EXPECT_NEAR(std::stod(text("hindsight43")), std::pow(std::sqrt(trueAreaMm2(0)) + 0.2, 2) - trueAreaMm2(12), 0.3);
    EXPECT_FALSE(view("enFace").drawing("followUp").lines.empty());

    archive().addPatient(bea);
    noticeChanges();
    EXPECT_FALSE(session().jobs().isRunning(lanes::followUps)) << "that change has nothing to do with this eye";

    choose("horizon1");
    EXPECT_EQ(shown("hindsightHeading"), nullptr) << "no visit lies near six months";
    EXPECT_TRUE(view("enFace").drawing("followUp").lines.empty());

    choose("horizon2");
    const Analysis stranger = analysis();
    session().edit([](const Analysis& now) { return now.withLinesApproved(true); });
    ASSERT_TRUE(session().jobs().isRunning(lanes::followUps));
    showInMemory(stranger);
    choose("forecastStep");
    EXPECT_EQ(shown("hindsightHeading"), nullptr) << "the search was for the scan that was open before";
    EXPECT_TRUE(view("enFace").drawing("followUp").lines.empty());

    openVisit(later);
    choose("forecastStep");
    choose("horizon2");
    settle();
    EXPECT_EQ(shown("hindsightHeading"), nullptr);
}

} // namespace
} // namespace retinacast::test
