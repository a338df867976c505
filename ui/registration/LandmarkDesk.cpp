#include "registration/LandmarkDesk.h"

#include "kit/Controls.h"
#include "kit/Icons.h"
#include "registration/FitCheck.h"
#include "registration/LandmarkPanel.h"

#include <QActionGroup>
#include <QMenu>
#include <QSplitter>

namespace retinacast {

LandmarkDesk::LandmarkDesk(LandmarkEditor& editor, QMenu* menu)
    : m_editor(editor), m_fixed(named(new LandmarkView(editor, &Landmark::fixed), "fixedView")),
      m_moving(named(new LandmarkView(editor, &Landmark::moving), "movingView")),
      m_state(plainLabel({}, "heading", "registrationState")) {
    m_fixed->lead(*m_moving);
    m_moving->lead(*m_fixed);
    QWidget* tools = makeToolRow(menu);
    QWidget* magnifiers = box(QBoxLayout::LeftToRight, {m_fixed->magnifier(), m_moving->magnifier()}, 0, 4);
    magnifiers->setFixedHeight(fontMetrics().height() * 8);
    QLabel* hint =
        plainLabel(tr("Each number should mark the same branching in both pictures. Drag a point to correct it, "
                      "or nudge it with the arrow keys. Click to add a pair, then check its other point."),
                   "note");
    auto* panel = new LandmarkPanel(m_editor);
    panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);

    QWidget* views = split(Qt::Horizontal, {{m_fixed, 1}, {m_moving, 1}});
    views->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    m_side = box(QBoxLayout::TopToBottom, {magnifiers, m_state, panel}, 4, 6);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(box(QBoxLayout::TopToBottom, {tools, views, hint}, 0, 4), 1);
    layout->addWidget(sidePanel(m_side));
    setFocusProxy(m_moving);
}

void LandmarkDesk::addButtons(QWidget* buttons) {
    m_side->layout()->addWidget(buttons);
}

void LandmarkDesk::display(const LandmarkView::Labels& fixed, const LandmarkView::Labels& moving,
                           const QString& state) {
    m_fixed->display(fixed);
    m_moving->display(moving);
    m_state->setText(state);
}

void LandmarkDesk::enableWhile(const std::function<bool()>& condition, QAction* action) {
    const auto update = [=] { action->setEnabled(condition()); };
    update();
    connect(&m_editor.pair(), &PicturePair::changed, action, update);
    connect(&m_editor, &LandmarkEditor::changed, action, update);
}

QWidget* LandmarkDesk::makeToolRow(QMenu* menu) {
    using Mode = FitCheck::Mode;
    auto* check = new FitCheck(m_editor, *m_fixed);
    auto* group = new QActionGroup(this);
    QMenu* checks = menu->addMenu(tr("&Check the Fit"));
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
    menu->addSeparator();
    const auto step = [this](int steps) {
        return [=, this] {
            m_editor.selectNext(steps);
            showSelected();
        };
    };
    addCommand(menu, "nextLandmark", tr("&Next Landmark"), tr("N"), step(1));
    addCommand(menu, "previousLandmark", tr("&Previous Landmark"), tr("Shift+N"), step(-1));
    addCommand(menu, "otherPicture", tr("Nudge in the &Other Picture"), tr("O"),
               [this] { (m_moving->hasFocus() ? m_fixed : m_moving)->setFocus(); });
    QAction* remove = addCommand(menu, "deleteLandmark", tr("&Delete the Landmark"), QKeySequence::Delete,
                                 [this] { m_editor.removeSelected(); });
    remove->setIconText(tr("Delete pair"));
    enableWhile([this] { return m_editor.selected().has_value(); }, remove);
    QAction* snap = addSwitch(menu, "snap", tr("&Snap to Branchings"), tr("S"), false,
                              [this](bool on) { m_editor.setSnapping(on); });
    snap->setIconText(tr("Snap to branchings"));
    snap->setIcon(icon("snap"));
    remove->setIcon(icon("delete"));
    return flow(widgets << nullptr << buttonFor(snap) << buttonFor(remove));
}

void LandmarkDesk::showSelected() {
    const std::optional<std::size_t> index = m_editor.selected();
    if (index && m_moving->framing().zoom > 1) {
        m_moving->setFraming({m_moving->framing().zoom, m_editor.landmarks()[*index].moving});
    }
    if (!m_fixed->hasFocus()) {
        m_moving->setFocus();
    }
}

} // namespace retinacast
