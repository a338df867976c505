#include "kit/Controls.h"
#include "kit/FormDialog.h"
#include "kit/Icons.h"
#include "state/Actions.h"
#include "state/Doubts.h"
#include "trial/DeskParts.h"
#include "trial/TrialWords.h"
#include "wording/Wording.h"

#include <QLineEdit>
#include <QMenu>

namespace retinacast {
namespace {

QLineEdit* addReasonField(FormDialog* dialog, const QString& label, const QString& name) {
    QLineEdit* field = dialog->addLine(name, label);
    field->setMaxLength(longestReason);
    return field;
}

std::string typedIn(const QLineEdit* field) {
    return field != nullptr ? field->text().simplified().toStdString() : std::string();
}

/// As before an approval. Returns whether there was anything to show.
bool showsWhatIsUnseen(Session& session, Part part) {
    Doubts& doubts = Doubts::of(session);
    if (doubts.revealOverlays()) {
        Q_EMIT session.noted(DeskWork::tr("The reading was hidden. Check it, then sign it."));
    } else if (doubts.remainIn(part)) {
        doubts.show(part);
    } else {
        return false;
    }
    return true;
}

void askToSign(DeskWork& work, QWidget* window, bool isUngradable) {
    const DeskTask& task = work.sitting()->opened().task;
    const Analysis seen = *work.session().analysis();
    TrialReading signing;
    signing.values = work.sitting()->valuesOf(seen);
    if (!isUngradable && signing.values.empty()) {
        Q_EMIT work.session().warned({DeskWork::tr("This reading has no area. Outline it, or sign it as ungradable.")});
        return;
    }
    if (!isUngradable && showsWhatIsUnseen(work.session(), task.part)) {
        return;
    }
    auto* dialog = new FormDialog("signDialog", DeskWork::tr("Sign the Reading"), DeskWork::tr("Sign"), window);
    dialog->addText(translated(meaningOf(task.adjudicates, isUngradable)), "heading");
    if (!isUngradable) {
        dialog->addText(translated(figuresOf(signing)), "", "signedFigures");
    }
    dialog->addText(DeskWork::tr("Your name, %1, the time and this sentence are stored with the reading for good.")
                        .arg(QString::fromStdString(work.archive().user())),
                    "note");
    QLineEdit* why =
        isUngradable ? addReasonField(dialog, DeskWork::tr("Why it is ungradable"), "whyUngradable") : nullptr;
    QLineEdit* reason =
        task.needsReason ? addReasonField(dialog, DeskWork::tr("Why you sign again"), "whyChanged") : nullptr;
    const auto isBlank = [](const QLineEdit* field) { return field != nullptr && typedIn(field).empty(); };
    dialog->ask(
        [=] { return isBlank(why) || isBlank(reason) ? DeskWork::tr("Give the reason.") : QString(); },
        [=, &work] { work.sign(seen, isUngradable ? std::optional(typedIn(why)) : std::nullopt, typedIn(reason)); });
}

QString standingText(const DeskWork& work) {
    const OpenedTask& opened = work.sitting()->opened();
    if (opened.signedByUser.empty()) {
        return DeskWork::tr("Not signed. Every change is saved as you make it.");
    }
    const QString signature = translated(signatureOf(opened.signedByUser.back()));
    if (opened.task.state == TaskState::Begun) {
        return DeskWork::tr("A reading has changed since you decided, so decide again. %1").arg(signature);
    }
    return work.isEdited() || opened.task.state == TaskState::ChangedSinceSigned
               ? DeskWork::tr("Your changes count only once you sign again. %1").arg(signature)
               : signature;
}

} // namespace

QWidget* makeSigningBar(DeskWork& work, QMenu* menu, QAction* back) {
    QWidget* window = menu->parentWidget()->window();
    QAction* sign = addCommand(menu, "signReading", DeskWork::tr("&Sign the Reading…"), DeskWork::tr("Ctrl+Return"),
                               [&work, window] { askToSign(work, window, false); });
    QAction* reject = addCommand(menu, "signUngradable", DeskWork::tr("Sign as &Ungradable…"), {},
                                 [&work, window] { askToSign(work, window, true); });
    QAction* history = addCommand(menu, "signatures", DeskWork::tr("Your S&ignatures"), {}, [&work, window] {
        QStringList signatures;
        for (const TrialReading& reading : work.sitting()->opened().signedByUser) {
            signatures << translated(signatureOf(reading));
        }
        tell(window, DeskWork::tr("Your Signatures"), DeskWork::tr("The last one counts."), signatures);
    });
    sign->setAutoRepeat(false); // a key that is held down must not run through what is to be seen
    sign->setIconText(DeskWork::tr("Sign…"));
    reject->setIconText(DeskWork::tr("Ungradable…"));
    back->setIcon(icon("previous"));
    QLabel* code = plainLabel({}, "figure", "caseCode");
    code->setWordWrap(false);
    QLabel* simulated = badge(DeskWork::tr("Simulated eye"), "simulated");
    QLabel* standing = plainLabel({}, "note", "signature");
    QLabel* unsaved = plainLabel({}, "caution", "unsavedReading");
    QWidget* row = box(QBoxLayout::LeftToRight,
                       {buttonFor(back), code, simulated, nullptr, buttonFor(reject), primaryButtonFor(sign)}, 0, 12);
    QWidget* bar = named(box(QBoxLayout::TopToBottom, {row, standing, unsaved}, 8, 4), "header");
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    const auto refresh = [=, &work] {
        const bool isOpen = work.sitting() != nullptr;
        bar->setVisible(isOpen);
        back->setEnabled(isOpen);
        sign->setEnabled(isOpen && !work.isSigning() && work.session().jobs().isIdle());
        reject->setEnabled(sign->isEnabled());
        history->setEnabled(isOpen && !work.sitting()->opened().signedByUser.empty());
        if (isOpen) {
            const DeskTask& task = work.sitting()->opened().task;
            code->setText(QString::fromStdString(caseCode(task.code, task.key)) + u" · " + titleOf(task.eye));
            simulated->setVisible(work.session().analysis()->acquisition().simulated);
            standing->setText(standingText(work));
            setTextOrHide(unsaved, work.problem().isEmpty()
                                       ? QString()
                                       : DeskWork::tr("Your last change is not saved. It is kept here, and tried again "
                                                      "every few seconds. %1")
                                             .arg(work.problem()));
        }
    };
    QObject::connect(&work, &DeskWork::changed, bar, refresh);
    QObject::connect(&work.session().jobs(), &Jobs::changed, bar, refresh);
    return bar;
}

} // namespace retinacast
