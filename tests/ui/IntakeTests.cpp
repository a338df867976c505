// How scans and pictures get into the archive.
#include "ui/ArchiveTest.h"

#include "formats/Pictures.h"
#include "formats/VolWriter.h"
#include "import/ScaleForm.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QTreeWidget>

#include <fstream>

namespace retinacast::test {
namespace {

using testing::ElementsAre;
using testing::SizeIs;
namespace fs = std::filesystem;

class Filing : public ArchiveTest {
protected:
    fs::path written(const std::string& name, const Scan& scan) {
        fs::create_directories(folder / "files");
        writeVol(folder / "files" / name, scan);
        return folder / "files" / name;
    }
};

TEST_F(WindowTest, TheFirstStartMakesAnArchiveAndSaysWhatToDo) {
    ASSERT_FALSE(fs::exists(Archive::defaultFolder())); // in a scratch folder, by prepareApplication
    openArchive();
    ASSERT_NE(session().archive(), nullptr) << text("archiveProblem");
    EXPECT_EQ(Archive::open(Archive::defaultFolder()).patientCount(), 0);
    EXPECT_THAT(text("invitation"), HasSubstr("The archive is empty"));
    EXPECT_TRUE(the("importFilesButton", &the("welcome")).isEnabled());
}

TEST_F(WindowTest, AFolderThatIsNoArchiveIsLeftAloneAndScansStillOpen) {
    std::ofstream(folder / "letter.txt") << "Dear colleague";
    openArchive(folder.path());
    EXPECT_THAT(text("archiveProblem"), HasSubstr("could not be opened"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    writeVol(folder / "scan.vol", tinyScan(adaRight));
    drop({folder / "scan.vol"});
    EXPECT_THAT(text("patient"), HasSubstr("A-1"));
}

TEST_F(Filing, ADroppedScanIsImportedOpenedAndAnalysedAndASecondDropAddsNothing) {
    const fs::path file = written("a.vol", tinyScan(adaRight));
    drop({file});
    EXPECT_EQ(visit().patient.id, "A-1");
    EXPECT_TRUE(analysis().forecasts());
    EXPECT_EQ(stored(visit().key).analysis().measurements()->ezLoss.areaMm2, analysis().measurements()->ezLoss.areaMm2);
    EXPECT_EQ(text("reviewState"), "Needs review");

    drop({file});
    EXPECT_THAT(visit().series, SizeIs(1));
    EXPECT_THAT(note(), HasSubstr("Series imported: 0. In the archive already: 1."));
}

TEST_F(Filing, AFolderIsImportedPastABadFileAndAllOfItIsAnalysed) {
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

TEST_F(Filing, AKnownIdWithAnotherNameIsAskedAboutAndNeverMergedUnasked) {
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

TEST_F(Filing, FilesThatNameNobodyAreAskedAboutOneByOne) {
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

TEST_F(Filing, WhatAStackOfPicturesLacksCanBeGivenLaterAndAPresetStaysAnEstimate) {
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

TEST_F(Filing, ADevicesScaleIsKeptUntilAMeasuredOneIsTyped) {
    const VisitKey key = addVisitWithFaf();
    openVisit(key);
    const ScanSpacing stated = analysis().scan().spacing.value();
    const auto sources = [&] {
        const VisitRecord now = archive().visit(key);
        return std::pair(now.find(now.scan)->scaleSource, now.find(now.faf)->scaleSource);
    };
    choose("giveScale");
    confirm();
    EXPECT_EQ(sources(), std::pair(ScaleSource::Device, ScaleSource::Device));

    for (const auto& [field, um, ofScan] :
         {std::tuple("pixel", "14.5", ScaleSource::Device), {"lateral", "50", ScaleSource::User}}) {
        choose("giveScale");
        const QWidget* within = the("scaleDialog").findChildren<ScaleForm*>().back();
        EXPECT_EQ(the<QComboBox>("scale", within).count(), 2) << "no nominal field is offered";
        select("scale", "Measured", within);
        typeInto(field, um);
        confirm();
        EXPECT_EQ(sources(), std::pair(ofScan, ScaleSource::User));
    }
    const Analysis kept = stored(key).analysis();
    EXPECT_EQ(kept.faf()->pixelSize, (PixelSize{14.5, 14.5}));
    EXPECT_EQ(kept.scan().spacing->lateralUm, 50);
    EXPECT_NEAR(kept.scan().spacing->betweenUm, stated.betweenUm, 1e-3);
}

TEST_F(Filing, SixPicturesAreFiledByTheirNamesAndGetOneScaleInThreeClicks) {
    std::vector<fs::path> files;
    for (const Eye side : {Eye::Right, Eye::Left}) {
        for (const int year : {2022, 2023, 2024}) {
            // One name leaves the eye to the disc.
            const std::string eye = year == 2023 ? "" : std::format("_{}", nameOf(side));
            files.push_back(folder / std::format("4711_{}-05-0{}{}_BAF.png", year, side == Eye::Right ? 6 : 7, eye));
            writePng(files.back(), photographFaf(drawStargardtEye(4, side), 12 * (year - 2022), {384}).fundus.grey);
        }
    }
    drop(files);
    const QTreeWidgetItem& first = *the<QTreeWidget>("seriesTree").topLevelItem(0)->child(0);
    EXPECT_EQ(first.text(1) + first.text(2) + first.text(4), "07/05/2024?Left eye (OS)?4711?");
    select("scale", "Spectralis 30°"); // two clicks
    EXPECT_EQ(first.text(5), "≈ 22.9 µm");
    confirm("import");
    EXPECT_THAT(column("patients", 1), ElementsAre("4711"));
    EXPECT_THAT(column("visits", 1),
                ElementsAre("06/05/2022", "06/05/2023", "06/05/2024", "07/05/2022", "07/05/2023", "07/05/2024"));
    EXPECT_THAT(column("visits", 0).at(4), HasSubstr("Left"));
    EXPECT_THAT(column("visits", 3), testing::Each(HasSubstr("≈")));
}

TEST_F(Filing, PicturesThatAreCalledFafAreTickedAndCanBeViewedWithoutAScale) {
    writePng(folder / "4711_2023-05-06_OD.png", GreyImage(64, 80, 90));
    writePng(folder / "4711_2024-05-06_OD.png", GreyImage(64, 80, 91));
    drop({folder / "4711_2023-05-06_OD.png", folder / "4711_2024-05-06_OD.png"});
    the<QTreeWidget>("seriesTree").selectAll();
    clickOn("isFaf");
    confirm("import");
    const std::vector<VisitRecord> visits = archive().visits(archive().patients().at(0).key);
    ASSERT_EQ(visits.size(), 2);
    openVisit(visits.front().key);
    choose("lesionStep");
    EXPECT_THAT(text("lesionWaiting"), HasSubstr("no scale"));
    EXPECT_EQ(view("unscaledFaf").pictureSize(), QSize(80, 64));
}

TEST_F(Filing, ADateThatCanBeReadInTwoWaysIsAskedAbout) {
    writePng(folder / "4711_05-06-2024_OD_BAF.png", GreyImage(64, 64, 90));
    drop({folder / "4711_05-06-2024_OD_BAF.png"});
    EXPECT_FALSE(the("import").isEnabled());
    EXPECT_THAT(text("advice"), HasSubstr("two dates"));
    EXPECT_EQ(the<QAbstractButton>("dateChoice2").text(), "5 June 2024");
    clickOn("dateChoice2");
    confirm("import");
    EXPECT_EQ(visit().date, 2024y / 6 / 5);
}

TEST_F(Filing, ABarePictureDroppedOnAVisitBecomesItsFaf) {
    openVisit(add(tinyScan(adaRight)));
    writePng(folder / "picture.png", GreyImage(64, 64, 90));
    drop({folder / "picture.png"});
    clickOn("isFaf");
    confirm("open");
    ASSERT_TRUE(visit().faf);
    EXPECT_EQ(analysis().faf()->grey, GreyImage(64, 64, 90));
    EXPECT_EQ(archive().patients().at(0).visits, 1);
}

TEST_F(Filing, AScanThatIsOnlyOpenedIsNotStoredUntilAsked) {
    window().open({{written("a.vol", tinyScan(adaRight))}});
    settle();
    EXPECT_EQ(text("unsaved"), "Not in the archive");
    EXPECT_EQ(archive().patientCount(), 0);
    Segmentation corrected = lines();
    corrected.layers[Boundary::Ilm](1, 5) -= 3;
    session().edit([&](const Analysis& now) { return now.withSegmentation(corrected); });
    confirm("addToArchiveButton");
    EXPECT_EQ(visit().patient.id, "A-1");
    EXPECT_EQ(stored(visit().key).analysis().linesAuthor(), Author::Person);
    EXPECT_EQ(lines().layers[Boundary::Ilm](1, 5), corrected.layers[Boundary::Ilm](1, 5));
    EXPECT_EQ(text("unsaved"), "");
}

TEST_F(Filing, AnOpenedScanIsImportedWithItsOriginalItsFafAndTheScaleThatWasGivenLater) {
    window().open({{written("a.vol", tinyScan(adaRight))}});
    settle();
    writePng(folder / "picture.png", GreyImage(64, 64, 90));
    drop({folder / "picture.png"});
    clickOn("isFaf");
    confirm("open");
    choose("giveScale");
    select("scale", "Spectralis 30°");
    confirm();
    EXPECT_EQ(archive().patientCount(), 0);
    confirm("addToArchiveButton");
    ASSERT_TRUE(session().isVisitInArchive()) << text("bannerText");
    EXPECT_THAT(archive().originals(*visit().scan), SizeIs(1));
    EXPECT_THAT(archive().originals(*visit().faf), SizeIs(1));
    EXPECT_EQ(analysis().faf()->scaleSource, ScaleSource::Nominal);
    EXPECT_NEAR(analysis().faf()->pixelSize->xUm, 30 * 293.333 / 64, 1e-3);
}

} // namespace
} // namespace retinacast::test
