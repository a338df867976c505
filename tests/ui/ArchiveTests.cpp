// The archive's lists, the corrections of its records, and its upkeep.
#include "archive/Database.h"
#include "ui/ArchiveTest.h"

#include <QScrollBar>
#include <QSettings>
#include <QStatusBar>

#include <fstream>

namespace retinacast::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
namespace fs = std::filesystem;

class Archiving : public ArchiveTest {
protected:
    void chooseFolder(const QString& menuEntry, const fs::path& path) {
        choose(menuEntry);
        answerFolderDialog(path);
        settle();
    }
};

TEST_F(Archiving, TheListFetchesOnlyWhatIsScrolledToAndFindsByNameIdOrBirthDate) {
    for (int number = 0; number < 230; ++number) {
        archive().addPatient({std::format("N-{}", number), "Name", {}});
    }
    add(tinyScan(adaRight));
    add(tinyScan(visitOf(ada, Eye::Left, 2024y / 5 / 6)));
    add(tinyScan(beaLeft));
    EXPECT_THAT(column("patients", 0), SizeIs(200));
    QScrollBar& bar = *the<TextTable>("patients").verticalScrollBar();
    QApplication::processEvents();
    bar.setValue(bar.maximum());
    catchUp();
    EXPECT_THAT(column("patients", 0), SizeIs(232));

    for (const char* typed : {"muller", "b-2", "1975-01-02", "02/01/1975"}) {
        typeInto("search", typed);
        EXPECT_THAT(column("patients", 0), ElementsAre("Müller")) << typed;
    }
    typeInto("search", "o'b");
    EXPECT_THAT(text("patientName"), HasSubstr("O'Brien <b>"));
    EXPECT_THAT(column("visits", 0), ElementsAre("Right eye (OD)", "Left eye (OS)"));
    typeInto("search", "%");
    EXPECT_THAT(column("visits", 0), IsEmpty());
    EXPECT_FALSE(the("deletePatientButton").isEnabled());
}

TEST_F(Archiving, FindingAPatientReplacesTheLastSearch) {
    add(tinyScan(adaRight));
    add(tinyScan(beaLeft));
    for (const auto& [typed, patient] : {std::pair("a-1\r", ada), {"b-2\r", bea}}) {
        choose("showPatients");
        QTest::keyClicks(&the("search"), typed);
        settle();
        EXPECT_EQ(visit().patient, patient);
    }
}

TEST_F(Archiving, TheWorklistBeginsAtItsFirstVisitEachTime) {
    add(tinyScan(adaRight));
    add(tinyScan(beaLeft));
    choose("showWorklist");
    settle();
    clickRow("worklist", 1);
    choose("showWorklist");
    settle();
    EXPECT_EQ(the<TextTable>("worklist").currentIndex().row(), 0);
}

TEST_F(Archiving, AnEditTakesAwayTheNoteOfWhatWasBefore) {
    openVisit(add(tinyScan(adaRight)));
    Q_EMIT session().noted("The visit is approved.");
    ASSERT_EQ(window().statusBar()->currentMessage(), "The visit is approved.");
    nudge();
    EXPECT_EQ(window().statusBar()->currentMessage(), "");
}

TEST_F(Archiving, ASeriesMovesToAnotherPatientWithItsCorrectionsAndTheLogSaysSo) {
    add(tinyScan(beaLeft));
    openVisit(add(tinyScan(adaRight)));
    nudge();
    const float nudged = ezAtCursor(analysis());
    choose("moveVisit");
    EXPECT_FALSE(canConfirm());
    select("whatToMove", "OCT volume");
    select("eye", "Left");
    typeInto("candidateSearch", "mul");
    EXPECT_FALSE(canConfirm());
    clickRow("candidates", 0);
    confirm();
    EXPECT_THAT(text("patient"), HasSubstr("Müller"));
    EXPECT_THAT(text("eyeAndDate"), HasSubstr("Left eye"));
    EXPECT_EQ(ezAtCursor(analysis()), nudged);
    EXPECT_EQ(archive().patientWithId("A-1")->visits, 0);

    choose("patientLog");
    EXPECT_THAT(column("logEntries", 4), Contains(HasSubstr("oved")));
    EXPECT_THAT(column("logEntries", 1), testing::Each(archive().user()));
    EXPECT_THAT(column("logEntries", 2), testing::Each(HasSubstr("B-2")));
    clickOn("showLogButton");
    EXPECT_THAT(column("logEntries", 2), Contains(HasSubstr("A-1")));
}

// A question asked on the window's thread would wait here in vain, and end in a message that the archive is busy.
TEST_F(Archiving, TheWindowGoesOnWhileAnotherProgramHoldsTheDatabase) {
    add(tinyScan(beaLeft));
    openVisit(add(tinyScan(adaRight)));
    {
        storage::Database other(archive().databasePlace());
        other.run("BEGIN EXCLUSIVE");
        session().noticeArchiveChanges();
        for (const char* entry : {"laterVisit", "otherEye", "forecastStep", "progressionStep", "moveVisit",
                                  "correctPatient", "skipVisit", "showWorklist", "showLog", "showPatients"}) {
            window().findChild<QAction*>(entry)->trigger();
            QApplication::processEvents();
        }
        QTest::keyClicks(&the("search"), "mul\r");
        EXPECT_THAT(column("patients", 0), IsEmpty());
    }
    settle();
    EXPECT_EQ(text("bannerText"), "");
    EXPECT_EQ(visit().patient, bea) << "Return opens what was searched for, not what was listed before";
}

