#include "shell/Header.h"

#include "kit/Controls.h"
#include "kit/RecordText.h"
#include "kit/Sentences.h"
#include "state/Actions.h"

#include <QCoreApplication>
#include <QMenu>

namespace retinacast {
namespace {

struct Header {
    Q_DECLARE_TR_FUNCTIONS(Header)
};

/// As `follow`, and also when a save ends.
void followSaves(Session& session, QWidget* widget, const std::function<void()>& refresh) {
    follow(session, widget, refresh);
    QObject::connect(&session.saver(), &VisitSaver::finished, widget, refresh);
}

QWidget* makeIdentity(Session& session, const QWidget& window) {
    QLabel* patient = elidedLabel("identity", "patient");
    QLabel* eye = plainLabel({}, "figure", "eyeAndDate");
    eye->setWordWrap(false);
    eye->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QLabel* simulated = badge(Header::tr("Simulated eye"), "simulated");
    auto* visits = named(new QToolButton, "allVisitsButton", Header::tr("All the patient's visits"));
    visits->setToolTip(visits->accessibleName());
    visits->setMenu(window.findChild<QMenu*>("allVisits"));
    visits->setPopupMode(QToolButton::InstantPopup);
    visits->setText(Header::tr("Visits"));
    QWidget* bar = box(QBoxLayout::LeftToRight, {eye, visits, patient, simulated, nullptr}, 0, 10);
    follow(session, bar, [=, &session] {
        const Acquisition acquisition =
            session.analysis() != nullptr ? session.analysis()->acquisition() : Acquisition();
        patient->setText(patientText(acquisition.patient));
        eye->setText(QStringLiteral("%1 · %2").arg(titleOf(acquisition.eye), dateText(acquisition.acquired)));
        simulated->setVisible(acquisition.simulated);
        visits->setVisible(session.isVisitInArchive());
    });
    return bar;
}

QWidget* makeStanding(Session& session, const QWidget& window) {
    QLabel* review = elidedLabel("note", "reviewState");
    review->setMaximumWidth(16 * review->fontMetrics().height());
    review->setToolTip(Header::tr("Every change is saved as you make it."));
    QLabel* unsaved = badge({}, "unsaved");
    QToolButton* approve = primaryButtonFor(actionOf(window, "approveAndNext"));
    QToolButton* add = primaryButtonFor(actionOf(window, "addToArchive"));
    QToolButton* again = primaryButtonFor(actionOf(window, "saveAgain"));
    QToolButton* reload = primaryButtonFor(actionOf(window, "reloadVisit"));
    QWidget* bar = box(QBoxLayout::LeftToRight, {review, unsaved, approve, add, again, reload}, 0, 10);
    bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    followSaves(session, bar, [=, &session] {
        const VisitRecord* visit = session.isVisitInArchive() ? session.visit() : nullptr;
        const bool hasProblem = !session.saver().problem().isEmpty();
        const bool isOutside = visit == nullptr && session.archive() != nullptr;
        setTextOrHide(review, visit != nullptr && !hasProblem ? reviewText(*visit) : QString());
        setTextOrHide(unsaved, hasProblem  ? Header::tr("Not saved")
                               : isOutside ? Header::tr("Not in the archive")
                                           : QString());
        approve->setVisible(visit != nullptr && !hasProblem);
        add->setVisible(add->defaultAction()->isEnabled());
        again->setVisible(hasProblem && !session.saver().hasConflict());
        reload->setVisible(session.saver().hasConflict());
    });
    return bar;
}

/// A visit runs its forecast by itself, so the button is only for one that is out of date.
QWidget* makeAnalysisButtons(Session& session, const QWidget& window) {
    QToolButton* run = buttonFor(actionOf(window, "run"));
    QToolButton* pdf = buttonFor(actionOf(window, "exportPdf"));
    QSizePolicy steady = run->sizePolicy();
    steady.setRetainSizeWhenHidden(true); // or the views would jump under the pointer after the first correction
    run->setSizePolicy(steady);
    QWidget* bar = named(box(QBoxLayout::LeftToRight, {run, pdf}), "analysisButtons");
    follow(session, bar, [=, &session] {
        const Analysis* analysis = session.analysis();
        run->setVisible(analysis != nullptr && analysis->hasScaledScan() && !analysis->forecasts() &&
                        !session.isAnalysing());
        pdf->setVisible(!session.isVisitInArchive());
    });
    return bar;
}

} // namespace

QWidget* makeHeader(Session& session, QWidget* tabs, const QWidget& window) {
    QToolButton* back = buttonFor(actionOf(window, "closeScan"));
    back->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* first = new QHBoxLayout;
    first->setSpacing(14);
    first->addWidget(back);
    first->addWidget(makeIdentity(session, window), 1);
    first->addWidget(makeStanding(session, window));
    auto* second = new QHBoxLayout;
    second->addWidget(tabs, 1);
    second->addWidget(makeAnalysisButtons(session, window));

    auto* header = named(new QWidget, "header");
    auto* layout = new QVBoxLayout(header);
    layout->setContentsMargins(12, 4, 12, 0);
    layout->setSpacing(2);
    layout->addLayout(first);
    layout->addLayout(second);
    return header;
}

} // namespace retinacast
