#include "ui/ArchiveTest.h"

#include "report/CommentBox.h"
#include "state/HistoryLoader.h"
#include "support/Program.h"

#include <fstream>

namespace retinacast::test {
namespace {

class ClinicalWindow : public ArchiveTest {
protected:
    std::string comment() const { return the<QPlainTextEdit>("comment").toPlainText().toStdString(); }
};

TEST_F(ClinicalWindow, AddsCorrectsAndRemovesEntriesFromThePatientsPage) {
    add(tinyScan(adaRight));
    choose("showPatients");
    confirm("clinicalRecordButton");
    clickOn("add-acuity");
    typeInto("acuityOD", "0.5");
    EXPECT_THAT(text("advice"), HasSubstr("needs its scale"));
    EXPECT_FALSE(canConfirm());
    typeInto("acuityOD", "20/100");
    typeInto("acuityOS", "35 letters");
    typeInto("entryDate", "2024-05-06");
    EXPECT_THAT(text("acuityReading"), HasSubstr("Left eye (OS): 35 letters (logMAR 1.00)"));
    confirm();
    clickOn("add-treatment");
    typeInto("entryText", "<b>Trial");
    EXPECT_FALSE(canConfirm()) << "a treatment's date is never guessed";
    typeInto("entryDate", "2024-06-01");
    confirm();
    EXPECT_THAT(column("recordEntries", 3),
                testing::ElementsAre("<b>Trial", "20/100 (logMAR 0.70)", "35 letters (logMAR 1.00)"));

    clickRow("recordEntries", 1);
    clickOn("correctEntry");
    typeInto("entryText", "CF");
    confirm();
    clickRow("recordEntries", 0);
    clickOn("removeEntry");
    confirm();
    confirm("closeRecord");
    EXPECT_EQ(text("patientRecord"), "Right eye (OD): CF (logMAR 1.85), 06/05/2024 · "
                                     "Left eye (OS): 35 letters (logMAR 1.00), 06/05/2024");
}

TEST_F(ClinicalWindow, AnImportMakesTheHistoryOutOfDateAndTheCommentOutlastsTheWindow) {
    const VisitKey key = addVisitWithFaf();
    openVisit(key, "report");
    waitForHistory();
    const PatientKey patient = visit().patientKey;
    const std::string id = visit().patient.id;
    const HistoryLoader::Shared before = HistoryLoader::of(session()).history();
    changeComment(archive(), patient, "", "From a colleague.");
    noticeChanges();
    settle();
    EXPECT_EQ(comment(), "From a colleague.");
    EXPECT_EQ(HistoryLoader::of(session()).history(), before);

    std::ofstream(folder / "records.csv") << "patient,onset\n" << id << ",3\nnobody,4\n";
    choose("importRecords");
    answerFileDialog(folder / "records.csv");
    settle();
    EXPECT_THAT(text("noticeText"), HasSubstr("Nothing was imported"));
    confirm();

    std::ofstream(folder / "records.csv") << "patient,onset\n" << id << ",3\n";
    choose("importRecords");
    answerFileDialog(folder / "records.csv");
    settle();
    EXPECT_EQ(text("noticeText"), "Entries added: 1. Already there: 0.");
    confirm();
    waitForHistory();
    EXPECT_EQ(HistoryLoader::of(session()).history()->record.observations.size(), 1);

    typeInto("comment", "Mine.");
    changeComment(archive(), patient, "From a colleague.", "Theirs.");
    noticeChanges();
    settle();
    EXPECT_EQ(comment(), "Theirs.\nMine.");

    typeInto("comment", "Review in a year.");
    window().close();
    settle();
    ASSERT_EQ(runCli({"report", "--archive", archive().folder(), "--out", folder / "report.pdf"}).status, 0);
    EXPECT_THAT(textOfPdf(folder / "report.pdf"), HasSubstr("Review in a year."));
    {
        CommentBox last(session());
        last.showCommentOf(patient, "Review in a year.");
        last.setPlainText("Typed just before the end.");
    }
    EXPECT_EQ(clinicalRecordOf(archive(), patient).comment, "Typed just before the end.");
}

} // namespace
} // namespace retinacast::test
