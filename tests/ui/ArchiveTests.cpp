#include "ui/ArchiveTest.h"

#include "corrections/Corrections.h"
#include "formats/Pictures.h"
#include "formats/VolWriter.h"
#include "simulation/SimulatedFundus.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSettings>

#include <fstream>

namespace retinacast::test {
namespace {

using namespace std::chrono;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
namespace fs = std::filesystem;

const Patient ada{"A-1", "O'Brien <b>", 1980y / 5 / 31};
const Patient bea{"B-2", "Müller", 1975y / 1 / 2};
const Acquisition adaRight = visitOf(ada, Eye::Right, 2024y / 5 / 6);
const Acquisition beaLeft = visitOf(bea, Eye::Left, 2023y / 2 / 3);

class Archiving : public ArchiveTest {
protected:
    fs::path written(const std::string& name, const Scan& scan) {
        fs::create_directories(folder / "files");
        writeVol(folder / "files" / name, scan);
        return folder / "files" / name;
    }

    float ezAtCursor(const Analysis& state) {
        return state.segmentation()->layers[Boundary::Ez](session().bscan(), static_cast<int>(session().cursor().x));
    }

    void nudge() { window().findChild<QAction*>("nudgeUp")->trigger(); }

    void answer(QMessageBox::StandardButton button) {
        QTest::mouseClick(the<QMessageBox>("unsavedQuestion").button(button), Qt::LeftButton);
        settle();
    }

    void chooseFolder(const QString& menuEntry, const fs::path& path) {
        choose(menuEntry);
        answerFolderDialog(path);
        settle();
    }

