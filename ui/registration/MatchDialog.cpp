#include "registration/MatchDialog.h"

#include "kit/Controls.h"
#include "registration/LandmarkDesk.h"
#include "views/SessionView.h"
#include "wording/FafWording.h"
#include "wording/Wording.h"

#include <QComboBox>
#include <QMenuBar>

namespace retinacast {
namespace {

constexpr int visitRole = Qt::UserRole + 1;

SeriesKey seriesIn(const QComboBox& choice) {
    return SeriesKey{choice.currentData().toLongLong()};
}

void chooseSeries(QComboBox& choice, SeriesKey series) {
    choice.setCurrentIndex(choice.findData(static_cast<qlonglong>(series)));
}

} // namespace

void MatchDialog::openFor(Session& session, SeriesKey series, SeriesKey onto, QWidget* parent) {
    const std::vector<VisitRecord>& visits = session.visitsOfPatient();
    const auto visit = std::ranges::find_if(visits, [=](const VisitRecord& each) { return each.find(series); });
    if (visit == visits.end()) {
        return;
    }
    auto* dialog = new MatchDialog(session, parent->window());
    dialog->listPictures(visit->eye);
    chooseSeries(*dialog->m_moving, series);
    const auto own = std::ranges::find(session.personsMatches(), series, &Match::moving);
    const bool isListed =
        own != session.personsMatches().end() && dialog->m_fixed->findData(static_cast<qlonglong>(own->fixed)) >= 0;
    chooseSeries(*dialog->m_fixed, isListed ? own->fixed : onto);
    dialog->openChosen();
    for (const QComboBox* choice : {dialog->m_fixed, dialog->m_moving}) {
        connect(choice, &QComboBox::currentIndexChanged, dialog, &MatchDialog::openChosen);
    }
    dialog->open();
    dialog->m_desk->setFocus();
}

MatchDialog::MatchDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_pair(session), m_editor(m_pair),
      m_fixed(named(new QComboBox, "matchFixed", tr("The picture at the left"))),
      m_moving(named(new QComboBox, "matchMoving", tr("The picture at the right"))),
      m_problem(plainLabel({}, "caution", "matchProblem")) {
    setObjectName("matchDialog");
    setWindowTitle(tr("Registration between visits"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(parent->size() * 0.94);
    auto* menus = new QMenuBar(this);
    menus->setNativeMenuBar(false);
    QMenu* menu = menus->addMenu(tr("&Landmarks"));
    m_desk = new LandmarkDesk(m_editor, menu);
    m_desk->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    addButtons(menu);
    auto* layout = new QVBoxLayout(this);
    layout->setMenuBar(menus);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_fixed, m_moving, nullptr}));
    layout->addWidget(m_problem);
    layout->addWidget(m_desk, 1);
    connect(&m_pair, &PicturePair::changed, this, &MatchDialog::display);
    connect(&session, &Session::opened, this, &QDialog::reject);
}

void MatchDialog::listPictures(Eye eye) {
    for (const VisitRecord& visit : m_session.visitsOfPatient()) {
        if (visit.eye != eye || !visit.date || visit.review == Review::Ungradable) {
            continue;
        }
        for (const auto& [series, title] : {std::pair(visit.faf, tr("FAF · %1")), {visit.scan, tr("OCT · %1")}}) {
            for (QComboBox* choice : {m_fixed, m_moving}) {
                if (series) {
                    choice->addItem(title.arg(dateText(*visit.date)), static_cast<qlonglong>(*series));
                    choice->setItemData(choice->count() - 1, static_cast<qlonglong>(visit.key), visitRole);
                }
            }
        }
    }
}

void MatchDialog::addButtons(QMenu* menu) {
    QUndoStack* history = &m_pair.undoStack();
    menu->addSeparator();
    QAction* undo = addCommand(menu, "undoMatch", tr("&Undo"), QKeySequence::Undo, [=] { history->undo(); });
    QAction* redo = addCommand(menu, "redoMatch", tr("&Redo"), QKeySequence::Redo, [=] { history->redo(); });
    for (const auto& [action, signal] :
         {std::pair(undo, &QUndoStack::canUndoChanged), {redo, &QUndoStack::canRedoChanged}}) {
        action->setEnabled(false);
        connect(history, signal, action, &QAction::setEnabled);
    }
    QAction* giveUp =
        addCommand(menu, "giveUpMatch", tr("Give Up the Landmarks"), {}, [this] { m_pair.giveUpLandmarks(); });
    giveUp->setIconText(tr("Use the program's match"));
    m_desk->enableWhile([this] { return m_pair.hasOwnLandmarks(); }, giveUp);
    QAction* done = addCommand(menu, "closeMatch", tr("Close"), QKeySequence::Close, [this] { accept(); });
    m_desk->addButtons(box(QBoxLayout::TopToBottom,
                           {plainLabel(tr("Each change is saved at once, and outranks the program's match."), "note"),
                            flow({buttonFor(undo), buttonFor(redo), buttonFor(giveUp), buttonFor(done)})}));
}

void MatchDialog::openChosen() {
    if (isOneVisit()) {
        m_pair.close();
    } else {
        m_pair.open(seriesIn(*m_fixed), seriesIn(*m_moving));
    }
}

bool MatchDialog::isOneVisit() const {
    return m_fixed->currentData(visitRole) == m_moving->currentData(visitRole);
}

void MatchDialog::display() {
    const QString problem = isOneVisit() ? tr("Choose pictures of two different visits.") : m_pair.problem();
    const std::shared_ptr<const Registration> registration = m_pair.registration();
    const auto labelsOf = [&](Side side, const QComboBox& choice) {
        LandmarkView::Labels labels;
        labels.captions.placeholder = problem.isEmpty() ? tr("Comparing the visits") : QString();
        if (registration) {
            labels.captions.title = choice.currentText();
            labels.captions.edges = fundusMarks(m_pair.view(side).acquisition.eye);
            labels.scale = m_pair.view(side).estimated ? ScaleSource::Nominal : ScaleSource::Device;
        }
        labels.name = choice.accessibleName();
        return labels;
    };
    m_desk->display(labelsOf(&Landmark::fixed, *m_fixed), labelsOf(&Landmark::moving, *m_moving),
                    registration ? registrationText(*registration) : QString());
    setTextOrHide(m_problem, problem);
}

} // namespace retinacast
