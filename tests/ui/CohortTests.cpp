#include "ui/ArchiveTest.h"

#include "cohort/CoursePlot.h"
#include "cohort/MadeCohort.h"
#include "kit/Sentences.h"
#include "support/Program.h"
#include "training/CardPage.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTextDocument>
#include <QTextEdit>

#include <fstream>

namespace retinacast::test {
namespace {

using testing::ElementsAre;

class CohortWindow : public ArchiveTest {
protected:
    QTreeView& eyes() const { return the<QTreeView>("eyes"); }
    const EyeModel& model() const { return dynamic_cast<const EyeModel&>(*eyes().model()); }

    int placeOf(std::string_view name) const {
        return static_cast<int>(std::ranges::find(model().columns(), name, &EyeColumn::name) -
                                model().columns().begin());
    }

    std::vector<std::string> cells(std::string_view name) const {
        std::vector<std::string> texts(static_cast<std::size_t>(model().rowCount()));
        for (int row = 0; std::string& cell : texts) {
            cell = model().index(row++, placeOf(name)).data().toString().toStdString();
        }
        return texts;
    }

    void sortBy(std::string_view name) const {
        const QHeaderView& header = *eyes().header();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionViewportPosition(placeOf(name)) + 15, 9});
    }

    void showThreePatients() {
        GradedRectangle{ada, 400, 20, 30}.addTo(archive(), session().models());
        GradedRectangle{ada, 35, 30, 40}.addTo(archive(), session().models());
        GradedRectangle{bea, 20, 50, 60, false}.addTo(archive(), session().models());
        const Imported rejected = GradedRectangle{{"C-3", "Abel", {}}}.addTo(archive(), session().models());
        archive().setUngradable(archive().visit(rejected.visit), true);
        choose("showCohort");
        settle();
    }
};

TEST_F(CohortWindow, SaysHowManyOfItsEyesAreSimulated) {
    Fundus unscaled;
    unscaled.grey = {16, 16, 1};
    unscaled.acquisition = simulatedAcquisition(1, Eye::Left, 0);
    archive().add(unscaled);
    showThreePatients();
    EXPECT_THAT(text("eyeCounts"), HasSubstr("4 of 4\nSimulated eyes among them: 1"));
}

TEST_F(CohortWindow, ShowsTheRemarksAndThePrognosisOnASmallScreen) {
    window().resize(1366, 700);
    showThreePatients();
    for (const char* name : {"remarks", "area", "prognosis"}) {
        EXPECT_LE(eyes().columnViewportPosition(placeOf(name)) + eyes().columnWidth(placeOf(name)),
                  eyes().viewport()->width())
            << name;
    }
}

TEST_F(CohortWindow, FillsInSortsSearchesAndOpensAPatient) {
    showThreePatients();
    EXPECT_THAT(cells("area"), ElementsAre("–", "3.67*", "1.47"));
    sortBy("area");
    EXPECT_THAT(cells("id"), ElementsAre("A-1", "B-2", "C-3"));
    sortBy("area");
    EXPECT_THAT(cells("id"), ElementsAre("B-2", "A-1", "C-3"));

    auto& plot = the<CoursePlot>("coursePlot");
    const QPolygonF course = plot.courseOf(*model().shown().rows[1]);
    ASSERT_EQ(course.size(), 2);
    EXPECT_TRUE(course[1].x() > course[0].x() && course[1].y() < course[0].y());
    const QPoint middle = ((course[0] + course[1]) / 2).toPoint();
    const QColor before = plot.grab().toImage().pixelColor(middle);
    QTest::mouseClick(&plot, Qt::LeftButton, {}, middle);
    EXPECT_THAT(text("chosenEye"), HasSubstr("O'Brien <b>"));
    EXPECT_NE(plot.grab().toImage().pixelColor(middle), before);

    archive().setUngradable(archive().visits(model().shown().rows[1]->record().key).back(), true);
    noticeChanges();
    settle();
    EXPECT_THAT(cells("area"), ElementsAre("3.67*", "0.73", "–"));
    typeInto("cohortSearch", "brien");
    EXPECT_THAT(cells("id"), ElementsAre("A-1"));
    EXPECT_EQ(eyes().currentIndex().row(), 0);
    const QPoint row = eyes().visualRect(model().index(0, 0)).center();
    QTest::mouseClick(eyes().viewport(), Qt::LeftButton, {}, row);
    QTest::mouseDClick(eyes().viewport(), Qt::LeftButton, {}, row);
    settle();
    EXPECT_EQ(visit().patient.id, "A-1");
}

