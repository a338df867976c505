#include "formats/VolWriter.h"
#include "kit/Theme.h"
#include "report/PatientReport.h"
#include "simulation/SimulatedFundus.h"
#include "state/HistoryLoader.h"
#include "steps/Step.h"
#include "support/Folders.h"
#include "ui/Driver.h"
#include "views/Canvas.h"
#include "wording/Language.h"

#include <QDialog>
#include <QDir>
#include <QPainter>
#include <QRegularExpression>
#include <QStatusBar>
#include <QTest>

#include <iostream>

using namespace retinacast;

namespace {

namespace fs = std::filesystem;

/// Three more simulated patients, of whom the last one's file names nobody.
void writeScannerFiles(const fs::path& folder) {
    constexpr RasterProtocol protocol{.bscans = 7, .ascans = 128};
    fs::create_directories(folder);
    for (int number = 1; number <= 3; ++number) {
        const SimulatedEye eye = drawStargardtEye(patientSeedOf(16, number), Eye::Left);
        Scan scan = scanEye(eye, 0, protocol).scan;
        addLocalizer(scan, eye, 0, protocol);
        scan.acquisition.patient = number < 3 ? scan.acquisition.patient : Patient();
        writeVol(folder / std::format("scan-{}.vol", number), scan);
    }
}

/// Numbers the parts in the margin, as docs/report.md lists them. The places are those of the example's sheet.
QImage withNumberedParts(QImage sheet) {
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(QFont(QApplication::font().family(), 10, QFont::Bold));
    painter.setBrush(Qt::darkRed);
    painter.setPen(Qt::white);
    int number = 0;
    for (const QPoint centre : {QPoint(26, 127), QPoint(26, 172), QPoint(801, 215), QPoint(26, 267), QPoint(26, 404),
                                QPoint(26, 640), QPoint(26, 788), QPoint(26, 885), QPoint(801, 885), QPoint(26, 980)}) {
        const QRect disc(centre - QPoint(14, 14), QSize(28, 28));
        painter.drawEllipse(disc);
        painter.drawText(disc, Qt::AlignCenter, QString::number(++number));
    }
    painter.end();
    return sheet;
}

/// Goes through the window as a new user does.
class Tour : public test::Driver {
public:
    Tour(const QDir& folder, bool everyScreen) : m_folder(folder), m_everyScreen(everyScreen) {}

    void run(const fs::path& scratch) {
        session().setArchive(Archive::openOrCreate(scratch / "archive", "grader"));
        take("welcome");
        writeScannerFiles(scratch / "files");
        drop({scratch / "files"});
        QTest::qWait(1500); // for the thumbnails
        take("import");
        clickOn("import");
        settle();
        clickOn("newPatient");
        typeInto("patientId", "SIM-16-4");
        take("identity");
        clickOn("confirm");
        settle();
        choose("addExample");
        settle();
        approveTheFirstVisit();
        for (const QString page : {"Cohort", "Worklist", "Log"}) { // the first brings the findings up to date
            choose("show" + page);
            settle();
            take(page.toLower());
        }
        choose("showPatients");
        fillInTheRecord();
        take("patients");
        choose("openPatient");
        settle();
        for (const Step* step : window().findChildren<Step*>()) {
            choose(step->objectName() + "Step");
            settle();
            if (step->objectName() == "report") {
                waitForReportPreview();
            }
            take(step->objectName());
        }
        choose("forecastStep");
        choose("winner");
        take("winner");
        choose("progressionStep");
        choose("sideBySide");
        take("comparison");
        choose("sameBScan");
        settle();
        take("same-b-scan");
        const PatientReport report(HistoryLoader::of(session()).history(), {.appendix = false});
        write(withNumberedParts(report.picture(0, 100)), "sheet.jpg");
        for (const char* entry : {"moveVisit", "chooseSeries", "visitUngradable", "correctPatient", "deletePatient",
                                  "verify", "models", "trainModels", "showKeys", "about"}) {
            choose(entry);
            settle();
            take(entry);
            dialog()->close();
        }
    }

private:
    void approveTheFirstVisit() {
        choose("openVisit");
        settle();
        choose("forecastStep");
        settle();
        take("follow-up");
        lookAtEachPart();
        choose("approveVisit");
        settle();
        if (const std::string failure = text("bannerText"); !failure.empty()) {
            throw std::runtime_error(failure);
        }
    }

    void fillInTheRecord() {
        choose("clinicalRecord");
        settle();
        clickOn("add-variant");
        typeInto("entryText", "c.5882G>A p.(Gly1961Glu)");
        clickOn("confirm");
        settle();
        clickOn("add-acuity");
        typeInto("acuityOD", "20/125");
        typeInto("acuityOS", "20/80 -1");
        typeInto("entryDate", "2024-12-27");
        take("acuity");
        clickOn("confirm");
        settle();
        take("record");
        clickOn("closeRecord");
        settle();
    }

    QWidget* dialog() {
        const QList<QDialog*> dialogs = window().findChildren<QDialog*>();
        const auto topmost = std::ranges::find_last_if(dialogs, &QWidget::isVisible);
        return topmost.empty() ? nullptr : topmost.front();
    }

    void write(const QImage& picture, const QString& file) const {
        if (!picture.save(m_folder.filePath(file), nullptr, file.endsWith(".jpg") ? 82 : -1)) {
            throw std::runtime_error("cannot write " + file.toStdString());
        }
    }

    void save(const QString& file) {
        QApplication::processEvents();
        QWidget* subject = dialog() != nullptr ? dialog() : &window();
        write(subject->grab().toImage(), file);
    }

    void take(const QString& screen) {
        // Speckle makes a PNG several times as large as a JPEG.
        static const QStringList inTheGuide{"import.png",   "patients.png",    "worklist.png",     "cohort.png",
                                            "layers.jpg",   "features.jpg",    "registration.jpg", "lesion.jpg",
                                            "forecast.jpg", "progression.jpg", "report.jpg"};
        window().statusBar()->clearMessage();
        if (m_everyScreen) {
            applyTheme(Theme::Light);
            save(screen + "-light.png");
            applyTheme(Theme::Dark);
            save(screen + "-dark.png");
        } else {
            for (const QString& file : inTheGuide.filter(QRegularExpression("^" + screen + "\\."))) {
                save(file);
            }
        }
    }

    QDir m_folder;
    bool m_everyScreen;
};

} // namespace

/// retinacast-screenshot FOLDER [--all] [--language CODE] saves the user guide's pictures, or every screen in both
/// themes. Called by ./dev screenshot.
int main(int argc, char** argv) try {
    prepareOpenGl();
    const test::ScratchFolder scratch;
    const QApplication application(argc, argv);
    test::prepareApplication(scratch.path());
    const QStringList arguments = QApplication::arguments();
    const qsizetype option = arguments.indexOf("--language");
    const Language language(option < 0 ? "en" : arguments.value(option + 1).toStdString());
    QDir().mkpath(arguments.value(1));
    Tour(arguments.value(1), arguments.contains("--all")).run(scratch.path());
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
