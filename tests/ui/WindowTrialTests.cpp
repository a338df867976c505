#include "ui/ArchiveTest.h"

#include "shell/DeskWindow.h"
#include "state/Doubts.h"
#include "support/TestDatabase.h"
#include "trial/Enrolment.h"
#include "trial/TrialDialogs.h"

#include <QAction>
#include <QLabel>
#include <QPointer>
#include <QTabWidget>

namespace retinacast::test {
namespace {

class DoubleGrading : public ArchiveTest {
protected:
    static Fundus smallFaf() {
        SimulatedEye drawn = drawStargardtEye(4, Eye::Right);
        drawn.atrophy.foci = {{{0.2, 0.1}, 1.1}};
        Fundus faf = photographFaf(drawn, 0, {384}).fundus;
        faf.acquisition = adaRight;
        return faf;
    }

    void TearDown() override { delete desk; }

    void sitDown(const Archive& user) {
        session().setArchive(user);
        catchUp();
        for (QWidget* top : QApplication::topLevelWidgets()) {
            desk = top->objectName() == u"deskWindow" && top->isVisible() ? qobject_cast<DeskWindow*>(top) : desk.get();
        }
        ASSERT_TRUE(desk != nullptr && QTest::qWaitForWindowExposed(desk));
        settleDesk();
    }

    Trial beginOn(const Archive& lead, PatientKey patient, Measure measure) {
        const Trial trial = beginTrial(lead, {"T", {"ann", "ben"}, "cy", {measure}}, session().models());
        enrol(lead, trial, {patient});
        return trial;
    }

    void openTaskAs(const std::string& user) {
        sitDown(Archive::open(folder / "archive", user));
        doAtDesk("openTask");
    }

    void getUp() {
        desk->findChild<QAction*>("leaveDesk")->trigger();
        EXPECT_TRUE(window().isVisible());
        delete desk;
    }

    void settleDesk() const {
        Session& own = desk->work().session();
        do {
            catchUp();
            waitUntil([&] { return own.jobs().isIdle(); }, &own, SIGNAL(changed()));
        } while (!Queries::instance().isIdle());
    }

    void doAtDesk(const QString& command) const {
        desk->findChild<QAction*>(command)->trigger();
        settleDesk();
    }

    void paintAt(Point place) const {
        doAtDesk("brush");
        drag(the<ImageView>("gradedFaf", desk), place, place + Point{50, 10});
        settleDesk();
    }

    void signWith(const QString& command, const std::map<QString, QString>& reasons = {}) const {
        doAtDesk(command);
        for (int sheet = 0; sheet < 5 && shown("signDialog", desk) == nullptr; ++sheet) { // past what is doubtful
            doAtDesk(command);
        }
        for (const auto& [field, reason] : reasons) {
            EXPECT_FALSE(the("confirm", desk).isEnabled());
            QTest::keyClicks(&the(field, desk), reason);
        }
        QTest::mouseClick(&the("confirm", desk), Qt::LeftButton);
        settleDesk();
    }

    const Analysis& onDesk() const { return *desk->work().session().analysis(); }
    double deskDdafMm2() const { return onDesk().fafAnalysis()->measurements()->ddaf.areaMm2; }
    std::string deskText(const QString& name) const { return the<QLabel>(name, desk).text().toStdString(); }

    std::string allWordsAtDesk() const {
        QString words;
        for (const QLabel* label : desk->findChildren<QLabel*>()) {
            words += label->text() + '\n';
        }
        for (const QAction* action : desk->findChildren<QAction*>()) {
            words += action->isVisible() ? action->text() + '\n' : QString();
        }
        return words.remove('&').toLower().toStdString();
    }

