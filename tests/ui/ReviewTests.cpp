#include "archive/Database.h"
#include "archive/Files.h"
// How a grader's edits and approvals reach the archive.
#include "ui/ArchiveTest.h"

#include "corrections/Corrections.h"

#include <fstream>

#include <QLabel>

namespace retinacast::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;
namespace fs = std::filesystem;

class Reviewing : public ArchiveTest {
protected:
    void expectApprovalToLeadTo(const char* step) {
        type(Qt::Key_F9);
        settle();
        EXPECT_NE(shown(step), nullptr) << step;
        EXPECT_THAT(note(), HasSubstr("not approved yet")) << step;
        EXPECT_THAT(visit().approvals, IsEmpty()) << step;
    }
};

TEST_F(Reviewing, AnApprovalFirstShowsEachPartThatWasNotSeenAsItIsNow) {
    const VisitKey key = addVisitWithFaf();
    StoredVisit(archive(), key, session().models()).complete(session().models());
    openVisit(key, "forecast");
    for (const auto& [part, step] :
         {std::pair(Part::Lines, "layers"), {Part::Registration, "registration"}, {Part::Lesion, "lesion"}}) {
        expectApprovalToLeadTo(step);
        lookAtDoubts(part);
    }

    nudge(); // out of sight
    settle();
    expectApprovalToLeadTo("layers");

    type(Qt::Key_H);
    nudge();
    settle();
    expectApprovalToLeadTo("layers");
    EXPECT_TRUE(session().display().overlays);

    type(Qt::Key_F9);
    settle();
    EXPECT_THAT(archive().visit(key).approvals, SizeIs(3));
}

