#include "import/Opener.h"
#include "kit/Controls.h"
#include "kit/FormDialog.h"
#include "kit/Icons.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"
#include "patients/RecordDialogs.h"
#include "patients/VersionsDialog.h"
#include "shell/Menus.h"
#include "state/Actions.h"
#include "state/Approver.h"
#include "workflow/Stages.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QMenu>

namespace retinacast {
namespace {

struct Visits {
    Q_DECLARE_TR_FUNCTIONS(Visits)
};

void askWhyUngradable(Navigator& navigator, QWidget* window) {
    Session& session = navigator.session();
    auto* dialog =
        new FormDialog("ungradableDialog", Visits::tr("Ungradable Visit"), Visits::tr("Mark and Go On"), window);
    auto* reason = named(new QComboBox, "reason");
    reason->setEditable(true);
    reason->addItems(
        {Visits::tr("Poor image quality"), Visits::tr("Eye movement"), Visits::tr("The macula is not covered")});
    reason->setCurrentIndex(-1);
    dialog->addText(patientText(session.visit()->patient) + u'\n' + visitTitle(*session.visit()), "heading");
    dialog->addField(Visits::tr("Reason, if you like"), reason);
    dialog->addText(Visits::tr("The visit then counts in no progression, report or training. Its work is kept."),
                    "note");
    QObject::connect(&session, &Session::opened, dialog, &QDialog::reject);
    dialog->ask({}, [&navigator, &session, reason] {
        const std::string text = reason->currentText().trimmed().toStdString();
        session.whenSaved([&navigator, &session, text, present = session.presentVisit()] {
            if (present.expired()) {
                return;
            }
            navigator.leave([&navigator, &session, text, seen = *session.visit()] {
                const auto mark = [=, archive = *session.archive()] {
                    archive.setUngradable(seen, true, text);
                    return Visits::tr("The previous visit was marked as ungradable.");
                };
                session.query(&navigator, mark, std::bind_front(&Navigator::openNextToReview, &navigator));
            });
        });
    });
}

void returnToReview(Navigator& navigator) {
    Session& session = navigator.session();
    if (session.visit()->review == Review::Ungradable) {
        navigator.change(*session.visit(), [](const Archive& archive, const VisitRecord& seen) {
            archive.setUngradable(seen, false);
            return seen.key;
        });
        return;
    }
    session.edit([](const Analysis& analysis) { return withAllApproved(analysis, false); });
}

void listVisits(QMenu* menu, Navigator& navigator) {
    const Session& session = navigator.session();
    menu->clear();

    for (const VisitRecord& visit : session.visitsOfPatient()) {
        QAction* entry = menu->addAction(icon(reviewIcon(visit)), visitTitle(visit), menu,
                                         [&navigator, key = visit.key] { navigator.openVisit(key); });
        entry->setEnabled(canOpen(visit) && visit.key != session.visit()->key);
    }
}

void addWaysToOtherVisits(QMenu* menu, Navigator& navigator) {
    Session& session = navigator.session();
    const MenuFiller fill(menu, navigator);
    const auto isOpen = [&session] { return session.isVisitInArchive(); };
    fill.add(
        "openVisit", Visits::tr("&Open the Selected Visit"), {},
        [=, &navigator] { return !isOpen() && navigator.subject().visit; },
        [&navigator] { navigator.openVisit(*navigator.subject().visit, "layers"); }, Visits::tr("Open visit"));
    fill.add("earlierVisit", Visits::tr("&Earlier Visit"), Visits::tr("Ctrl+PgUp"), isOpen,
             [&navigator] { navigator.openVisitInTime(-1); });
    fill.add("laterVisit", Visits::tr("&Later Visit"), Visits::tr("Ctrl+PgDown"), isOpen,
             [&navigator] { navigator.openVisitInTime(1); });
    fill.add("otherEye", Visits::tr("Other E&ye"), Visits::tr("Ctrl+K"), isOpen,
             [&navigator] { navigator.openOtherEye(); });
    QMenu* all = named(menu->addMenu(Visits::tr("All the Patient's &Visits")), "allVisits");
    all->setEnabled(false);
    QObject::connect(&session, &Session::opened, all, [=] { all->setEnabled(isOpen()); });
    QObject::connect(all, &QMenu::aboutToShow, all, [all, &navigator] { listVisits(all, navigator); });
}

void addReview(QMenu* menu, Navigator& navigator, Approver& approver, QWidget* window) {
    Session& session = navigator.session();
    const MenuFiller fill(menu, navigator);
    const auto isOpen = [&session] { return session.isVisitInArchive(); };
    QAction* next = fill.add(
        "approveAndNext", Visits::tr("Approve and &Next"), Visits::tr("F9"), isOpen,
        [&approver] { approver.approve(true); }, Visits::tr("Approve and next"));
    next->setShortcuts({next->shortcut(), Qt::CTRL | Qt::Key_Return});
    fill.add("approveVisit", Visits::tr("&Approve"), Visits::tr("Shift+F9"), isOpen,
             [&approver] { approver.approve(false); });
    fill.add(
        "visitUngradable", Visits::tr("Mark as &Ungradable…"), Visits::tr("Ctrl+U"),
        [=, &session] { return isOpen() && session.visit()->review != Review::Ungradable; },
        [&navigator, window] { askWhyUngradable(navigator, window); });
    fill.add("skipVisit", Visits::tr("Leave for Later and &Go On"), Visits::tr("Ctrl+J"), isOpen,
             [&navigator] { navigator.openNextToReview(); });
    fill.add(
        "returnToReview", Visits::tr("Re&turn to Review"), {},
        [=, &session] { return isOpen() && session.visit()->review != Review::NeedsReview; },
        [&navigator] { returnToReview(navigator); });
    fill.add(
        "showVersions", Visits::tr("Earlier Versions of the &Work…"), {},
        [&session] { return session.visit() != nullptr; }, [&navigator, window] { showVersions(navigator, window); });
}

} // namespace

void fillVisitMenu(QMenu* menu, Navigator& navigator, Approver& approver, Opener& opener, QWidget* window) {
    Session& session = navigator.session();
    const MenuFiller fill(menu, navigator);
    const auto hasSubject = [&navigator] { return navigator.subject().visit.has_value(); };
    addWaysToOtherVisits(menu, navigator);
    menu->addSeparator();
    addReview(menu, navigator, approver, window);
    menu->addSeparator();
    fill.add(
        "moveVisit", Visits::tr("&Move to Another Patient, Eye or Date…"), {}, hasSubject,
        [&navigator, window] {
            navigator.withSubject([=, &navigator](const PatientRecord& patient, const VisitRecord* visit) {
                askToMove(navigator, patient, *visit, window);
            });
        },
        Visits::tr("Move…"));
    fill.add(
        "chooseSeries", Visits::tr("&Choose Series…"), {},
        [=, &opener] { return hasSubject() || opener.canChooseAgain(); },
        [=, &navigator, &opener] {
            hasSubject() ? navigator.withSubject([=, &navigator](const PatientRecord&, const VisitRecord* visit) {
                askForSeries(navigator, *visit, window);
            })
                         : opener.chooseAgain();
        });
    fill.add(
        "giveScale", Visits::tr("Give the &Scale…"), {}, [&session] { return session.visit() != nullptr; },
        [&navigator, window] { askForScale(navigator, window); });
    menu->addSeparator();
    fill.add(
        "saveAgain", Visits::tr("Save Aga&in"), {},
        [&session] { return !session.saver().problem().isEmpty() && !session.saver().hasConflict(); },
        [&session] { session.saveAgain(); }, Visits::tr("Save again"));
    fill.add(
        "reloadVisit", Visits::tr("&Reload"), Visits::tr("F5"), [&session] { return session.visit() != nullptr; },
        [&] { navigator.openIn(*session.store(), session.visit()->key); }, Visits::tr("Reload"));
}

} // namespace retinacast