    QPointer<DeskWindow> desk;
};

TEST_F(DoubleGrading, AVisitGoesThroughTwoGradersAndAdjudication) {
    const Archive lead = archive();
    lead.add(smallFaf());
    choose("trials");
    settle();
    clickOn("newTrialButton");
    typeInto("trialName", "Star 1");
    typeInto("graders", "ann, ben");
    typeInto("adjudicator", "ben");
    clickOn("allPatients");
    EXPECT_THAT(text("advice"), HasSubstr("different people"));
    typeInto("adjudicator", "cy");
    typeInto("limitPercent", "2");
    confirm();
    EXPECT_THAT(text("trialSummary"), HasSubstr("Patients: 1. Cases being read: 1;"));

    openTaskAs("ann");
    EXPECT_FALSE(window().isVisible());
    EXPECT_EQ(desk->work().session().archive(), nullptr);
    EXPECT_EQ(session().archive(), nullptr);
    EXPECT_FALSE(window().findChild<QAction*>("searchPacsStudies")->isEnabled());
    EXPECT_EQ(onDesk().acquisition(), (Acquisition{{}, Eye::Right, {}, true}));
    for (const char* word : {"o'brien", "1980", "2024", "forecast", "progression", "report", "export", "load mask",
                             "previous visit", "outline forward", "register to", "approv"}) {
        EXPECT_THAT(allWordsAtDesk(), Not(HasSubstr(word)));
    }
    const double proposedMm2 = deskDdafMm2();
    paintAt({60, 300});
    const double annMm2 = deskDdafMm2();
    getUp();
    openTaskAs("ann");
    EXPECT_EQ(deskDdafMm2(), annMm2) << "her edit was saved without her asking";
    signWith("signReading");
    EXPECT_EQ(the<TextTable>("tasks", desk).selected<DeskTask>()->state, TaskState::Signed);
    getUp();

    openTaskAs("ben");
    EXPECT_EQ(deskDdafMm2(), proposedMm2);
    EXPECT_EQ(shown("takeAButton", desk), nullptr);
    signWith("signUngradable", {{"whyUngradable", "blurred"}});
    doAtDesk("openTask");
    EXPECT_THAT(deskText("signature"), testing::ContainsRegex("ben .name unverified. at 2.*ungradable .blurred"));
    for (const double y : {60, 75, 90}) {
        paintAt({200, y});
    }
    const double benMm2 = deskDdafMm2();
    signWith("signReading", {{"whyChanged", "a second look"}});
    getUp();

    openTaskAs("cy");
    const Drawing both = the<ImageView>("gradedFaf", desk).drawing("trial");
    for (const auto& [style, place] : {std::pair(Qt::SolidLine, Point{60, 300}), {Qt::DashLine, {200, 60}}}) {
        for (const Polyline& line : both.lines) {
            if (length(line.points.front() - place) < 60 && length(line.points.front() - Point{192, 192}) > 100) {
                EXPECT_EQ(line.style, style);
            }
        }
        EXPECT_TRUE(std::ranges::contains(both.lines, style, &Polyline::style));
    }
    doAtDesk("takeB");
    EXPECT_EQ(deskDdafMm2(), benMm2);
    doAtDesk("takeA");
    signWith("signReading");
    getUp();

    const TrialCase read = casesOf(lead, trialsOf(lead).at(0).key).at(0);
    EXPECT_GT(proposedMm2, 1);
    EXPECT_GT(annMm2, proposedMm2);
    EXPECT_EQ(resultOf(read, Measure::Ddaf).value().number, annMm2);
    EXPECT_TRUE(lead.work(lead.visits(read.patientKey).at(0).key).parts.empty()) << "the clinic's work is apart";
    session().setArchive(lead);
    choose("trials");
    settle();
    EXPECT_THAT(column("trialCases", 6), testing::ElementsAre("Adjudicated: the reading of ann"));
    clickRow("trialCases", 0);
    EXPECT_THAT(the<QPlainTextEdit>("caseSignatures").toPlainText().toStdString(),
                testing::ContainsRegex("No longer counts. Signed by ben.*blurred.*a second look.*Signed by cy"));
    the<QTabWidget>("trialTabs").setCurrentIndex(1);
    EXPECT_THAT(text("agreementFigures"), testing::AllOf(HasSubstr("Dice (pairs: 1)"), HasSubstr("simulated eyes")));
    clickOn("closeTrialButton");
    confirm();
    EXPECT_THAT(text("trialSummary"), HasSubstr("Star 1 is closed"));
}

TEST_F(DoubleGrading, LinesAreReadWithTheFrozenModelAndWithoutAForecast) {
    const Archive lead = archive();
    const PatientKey patient = lead.add(tinyScan(beaLeft)).patient;
    const TrialPlan plan{"OCT", {"ann", "ben"}, "cy", {Measure::EzLoss, Measure::RpeLoss}};
    const Trial trial = beginTrial(lead, plan, session().models());
    enrol(lead, trial, {patient});
    openTaskAs("ann");
    doAtDesk("nudgeUp");
    EXPECT_FALSE(onDesk().forecasts());
    signWith("signReading");
    getUp();
    openTaskAs("ben");
    signWith("signUngradable", {{"whyUngradable", "too few B-scans"}});
    getUp();
    openTaskAs("cy");
    EXPECT_FALSE(the("takeBButton", desk).isEnabled());
    doAtDesk("takeA");
    signWith("signReading");
    getUp();
    const TrialCase read = casesOf(lead, trial.key).at(0);
    EXPECT_EQ(read.countingReading(2)->hash, read.countingReading(0)->hash);
    EXPECT_EQ(read.countingReading(0)->author, Author::Person);
    EXPECT_TRUE(resultOf(read, Measure::EzLoss));

    closeTrial(lead, trial.key);
    enrol(lead, addTrial(lead, {"Other", plan.graders, "cy", plan.measures, 10, 0, {{}, "f", "l"}}), {patient});
    openTaskAs("ann");
    EXPECT_EQ(desk->work().sitting(), nullptr);
    EXPECT_THAT(deskText("bannerText"), HasSubstr("frozen to another model"));
}

TEST_F(DoubleGrading, TheWorkOfEachToolIsInTheDraftAndInTheSignedReading) {
    const Archive lead = archive();
    const Trial trial = beginOn(lead, lead.add(smallFaf()).patient, Measure::Ddaf);
    const auto lesion = [this] {
        const FafAnalysis& faf = *onDesk().fafAnalysis();
        return std::tuple(*faf.grades(), faf.lesion().marks, deskDdafMm2(), faf.measurements()->ddaf.darkness);
    };
    const auto isKept = [&](const QString& tool, const std::function<void(ImageView&)>& use) {
        const auto before = lesion();
        doAtDesk(tool);
        use(the<ImageView>("gradedFaf", desk));
        settleDesk();
        const auto after = lesion();
        doAtDesk("closeTask");
        doAtDesk("openTask");
        return after != before && lesion() == after;
    };
    openTaskAs("ann");
    EXPECT_TRUE(isKept("fafFovea", [](ImageView& view) { click(view, {170, 220}); }));
    EXPECT_TRUE(isKept("block", [](ImageView& view) { drag(view, {100, 60}, {140, 90}); }));
    signWith("signReading");
    EXPECT_EQ(casesOf(lead, trial.key).at(0).countingReading(0)->author, Author::Program) << "its outline is unchanged";

    doAtDesk("openTask");
    EXPECT_TRUE(isKept("fafDisc", [](ImageView& view) { drag(view, {330, 120}, {330, 140}); }));
    EXPECT_TRUE(isKept("removeRegion", [](ImageView& view) { click(view, {200, 190}); }));
    EXPECT_TRUE(isKept("traceEdge", [](ImageView& view) {
        for (const Point place : {Point{70, 250}, {130, 250}, {130, 310}, {70, 310}, {70, 250}}) {
            click(view, place);
        }
    }));
    const auto drafted = lesion();
    signWith("signReading", {{"whyChanged", "a second look"}});
    const TrialCase read = casesOf(lead, trial.key).at(0);
    EXPECT_EQ(read.countingReading(0)->values.at(Measure::Ddaf).number, std::get<2>(drafted));
    EXPECT_EQ(read.countingReading(0)->author, Author::Person);
    doAtDesk("openTask");
    EXPECT_TRUE(lesion() == drafted);
    getUp();
}

TEST_F(DoubleGrading, WhatIsHiddenOrDoubtfulIsShownBeforeTheSignature) {
    const Archive lead = archive();
    beginOn(lead, lead.add(tinyScan(beaLeft)).patient, Measure::EzLoss);
    openTaskAs("ann");
    Session& own = desk->work().session();
    own.edit([](const Analysis& analysis) {
        Segmentation lines = *analysis.segmentation();
        for (const int bscan : {0, 1, 2}) {
            std::ranges::fill(lines.confidence[Boundary::Ez].row(bscan).first(20), 0.0F);
        }
        return analysis.withSegmentation(lines, Author::Person);
    });
    doAtDesk("overlays");
    doAtDesk("signReading");
    EXPECT_TRUE(own.display().overlays);
    EXPECT_EQ(shown("signDialog", desk), nullptr);
    ASSERT_TRUE(Doubts::of(own).remainIn(Part::Lines));

    doAtDesk("signReading");
    EXPECT_EQ(shown("signDialog", desk), nullptr);
    EXPECT_THAT(deskText("doubtAdvice"), HasSubstr("Sign again"));
    signWith("signReading");
    EXPECT_EQ(the<TextTable>("tasks", desk).selected<DeskTask>()->state, TaskState::Signed);
    getUp();
}

TEST_F(DoubleGrading, TheDeskHasTheGuideNamesNoDateAndLeavesNoMessageBehind) {
    const Archive lead = archive();
    beginOn(lead, lead.add(smallFaf()).patient, Measure::Ddaf);
    Q_EMIT session().failed("Said before the desk opened.");
    openTaskAs("ann");
    EXPECT_EQ(the<ImageView>("gradedFaf", desk).captions().title.toStdString(), "FAF · Right eye (OD)");
    const auto isGuideShown = [] {
        return std::ranges::any_of(QApplication::topLevelWidgets(), [](const QWidget* top) {
            return top->objectName() == u"guideWindow" && top->isVisible();
        });
    };
    doAtDesk("userGuide");
    EXPECT_TRUE(isGuideShown());
    getUp();
    EXPECT_FALSE(isGuideShown());
    EXPECT_EQ(text("bannerText"), "");
}

TEST_F(DoubleGrading, ThePageOfAgreementShowsTheChosenMeasure) {
    std::vector<MeasureAgreement> agreements(2);
    agreements[1].measure = Measure::Qdaf;
    agreements[1].graders = {"ann", "ben"};
    agreements[1].rootsMm = {{9, 8, 1}, {6, 2, 2}, {8, 8, 3}, {7, 6, 4}, {10, 9, 5}, {6, 7, 6}};
    agreements[1].onRoots = agreementOf(agreements[1].rootsMm);
    agreements[1].changesMm = {{0.31, 0.22, 1}, {0.12, 0.15, 2}};
    auto* page = new AgreementPage;
    page->setParent(&window(), Qt::Dialog);
    page->setAgreements(agreements);
    page->resize(1000, 500);
    page->show();
    const QImage empty = the("rootPlot").grab().toImage();
    select("agreementChoice", "QDAF: ann minus ben");
    EXPECT_NE(the("rootPlot").grab().toImage(), empty);
    EXPECT_THAT(
        text("agreementFigures"),
        testing::AllOf(HasSubstr("-2.28 to 4.28 mm, repeatability 3.578 mm. ICC 0.648 (95 % interval -0.06 to 0.939)"),
                       HasSubstr("(eyes: 2). Figures need at least 3 pairs.")));
}

TEST_F(DoubleGrading, AnEditOutlivesALostConnection) {
    const TestDatabase database;
    const Archive lead = Archive::openOrCreate(database.address());
    const PatientKey patient = lead.add(smallFaf()).patient;
    const Archive ann = Archive::open(database.address("ann"));
    database.address("ben");
    database.address("cy");
    const TrialPlan plan{"T", {"ann", "ben"}, "cy", {Measure::Ddaf}, 10, 0, {{0.6, 0.3}, {}, {}}};
    enrol(lead, beginTrial(lead, plan, session().models()), {patient});
    sitDown(ann);
    doAtDesk("openTask");
    EXPECT_EQ(onDesk().fafAnalysis()->lesion().basis.thresholds, plan.frozen.darkness);
    EXPECT_FALSE(the("ddafThreshold", desk).isEnabled());
    killServer();
    paintAt({60, 300});
    const double paintedMm2 = deskDdafMm2();
    EXPECT_THAT(deskText("unsavedReading"), HasSubstr("not saved"));
    doAtDesk("closeTask");
    QTest::mouseClick(&the("decline", desk), Qt::LeftButton);
    startServer();
    waitUntil([this] { return desk->work().problem().isEmpty(); }, &desk->work(), SIGNAL(changed()));
    doAtDesk("closeTask");
    doAtDesk("openTask");
    EXPECT_EQ(deskDdafMm2(), paintedMm2);
    getUp();
}

} // namespace
} // namespace retinacast::test