    std::string details() const { return the<QPlainTextEdit>("noticeDetails").toPlainText().toStdString(); }
};

TEST_F(WindowTest, TheFirstStartMakesAnArchiveAndSaysWhatToDo) {
    ASSERT_FALSE(fs::exists(Archive::defaultFolder())); // in a scratch folder, by prepareApplication
    window().openArchive();
    ASSERT_NE(session().archive(), nullptr) << text("archiveProblem");
    EXPECT_EQ(Archive::open(Archive::defaultFolder()).patientCount(), 0);
    EXPECT_THAT(text("invitation"), HasSubstr("The archive is empty"));
    EXPECT_TRUE(the("importFilesButton", &the("welcome")).isEnabled());
}

TEST_F(WindowTest, AFolderThatIsNoArchiveIsLeftAloneAndScansStillOpen) {
    std::ofstream(folder / "letter.txt") << "Dear colleague";
    window().openArchive(folder.path());
    EXPECT_THAT(text("archiveProblem"), HasSubstr("could not be opened"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    writeVol(folder / "scan.vol", tinyScan(adaRight));
    drop({folder / "scan.vol"});
    EXPECT_THAT(text("patient"), HasSubstr("A-1"));
}

TEST_F(Archiving, ADroppedScanIsImportedOpenedAndAnalysedAndASecondDropAddsNothing) {
    const fs::path file = written("a.vol", tinyScan(adaRight));
    drop({file});
    EXPECT_EQ(visit().patient.id, "A-1");
    EXPECT_TRUE(analysis().forecasts().isFresh());
    EXPECT_EQ(stored(visit().key).analysis().measurements()->ezLoss.areaMm2, analysis().measurements()->ezLoss.areaMm2);
    EXPECT_EQ(text("reviewState"), "Needs review");

    drop({file});
    EXPECT_THAT(visit().series, SizeIs(1));
    EXPECT_THAT(note(), HasSubstr("Series imported: 0. In the archive already: 1."));
}

TEST_F(Archiving, AFolderIsImportedPastABadFileAndAllOfItIsAnalysed) {
    written("a.vol", tinyScan(adaRight));
    written("b.vol", tinyScan(beaLeft));
    const fs::path vanishing = written("c.vol", tinyScan(visitOf(bea, Eye::Right, 2023y / 2 / 3)));
    drop({folder / "files"});
    fs::resize_file(vanishing, 500);
    EXPECT_EQ(the<QAbstractButton>("import").text(), "Import 3 Series");
    confirm("import");
    EXPECT_THAT(text("noticeText"), HasSubstr("Series imported: 2. In the archive already: 0. Left out: 1."));
    EXPECT_THAT(details(), HasSubstr("c.vol: "));
    confirm();
    EXPECT_THAT(column("patients", 1), testing::UnorderedElementsAre("A-1", "B-2"));
    EXPECT_THAT(column("visits", 4), ElementsAre(HasSubstr("mm²")));
    EXPECT_THAT(column("visits", 6), ElementsAre("Needs review"));
}

TEST_F(Archiving, AKnownIdWithAnotherNameIsAskedAboutAndNeverMergedUnasked) {
    add(tinyScan(adaRight));
    const fs::path file = written("x.vol", tinyScan(visitOf({"A-1", "", 1990y / 1 / 1}, Eye::Left, 2024y / 5 / 6)));
    drop({file});
    EXPECT_THAT(column("candidates", 0), ElementsAre("O'Brien <b>"));
    EXPECT_FALSE(canConfirm());
    confirm("decline");
    EXPECT_EQ(archive().patients().at(0).visits, 1);
    EXPECT_THAT(note(), HasSubstr("Left out: 1"));

    drop({file});
    clickOn("newPatient");
    EXPECT_THAT(text("advice"), HasSubstr("Another patient has this ID"));
    EXPECT_FALSE(canConfirm());
    typeInto("patientId", "A-1b");
    confirm();
    EXPECT_EQ(visit().patient, (Patient{"A-1b", "", 1990y / 1 / 1}));
    EXPECT_EQ(archive().patientWithId("A-1")->visits, 1);

    drop({written("y.vol", tinyScan(visitOf({"A-1", "", 1980y / 5 / 30}, Eye::Left, 2024y / 5 / 6)))});
    clickRow("candidates", 0);
    confirm();
    EXPECT_EQ(visit().patient, ada);
}

TEST_F(Archiving, FilesThatNameNobodyAreAskedAboutOneByOne) {
    written("1.vol", tinyScan(visitOf({}, Eye::Right, 2024y / 5 / 6)));
    written("2.vol", tinyScan(visitOf({}, Eye::Left, 2024y / 5 / 6)));
    drop({folder / "files"});
    confirm("import");
    for (const char* id : {"first", "second"}) {
        clickOn("newPatient");
        typeInto("patientId", id);
        confirm();
    }
    EXPECT_EQ(archive().patientWithId("first")->visits, 1);
    EXPECT_EQ(archive().patientWithId("second")->visits, 1);
}

TEST_F(Archiving, WhatAStackOfPicturesLacksCanBeGivenLaterAndAPresetStaysAnEstimate) {
    fs::create_directory(folder / "stack");
    for (const int number : {0, 1, 2, 3, 4, 5, 6}) {
        writePng(folder / "stack" / std::format("{}.png", number), tinyScan({}).bscan(0).grey);
    }
    drop({folder / "stack"});
    EXPECT_THAT(text("advice"), HasSubstr("without an eye, a date or a scale: 1"));
    select("eye", "Left");
    confirm("import");
    clickOn("newPatient");
    typeInto("patientId", "S-1");
    confirm();
    EXPECT_THAT(text("bannerText"), HasSubstr("Give the Scale"));
    type(Qt::Key_F9);
    EXPECT_THAT(text("bannerText"), HasSubstr("nothing to approve"));

    choose("giveScale");
    select("scale", "Spectralis 20° × 20°");
    confirm();
    EXPECT_THAT(text("rpeLossArea"), HasSubstr("≈"));
    choose("moveVisit");
    typeInto("date", "2024-04-03");
    confirm();
    EXPECT_EQ(visit().date, 2024y / 4 / 3);
    EXPECT_EQ(visit().eye, Eye::Left);
    choose("closeScan");
    EXPECT_THAT(column("visits", 4), ElementsAre(HasSubstr("≈")));
}

TEST_F(Archiving, ABarePictureDroppedOnAVisitBecomesItsFaf) {
    openVisit(add(tinyScan(adaRight)));
    writePng(folder / "picture.png", GreyImage(64, 64, 90));
    drop({folder / "picture.png"});
    clickOn("isFaf");
    confirm("open");
    ASSERT_TRUE(visit().faf);
    EXPECT_EQ(analysis().faf()->grey, GreyImage(64, 64, 90));
    EXPECT_EQ(archive().patients().at(0).visits, 1);
}

TEST_F(Archiving, AFafWithoutAScanIsGradedAndApproved) {
    const VisitKey key = archive().add(photographFaf(drawStargardtEye(4, Eye::Left), 0).fundus).visit;
    openVisit(key);
    EXPECT_NE(shown("gradedFaf"), nullptr);
    EXPECT_FALSE(window().findChild<QAction*>("layersStep")->isEnabled());
    const double shownMm2 = analysis().fafAnalysis()->measurements()->ddaf.areaMm2;
    type(Qt::Key_F9);
    settle();
    EXPECT_EQ(archive().visit(key).review, Review::Approved);
    EXPECT_EQ(archive().visit(key).ddaf->mm2, shownMm2);
}

TEST_F(Archiving, AScanThatIsOnlyOpenedIsNotStoredUntilAsked) {
    window().open({{written("a.vol", tinyScan(adaRight))}});
    settle();
    EXPECT_EQ(text("unsaved"), "Not in the archive");
    EXPECT_EQ(archive().patientCount(), 0);
    confirm("addToArchiveButton");
    EXPECT_EQ(visit().patient.id, "A-1");
    EXPECT_EQ(text("unsaved"), "");
}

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

TEST_F(Archiving, EachEditAndItsUndoAreSavedAndWithdrawTheApproval) {
    openVisit(add(tinyScan(adaRight)));
    const float before = ezAtCursor(analysis());
    choose("approveVisit");
    settle();
    EXPECT_EQ(text("reviewState"), "Approved by " + archive().user());

    nudge();
    settle();
    ASSERT_NE(ezAtCursor(analysis()), before);
    EXPECT_EQ(ezAtCursor(stored(visit().key).analysis()), ezAtCursor(analysis()));
    EXPECT_EQ(text("reviewState"), "Needs review");
    type(QKeySequence::Undo);
    settle();
    EXPECT_EQ(ezAtCursor(stored(visit().key).analysis()), before);
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(Archiving, EditsMadeJustBeforeQuittingReachTheArchive) {
    const VisitKey key = add(tinyScan(adaRight));
    openVisit(key);
    for (int count = 0; count < 5; ++count) {
        nudge();
    }
    const Analysis last = analysis();
    window().close();
    settle();
    EXPECT_FALSE(window().isVisible());
    EXPECT_TRUE(std::ranges::equal(std::as_bytes(stored(key).analysis().segmentation()->layers[Boundary::Ez].values()),
                                   std::as_bytes(last.segmentation()->layers[Boundary::Ez].values())));
}

TEST_F(Archiving, AConflictingEditIsReportedAndOverwritesNothing) {
    const VisitKey key = add(tinyScan(adaRight));
    openVisit(key);
    StoredVisit theirs = stored(key);
    theirs.save(analysis().withSegmentation(markUngradable(lines(), 0, true)), session().models());
    session().noticeArchiveChanges();
    EXPECT_THAT(text("bannerText"), HasSubstr("Someone else has changed this visit"));
    const float before = ezAtCursor(analysis());
    nudge();
    settle();
    EXPECT_THAT(text("bannerText"), HasSubstr("Your change was not saved"));
    EXPECT_EQ(text("unsaved"), "Not saved");
    type(Qt::Key_F9);
    settle();
    EXPECT_EQ(archive().visit(key).review, Review::NeedsReview);
    EXPECT_FALSE(window().close());
    answer(QMessageBox::Cancel);

    clickOn("reloadVisitButton");
    answer(QMessageBox::Discard);
    EXPECT_TRUE(lines().ungradable[0]);
    EXPECT_EQ(ezAtCursor(analysis()), before);
}

TEST_F(Archiving, AnEditThatCouldNotBeWrittenIsKeptUntilItCan) {
    const VisitKey key = add(tinyScan(adaRight));
    openVisit(key);
    fs::rename(folder / "archive", folder / "unplugged");
    std::ofstream(folder / "archive") << "in the way";
    nudge();
    settle();
    EXPECT_EQ(text("unsaved"), "Not saved");
    choose("closeScan");
    fs::remove(folder / "archive");
    fs::rename(folder / "unplugged", folder / "archive");
    const Analysis edited = analysis();
    const Point at = session().cursor();
    answer(QMessageBox::Retry);
    EXPECT_EQ(session().analysis(), nullptr);
    const auto depthIn = [at](const Analysis& state) {
        return state.segmentation()->layers[Boundary::Ez](static_cast<int>(at.y), static_cast<int>(at.x));
    };
    EXPECT_EQ(depthIn(stored(key).analysis()), depthIn(edited));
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

TEST_F(Archiving, MarkingAVisitAsUngradableSkipsNoOtherThatIsSelectedInAList) {
    const VisitKey selected = add(tinyScan(beaLeft));
    ASSERT_THAT(text("patientName"), HasSubstr("B-2"));
    openVisit(add(tinyScan(adaRight)));
    choose("visitUngradable");
    confirm();
    EXPECT_EQ(visit().key, selected);
}

TEST_F(Archiving, NothingIsApprovedBeforeItHasBeenShown) {
    session().openVisit(StoredVisit(archive(), add(tinyScan(adaRight)), session().models()));
    window().findChild<QAction*>("approveAndNext")->trigger();
    EXPECT_THAT(text("bannerText"), HasSubstr("still being analysed"));
    settle();
    EXPECT_THAT(visit().approvals, IsEmpty());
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
    EXPECT_THAT(text("noticeText"), HasSubstr("is damaged"));
    confirm();

    chooseFolder("restore", backup);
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
