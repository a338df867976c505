#include "ui/WindowTest.h"

#include "formats/Pictures.h"
#include "formats/VolWriter.h"
#include "import/SeriesTree.h"
#include "kit/Sentences.h"
#include "shell/Arguments.h"
#include "simulation/SimulatedVisit.h"

#include <QCommandLineParser>
#include <QDoubleSpinBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>

#include <fstream>

namespace retinacast::test {
namespace {

using namespace std::chrono;
namespace fs = std::filesystem;

const Acquisition rightEye{{"A-1", "", {}}, Eye::Right, Timestamp{2024y / 5 / 6, {}, {}}, true};

/// Three B-scans of 128 A-scans, on rows 20, 30 and 40 of their localizer and from its column 10 to 70.
Scan smallScan(const Acquisition& acquisition = rightEye) {
    static const Scan simulated =
        scanEye(drawStargardtEye(examplePatientSeed, Eye::Right), 0, {.bscans = 3, .ascans = 128}).scan;
    Scan scan = simulated;
    scan.acquisition = acquisition;
    scan.spacing->betweenUm = 120;
    scan.localizer =
        Fundus{acquisition, Modality::Infrared, GreyImage(96, 96, 120), PixelSize{12, 12}, ScaleSource::Device};
    scan.tracks = {{{10, 20}, {70, 20}}, {{10, 30}, {70, 30}}, {{10, 40}, {70, 40}}};
    return scan;
}

Fundus faf(const Acquisition& acquisition) {
    return {acquisition, Modality::Faf, GreyImage(64, 64, 90), PixelSize{100, 100}, ScaleSource::Device};
}

Acquisition with(Acquisition acquisition, Eye eye, const std::string& id = "A-1") {
    acquisition.eye = eye;
    acquisition.patient.id = id;
    return acquisition;
}

std::expected<Arguments, QString> parsed(const QStringList& words) {
    QCommandLineParser parser;
    describeArguments(parser);
    EXPECT_TRUE(parser.parse(QStringList("retinacast") + words));
    return argumentsOf(parser);
}

class Importing : public WindowTest {
protected:
    QTreeWidgetItem* row(const QString& file) const {
        return the<SeriesTree>("seriesTree").findItems(file, Qt::MatchStartsWith | Qt::MatchRecursive, 3).value(0);
    }

    void clickRow(QTreeWidgetItem* item) const {
        auto& tree = the<SeriesTree>("seriesTree");
        tree.scrollToItem(item);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(item).center());
        QApplication::processEvents();
    }

    bool canOpen() const { return the<QPushButton>("open").isEnabled(); }

    void confirm() {
        clickOn("open");
        settle();
    }

    fs::path pictureStack() {
        fs::create_directory(folder / "scans");
        for (int number = 0; const BScan& bscan : smallScan().bscans) {
            writePng(folder / "scans" / std::format("{}.png", ++number), bscan.grey);
        }
        return folder / "scans";
    }

