#include "registration/RegistrationStep.h"

#include "kit/Icons.h"
#include "registration/FitCheck.h"
#include "registration/LandmarkPanel.h"
#include "registration/LandmarkView.h"
#include "state/Doubts.h"
#include "steps/Approval.h"
#include "steps/WorkFiles.h"
#include "wording/FafWording.h"

#include <QActionGroup>
#include <QSplitter>

namespace retinacast {

RegistrationStep::RegistrationStep(FafEditor& editor, WorkFiles& workFiles)
    : Step(editor.session(), "registration", tr("Registration")), m_editor(editor),
      m_fixed(named(new LandmarkView(m_editor, &Landmark::fixed), "fixedView")),
      m_moving(named(new LandmarkView(m_editor, &Landmark::moving), "movingView")) {
    m_fixed->lead(*m_moving);
    m_moving->lead(*m_fixed);
    QWidget* tools = makeToolRow();
    menu()->addSeparator();
    QWidget* buttons = makeButtons(workFiles);
    QWidget* magnifiers = box(QBoxLayout::LeftToRight, {m_fixed->magnifier(), m_moving->magnifier()}, 0, 4);
    magnifiers->setFixedHeight(fontMetrics().height() * 8);
    QLabel* state = plainLabel({}, "heading", "registrationState");
    QLabel* hint =
        plainLabel(tr("Each number should mark the same branching in both pictures. Drag a point to correct it, "
                      "or nudge it with the arrow keys. Click to add a pair, then check its other point."),
                   "note");
    auto* panel = new LandmarkPanel(m_editor);
    panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);

    QWidget* views = split(Qt::Horizontal, {{m_fixed, 1}, {m_moving, 1}});
    views->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(box(QBoxLayout::TopToBottom, {tools, views, hint}, 0, 4), 1);
    layout->addWidget(sidePanel(box(QBoxLayout::TopToBottom, {magnifiers, state, panel, buttons}, 4, 6)));
    setFocusProxy(m_moving);
    connect(&Doubts::of(session()), &Doubts::wanted, this, [this](Part part) {
        if (part == Part::Registration) {
            m_editor.select(Doubts::of(session()).outlier());
            showSelected();
        }
    });
    follow(session(), this,
           [&editor, state] { state->setText(editor.canRegister() ? registrationText(*editor.faf()) : QString()); });
}

Step::Status RegistrationStep::status() const {
    const FafAnalysis* faf = m_editor.fafEditor().faf();
    if (faf == nullptr || !faf->registration()) {
        return {};
    }
    if (faf->isRegistrationApproved()) {
        return {State::Done};
    }
    return {State::NeedsReview, faf->registration()->ok() ? tr("to approve") : tr("failed")};
}

QAction* RegistrationStep::enableWhile(const std::function<bool()>& condition, QAction* action) {
    const auto update = [=] { action->setEnabled(condition()); };
    update();
    connect(&session(), &Session::changed, action, update);
    connect(&m_editor, &LandmarkEditor::changed, action, update);
    return action;
}

QWidget* RegistrationStep::makeToolRow() {
    using Mode = FitCheck::Mode;
    auto* check = new FitCheck(m_editor, *m_fixed);
    auto* group = new QActionGroup(this);
    QMenu* checks = menu()->addMenu(tr("&Check the Fit"));
    QList<QWidget*> widgets{plainLabel(tr("Check:"))};
    for (const auto& [mode, name, text] : {std::tuple(Mode::Off, "checkOff", tr("Off")),
                                           {Mode::Blend, "checkBlend", tr("Blend")},
                                           {Mode::Checkerboard, "checkCheckerboard", tr("Checkerboard")},
                                           {Mode::Flicker, "checkFlicker", tr("Flicker")},
                                           {Mode::Vessels, "checkVessels", tr("Vessels")}}) {
        QAction* action = addSwitch(checks, name, text, QString::number(widgets.size()), mode == Mode::Off,
                                    [check, mode](bool) { check->setMode(mode); });
        widgets << buttonFor(group->addAction(action));
    }
    menu()->addSeparator();
    const auto step = [this](int steps) {
        return [=, this] {
            m_editor.selectNext(steps);
            showSelected();
        };
    };
    addCommand(menu(), "nextLandmark", tr("&Next Landmark"), tr("N"), step(1));
    addCommand(menu(), "previousLandmark", tr("&Previous Landmark"), tr("Shift+N"), step(-1));
    addCommand(menu(), "otherPicture", tr("Nudge in the &Other Picture"), tr("O"),
               [this] { (m_moving->hasFocus() ? m_fixed : m_moving)->setFocus(); });
    QAction* remove = addCommand(menu(), "deleteLandmark", tr("&Delete the Landmark"), QKeySequence::Delete,
                                 [this] { m_editor.removeSelected(); });
    remove->setIconText(tr("Delete pair"));
    enableWhile([this] { return m_editor.selected().has_value(); }, remove);
    QAction* snap = addSwitch(menu(), "snap", tr("&Snap to Branchings"), tr("S"), false,
                              [this](bool on) { m_editor.setSnapping(on); });
    snap->setIconText(tr("Snap to branchings"));
    snap->setIcon(icon("snap"));
    remove->setIcon(icon("delete"));
    return flow(widgets << nullptr << buttonFor(snap) << buttonFor(remove));
}

QWidget* RegistrationStep::makeButtons(WorkFiles& workFiles) {
    FafEditor& editor = m_editor.fafEditor();
    QAction* approve = addSwitch(menu(), "approveRegistration", tr("&Approve the Registration"), tr("Y"), false,
                                 [this](bool on) { m_editor.setApproved(on); });
    QAction* again =
        addCommand(menu(), "registerAgain", tr("&Register Again"), {}, [&editor] { editor.registerAgain(); });
    QAction* save =
        addCommand(menu(), "saveLandmarks", tr("Sa&ve Landmarks…"), {}, [&workFiles] { workFiles.saveLandmarks(); });
    QAction* load =
        addCommand(menu(), "loadLandmarks", tr("&Load Landmarks…"), {}, [&workFiles] { workFiles.loadLandmarks(); });
    again->setIconText(tr("Find again"));
    save->setIconText(tr("Save…"));
    load->setIconText(tr("Load…"));
    enableWhile([this] { return m_editor.canApprove(); }, approve);
    enableWhile([&editor] { return editor.faf() != nullptr; }, again);
    enableWhile([this] { return !m_editor.landmarks().empty(); }, save);
    enableWhile([&editor] { return editor.canRegister(); }, load);
    connect(&session(), &Session::changed, approve, [&editor, approve] {
        showApproval(approve, editor.faf() != nullptr && editor.faf()->isRegistrationApproved());
    });
    return box(QBoxLayout::TopToBottom,
               {approvalButton(approve), flow({buttonFor(again), buttonFor(save), buttonFor(load)})});
}

void RegistrationStep::showSelected() {
    const std::optional<std::size_t> index = m_editor.selected();
    if (index && m_moving->framing().zoom > 1) {
        m_moving->setFraming({m_moving->framing().zoom, m_editor.landmarks()[*index].moving});
    }
    if (!m_fixed->hasFocus()) {
        m_moving->setFocus();
    }
}

} // namespace retinacast
