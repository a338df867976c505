#include "ui/WindowTest.h"

#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "support/Program.h"
#include "training/ModelDialog.h"
#include "wording/Wording.h"
#include "workflow/ForecastRate.h"
#include "workflow/LayerFile.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QSlider>

#include <fstream>
#include <future>
#include <ranges>

namespace retinacast::test {
namespace {

class ForecastWindow : public WindowTest {
protected:
    void showFinished() {
        show(finishedExample());
        choose("forecastStep");
        settle(); // the prognosis is worked out once the step is in sight
    }

    const Forecast& lastForecast() { return analysis().forecasts()->back(); }

    std::string exportedText() {
        choose("exportPdf");
        answerFileDialog(folder / "report");
        settle();
        return textOfPdf(folder / "report.pdf");
    }
};

TEST_F(ForecastWindow, OpensTheExampleRunsTheForecastAndExportsThePdf) {
    clickOn("openExampleButton");
    settle();
    EXPECT_THAT(text("eyeAndDate"), HasSubstr("Right eye (OD)"));
    EXPECT_EQ(text("simulated"), "Simulated eye");
    EXPECT_GE(view("bscan").drawing("lines").lines.size(), 6);

    choose("forecastStep");
    ASSERT_TRUE(analysis().forecasts()) << text("bannerText");
    ASSERT_FALSE(lastForecast().withheld) << text("forecastState");
    EXPECT_GT(lastForecast().areaMm2, 0.5);
    EXPECT_EQ(lastForecast().areaMm2, finishedExample().forecasts()->back().areaMm2);
    EXPECT_THAT(text("forecastArea2"), HasSubstr(std::format("{:.2f} mm²", lastForecast().areaMm2)));
    EXPECT_THAT(text("provenance"), HasSubstr("simulated eyes"));
    EXPECT_GE(view("enFace").drawing("forecast").lines.size(), 6);
    EXPECT_EQ(view("activation9").pictureSize(), QSize(128, 128));

    const std::string page = exportedText();
    EXPECT_THAT(page, HasSubstr(text("forecastArea1")));
    EXPECT_THAT(page, HasSubstr(text("forecastArea2")));
}

TEST_F(ForecastWindow, NeverShowsOrExportsAStaleFigure) {
    showFinished();
    const std::string staleArea = text("forecastArea2");
    choose("layersStep");
    for (const int offset : {0, 1, 2}) {
        session().setCursor(*finishedExample().segmentation()->fovea + Point{0, static_cast<double>(offset)});
        clickOn("rpeLostButton");
        drag(view("bscan"), {40, 250}, {470, 250});
    }
    choose("forecastStep");
    EXPECT_EQ(text("forecastArea2"), "out of date");
    EXPECT_EQ(shown("activation1"), nullptr);

    const std::string page = exportedText();
    ASSERT_TRUE(analysis().forecasts());
    ASSERT_NE(text("forecastArea2"), staleArea);
    EXPECT_THAT(page, HasSubstr(text("forecastArea2")));
}

TEST_F(ForecastWindow, GetsTheSameAreasBackFromSavedLines) {
    showFinished();
    choose("saveLines");
    answerFileDialog(folder / "layers.nrrd");
    const Analysis loaded = analysis().withSegmentation(readSegmentation(folder / "layers.nrrd", analysis().scan()));
    EXPECT_EQ(loaded.measurements()->ezLoss.areaMm2, analysis().measurements()->ezLoss.areaMm2);
    EXPECT_EQ(loaded.measurements()->rpeLoss.areaMm2, analysis().measurements()->rpeLoss.areaMm2);
}

TEST_F(ForecastWindow, SaysWhyTheReportCannotBeWritten) {
    showFinished();
    choose("exportPdf");
    std::ofstream(folder / "a file") << "in the way";
    answerFileDialog(folder / "a file" / "report.pdf");
    settle();
    EXPECT_THAT(text("bannerText"), HasSubstr("a file: is not a folder"));
}

TEST_F(ForecastWindow, DrawsTheOutlineAgainForAThresholdOrFewerFeatures) {
    showFinished();
    const double usual = lastForecast().areaMm2;
    QTest::keyClick(&the<QSlider>("threshold"), Qt::Key_End);
    EXPECT_TRUE(session().jobs().isIdle());
    EXPECT_LT(lastForecast().areaMm2, usual);
    EXPECT_THAT(text("thresholdText"), HasSubstr("95 %"));

    clickOn("member1");
    EXPECT_THAT(analysis().outlineSettings().switchedOff, testing::ElementsAre("mean"));
    EXPECT_EQ(text("share1"), "off");

    clickOn("resetOutlineButton");
    EXPECT_EQ(lastForecast().areaMm2, usual);
    double shares = 0;
    for (int member = 1; member <= std::ssize(lastForecast().members); ++member) {
        shares += std::stod(text(QStringLiteral("share%1").arg(member)));
    }
    EXPECT_NEAR(shares, predictedGrowthOf(analysis(), lastForecast()).areaMm2, 10 * 0.005);
}

TEST_F(ForecastWindow, FillsInTheGrowthBesideThePanelsInTheOrderOfTheirShares) {
    showFinished();
    const PredictedGrowth growth = predictedGrowthOf(analysis(), lastForecast());
    ASSERT_GT(growth.areaMm2, 0.1);
    EXPECT_THAT(text("drivers"), HasSubstr(std::format("{:.2f}", growth.areaMm2)));
    EXPECT_THAT(text("drivers"),
                HasSubstr(titleOfMember(growth.shares.front().member).replace(u' ', QChar::Nbsp).toStdString()));
    std::map<std::pair<int, int>, double> sharesAsRead;
    for (int member = 1; member <= std::ssize(lastForecast().members); ++member) {
        const QString name = QStringLiteral("share%1").arg(member);
        const QPoint at = the(name).mapTo(&window(), QPoint());
        sharesAsRead[{at.y(), at.x()}] = std::stod(text(name));
    }
    EXPECT_EQ(sharesAsRead.size(), growth.shares.size());
    EXPECT_TRUE(std::ranges::is_sorted(sharesAsRead | std::views::values, std::greater()));

    EXPECT_EQ(view("enFace").captions().title, "Registered FAF");
    EXPECT_GT(view("enFace").height(), 450);
    const auto shownColours = [&] { // of each pixel of the forecast
        const QImage picture = view("enFace").grab().toImage();
        const Affine toPicture = sameArea({128, 128}, view("enFace").pictureSize());
        Grid<QRgb> colours(128, 128);
        for (int pixel = 0; pixel < 128 * 128; ++pixel) {
            const auto [row, column] = std::div(pixel, 128);
            colours(row, column) =
                picture.pixel(view("enFace").toWidget(toPicture({1.0 * column, 1.0 * row})).toPoint());
        }
        return colours;
    };
    const auto isColoured = [](QRgb colour, bool grows) { return grows && qBlue(colour) > qGreen(colour) + 15; };
    EXPECT_GT(countSet(where(shownColours(), growth.mask, isColoured)), 0.7 * countSet(growth.mask));

    select("backdrop", "Feature map");
    select("feature", "Thickness");
    EXPECT_EQ(view("enFace").captions().title, "ELM–IRPE, Thickness");
    choose("probability");
    EXPECT_EQ(view("enFace").captions().colourBar.value().high, "100 %");
}

TEST_F(ForecastWindow, ShowsTheDdafThatTheGrowthIsAddedTo) {
    showFinished();
    const FafAnalysis& faf = *analysis().fafAnalysis();
    const auto pixels = static_cast<double>(std::ranges::count(faf.grades()->values(), Grade::Ddaf));
    EXPECT_THAT(text("drivers"), HasSubstr("today's DDAF"));
    EXPECT_EQ(text("measuredDdaf"), std::format("{:.2f} mm²", pixels * faf.picture().pixelSize.areaMm2()));
    EXPECT_NE(text("measuredRpeLoss"), text("measuredDdaf"));

    show(Analysis(finishedExample().scan()).withSegmentation(*finishedExample().segmentation()));
    choose("forecastStep");
    EXPECT_EQ(shown("measuredDdaf"), nullptr);
    EXPECT_THAT(text("measuredRpeLoss"), HasSubstr("mm²"));
}

TEST_F(ForecastWindow, SharesOneCursorBetweenAllViews) {
    showFinished();
    select("backdrop", "Feature map");
    click(view("activation3"), {31.5, 95.5}); // a quarter across and three quarters down
    EXPECT_NEAR(session().cursor().x, 127.5, 8);
    EXPECT_EQ(session().bscan(), 36);
    EXPECT_EQ(view("bscan").captions().title, "B-scan 37 of 49");
    EXPECT_EQ(view("enFace").drawing("pointer").markers.back().at, session().cursor());
    EXPECT_THAT(text("readout"), testing::ContainsRegex("mm temporal, .* mm inferior$"));

    turnWheel(view("bscan"), {100, 100}, 2);
    EXPECT_EQ(session().bscan(), 34);

    choose("featuresStep");
    click(view("tile8"), {400, 10});
    EXPECT_EQ(session().bscan(), 10);
    EXPECT_EQ(view("enFace").captions().title, "ELM–IRPE, Thickness");
    select("slab", "ORPE");
    EXPECT_EQ(view("enFace").captions().title, "ORPE–CS, Mean");
    EXPECT_TRUE(view("tile8").pictureSize().isEmpty());
}

TEST_F(ForecastWindow, MarksNasalByTheEye) {
    showFinished();
    EXPECT_EQ(view("enFace").captions().edges.right, "N");
    Scan left = finishedExample().scan();
    left.acquisition.eye = Eye::Left;
    begin(Analysis(left).withSegmentation(*finishedExample().segmentation()));
    settle();
    EXPECT_EQ(view("enFace").captions().edges.left, "N");
    EXPECT_EQ(view("bscan").captions().edges.right, "T");
}

TEST_F(ForecastWindow, DropsTheResultOfAScanThatWasReplacedMidJob) {
    begin(Analysis(finishedExample().scan()));
    session().runForecast();
    Scan other = finishedExample().scan();
    other.acquisition.patient = {"B-2", "O'Brien <b>", {}};
    other.bscans.resize(3);
    other.tracks.clear();
    show(Analysis(other));
    EXPECT_THAT(text("patient"), HasSubstr("O'Brien <b>"));
    EXPECT_EQ(lines().ezPresence.rows(), 3);
    EXPECT_TRUE(lastForecast().withheld) << "three B-scans are too few, unlike those of the first scan";
}

TEST_F(ForecastWindow, CanBeCancelledAndStartedAgain) {
    begin(Analysis(finishedExample().scan()));
    QTest::mouseClick(&the<QAbstractButton>("cancelButton"), Qt::LeftButton);
    EXPECT_TRUE(session().jobs().isIdle());
    EXPECT_EQ(session().segmentation(), nullptr);
    choose("findLayers");
    EXPECT_TRUE(session().isAnalysing()); // and the window now closes in the middle of that job
}

TEST_F(ForecastWindow, KeepsAnEditThatWasMadeWhileTheNetworkRan) {
    begin(finishedExample().withStaleForecasts());
    ASSERT_TRUE(session().isAnalysing());
    window().findChild<QAction*>("nudgeUp")->trigger();
    const float nudged = lines().layers[Boundary::Ez](session().bscan(), static_cast<int>(session().cursor().x));
    settle();
    EXPECT_EQ(lines().layers[Boundary::Ez](session().bscan(), static_cast<int>(session().cursor().x)), nudged);
    EXPECT_TRUE(analysis().forecasts().isStale());
}

TEST_F(ForecastWindow, TakesOtherModelsOnlyIfTheyLoad) {
    showFinished();
    choose("models");
    const auto waitForDialog = [&](const std::function<bool()>& holds) {
        waitUntil(holds, &the("modelDialog"), SIGNAL(loadingChanged()));
    };
    auto& list = the<QListWidget>("modelList");
    waitForDialog([&] { return list.count() >= 2; });
    EXPECT_THAT(text("summary"), HasSubstr("simulated eyes"));

    std::ofstream(folder / "bad.safetensors") << "no model";
    clickOn("useOther");
    answerFileDialog(folder / "bad.safetensors");
    waitForDialog([&] { return !text("problem").empty(); });
    EXPECT_THAT(text("problem"), HasSubstr("bad.safetensors"));
    EXPECT_TRUE(analysis().forecasts());

    const std::filesystem::path model = folder / "site.safetensors";
    copy_file(bundledModels() / "forecast-6m.safetensors", model);
    clickOn("useOther");
    answerFileDialog(model);
    waitForDialog([&] { return list.count() == 1; });
    EXPECT_TRUE(analysis().forecasts().isStale());
    remove(model);
    EXPECT_EQ(Models(Device::Cpu, rememberedEnsembles()).forecasters().size(), 1) << "the import is a copy";
    session().runForecast();
    settle();
    EXPECT_EQ(analysis().forecasts()->size(), 1);
}

TEST_F(ForecastWindow, FitsASmallScreenAndNamesItsControls) {
    showFinished();
    for (const char* step : {"layersStep", "featuresStep", "forecastStep"}) {
        choose(step);
        EXPECT_EQ(window().size(), QSize(1366, 700)) << step;
    }
    for (const QWidget* widget : window().findChildren<QWidget*>()) {
        const bool hasNoText = widget->inherits("retinacast::ImageView") || widget->inherits("QComboBox") ||
                               widget->inherits("QSlider") || widget->inherits("QAbstractSpinBox");
        EXPECT_FALSE(hasNoText && widget->accessibleName().isEmpty()) << widget->objectName().toStdString();
    }
}

TEST(Jobs, DropTheResultAndTheFailureOfACancelledJob) {
    Jobs jobs;
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    std::vector<int> results;
    int failures = 0;
    QObject::connect(&jobs, &Jobs::failed, [&] { ++failures; });
    const auto keep = [&](int result) { results.push_back(result); };
    jobs.start(
        "a", {},
        [released](const Progress&) {
            released.wait();
            return 1;
        },
        keep);
    jobs.start(
        "b", {},
        [released](const Progress&) -> int {
            released.wait();
            throw std::runtime_error("late");
        },
        keep);
    jobs.cancel("b");
    jobs.start("a", {}, [](const Progress&) { return 2; }, keep);
    waitUntil([&] { return jobs.isIdle(); }, &jobs, SIGNAL(changed()));
    release.set_value();
    jobs.waitForThreads();
    QApplication::processEvents();
    EXPECT_THAT(results, testing::ElementsAre(2));
    EXPECT_EQ(failures, 0);
}

} // namespace
} // namespace retinacast::test
