#include "archive/StoredPopulation.h"
#include "formats/Table.h"
#include "report/ArchivedPatient.h"
#include "support/Program.h"
#include "tasks/Export.h"
#include "ui/ArchiveTest.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace retinacast::test {
namespace {

class OnePrognosis : public WindowTest {
protected:
    ~OnePrognosis() override { stopWork(); }

    void open(VisitKey visit) {
        session().setModels({Device::Cpu, {patient.ensemble}});
        session().setArchive(patient.archive);
        openNow(StoredVisit(patient.archive, visit, session().models()));
        settle();
    }

    std::string pdfFrom(const QString& menuEntry) {
        const std::filesystem::path file = folder / (menuEntry.toStdString() + ".pdf");
        choose(menuEntry);
        answerFileDialog(file);
        settle();
        return textOfPdf(file);
    }

    std::string forecastLine() {
        choose("forecastStep");
        settle();
        waitForHistory();
        return text("projection");
    }

    ArchivedPatient patient;
};

TEST_F(OnePrognosis, IsTheSameOnEveryScreenAndPageAndInTheExport) {
    patient.add({.months = 0, .eye = Eye::Left, .scan = false});
    patient.add({.months = 24, .eye = Eye::Left, .scan = false});
    const VisitKey first = patient.add({.months = 0});
    const VisitKey latest = patient.add({.months = 24});
    const std::filesystem::path out = folder / "export";
    writeExport(patient.archive, {{patient.key}}, patient.models, {true, true, false}, out);
    std::vector<TableRow> rows = readTable(out / "growth.csv", {"in12MonthsMm2"});
    std::erase_if(rows, [](const TableRow& row) { return row.eye("eye") != Eye::Right || !row.has("in12MonthsMm2"); });
    ASSERT_EQ(rows.size(), 1);
    const TableRow& row = rows.front();
    EXPECT_EQ(row.text("measure") + row.text("prognosisVisits") + row.text("prognosisFellowVisits"), "ddaf22");
    const double rootMm = std::sqrt(row.number("prognosisFromMm2")) + row.number("expectedRootMmPerYear");
    EXPECT_NEAR(row.number("expectedMm2PerYear"), rootMm * rootMm - row.number("prognosisFromMm2"), 1e-3);
    const auto hasIt = HasSubstr(std::format("{:.2f} mm²* ({:.2f} to {:.2f})", row.number("in12MonthsMm2"),
                                             row.number("in12MonthsLowMm2"), row.number("in12MonthsHighMm2")));

    QFile result(out / fileStemOf(*patient.history(), false) / ("OD-" + iso8601(*patient.archive.visit(latest).date)) /
                 "result.json");
    ASSERT_TRUE(result.open(QFile::ReadOnly));
    const QJsonValue year = QJsonDocument::fromJson(result.readAll())["projection"]["areas"][1];
    EXPECT_EQ(year["months"].toInt(), 12);
    EXPECT_NEAR(year["areaMm2"].toDouble(), row.number("in12MonthsMm2"), 1e-4);

    for (const VisitKey visit : {first, latest}) {
        open(visit);
        EXPECT_THAT(forecastLine(), hasIt);
        EXPECT_THAT(pdfFrom("exportPdf"), hasIt);
        std::filesystem::remove(folder / "exportPdf.pdf");
    }
    choose("progressionStep");
    EXPECT_THAT(figuresOf("OD"), hasIt);
    choose("reportStep");
    EXPECT_THAT(pdfFrom("saveReport"), hasIt);
}

TEST_F(OnePrognosis, FollowsTheArchivesGrowthFigures) {
    const VisitKey visit = patient.add({.faf = false});
    open(visit);
    const double rootMm = std::sqrt(patient.archive.visit(visit).values.at(Measure::RpeLoss).number);
    const auto grownBy = [&](double mm) { return HasSubstr(std::format("{:.2f} mm²", std::pow(rootMm + mm, 2))); };
    EXPECT_THAT(forecastLine(), grownBy(0.2));

    storePopulation(patient.archive, {.rootMmPerYear = 0.5, .patients = 41, .eyes = 70});
    noticeChanges();
    catchUp();
    EXPECT_THAT(forecastLine(), grownBy(0.5));
    EXPECT_THAT(pdfFrom("exportPdf"), HasSubstr("41 patients"));

    const auto use = [&](const QString& choice) {
        choose("population");
        catchUp();
        EXPECT_THAT(text("populationInUse"), HasSubstr("41 patients"));
        clickOn(choice);
        clickOn("confirm");
        settle();
    };
    use("refit");
    EXPECT_THAT(text("bannerText"), HasSubstr("needs 20 patients"));
    use("published");
    clickOn("confirm");
    EXPECT_THAT(forecastLine(), grownBy(0.2));
}

TEST_F(OnePrognosis, OfAScanWithoutADateIsThatOfOneVisit) {
    SimulatedVisit visit = scanEye(eyeWithSmallLesion(), 0, smallRaster);
    visit.scan.acquisition.acquired.reset();
    session().setModels({Device::Cpu, {patient.ensemble}});
    showInMemory(Analysis(visit.scan).withSegmentation(visit.truth));
    const auto hasIt =
        HasSubstr(std::format("{:.2f} mm²", std::pow(std::sqrt(*analysis().measurements()->rpeLoss.areaMm2) + 0.2, 2)));
    choose("forecastStep");
    settle();
    EXPECT_THAT(text("projection"), hasIt);
    EXPECT_THAT(pdfFrom("exportPdf"), hasIt);
}

} // namespace
} // namespace retinacast::test
