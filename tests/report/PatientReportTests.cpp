#include "report/ArchivedPatient.h"
#include "report/Closeup.h"
#include "report/MadeHistory.h"
#include "report/TrendTables.h"
#include "wording/PrognosisWording.h"
#include "wording/Wording.h"

#include <QLocale>
#include <gmock/gmock.h>

namespace retinacast {
namespace {

using test::MadeView;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

using test::firstPageOf;
using test::madeHistory;
using test::reportTextOf;
using test::SharedHistory;

TEST(PatientReport, OneVisitIsProjectedAtThePublishedRate) {
    const std::string page = firstPageOf(reportTextOf(madeHistory({MadeView{.approved = true}.faf()})));
    EXPECT_THAT(page, AllOf(HasSubstr("DDAF, 2020-03-02 2.00 mm² "), HasSubstr("12 months later 2.61 mm² "),
                            HasSubstr("own speed is not yet known"), HasSubstr("left eye has no measured visit")));
}

TEST(PatientReport, MarksStandAtTheirFigures) {
    const SharedHistory history = madeHistory(
        {MadeView{.width = 10, .estimated = true}.faf(), MadeView{.day = 1461, .width = 40, .estimated = true}.faf()});
    const std::string text = reportTextOf(history);
    const std::string expected = expectedAreaText(*history->eyes.front().prognosis).toStdString();
    EXPECT_THAT(expected, testing::MatchesRegex("≈ [45]\\... mm²\\* .*"));
    EXPECT_THAT(firstPageOf(text), HasSubstr("12 months later " + expected));
    EXPECT_THAT(text, HasSubstr("DDAF ≈ 0.75* ≈ 0.25*"));
}

TEST(PatientReport, SaysWhyThereIsNoRate) {
    const VisitViews first = MadeView{.approved = true}.faf();
    EXPECT_THAT(reportTextOf(madeHistory({first, MadeView{.day = 60, .width = 30}.faf()})),
                HasSubstr("too close in time"));
    EXPECT_THAT(reportTextOf(madeHistory({first, MadeView{.day = 600, .width = 30}.faf()},
                                         {Placement(), std::unexpected(Message("No."))})),
                AllOf(HasSubstr("could not be registered to each other"), HasSubstr("3.00* †"), HasSubstr("failed")));
    EXPECT_THAT(
        firstPageOf(reportTextOf(madeHistory({first, MadeView{.day = 1461, .width = 50, .approved = true}.faf()}))),
        AllOf(HasSubstr("≥ 5.00 mm²"), HasSubstr("Not all of the lesion is seen"), Not(HasSubstr("90 %"))));
}

TEST(PatientReport, TheFirstPageSaysWhenPartOfTheScanIsUnjudged) {
    View view = MadeView{.width = 0}.of(ViewKind::Oct);
    test::clearRows(view.lesions[Measure::RpeLoss].known, 0, 20);
    EXPECT_THAT(firstPageOf(reportTextOf(madeHistory({{nullptr, std::make_shared<View>(view), {}}}))),
                HasSubstr("Only 75 % of the scan"));
}

TEST(PatientReport, ASparedFoveaIsToldWhenALaterScanLeads) {
    PatientHistory history = *madeHistory({MadeView().faf(), MadeView{.day = 400}.oct()});
    history.eyes.front().visits.front().faf->fovea = FovealState::Spared;
    EXPECT_THAT(firstPageOf(reportTextOf(std::make_shared<const PatientHistory>(history))),
                AllOf(HasSubstr("RPE loss, 2021-04-06"), HasSubstr("Fovea on FAF, 2020-03-02 spared")));
}

TEST(PatientReport, TheTileAndTheFieldsMarkAFoveaAlike) {
    View faf = MadeView{.approved = true}.of(ViewKind::Faf);
    faf.acquisition.eye = Eye::Right;
    faf.fovea = Point{30, 40};
    PatientHistory history = *madeHistory({{std::make_shared<View>(faf), nullptr, {}}, MadeView{.day = 400}.oct()});
    VisitSummary& visit = history.eyes.front().visits.front();
    visit.faf->fovea = FovealState::Spared;
    visit.record.review = Review::NeedsReview; // for the lines of a scan, say
    visit.record.approvals = {{Part::Lesion, {}}};
    const auto centreOfDdaf = [&] { return etdrsTable(history.eyes.front(), {}).rows.at(0).at(1).toStdString(); };
    const auto page = [&] { return firstPageOf(reportTextOf(std::make_shared<const PatientHistory>(history))); };

    visit.foveaSource = FoveaSource::Person;
    EXPECT_THAT(page(), AllOf(HasSubstr("2020-03-02 spared"), Not(HasSubstr("spared*"))));
    EXPECT_THAT(centreOfDdaf(), Not(testing::ContainsRegex("≈|\\*")));
    visit.foveaSource = FoveaSource::Picture;
    EXPECT_THAT(page(), HasSubstr("2020-03-02 ≈ spared*"));
    EXPECT_THAT(centreOfDdaf(), AllOf(HasSubstr("≈"), HasSubstr("*")));
}

TEST(PatientReport, ManyVisitsAndALongCommentFlowOntoFurtherPages) {
    std::vector<VisitViews> visits(70);
    for (int index = 0; VisitViews& visit : visits) {
        visit = MadeView{.day = 100 * index, .width = 5 + index / 2}.faf();
        ++index;
    }
    const SharedHistory history = madeHistory(visits);
    const QString comment = QString("A line of the comment.\n").repeated(80) + "The end.";
    const std::string text = reportTextOf(history, {.paper = Paper::Letter, .comment = comment});
    for (const VisitViews& visit : visits) {
        EXPECT_THAT(text, HasSubstr(dateText(visit.faf->acquisition.acquired).toStdString()));
    }
    EXPECT_THAT(text, AllOf(HasSubstr("The comment is at the end"), HasSubstr("The end.")));
    EXPECT_THROW(PatientReport(history, {.comment = QString(longestComment + 1, u'x')}), InputError);
}

TEST(PatientReport, NamesStayText) {
    const SharedHistory history =
        madeHistory({MadeView().oct()}, {}, {"../x", "O'Brien <b> Müller %1 " + std::string(150, 'y')});
    EXPECT_THAT(firstPageOf(reportTextOf(history, {.clinic = "=1+1 &amp; %2", .comment = "<i>Griffith</i>"})),
                AllOf(HasSubstr("O'Brien <b> Müller %1"), HasSubstr("ID ../x"), HasSubstr("=1+1 &amp; %2"),
                      HasSubstr("<i>Griffith</i>"), HasSubstr("Date and signature")));
    EXPECT_EQ(fileStemOf(*history, false), "P0123456789ab-___x");
    EXPECT_EQ(fileStemOf(*madeHistory({MadeView().oct()}, {}, {"Müller=1+1"}), false),
              std::filesystem::path(u8"P0123456789ab-Müller_1_1"));
}

TEST(PatientReport, FollowsTheLocale) {
    const QLocale before;
    QLocale::setDefault(QLocale(QLocale::German));
    const std::string text = reportTextOf(madeHistory({MadeView().faf()}));
    QLocale::setDefault(before);
    EXPECT_THAT(text, HasSubstr("DDAF, 02.03.2020 2,00 mm²"));
}

TEST(PatientReport, LaterOutlinesAreLighter) {
    for (int step = 0; step < 12; ++step) {
        EXPECT_LT(qGray(colourOfTime(step / 12.0).rgb()), qGray(colourOfTime((step + 1) / 12.0).rgb()));
    }
}

TEST(ArchivedReport, ShowsEachKindOfVisitAndHidesThePatientOnRequest) {
    test::ArchivedPatient patient;
    patient.add({.months = 0, .approved = true});
    patient.add({.months = 12, .scan = false});
    patient.add({.months = 24});
    patient.add({.months = 0, .eye = Eye::Left, .faf = false});
    patient.archive.setUngradable(patient.archive.visit(patient.add({.months = 30, .faf = false})), true,
                                  "Erika blinked");
    const SharedHistory history = patient.history();
    const EyeHistory& right = *history->find(Eye::Right);
    EXPECT_EQ(right.latestScanVisit, 2);
    EXPECT_EQ(right.progression.trend(Measure::Ddaf).growth.value().visits, 3);
    EXPECT_EQ(right.progression.trend(Measure::RpeLoss).growth.value().visits, 2);

    const std::string text = reportTextOf(history, {.clinic = "St Lucy's"});
    EXPECT_THAT(firstPageOf(text),
                AllOf(HasSubstr("Erika Müller"), HasSubstr("Simulated eyes, not a patient"),
                      HasSubstr("12 months later"), Not(HasSubstr("ensemble")), HasSubstr("RPE loss, "),
                      HasSubstr("Left out: Right eye"), HasSubstr("not a cleared medical device")));
    EXPECT_THAT(text,
                AllOf(HasSubstr("imported; grader7"), HasSubstr("automatic, not approved"), HasSubstr("Erika blinked"),
                      HasSubstr("ETDRS"), HasSubstr("through the fovea"), HasSubstr("Shapley"),
                      HasSubstr("Simulation-trained ensemble"), HasSubstr("Not validated.")));

    const PatientReportOptions hidden{.clinic = "St Lucy's", .comment = "Erika is well", .deidentified = true};
    const auto tellsNothing = Not(ContainsRegex("Erika|ller|4711|grader7|Lucy|(19|20)[0-9][0-9]"));
    const QString code = QString::fromStdString(history->code());
    EXPECT_THAT(QString::fromStdString(reportTextOf(history, hidden)).replace(code, "CODE").toStdString(),
                AllOf(tellsNothing, HasSubstr("patient CODE"), HasSubstr("day 0"), HasSubstr("day 73")));
    const QByteArray pdf = PatientReport(history, hidden).pdf();
    EXPECT_FALSE(pdf.contains("Date (") || pdf.contains("CreateDate") || pdf.contains("ModifyDate"));
    writePdf(patient.folder / "hidden.pdf", pdf);
    const test::Outcome info = test::runProgram("pdfinfo", {patient.folder / "hidden.pdf"});
    EXPECT_THAT(info.out, AllOf(HasSubstr("progression report"), Not(HasSubstr("Date"))));
    EXPECT_EQ(info.errors, "");
    EXPECT_EQ(fileStemOf(*history, true), history->code());
}

TEST(ArchivedReport, ATestOnPatientsAloneDoesNotPutTheEnsembleOnTheSheet) {
    test::ArchivedPatient patient;
    patient.add({.faf = false});
    PatientHistory history = *patient.history();
    std::optional<Analysis>& scan = history.eyes.front().latestScan;
    std::vector<Forecast> forecasts = *scan->forecasts();
    forecasts.front().card.validation = Validation{DataOrigin::Patients};
    scan = scan->withForecasts(forecasts);
    EXPECT_THAT(firstPageOf(reportTextOf(std::make_shared<const PatientHistory>(history))), Not(HasSubstr("nsemble")));
}

TEST(ArchivedReport, TheFafsFieldsAreMarkedWhileTheScansFoveaIsUnapproved) {
    test::ArchivedPatient patient;
    patient.add({.approved = true});
    EyeHistory eye = patient.history()->eyes.front();
    const auto centreOfDdaf = [&] { return etdrsTable(eye, {}).rows.at(0).at(1).toStdString(); };
    EXPECT_THAT(centreOfDdaf(), Not(HasSubstr("*")));
    eye.visits.front().record.approvals.erase(Part::Lines);
    EXPECT_THAT(centreOfDdaf(), HasSubstr("*"));
}

TEST(ArchivedReport, FollowsAnEditAndNeverShowsTheForecastFromBeforeIt) {
    test::ArchivedPatient patient;
    patient.add({.months = 0, .faf = false});
    const VisitKey latest = patient.add({.months = 12, .faf = false});
    const SharedHistory before = patient.history();
    EXPECT_TRUE(isUpToDate(*before, patient.archive.visits(patient.key)));

    StoredVisit visit(patient.archive, latest, patient.models);
    Segmentation lines = *visit.analysis().segmentation();
    std::ranges::fill(lines.rpePresence.values(), 1);
    std::ranges::fill(lines.layers[Boundary::Elm].row(20), 5);
    visit.save(visit.analysis().withSegmentation(lines), patient.models);
    EXPECT_FALSE(isUpToDate(*before, patient.archive.visits(patient.key)));

    const PatientHistory after = historyOf(patient.archive, patient.key, patient.models, {}, before.get());
    const EyeHistory& eye = after.eyes.front();
    EXPECT_EQ(eye.progression.visits[0].oct, before->eyes[0].progression.visits[0].oct);
    EXPECT_TRUE(eye.progression.trend(Measure::RpeLoss).growth.value().shrinks);
    EXPECT_TRUE(eye.latestScan->forecasts());
    EXPECT_NE(eye.latestScan->forecasts()->front().members[0].input,
              before->eyes[0].latestScan->forecasts()->front().members[0].input);
}

} // namespace
} // namespace retinacast