TEST_F(Archiving, TheOtherScanOfADayCanBeChosen) {
    add(tinyScan(adaRight, 5));
    openVisit(add(tinyScan(adaRight, 3)));
    const int other = 8 - analysis().scan().bscanCount();
    choose("chooseSeries");
    select("chosenScan", QStringLiteral("OCT volume · %1 ×").arg(other));
    confirm();
    EXPECT_EQ(analysis().scan().bscanCount(), other);
}

TEST_F(Archiving, APatientIsCorrectedAndIsDeletedOnlyAfterConfirmation) {
    add(tinyScan(beaLeft));
    openVisit(add(tinyScan(adaRight)));
    choose("correctPatient");
    typeInto("fullName", "=1+1");
    confirm();
    EXPECT_THAT(text("patientName"), HasSubstr("=1+1"));

    clickOn("deletePatientButton");
    EXPECT_THAT(text("doomedPatient"), HasSubstr("A-1"));
    QTest::keyClick(&the("deleteDialog"), Qt::Key_Return);
    confirm("decline");
    EXPECT_EQ(archive().patientCount(), 2);
    clickOn("deletePatientButton");
    clickOn("sure");
    confirm();
    EXPECT_THAT(column("patients", 1), ElementsAre("B-2"));
    EXPECT_THAT(text("patientName"), HasSubstr("B-2"));
}

TEST_F(Archiving, TheKeysLeadThroughAPatientsVisits) {
    const VisitKey later = add(tinyScan(visitOf(ada, Eye::Right, 2025y / 5 / 6)));
    const VisitKey left = add(tinyScan(visitOf(ada, Eye::Left, 2025y / 5 / 7)));
    add(tinyScan(visitOf(ada, Eye::Left, 2024y / 5 / 6)));
    openVisit(add(tinyScan(adaRight)));
    choose("featuresStep");
    type(Qt::CTRL | Qt::Key_PageUp);
    EXPECT_THAT(note(), HasSubstr("first visit"));
    type(Qt::CTRL | Qt::Key_PageDown);
    settle();
    EXPECT_EQ(visit().key, later);
    type(Qt::CTRL | Qt::Key_K);
    settle();
    EXPECT_EQ(visit().key, left);
    EXPECT_NE(shown("features"), nullptr);
}

TEST_F(Archiving, AVisitsPdfIsPrivateLoggedAndOnTheChosenPaper) {
    openVisit(add(tinyScan(adaRight)));
    QSettings().setValue("report/letter", true);
    choose("exportPdf");
    answerFileDialog(folder / "visit.pdf");
    QSettings().remove("report");
    settle();
    EXPECT_EQ(fs::status(folder / "visit.pdf").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    std::ifstream pdf(folder / "visit.pdf", std::ios::binary);
    EXPECT_TRUE(std::string(std::istreambuf_iterator(pdf), {}).contains("/MediaBox [0 0 612")) << "8.5 inches wide";
    EXPECT_EQ(archive().log(visit().patientKey).at(0).what.text(), "Wrote a report.");
}

TEST_F(Archiving, ADamagedDatabaseCallsForABackupAndNotForTheOriginals) {
    add(tinyScan(adaRight));
    storage::Database(archive().databasePlace()).run("UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'log'");
    choose("verify");
    settle();
    EXPECT_THAT(text("noticeText"), HasSubstr("Restore a Backup"));
    EXPECT_THAT(text("noticeText"), testing::Not(HasSubstr("originals")));
    EXPECT_THAT(details(), HasSubstr("missing from the log"));
    confirm();
}

TEST_F(Archiving, ADamagedArchiveIsFoundAndABackupTakesItsPlace) {
    add(tinyScan(adaRight));
    fs::create_directory(folder / "drive");
    chooseFolder("backUp", folder / "drive");
    const fs::path backup = details();
    confirm();
    choose("verify");
    settle();
    EXPECT_THAT(text("noticeText"), HasSubstr("is sound"));
    confirm();

    add(tinyScan(beaLeft));
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder / "archive")) {
        if (entry.is_regular_file() && entry.path().filename().string().size() > 60) { // named by its hash
            fs::remove(entry);
            break;
        }
    }
    choose("verify");
    settle();
    EXPECT_THAT(text("noticeText"), HasSubstr("Import their originals again"));
    EXPECT_THAT(details(), testing::AnyOf(HasSubstr("ID A-1"), HasSubstr("ID B-2")));
    confirm();

    chooseFolder("otherArchive", backup);
    EXPECT_EQ(archive().folder(), folder / "archive") << "work in a backup would change it";
    the<QDialog>("restoreDialog").reject();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    fs::create_directory(folder / "drive" / "retinacast-backup-2001-02-03-040506");
    chooseFolder("restore", folder / "drive");
    confirm();
    EXPECT_THAT(column("patients", 1), ElementsAre("A-1"));
    EXPECT_THAT(archive().verify().problems, IsEmpty());
    EXPECT_EQ(QSettings().value("archive/folder").toString().toStdString(), archive().folder());
    chooseFolder("otherArchive", folder / "archive");
    EXPECT_THAT(column("patients", 1), SizeIs(2));
    QSettings().remove("archive");
}

} // namespace
} // namespace retinacast::test
