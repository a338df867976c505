#include "patients/ClinicalDialog.h"
#include "patients/RecordDialogs.h"
#include "shell/Menus.h"
#include "state/Actions.h"
#include "state/Lanes.h"

#include <QCoreApplication>
#include <QMenu>

namespace retinacast {
namespace {

struct PatientMenu {
    Q_DECLARE_TR_FUNCTIONS(PatientMenu)
};

} // namespace

void fillPatientMenu(QMenu* menu, Navigator& navigator, std::function<void(std::optional<PatientKey>)> showLogOf,
                     QWidget* window) {
    using Page = Navigator::Page;
    Session& session = navigator.session();
    const MenuFiller fill(menu, navigator);
    const auto hasArchive = [&session] { return session.archive() != nullptr; };
    const auto hasSubject = [&navigator] { return navigator.subject().patient.has_value(); };
    const auto onPatient = [&navigator, window](auto ask) {
        return [=, &navigator] {
            navigator.withSubject(
                [=, &navigator](const PatientRecord& patient, const VisitRecord*) { ask(navigator, patient, window); });
        };
    };
    const auto showLog = [&navigator, showLogOf = std::move(showLogOf)](std::optional<PatientKey> patient) {
        navigator.showPage(Page::Log, [=] { showLogOf(patient); });
    };
    fill.add("showPatients", PatientMenu::tr("&Find a Patient"), QKeySequence::Find, hasArchive,
             [&navigator] { navigator.showPage(Page::Patients); });
    fill.add("showWorklist", PatientMenu::tr("&Worklist"), PatientMenu::tr("Ctrl+L"), hasArchive,
             [&navigator] { navigator.showPage(Page::Worklist); });
    fill.add("showCohort", PatientMenu::tr("C&ohort"), {}, hasArchive,
             [&navigator] { navigator.showPage(Page::Cohort); });
    fill.add(
        "showLog", PatientMenu::tr("&Log of All Changes"), {}, hasArchive, [=] { showLog(std::nullopt); },
        PatientMenu::tr("Show all patients"));
    fill.add(
        "importRecords", PatientMenu::tr("&Import Clinical Records…"), {},
        [=, &session] { return hasArchive() && !session.jobs().isRunning(lanes::upkeep); },
        [&session, window] { askToImportRecords(session, window); });
    menu->addSeparator();
    fill.add(
        "openPatient", PatientMenu::tr("Both Eyes over &Time"), {}, hasSubject,
        [&navigator] { navigator.openPatient(*navigator.subject().patient); }, PatientMenu::tr("Both eyes over time"));
    fill.add("clinicalRecord", PatientMenu::tr("Clinical &Record…"), PatientMenu::tr("F4"), hasSubject,
             onPatient(showClinicalRecord), PatientMenu::tr("Clinical record…"));
    fill.add(
        "patientLog", PatientMenu::tr("This &Patient's Log"), {}, hasSubject,
        [=, &navigator] { showLog(navigator.subject().patient); }, PatientMenu::tr("Log"));
    fill.add("correctPatient", PatientMenu::tr("&Correct Name, ID or Date of Birth…"), PatientMenu::tr("F2"),
             hasSubject, onPatient(askToCorrectPatient), PatientMenu::tr("Correct…"));
    fill.add(
        "deletePatient", PatientMenu::tr("&Delete the Patient…"), {},
        [=, &session] { return hasSubject() && !session.jobs().isRunning(lanes::deleting); },
        onPatient(askToDeletePatient), PatientMenu::tr("Delete…"));
}

} // namespace retinacast