    void openSmallScan() {
        writeVol(folder / "right.vol", smallScan());
        drop({folder / "right.vol"});
    }
};

TEST_F(Importing, OpensACompleteFileWithoutAskingAndPlacesItOnItsLocalizer) {
    writeVol(folder / "right.vol", smallScan());
    clickOn("openFilesButton");
    answerFileDialog(folder / "right.vol");
    settle();
    EXPECT_EQ(text("eyeAndDate"), "Right eye (OD) · 06/05/2024");
    ImageView& localizer = view("fundus");
    const std::vector<Point> corners = localizer.drawing("outline").lines.at(0).points;
    EXPECT_LT(length(corners.at(0) - Point{10, 20}) + length(corners.at(2) - Point{70, 40}), 0.01);

    click(localizer, {25, 39});
    EXPECT_EQ(session().bscan(), 2);
    EXPECT_NEAR(session().cursor().x, 127 / 4.0, 1.5);
    EXPECT_NEAR(localizer.drawing("pointer").lines.at(0).points.at(1).y, 40, 0.01);
}

TEST_F(Importing, AThumbnailHasTheShapeOfTheRetinaAndNotOfItsPixels) {
    const auto shapeOfThumbnail = [](Series series) {
        series.rows = 100;
        series.columns = 50;
        series.decodePreview = [] { return GreyImage(100, 50, 255); };
        SeriesTree tree({std::make_shared<Pick>(series)});
        QSignalSpy drawn(&tree, &SeriesTree::thumbnailShown);
        tree.show();
        EXPECT_TRUE(drawn.wait(60'000));
        const QImage icon = tree.topLevelItem(0)->child(0)->icon(0).pixmap(112).toImage();
        QRect white;
        for (int pixel = 0; pixel < icon.width() * icon.height(); ++pixel) {
            const QPoint at(pixel % icon.width(), pixel / icon.width());
            white |= qGray(icon.pixel(at)) > 200 ? QRect(at, at) : QRect();
        }
        return white.size();
    };
    Series picture;
    picture.kind = SeriesKind::Fundus;
    EXPECT_EQ(shapeOfThumbnail(picture), QSize(56, 112));
    picture.pixelSize = PixelSize{80, 10};
    EXPECT_EQ(shapeOfThumbnail(picture), QSize(112, 28));
    Series scan;
    scan.spacing = ScanSpacing{5, 120, 0}; // 6 mm wide and 0.5 mm deep, which is stretched three times
    EXPECT_EQ(shapeOfThumbnail(scan), QSize(112, 28));
}

TEST_F(Importing, ListsAFolderByPatientAndSaysWhatItSkipped) {
    writeVol(folder / "right.vol", smallScan());
    writeVol(folder / "stranger.vol", smallScan(with(rightEye, Eye::Left, "B-2")));
    writeFundusPng(folder / "faf-right.png", faf(rightEye));
    writeFundusPng(folder / "faf-left.png", faf(with(rightEye, Eye::Left)));
    fs::copy_file(folder / "right.vol", folder / "cut.vol");
    fs::resize_file(folder / "cut.vol", 500);
    drop({folder.path()});

    auto& tree = the<SeriesTree>("seriesTree");
    EXPECT_EQ(tree.topLevelItemCount(), 2);
    EXPECT_THAT(the<QPlainTextEdit>("skipped").toPlainText().toStdString(), HasSubstr("cut.vol: "));
    const auto isShown = [&] { return qGray(row("faf-right")->icon(0).pixmap(56).toImage().pixel(28, 28)) == 90; };
    waitUntil(isShown, &tree, SIGNAL(thumbnailShown()));
    EXPECT_FALSE(canOpen());

    clickRow(row("stranger.vol"));
    clickRow(row("faf-left"));
    EXPECT_THAT(text("advice"), HasSubstr("different patient identifiers"));
    clickRow(row("right.vol"));
    EXPECT_EQ(row("stranger.vol")->checkState(0), Qt::Unchecked);
    EXPECT_EQ(row("faf-right")->checkState(0), Qt::Checked);
    EXPECT_EQ(shown("eye"), nullptr);
    clickRow(row("faf-left"));
    EXPECT_THAT(text("advice"), HasSubstr("different eyes"));
    EXPECT_FALSE(canOpen());
    clickRow(row("faf-right"));
    confirm();
    choose("forecastStep");
    select("backdrop", "Whole fundus");
    EXPECT_EQ(view("fundus").captions().title, "FAF · Right eye (OD) · 06/05/2024");
    EXPECT_EQ(view("fundus").captions().notice, "");

    choose("chooseSeries");
    clickRow(row("stranger.vol"));
    confirm();
    EXPECT_THAT(text("patient"), HasSubstr("B-2"));
    choose("forecastStep");
    EXPECT_EQ(view("fundus").captions().title, "Localizer");
}

TEST_F(Importing, AsksForWhatPicturesLackAndCallsAPresetNominal) {
    drop({pictureStack()});
    EXPECT_THAT(text("advice"), HasSubstr("can only be viewed"));
    select("eye", "Left");
    select("scale", "Spectralis 15° × 10°");
    select("scale", "Spectralis 20° × 15°");
    select("order", "Superior");
    typeInto("date", "03/04/2024");
    EXPECT_FALSE(canOpen());
    typeInto("date", "2024-04-03");
    EXPECT_THAT(text("advice"), HasSubstr("estimates"));
    EXPECT_NEAR(the<QDoubleSpinBox>("lateral").value(), 20 * 293.333 / 128, 1e-3);
    select("scale", "Measured");
    typeInto("between", "89.5");
    EXPECT_FALSE(canOpen()) << "the preset's width must not pass for a measured one";
    typeInto("lateral", "47.25");
    typeInto("between", "0");
    EXPECT_FALSE(canOpen());
    typeInto("between", "89.5");
    confirm();
    const Scan& scan = analysis().scan();
    EXPECT_EQ(text("eyeAndDate"), "Left eye (OS) · 03/04/2024");
    EXPECT_NEAR(scan.spacing->axialUm, 3.872, 1e-3);
    EXPECT_EQ(scan.spacing->lateralUm, 47.25);
    EXPECT_EQ(scan.spacing->betweenUm, 89.5);
    EXPECT_EQ(scan.scaleSource, ScaleSource::User);
    EXPECT_EQ(scan.bscan(0).grey, smallScan().bscan(0).grey);
}

TEST_F(Importing, OpensAScanWithoutAScaleForViewingAndTakesOneLater) {
    for (const int number : {1, 2, 3, 4, 5, 6, 7}) {
        writePng(folder / std::format("{}.png", number), smallScan().bscan(number % 3).grey);
    }
    drop({folder.path()});
    confirm();
    EXPECT_EQ(text("eyeAndDate"), "Eye unknown · Date unknown");
    EXPECT_THAT(view("bscan").captions().notice.toStdString(), HasSubstr("No scale"));
    EXPECT_EQ(shown("runButton"), nullptr);

    choose("chooseSeries");
    select("scale", "Spectralis 20° × 20°");
    confirm();
    EXPECT_NEAR(analysis().scan().spacing->betweenUm, 20 * 293.333 / 6, 1e-2);
    EXPECT_EQ(analysis().scan().scaleSource, ScaleSource::Nominal);
    EXPECT_THAT(text("rpeLossArea"), HasSubstr("≈"));
}

TEST_F(Importing, AsksWhetherABarePictureIsAFafOfTheOpenEye) {
    openSmallScan();
    writePng(folder / "picture.png", GreyImage(64, 64, 90));
    choose("addFaf");
    answerFileDialog(folder / "picture.png");
    settle();
    EXPECT_FALSE(canOpen());
    clickOn("isFaf");
    select("eye", "Left");
    EXPECT_FALSE(canOpen());
    select("eye", "Right");
    confirm();
    choose("forecastStep");
    select("backdrop", "Whole fundus");
    EXPECT_EQ(view("fundus").captions().title, "FAF · Right eye (OD) · Date unknown");
}

TEST_F(Importing, OpensABarePictureAsOneBScan) {
    writePng(folder / "picture.png", smallScan().bscan(1).grey);
    drop({folder / "picture.png"});
    clickOn("isFundus"); // its content makes it a B-scan, and the user has the last word
    clickOn("isBScan");
    select("scale", "Spectralis 20°");
    confirm();
    EXPECT_EQ(view("bscan").captions().title, "B-scan 1 of 1");
    EXPECT_GE(view("bscan").drawing("lines").lines.size(), 6);
}

TEST_F(Importing, SegmentsLinesCirclesAndStarsAndSaysWhyTheyHaveNoForecast) {
    const std::vector<std::pair<ScanPattern, std::vector<BScanTrack>>> patterns{
        {ScanPattern::Line, {{{10, 50}, {90, 50}}}},
        {ScanPattern::Circle, {{{20, 50}, {50, 50}, true}}},
        {ScanPattern::Radial, {{{10, 50}, {90, 50}}, {{30, 15}, {70, 85}}, {{70, 15}, {30, 85}}}}};
    for (const auto& [pattern, tracks] : patterns) {
        Scan scan = smallScan();
        scan.pattern = pattern;
        scan.tracks = tracks;
        scan.bscans.resize(tracks.size());
        scan.spacing->betweenUm = 0;
        writeVol(folder / "scan.vol", scan);
        drop({folder / "scan.vol"});
        ASSERT_EQ(analysis().scan().pattern, pattern);
        EXPECT_GE(view("bscan").drawing("lines").lines.size(), 6);
        EXPECT_EQ(view("fundus").drawing("outline").lines.size(), tracks.size());
        choose("featuresStep");
        choose("forecastStep");
        EXPECT_EQ(text("forecastArea1"), "withheld");
        EXPECT_THAT(text("forecastState"), testing::AnyOf(HasSubstr("raster"), HasSubstr("volume")));
    }
}

TEST_F(Importing, KeepsTheOpenScanWhenTheNextCannotBeRead) {
    openSmallScan();
    std::ofstream(folder / "letter.txt") << "Dear colleague";
    drop({folder / "letter.txt"});
    EXPECT_THAT(text("bannerText"), HasSubstr("letter.txt: "));
    EXPECT_THAT(text("patient"), HasSubstr("A-1"));
}

TEST_F(Importing, TakesTheCommandLinesOptionsWithoutAsking) {
    window().open(parsed({textOf(pictureStack()), "--eye", "os", "--spacing-um", "3.9,45,120"})->request);
    settle();
    EXPECT_EQ(analysis().scan().spacing, (ScanSpacing{3.9, 45, 120}));
    EXPECT_EQ(analysis().scan().acquisition.eye, Eye::Left);
    EXPECT_THAT(text("areaNote"), HasSubstr("may be swapped"));
}

TEST_F(Importing, RefusesAFafOfTheOtherEyeOnTheCommandLine) {
    writeVol(folder / "right.vol", smallScan());
    writeFundusPng(folder / "faf.png", faf(with(rightEye, Eye::Left)));
    window().open(parsed({textOf(folder / "right.vol"), "--faf", textOf(folder / "faf.png")})->request);
    settle();
    EXPECT_THAT(text("bannerText"), HasSubstr("is of OS"));
}

TEST(Arguments, NameTheOptionThatIsWrong) {
    EXPECT_EQ(parsed({"scan", "--eye", "both"}).error(), "--eye takes one of: OD, OS");
    EXPECT_THAT(parsed({"scan", "--spacing-um", "3,nan,4"}).error().toStdString(), HasSubstr("--spacing-um"));
    EXPECT_THAT(parsed({"scan", "--spacing-um", "3,4"}).error().toStdString(), HasSubstr("--spacing-um"));
    EXPECT_FALSE(parsed({"--eye", "OD"}));
}

TEST_F(Importing, ForecastsTheRealVolume) {
    if (!samplesFolder()) {
        GTEST_SKIP() << "RETINACAST_SAMPLES is not set";
    }
    const QString scans = textOf(*samplesFolder() / "spectralis-volume" / "scans");
    window().open(parsed({scans, "--eye", "OD", "--spacing-um", "3.872,11.182,89.5"})->request);
    settle();
    choose("forecastStep");
    EXPECT_THAT(text("forecastArea1"), HasSubstr("mm²")) << text("forecastState");
    EXPECT_THAT(text("forecastArea2"), HasSubstr("mm²"));
    clickOn("exportPdfButton");
    answerFileDialog(folder / "report.pdf");
    settle();
    EXPECT_TRUE(fs::exists(folder / "report.pdf"));
}

} // namespace
} // namespace retinacast::test
