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
#include <QStatusBar>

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

/// Goes through the window as a new user does.
class Tour : public test::Driver {
public:
    Tour(const QDir& folder, bool everyScreen) : m_folder(folder), m_everyScreen(everyScreen) {}

    void run(const fs::path& scratch) {
        session().setArchive(Archive::openOrCreate(scratch / "archive", "grader"));
        take("welcome");
        writeScannerFiles(scratch / "files");
        drop({scratch / "files"});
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
        for (const QString page : {"Worklist", "Log"}) {
            choose("show" + page);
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
        if (!report.picture(0, 100).save(m_folder.filePath("sheet.png"))) {
            throw std::runtime_error("cannot write the sheet");
        }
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

    void save(const QString& name) {
        QApplication::processEvents();
        QWidget* subject = dialog() != nullptr ? dialog() : &window();
        if (!subject->grab().save(m_folder.filePath(name + ".png"))) {
            throw std::runtime_error("cannot write " + name.toStdString());
        }
    }

    void take(const QString& screen) {
        static const QMap<QString, QString> inTheGuide{
            {"forecast", "window"}, {"patients", "patients"}, {"progression", "progression"}};
        window().statusBar()->clearMessage();
        if (m_everyScreen) {
            applyTheme(Theme::Light);
            save(screen + "-light");
            applyTheme(Theme::Dark);
            save(screen + "-dark");
        } else if (inTheGuide.contains(screen)) {
            save(inTheGuide[screen]);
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
