// Each of the program's three kinds of user does a whole job, with the mouse and the keyboard alone.
#include "ui/ArchiveTest.h"

#include "formats/Pictures.h"
#include "formats/VolWriter.h"
#include "kit/Sentences.h"
#include "report/ReportStep.h"
#include "simulation/SimulatedFundus.h"
#include "support/Program.h"
#include "training/ModelDialog.h"
#include "training/TrainingDialog.h"
#include "wording/PrognosisWording.h"

#include <QPlainTextEdit>
#include <QPrinter>
#include <QSettings>
#include <QTabBar>

namespace retinacast::test {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::SizeIs;
namespace fs = std::filesystem;

constexpr RasterProtocol smallRaster{.bscans = 25, .ascans = 256};

SimulatedVisit scanned(const SimulatedEye& eye, int months) {
    SimulatedVisit visit = scanEye(eye, months, smallRaster);
    addLocalizer(visit.scan, eye, months, smallRaster);
    return visit;
}

class User : public ArchiveTest {
protected:
    /// With the simulator's lines, graded and approved.
    VisitKey addGradedVisit(const SimulatedEye& eye, int months, bool withScan = true) {
        const VisitKey key = archive().add(photographFaf(eye, months).fundus).visit;
        std::optional<SimulatedVisit> truth;
        if (withScan) {
            truth = scanned(eye, months);
            archive().add(truth->scan);
        }
        StoredVisit visit(archive(), key, session().models());
        const Analysis lined = truth ? visit.analysis().withSegmentation(truth->truth, Author::File) : visit.analysis();
        visit.save(withAllApproved(lined.withFafCompleted(session().models())), session().models());
        noticeChanges();
        return key;
    }

    /// The keys go to the window, and so to whatever has its focus.
    void press(const QKeySequence& keys) {
        type(keys);
        settle();
    }