TEST_F(Reviewing, EachEditAndItsUndoAreSavedAndWithdrawTheApproval) {
    openVisit(add(tinyScan(adaRight)));
    const float before = ezAtCursor(analysis());
    lookAtDoubts(Part::Lines);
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

TEST_F(Reviewing, EditsMadeJustBeforeQuittingReachTheArchive) {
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

TEST_F(Reviewing, AConflictingEditIsReportedAndOverwritesNothing) {
    const VisitKey key = add(tinyScan(adaRight));
    openVisit(key);
    StoredVisit theirs = stored(key);
    theirs.save(analysis().withSegmentation(markUngradable(lines(), 0, true)), session().models());
    noticeChanges();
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
    answerUnsavedQuestion(QMessageBox::Cancel);

    clickOn("reloadVisitButton");
    answerUnsavedQuestion(QMessageBox::Discard);
    EXPECT_TRUE(lines().ungradable[0]);
    EXPECT_EQ(ezAtCursor(analysis()), before);
}

TEST_F(Reviewing, AnEditThatCouldNotBeWrittenIsKeptUntilItCan) {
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
    answerUnsavedQuestion(QMessageBox::Save);
    EXPECT_EQ(session().analysis(), nullptr);
    const auto depthIn = [at](const Analysis& state) {
        return state.segmentation()->layers[Boundary::Ez](static_cast<int>(at.y), static_cast<int>(at.x));
    };
    EXPECT_EQ(depthIn(stored(key).analysis()), depthIn(edited));
}

TEST_F(Reviewing, NothingIsApprovedBeforeItHasBeenShown) {
    openNow(StoredVisit(archive(), add(tinyScan(adaRight)), session().models()));
    window().findChild<QAction*>("approveAndNext")->trigger();
    EXPECT_THAT(text("bannerText"), HasSubstr("still being analysed"));
    settle();
    EXPECT_THAT(visit().approvals, IsEmpty());
}

TEST_F(Reviewing, AFafWithoutAScanIsGradedAndApproved) {
    const VisitKey key = archive().add(photographFaf(drawStargardtEye(4, Eye::Left), 0).fundus).visit;
    openVisit(key);
    EXPECT_NE(shown("gradedFaf"), nullptr);
    EXPECT_FALSE(window().findChild<QAction*>("layersStep")->isEnabled());
    const double shownMm2 = analysis().fafAnalysis()->measurements()->ddaf.areaMm2;
    lookAtDoubts(Part::Lesion);
    type(Qt::Key_F9);
    settle();
    EXPECT_EQ(archive().visit(key).review, Review::Approved);
    EXPECT_EQ(archive().visit(key).values.at(Measure::Ddaf).number, shownMm2);
}

TEST_F(Reviewing, AnApprovedOutlineIsReplacedOnlyOnRequestAndCanBeRestored) {
    const VisitKey key = archive().add(photographFaf(drawStargardtEye(4, Eye::Left), 0).fundus).visit;
    openVisit(key);
    Grades drawn = *analysis().fafAnalysis()->grades();
    std::ranges::fill(drawn.row(400).subspan(300, 50), Grade::Ddaf);
    std::ranges::fill(drawn.row(200).subspan(300, 90), Grade::Ddaf);
    session().edit([&](const Analysis& now) {
        return withAllApproved(now.withFafAnalysis(now.fafAnalysis()->withGrades(drawn, Author::Person)));
    });
    settle();
    const VisitRecord approved = visit();
    choose("proposeAgain");
    EXPECT_TRUE(analysis().fafAnalysis()->areGradesApproved());
    confirm();
    EXPECT_NE(visit().values, approved.values);

    openVisit(key);
    choose("showVersions");
    auto& table = the<TextTable>("versions");
    waitUntil([&] { return table.model()->rowCount() > 0; }, &table, SIGNAL(selectedChanged()));
    EXPECT_THAT(column("versions", 1), testing::ElementsAre("the program", "a person"));
    EXPECT_FALSE(the("restoreVersion").isEnabled());
    clickRow("versions", 1);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !the<QLabel>("versionPicture").pixmap().isNull(); }, 60'000));
    confirm("restoreVersion");
    EXPECT_EQ(*analysis().fafAnalysis()->grades(), drawn);
    EXPECT_EQ(visit().values, approved.values);
    EXPECT_EQ(visit().approvals, approved.approvals);
}

Analysis withApprovedStroke(const Analysis& now) {
    Grades drawn = *now.fafAnalysis()->grades();
    std::ranges::fill(drawn.row(70).subspan(100, 30), Grade::Ddaf);
    return withAllApproved(now.withFafAnalysis(now.fafAnalysis()->withGrades(drawn, Author::Person)));
}

Analysis proposedAgain(const Analysis& now) {
    return now.withFafAnalysis(now.fafAnalysis()->proposedAgain());
}

auto isApprovedCorrection() {
    return testing::Truly(
        [](const Version& version) { return version.work.approval && version.work.author == Author::Person; });
}

TEST_F(Reviewing, AnApprovalIsStoredThoughItIsReplacedWhileTheArchiveIsBusy) {
    const VisitKey key = archive().add(photographFaf(drawStargardtEye(4, Eye::Left), 0, {256}).fundus).visit;
    openVisit(key);
    {
        storage::Database other(archive().databasePlace());
        other.run("BEGIN IMMEDIATE");
        session().edit([](const Analysis& now) { return withAllApproved(now); });
        session().edit(withApprovedStroke);
        session().edit(proposedAgain);
    }
    settle();
    EXPECT_THAT(archive().versions(key), testing::Contains(isApprovedCorrection()));
}

TEST_F(Reviewing, AnOpenPictureIsImportedWithItsEarlierVersionsAndItsLeastDarkness) {
    const Archive memory = Archive::inMemory();
    const VisitKey key = memory.add(photographFaf(drawStargardtEye(4, Eye::Left), 0, {256}).fundus).visit;
    StoredVisit open(memory, key, session().models());
    open.complete(session().models());
    session().openVisit(open, {});
    session().edit(withApprovedStroke);
    session().edit(proposedAgain);
    session().edit(
        [](const Analysis& now) { return now.withFafAnalysis(now.fafAnalysis()->withProtocol({0.95, 0.5})); });
    settle();
    EXPECT_TRUE(window().isWindowModified());
    const Values shown = visit().values;
    confirm("addToArchiveButton");
    ASSERT_TRUE(session().isVisitInArchive());
    EXPECT_EQ(visit().protocol, (DarknessThresholds{0.95, 0.5}));
    EXPECT_EQ(visit().values, shown);
    EXPECT_THAT(archive().versions(visit().key),
                testing::AllOf(testing::Contains(isApprovedCorrection()), testing::SizeIs(3)));
}

TEST_F(Reviewing, ADamagedVersionIsNotRestored) {
    const VisitKey key = archive().add(photographFaf(drawStargardtEye(4, Eye::Left), 0, {256}).fundus).visit;
    openVisit(key);
    session().edit(withApprovedStroke);
    session().edit(proposedAgain);
    settle();
    const Version approved = archive().versions(key).at(1);
    std::filesystem::resize_file(storage::storedFile(archive().folder(), approved.work.hash), 9);
    EXPECT_THROW(archive().restoreVersion(archive().visit(key), approved.key), InputError);
    EXPECT_EQ(archive().work(key).parts.at(Part::Lesion).author, Author::Program);
}

TEST_F(Reviewing, AReadOnlyArchiveShowsWhatTheProgramMakesAndRefusesAPersonsChange) {
    const VisitKey key = add(tinyScan(adaRight));
    session().setArchive(archive().readOnly());
    openVisit(key);
    EXPECT_TRUE(analysis().segmentation());
    EXPECT_TRUE(session().saver().problem().isEmpty());
    session().edit([](const Analysis& now) { return withAllApproved(now); });
    settle();
    EXPECT_THAT(text("bannerText"), HasSubstr("read-only"));
}

TEST_F(Reviewing, MarkingAVisitAsUngradableSkipsNoOtherThatIsSelectedInAList) {
    const VisitKey selected = add(tinyScan(beaLeft));
    ASSERT_THAT(text("patientName"), HasSubstr("B-2"));
    openVisit(add(tinyScan(adaRight)));
    choose("visitUngradable");
    confirm();
    EXPECT_EQ(visit().key, selected);
}

} // namespace
} // namespace retinacast::test
