#include "models/HistoryLoader.h"
#include "panels/ReportPreview.h"
#include "report/ArchivedPatient.h"
#include "report/Wording.h"
#include "steps/ReportStep.h"
#include "support/Program.h"
#include "ui/WindowTest.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPrinter>
#include <QTreeWidget>

namespace retinacast::test {
namespace {

class PatientOverTime : public WindowTest {
protected:
    ~PatientOverTime() override { // before the archive goes
        session().jobs().cancelAll();
        session().jobs().waitForThreads();
        settle();
    }

    void open(VisitKey visit, const QString& step) {
        session().setModels({Device::Cpu, {patient.ensemble}});
        session().setArchive(patient.archive);
        session().openVisit(StoredVisit(patient.archive, visit, session().models()));
        QApplication::processEvents();
        choose(step + "Step");
        waitForHistory();
    }

    void waitForHistory() {
        waitUntil([&] { return HistoryLoader::of(session()).history() != nullptr; }, &session(), SIGNAL(changed()));
    }

    void waitForPreview() {
        const auto& preview = the<ReportPreview>("reportPreview");
        waitUntil([&] { return preview.pageCount() > 0; }, &preview, SIGNAL(pagesChanged()));
    }

    std::string figuresOf(const QString& eye) const {
        QStringList texts;
        for (const QLabel* label : the("figures", &the(eye)).findChildren<QLabel*>()) {
            texts << label->text();
        }
        return texts.join(u'|').toStdString();
    }

    std::string savedReport() {
        choose("saveReport");
        answerFileDialog(folder / "report.pdf");
        settle();
        std::string saved = textOfPdf(folder / "report.pdf");
        std::filesystem::remove(folder / "report.pdf");
        return saved;
    }

    ArchivedPatient patient;
};

TEST_F(PatientOverTime, ShowsBothEyesComparesVisitsAndFollowsTheArchive) {
    const VisitKey first = patient.add({.months = 0, .approved = true});
    const VisitKey middle = patient.add({.months = 12, .scan = false});
    patient.add({.months = 0, .eye = Eye::Left, .faf = false});
    open(patient.add({.months = 24}), "progression");
    const auto areaAt = [&](VisitKey visit) { return areaText(patient.archive.visit(visit).ddaf->mm2).toStdString(); };
    EXPECT_THAT(figuresOf("OD"),
                testing::AllOf(HasSubstr(areaAt(session().visit()->key) + '*'), HasSubstr("own rate")));
    EXPECT_THAT(figuresOf("OS"), HasSubstr("not measured"));
    EXPECT_GE(the<ImageView>("outlinesByDate", &the("OD")).drawing("outlines").lines.size(), 3);
    type(QKeySequence("4"));
    EXPECT_THAT(figuresOf("OS"), HasSubstr("published rate"));

    type(QKeySequence("1"));
    type(QKeySequence("S"));
    EXPECT_THAT(view("firstPicture").captions().title.toStdString(), testing::EndsWith(areaAt(first)));
    type(QKeySequence(","));
    EXPECT_THAT(view("secondPicture").captions().title.toStdString(), HasSubstr(areaAt(middle)));
    type(QKeySequence("F"));
    EXPECT_EQ(shown("secondPicture"), nullptr);
    waitUntil([&] { return view("firstPicture").captions().title.toStdString().contains(areaAt(middle)); },
              window().findChild<QObject*>("flickerTimer"), SIGNAL(timeout()));

    patient.archive.setUngradable(patient.archive.visit(middle), true);
    session().noticeArchiveChanges();
    EXPECT_EQ(shown("visitsTable"), nullptr);
    waitForHistory();
    EXPECT_EQ(the<QTreeWidget>("visitsTable").topLevelItemCount(), 2);
    EXPECT_THAT(text("leftOut"), HasSubstr("ungradable"));
}

TEST_F(PatientOverTime, SavesPrintsAndExportsWithoutMixingPatients) {
    const VisitKey first = patient.add({.faf = false});
    patient.patient = {"0815", "Max <b>Muster", {}};
    const VisitKey other = patient.add({.eye = Eye::Left, .scan = false});
    open(first, "report");
    waitForPreview();
    the<QPlainTextEdit>("comment").setPlainText("Review in a year.");
    EXPECT_THAT(savedReport(), testing::AllOf(HasSubstr("Erika Müller"), HasSubstr("Review in a year.")));

    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setOutputFileName(QString::fromStdString((folder / "printed.pdf").string()));
    printer->setFromTo(1, 1);
    the<ReportStep>("report").printOn(printer);
    settle();
    EXPECT_THAT(textOfPdf(folder / "printed.pdf"), testing::AllOf(HasSubstr("Page 1 of"), Not(HasSubstr("Page 2 of"))));

    session().openVisit(StoredVisit(patient.archive, other, session().models()));
    EXPECT_EQ(shown("reportPreview"), nullptr);
    waitForHistory();
    EXPECT_THAT(savedReport(), testing::AllOf(HasSubstr("Max <b>Muster"), Not(HasSubstr("Review in a year."))));

    choose("saveReport");
    patient.archive.rename(patient.key, patient.patient, {"0815", "Moritz Muster", {}});
    answerFileDialog(folder / "stale.pdf");
    settle();
    EXPECT_FALSE(std::filesystem::exists(folder / "stale.pdf"));

    waitForHistory();
    choose("exportPatient");
    clickOn("allPatients");
    clickOn("startExport");
    answerFileDialog(folder.path());
    waitUntil([&] { return std::filesystem::exists(folder / "retinacast-export/growth.csv"); }, &session(),
              SIGNAL(noted(QString)));
}

} // namespace
} // namespace retinacast::test
