#include "image/MaskEdges.h"
#include "report/ArchivedPatient.h"
#include "report/Bullseye.h"
#include "report/Closeup.h"
#include "report/Figures.h"
#include "report/MadeHistory.h"
#include "report/TrendChart.h"
#include "wording/Language.h"

#include <gmock/gmock.h>

#include <numbers>

namespace retinacast::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::chrono::year_month_day madeDay(int days) {
    return firstDay + std::chrono::days(days);
}

/// 1, 2, 3 and 3.5 mm² at yearly visits, with a treatment from the third on.
PatientHistory treatedHistory() {
    PatientHistory history =
        *madeHistory({MadeView{.width = 10}.faf(), MadeView{.day = 365, .width = 20}.faf(),
                      MadeView{.day = 730, .width = 30}.faf(), MadeView{.day = 1095, .width = 35}.faf()},
                     {}, {"4711", "Erika Müller"});
    history.record.observations = {{ObservationKind::Variant, Eye::Unknown, {}, {}, "c.5882G>A"},
                                   {ObservationKind::OnsetAge, Eye::Unknown, {}, {}, "47.5", 47.5},
                                   {ObservationKind::Acuity, Eye::Right, madeDay(0), {}, "20/40", 0.3},
                                   {ObservationKind::Treatment, Eye::Left, madeDay(100), {}, "Elsewhere"},
                                   {ObservationKind::Treatment, Eye::Right, madeDay(730), {}, "Dr Lind's trial"},
                                   {ObservationKind::Note, Eye::Unknown, madeDay(800), {}, "Lives in Ulm"},
                                   {ObservationKind::Acuity, Eye::Right, madeDay(1095), {}, "20/200", 1.0},
                                   {ObservationKind::Acuity, Eye::Left, madeDay(1096), {}, "20/25", 0.1}};
    return history;
}

TEST(Sheet, TellsTheEyesOwnAcuityAndItsGrowthAroundATreatment) {
    const std::string text = reportTextOf(std::make_shared<const PatientHistory>(treatedHistory()));
    EXPECT_THAT(
        firstPageOf(text),
        AllOf(HasSubstr("20/200 (logMAR 1.00), 2023-03-02"), HasSubstr("c.5882G>A"),
              HasSubstr("[2] Dr Lind's trial, since 2022-03-02: 1.00* mm² a year before, 0.50* mm² a year after"),
              Not(HasSubstr("20/40")), Not(HasSubstr("20/25")), Not(HasSubstr("Elsewhere"))));
    EXPECT_THAT(text, AllOf(HasSubstr("2020-03-02: 20/40"), Not(HasSubstr("Ulm"))));
}

TEST(Sheet, DeidentifiedItHasNoFreeTextAndIsTheSameInAnySeason) {
    PatientHistory history = treatedHistory();
    const PatientReportOptions hidden{.deidentified = true};
    EXPECT_THAT(reportTextOf(std::make_shared<const PatientHistory>(history), hidden),
                AllOf(HasSubstr("[2] Treatment, since day 730"), HasSubstr("20/200 (logMAR 1.00), day 1095"),
                      Not(testing::ContainsRegex("Lind|Ulm|5882|47\\.5|Erika|4711|20[12][0-9]"))));

    const auto sheetFrom = [&](int day) {
        return PatientReport(madeHistory({MadeView{.day = day}.faf(), MadeView{.day = day + 400, .width = 25}.faf()}),
                             hidden)
            .picture(0, 50);
    };
    EXPECT_TRUE(sheetFrom(0) == sheetFrom(137));
}

TEST(Sheet, DeidentifiedItShowsNoLetteringOnAPicturesRim) {
    const auto pagesWith = [](bool lettering, bool deidentified) {
        View view = MadeView{.left = 8, .top = 10}.of(ViewKind::Faf);
        for (int column = 8; lettering && column < 30; column += 2) {
            view.grey(5, column) = 255;
        }
        const PatientReport report(madeHistory({{std::make_shared<View>(view), nullptr, {}},
                                                MadeView{.day = 300, .left = 8, .top = 10}.faf()}),
                                   {.deidentified = deidentified});
        return std::vector{report.picture(0, 50), report.picture(1, 50)};
    };
    EXPECT_TRUE(pagesWith(true, true) == pagesWith(false, true));
    EXPECT_FALSE(pagesWith(true, false) == pagesWith(false, false));
}

TEST(Sheet, DeidentifiedItShowsNoLetteringAboveTheRetina) {
    const auto drawn = [](bool lettering, bool retinaOnly) {
        SimulatedVisit visit =
            scanEye(eyeWithSmallLesion(), 0, {.bscans = 5, .rows = 124, .ascans = 96, .axialUm = 15.5});
        for (int bscan = 0; lettering && bscan < visit.scan.bscanCount(); ++bscan) {
            const auto row = static_cast<int>(visit.truth.layers[Boundary::Ilm](bscan, 48)) - 4;
            visit.scan.bscans[static_cast<std::size_t>(bscan)].grey(row, 48) = 255;
        }
        QImage image(400, 150, QImage::Format_RGB32);
        image.fill(Qt::white);
        Page page(image, 1);
        drawBScan(page, image.rect(), Analysis(visit.scan).withSegmentation(visit.truth), retinaOnly);
        return image.copy();
    };
    EXPECT_TRUE(drawn(true, true) == drawn(false, true));
    EXPECT_FALSE(drawn(true, false) == drawn(false, false));
}