TEST_F(CohortWindow, MarksEyesBySavedCriteriaAndExportsThoseShown) {
    showThreePatients();
    clickOn("newCriteria");
    typeInto("criteriaName", "Trial");
    typeInto("most-acuity", "0.5");
    EXPECT_FALSE(canConfirm());
    the<QLineEdit>("most-acuity").clear();
    typeInto("most-area", "2,5");
    confirm();
    EXPECT_THAT(cells("entry"), ElementsAre("Borderline", "Not eligible*", "Eligible"));
    EXPECT_THAT(cells("reason"),
                ElementsAre("Total DDAF, mm²: not known", "Total DDAF, mm²: 3.67, above the limit", "–"));
    clickOn("editCriteria");
    typeInto("most-area", "3.5");
    confirm();
    EXPECT_THAT(cells("entry"), ElementsAre("Borderline", "Borderline*", "Eligible"));

    QTest::keyClick(&the("verdicts"), Qt::Key_End);
    clickOn("exportEyes");
    confirm();
    answerFolderDialog(folder.path());
    settle();
    std::ifstream file(folder / "retinacast-export" / "eyes.csv");
    const std::string table(std::istreambuf_iterator<char>(file), {});
    EXPECT_THAT(table, testing::AllOf(HasSubstr("A-1"), HasSubstr(",eligible,"), Not(HasSubstr("B-2"))));

    clickOn("removeCriteria");
    confirm();
    EXPECT_THAT(cells("entry"), ElementsAre("–", "–", "–"));
}

TEST_F(CohortWindow, GivesTheSampleSizeOfTheEyesShownOrSaysWhyNot) {
    addMadePatients(archive(), session().models(), 30);
    choose("showCohort");
    settle();
    const auto awaited = [this] {
        EXPECT_TRUE(QTest::qWaitFor([this] { return text("sampleSize") != "Fitting…"; }, 60'000));
        return text("sampleSize") + '\n' + text("sampleBasis");
    };
    clickOn("askSampleSize");
    EXPECT_THAT(awaited(), HasSubstr("60 eyes of 30 patients"));
    select("growthSource", "Published figures");
    EXPECT_THAT(awaited(), HasSubstr("two arms: 113\n")); // 2 · 2.8016² · (0.13² + 0.05² / 2.5) / 0.05²
    the<QDialog>("sampleSizeDialog").reject();
    typeInto("cohortSearch", "M29");
    clickOn("askSampleSize");
    EXPECT_THAT(awaited(), HasSubstr("No sample size\nA fit needs 20 patients"));
}

TEST_F(CohortWindow, CountsATablesPairsBeforeTraining) {
    ASSERT_EQ(runCli({"simulate", "--patients", "1", "--scans", "first", "--bscans", "9", "--ascans", "128", "--months",
                      "0,6", "--out", folder / "made"})
                  .status,
              0);
    choose("trainModels");
    const auto awaited = [this] {
        waitUntil([this] { return text("pairCounts") != "Counting the pairs…"; }, &the("pairCounts"),
                  SIGNAL(counted()));
        return text("pairCounts");
    };
    typeInto("cohort", textOf(folder / "made" / "cohort.csv"));
    EXPECT_THAT(awaited(), HasSubstr("6 months: pairs 2, eyes 2, patients 1\n12 months: pairs 0, eyes 0, patients 0"));
    typeInto("cohort", textOf(folder / "absent.csv"));
    EXPECT_THAT(awaited(), HasSubstr("absent.csv"));
    select("cohortSource", "The archive's approved visits");
    EXPECT_THAT(awaited(), HasSubstr("6 months: pairs 0"));
}

TEST_F(CohortWindow, ShowsAModelsCardAsAPageOfText) {
    choose("models");
    ASSERT_TRUE(QTest::qWaitFor([this] { return !text("summary").empty(); }, 60'000));
    EXPECT_THAT(
        the<QTextEdit>("card").toPlainText().toStdString(),
        testing::AllOf(HasSubstr("Scores on simulated eyes"), HasSubstr("Uniform growth"), Not(HasSubstr("{"))));

    ModelCard card;
    card.json = R"({"licence": "<b>%1</b><img src=x>", "recipe": 7, "heldOut": {"methods": {"ensemble": {"dice":
                   {"median": 0.8124, "low": 0.7, "high": 0.9}, "growthDice": {"median": null}}}}})";
    QTextDocument page;
    writeCardPage(page, card);
    EXPECT_THAT(page.toPlainText().toStdString(), HasSubstr("Forecast\n0.812 (0.700–0.900)\n–\n–"));
    EXPECT_THAT(page.toPlainText().toStdString(), HasSubstr("licence\n<b>%1</b><img src=x>"));
}

} // namespace
} // namespace retinacast::test