    void clickTab(const QString& title) {
        auto& tabs = the<QTabBar>("steps");
        for (int index = 0; index < tabs.count(); ++index) {
            if (tabs.tabText(index).startsWith(title)) {
                QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
            }
        }
        settle();
    }
};

TEST_F(User, ASpecialistFindsAPatientSeesBothEyesChecksTheLinesAndTheForecastAndGetsThePage) {
    std::map<Eye, VisitKey> latest;
    for (const Eye side : {Eye::Right, Eye::Left}) {
        const SimulatedEye eye = drawStargardtEye(examplePatientSeed, side);
        addGradedVisit(eye, 0, side == Eye::Right);
        latest[side] = addGradedVisit(eye, 12);
    }
    const PatientRecord patient = archive().patients().at(0);
    archive().rename(patient.key, patient.patient, {patient.patient.id, "Müller, Erika", patient.patient.birthDate});
    add(tinyScan(visitOf({"A-1", "Abel", {}}, Eye::Left, std::chrono::year(2024) / 5 / 6)));
    const auto ddafOf = [&](Eye side) {
        return areaText(archive().visit(latest[side]).values.at(Measure::Ddaf).number).toStdString();
    };

    press(Qt::CTRL | Qt::Key_F);
    press({Qt::Key_E, Qt::Key_R, Qt::Key_I, Qt::Key_K});
    press(Qt::Key_Return);
    EXPECT_THAT(text("patient"), HasSubstr("Müller, Erika"));
    waitForHistory();
    EXPECT_THAT(figuresOf("OD"), testing::AllOf(HasSubstr(ddafOf(Eye::Right)), HasSubstr("12 months later")));
    EXPECT_THAT(figuresOf("OS"), HasSubstr(ddafOf(Eye::Left)));
    const std::string expected =
        expectedAreaText(*HistoryLoader::of(session()).history()->find(Eye::Right)->prognosis).toStdString();
    EXPECT_THAT(the<QLabel>("conclusion", &the("OD")).text().toStdString(), HasSubstr(expected));
    EXPECT_EQ(window().size(), QSize(1366, 700));

    choose("clinicalRecord");
    settle();
    clickOn("add-acuity");
    typeInto("acuityOD", "20/100");
    confirm();
    confirm("closeRecord");
    noticeChanges();
    waitForHistory();
    EXPECT_THAT(the<QLabel>("acuity", &the("OD")).text().toStdString(), HasSubstr("20/100"));

    press(Qt::Key_A);
    select("comparedEye", "Right");
    settle();
    const QString first = view("firstBScan").captions().title;
    EXPECT_EQ(view("secondBScan").pictureSize(), QSize(smallRaster.ascans, smallRaster.rows));
    EXPECT_NE(view("secondBScan").captions().title, first);
    press(Qt::Key_Comma);
    EXPECT_EQ(view("secondBScan").captions().title, first);
    press(Qt::Key_Down);
    EXPECT_NE(view("firstBScan").captions().title, first);

    clickTab("Layers");
    const int atTheFovea = session().bscan();
    turnWheel(view("bscan"), {100, 100}, -2);
    EXPECT_EQ(session().bscan(), atTheFovea + 2);
    EXPECT_GE(view("bscan").drawing("lines").lines.size(), 6);
    press(Qt::CTRL | Qt::Key_K);
    EXPECT_EQ(visit().key, latest[Eye::Left]);
    EXPECT_THAT(text("eyeAndDate"), HasSubstr("Left eye"));

    clickTab("Forecast");
    ASSERT_FALSE(analysis().forecasts()->back().withheld) << text("forecastState");
    EXPECT_THAT(text("forecastArea2"), HasSubstr(std::format("{:.2f} mm²", analysis().forecasts()->back().areaMm2)));
    click(view("activation3"), {31.5, 95.5}); // three quarters down
    EXPECT_EQ(session().bscan(), 18);

    clickTab("Report");
    waitForHistory();
    waitForReportPreview();
    typeInto("comment", "Review in a year.");
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setOutputFileName(QString::fromStdString((folder / "printed.pdf").string()));
    the<ReportStep>("report").printOn(printer);
    settle();
    EXPECT_THAT(textOfPdf(folder / "printed.pdf"),
                testing::AllOf(HasSubstr("Müller, Erika"), HasSubstr(ddafOf(Eye::Right)), HasSubstr(ddafOf(Eye::Left)),
                               HasSubstr(expected), HasSubstr("20/100"), HasSubstr("Review in a year."),
                               HasSubstr("Page 1 of 1")));

    clickOn("appendix");
    clickOn("saveReportButton");
    answerFileDialog(folder / "report.pdf");
    settle();
    EXPECT_THAT(textOfPdf(folder / "report.pdf"), HasSubstr("Appendix: Left eye"));
}

TEST_F(User, AGraderImportsCorrectsAndApprovesAMorningsVisitsByKeyboard) {
    fs::create_directory(folder / "morning");
    for (const int patient : {0, 1}) {
        const SimulatedEye eye = drawStargardtEye(patientSeedOf(16, patient), Eye::Right);
        writeVol(folder / "morning" / std::format("{}.vol", patient), scanned(eye, 0).scan);
        writeFundusPng(folder / "morning" / std::format("faf-{}.png", patient), photographFaf(eye, 0).fundus);
    }
    Scan spoiled = tinyScan(visitOf({"Z-9", "", {}}, Eye::Left, std::chrono::year(2024) / 5 / 6));
    for (std::uint32_t noise = 1; BScan& bscan : spoiled.bscans) {
        std::ranges::generate(bscan.grey.values(),
                              [&] { return static_cast<std::uint8_t>((noise = noise * 1664525 + 1013904223) >> 25); });
    }
    writeVol(folder / "morning" / "spoiled.vol", spoiled);
    drop({folder / "morning"});
    QTest::keyClick(&the("intakeDialog"), Qt::Key_Return);
    settle();

    press(Qt::CTRL | Qt::Key_L);
    const std::vector<std::string> order = column("worklist", 1);
    ASSERT_THAT(order, SizeIs(3));
    ASSERT_EQ(order.front(), "Z-9");
    press(Qt::Key_Return);
    press(Qt::CTRL | Qt::Key_U);
    the("ungradableDialog").activateWindow(); // which selects the field's text, so it must come before the typing
    ASSERT_TRUE(QTest::qWaitForWindowActive(&the("ungradableDialog")));
    QTest::keyClicks(the("ungradableDialog").focusWidget(), "Noise only");
    QTest::keyClick(the("ungradableDialog").focusWidget(), Qt::Key_Return);
    settle();

    ASSERT_EQ(visit().patient.id, order[1]);
    const VisitKey corrected = visit().key;
    const Analysis proposed = analysis();
    press(Qt::Key_PageDown);
    press(Qt::Key_1);
    press(Qt::CTRL | Qt::Key_Up);
    const auto ilmIn = [at = session().cursor()](const Analysis& state) {
        return state.segmentation()->layers[Boundary::Ilm](static_cast<int>(at.y), static_cast<int>(at.x));
    };
    lookAtDoubts(Part::Lines);
    press(Qt::CTRL | Qt::Key_3);
    press(Qt::Key_N);
    press(Qt::Key_Left);
    const Point second = analysis().fafAnalysis()->registration()->landmarks.at(1).moving;
    drag(view("movingView"), second, second + Point{0, 6});
    press(Qt::CTRL | Qt::Key_4);
    press(Qt::Key_B);
    drag(view("gradedFaf"), {360, 640}, {410, 640});
    settle();
    const double ddafMm2 = analysis().fafAnalysis()->measurements()->ddaf.areaMm2;
    EXPECT_GT(ddafMm2, proposed.fafAnalysis()->measurements()->ddaf.areaMm2);
    lookAtDoubts(Part::Lesion);
    press(Qt::Key_F9);

    EXPECT_EQ(visit().patient.id, order[2]);
    EXPECT_NE(shown("layers"), nullptr);
    for (const auto& [part, step] :
         {std::pair(Part::Lines, "registration"), {Part::Registration, "lesion"}, {Part::Lesion, "worklist"}}) {
        lookAtDoubts(part);
        press(Qt::CTRL | Qt::Key_Return);
        EXPECT_NE(shown(step), nullptr) << step;
    }
    EXPECT_THAT(column("worklist", 1), IsEmpty());
    select("listedState", "Ungradable (1)");
    EXPECT_THAT(column("worklist", 5), Contains("Noise only"));

    EXPECT_EQ(archive().visitCount(Review::Approved), 2);
    const StoredVisit kept = stored(corrected);
    const auto firstLandmarkIn = [](const Analysis& state) {
        return state.fafAnalysis()->registration()->landmarks.at(0);
    };
    EXPECT_NEAR(ilmIn(kept.analysis()), ilmIn(proposed) - 1, 1e-3);
    EXPECT_LT(firstLandmarkIn(kept.analysis()).moving.x, firstLandmarkIn(proposed).moving.x);
    EXPECT_NEAR(kept.analysis().fafAnalysis()->registration()->landmarks.at(1).moving.y, second.y + 6, 2);
    EXPECT_EQ(kept.record().values.at(Measure::Ddaf).number, ddafMm2);
    EXPECT_THAT(kept.record().approvals, SizeIs(3));
}

TEST_F(User, AStudyLeadTrainsOnTheGradedVisitsAndPutsTheModelInFrontOfTheOthers) {
    for (const int patient : {0, 1, 2}) {
        const SimulatedEye eye = drawStargardtEye(patientSeedOf(16, patient), Eye::Right);
        addGradedVisit(eye, 0);
        addGradedVisit(eye, 6, false);
    }
    pickFromMenu("trainModels");
    select("cohortSource", "The archive");
    typeInto("modelFolder", textOf(folder / "models"));
    typeInto("horizons", "6");
    typeInto("width", "1");
    typeInto("trainingSteps", "3");
    clickOn("train");
    auto& dialog = the<TrainingDialog>("trainingDialog");
    waitUntil([&] { return !dialog.isTraining(); }, &dialog, SIGNAL(advanced()));
    const std::string scores = the<QPlainTextEdit>("log", &dialog).toPlainText().toStdString();
    EXPECT_THAT(scores, HasSubstr("Uniform growth")) << text("status");
    EXPECT_THAT(scores, HasSubstr("No change"));
    clickOn("useTrained");

    clickRow("visits", 0);
    confirm("openVisitButton");
    clickTab("Forecast");
    ASSERT_THAT(*analysis().forecasts(), SizeIs(1));
    EXPECT_EQ(analysis().forecasts()->front().card.width, 1);
    EXPECT_EQ(Models(Device::Cpu, rememberedEnsembles()).forecasters().at(0).card().width, 1); // at the next start
    QSettings().remove("models");
}

} // namespace
} // namespace retinacast::test