TEST(Sheet, StaysOnePageInEveryLanguageWhateverThereIsToWarnOf) {
    PatientHistory history = treatedHistory();
    history.eyes.push_back(history.eyes.front());
    history.eyes.back().eye = Eye::Left;
    for (int visit = 0; visit < 30; ++visit) {
        history.leftOut.push_back(
            {history.eyes.front().visits.front().record, Message("It is marked as ungradable."), {}});
        history.record.observations.push_back(
            {ObservationKind::Treatment, Eye::Unknown, madeDay(900 + visit), {}, "Drops"});
    }
    const SharedHistory shared = std::make_shared<const PatientHistory>(history);
    for (const std::string& code : Language::codes()) {
        const Language language(code);
        EXPECT_EQ(PatientReport(shared, {.comment = "Well.", .appendix = false}).pageCount(), 1);
    }
    EXPECT_THAT(reportTextOf(shared, {.appendix = false}),
                AllOf(HasSubstr("Further warnings"), HasSubstr("Earlier treatments"), HasSubstr("Date and signature"),
                      HasSubstr("Page 1 of 1"), HasSubstr("retinal pigment epithelium")));
}

TEST(Bullseye, GivesEachFieldsShareAndPutsNasalTowardsTheNose) {
    using std::numbers::pi;
    // The fields have π/4, π/2 and 27π/16 mm².
    const EtdrsAreas areas{{pi / 8, 0, pi / 2, 0.001, 0, 27 * pi / 64, 27 * pi / 160 + 0.01, 0, 0},
                           {1, 1, 1, 1, 1, 1, 0.5, 0, 1}};
    QStringList percents;
    for (std::size_t field = 0; field < areas.mm2.size(); ++field) {
        percents << percentOfField(areas, field);
    }
    EXPECT_EQ(percents.join(u' ').toStdString(), "50 0 100 <1 0 25 ≥10 – 0");

    for (const Eye eye : {Eye::Right, Eye::Left}) {
        QImage image(200, 200, QImage::Format_RGB32);
        image.fill(Qt::white);
        {
            Page page(image, 1);
            drawBullseye(page, image.rect(), areas, eye, Qt::red);
        }
        const auto isShaded = [&](int x, int y) { return qGreen(image.pixel(x, y)) < 250; };
        EXPECT_EQ(isShaded(145, 115), eye == Eye::Right);
        EXPECT_EQ(isShaded(55, 115), eye == Eye::Left);
        EXPECT_TRUE(isShaded(120, 20) && !isShaded(120, 180));
    }
}

TEST(Closeup, LaysTheVisitsOnEachOtherAndColoursWhatIsNewOrExpected) {
    // The camera moved by 700 and 250 µm, and the lesion grew by 1 mm to the right.
    const SharedHistory history =
        madeHistory({MadeView().faf(), MadeView{.day = 730, .left = 17, .top = 25, .width = 30}.faf()},
                    {Placement(), Placement{{1, 0, -7, 0, 1, -5}}});
    const EyeHistory& eye = history->eyes.front();
    const Closeup closeup(eye, Measure::Ddaf, {600, 400}, 8000);
    const double pixelMm2 = closeup.pixelSize().areaMm2();
    EXPECT_DOUBLE_EQ(closeup.pixelSize().xUm, 20);
    EXPECT_NEAR(countSet(closeup.lesion(0, Measure::Ddaf)) * pixelMm2, 2, 0.06);

    const auto mm2Of = [&](const QImage& image, int alpha, int leftOf = 600) {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < leftOf; ++x) {
                count += qAlpha(image.pixel(x, y)) >= alpha ? 1 : 0;
            }
        }
        return count * pixelMm2;
    };
    EXPECT_NEAR(mm2Of(closeup.rings(1), 1), 3, 0.08);
    EXPECT_NEAR(mm2Of(closeup.rings(1), 150), 1, 0.06);
    EXPECT_EQ(mm2Of(closeup.rings(1), 150, 300), 0);
    EXPECT_NEAR(mm2Of(closeup.expectedGrowth(1), 150), eye.prognosis->areaMm2After(12).expected - 3, 0.1);
    EXPECT_TRUE(closeup.expectedGrowth(0).isNull());
}

TEST(Chart, HasTheEnsembleOnlyInTheMeasureAndAreaThatItCovers) {
    ArchivedPatient patient;
    patient.add({});
    const EyeHistory measured = patient.history()->eyes.front();
    const auto withOutline = [&](int margin) { // a square within this many pixels of the scan's edge
        EyeHistory eye = measured;
        std::vector<Forecast> forecasts = *eye.latestScan->forecasts();
        for (MemberOutput& member : forecasts.front().members) {
            member.background = Map(framePixels, framePixels, 0);
            member.atrophy = Map(framePixels, framePixels, -9);
            for (int row = margin; row < framePixels - margin; ++row) {
                std::ranges::fill(member.atrophy.row(row).subspan(static_cast<std::size_t>(margin),
                                                                  static_cast<std::size_t>(framePixels - 2 * margin)),
                                  9);
            }
        }
        eye.latestScan = eye.latestScan->withForecasts(forecasts);
        return eye;
    };
    EyeHistory inside = withOutline(40);
    EXPECT_EQ(forecastsOnChart(inside, Measure::RpeLoss).size(), 1);
    EXPECT_TRUE(forecastsOnChart(inside, Measure::Ddaf).empty());
    EXPECT_TRUE(forecastsOnChart(inside, Measure::EzLoss).empty());
    EXPECT_TRUE(forecastsOnChart(withOutline(0), Measure::RpeLoss).empty());
    std::ranges::find(inside.progression.trends, Measure::RpeLoss, &Trend::measure)->points.back().compared->number /=
        2;
    EXPECT_TRUE(forecastsOnChart(inside, Measure::RpeLoss).empty());
}

} // namespace
} // namespace retinacast::test
