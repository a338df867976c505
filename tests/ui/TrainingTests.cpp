#include "ui/WindowTest.h"

#include "kit/Sentences.h"
#include "support/Program.h"
#include "training/LossCurve.h"
#include "training/TrainingDialog.h"

#include <QPlainTextEdit>
#include <QPushButton>

#include <fstream>

namespace retinacast::test {
namespace {

class Training : public WindowTest {
protected:
    void SetUp() override {
        choose("trainModels");
        typeInto("cohort", textOf(folder / "cohort.csv"));
        typeInto("modelFolder", textOf(folder / "models"));
    }

    TrainingDialog& dialog() const { return the<TrainingDialog>("trainingDialog"); }
    void waitFor(const std::function<bool()>& holds) const { waitUntil(holds, &dialog(), SIGNAL(advanced())); }
    void waitForTheEnd() const {
        waitFor([this] { return !dialog().isTraining(); });
    }
};

TEST_F(Training, NamesATableThatCannotBeRead) {
    clickOn("train");
    waitForTheEnd();
    EXPECT_THAT(text("status"), HasSubstr("cohort.csv: "));
    EXPECT_FALSE(the<QPushButton>("useTrained").isEnabled());
}

TEST_F(Training, ListsBadRowsCanBeStoppedAndHandsItsModelToTheWindow) {
    ASSERT_EQ(runCli({"simulate", "--patients", "2", "--scans", "first", "--bscans", "25", "--ascans", "256",
                      "--months", "0,6", "--out", folder.path()})
                  .status,
              0);
    std::ofstream(folder / "cohort.csv", std::ios::app) << "P-9,both,2024-01-01,,\n";
    typeInto("horizons", "6");
    typeInto("width", "1");
    typeInto("trainingSteps", "5000");
    clickOn("train");
    waitFor([this] { return the<LossCurve>("lossCurve").pointCount() >= 2 || !dialog().isTraining(); });
    const auto& log = the<QPlainTextEdit>("log");
    EXPECT_THAT(log.toPlainText().toStdString(), HasSubstr("The row is left out."));
    EXPECT_THAT(text("status"), HasSubstr("min left"));
    window().close();
    QTest::keyClick(&dialog(), Qt::Key_Escape);
    EXPECT_TRUE(dialog().isTraining());
    clickOn("stop");
    EXPECT_FALSE(dialog().isTraining());

    typeInto("trainingSteps", "3");
    QTest::keyClick(&the("train-kurtosis"), Qt::Key_Space);
    QTest::keyClick(&the("train-faf-lesion"), Qt::Key_Space);
    clickOn("train");
    waitForTheEnd();
    EXPECT_THAT(log.toPlainText().toStdString(), HasSubstr("Uniform growth: Dice")) << text("status");
    clickOn("useTrained");
    ASSERT_EQ(session().models().forecasters().size(), 1);
    const ModelCard card = session().models().forecasters().front().card();
    EXPECT_EQ(card.width, 1);
    EXPECT_EQ(card.members.size(), 9);
    EXPECT_TRUE(card.hasLesionMember());

    choose("trainModels");
    typeInto("cohort", textOf(folder / "cohort.csv"));
    typeInto("modelFolder", textOf(folder / "tuned"));
    typeInto("startFrom", textOf(folder / "models" / "forecast-6m-faf.safetensors"));
    typeInto("horizons", "6");
    typeInto("trainingSteps", "1");
    clickOn("train");
    waitForTheEnd();
    EXPECT_THAT(Forecaster(folder / "tuned" / "forecast-6m.safetensors").card().json, HasSubstr("startedFrom"));
}

} // namespace
} // namespace retinacast::test
