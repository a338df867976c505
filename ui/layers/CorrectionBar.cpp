#include "layers/CorrectionBar.h"

#include "kit/Controls.h"
#include "kit/Icons.h"
#include "kit/Sentences.h"
#include "layers/LineTools.h"
#include "wording/Colours.h"

#include <QActionGroup>
#include <QMenu>
#include <QSpinBox>

namespace retinacast {
namespace {

QString descriptionOf(Boundary boundary) {
    const PerBoundary<QString> descriptions{{
        CorrectionBar::tr("Internal limiting membrane"),
        CorrectionBar::tr("External limiting membrane"),
        CorrectionBar::tr("Centre of the ellipsoid zone"),
        CorrectionBar::tr("Inner edge of the retinal pigment epithelium"),
        CorrectionBar::tr("Outer edge of the RPE and Bruch's membrane"),
        CorrectionBar::tr("Border of choroid and sclera"),
    }};
    return descriptions[boundary];
}

} // namespace

CorrectionBar::CorrectionBar(LineEditor& editor, BScanView& bscan, SessionView& enFace, QMenu* menu)
    : m_editor(editor), m_bscan(bscan), m_enFace(enFace), m_hint(plainLabel({}, "note", "toolHint")), m_tools(tools()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(makeToolRow(menu->addMenu(tr("&Tool"))));
    layout->addWidget(makeLineRow(menu->addMenu(tr("&Line"))));
}

std::vector<CorrectionBar::Tool> CorrectionBar::tools() const {
    const auto band = [this](Boundary boundary, bool lost) {
        return std::make_shared<BandTool>(m_editor, m_bscan, boundary, lost);
    };
    return {
        {"point", "point", tr("Point"), tr("Point"), tr("V"),
         tr("Click in any view to move the cursor. The wheel steps through the B-scans, and zooms with Ctrl.")},
        {"dragLine", "drag", tr("Drag a Line"), tr("Drag"), tr("D"), tr("Take hold of a line and drag it up or down."),
         std::make_shared<DragTool>(m_editor, m_bscan)},
        {"redraw", "redraw", tr("Redraw a Stretch"), tr("Redraw"), tr("R"),
         tr("Choose a line, then draw where it should run."), std::make_shared<RedrawTool>(m_editor, m_bscan)},
        {"pin", "pin", tr("Pin a Line to a Point"), tr("Pin"), tr("P"),
         tr("Choose a line, then click a point that it must pass through. It is found again around that point."),
         std::make_shared<PinTool>(m_editor)},
        {"ezLost",
         {},
         tr("Mark EZ as Lost"),
         tr("EZ lost"),
         tr("E"),
         tr("Sweep across where the ellipsoid zone is lost."),
         band(Boundary::Ez, true)},
        {"ezPresent",
         {},
         tr("Mark EZ as Present"),
         tr("EZ present"),
         tr("Shift+E"),
         tr("Sweep across where the ellipsoid zone is present."),
         band(Boundary::Ez, false)},
        {"rpeLost",
         {},
         tr("Mark RPE as Lost"),
         tr("RPE lost"),
         tr("A"),
         tr("Sweep across where the RPE is lost."),
         band(Boundary::Irpe, true)},
        {"rpePresent",
         {},
         tr("Mark RPE as Present"),
         tr("RPE present"),
         tr("Shift+A"),
         tr("Sweep across where the RPE is present."),
         band(Boundary::Irpe, false)},
        {"fovea", "fovea", tr("Move the Fovea"), tr("Fovea"), tr("F"),
         tr("Click the fovea in the en face map or the B-scan."), std::make_shared<FoveaTool>(m_editor, m_bscan),
         std::make_shared<FoveaTool>(m_editor, m_enFace)},
    };
}

QWidget* CorrectionBar::makeToolRow(QMenu* menu) {
    auto* group = new QActionGroup(this);
    QList<QWidget*> buttons;
    for (const Tool& tool : m_tools) {
        QAction* action = addSwitch(menu, tool.name, tool.text, tool.shortcut, false, [this, &tool](bool) {
            m_bscan.setTool(tool.inBScan ? tool.inBScan.get() : m_bscan.cursorTool());
            m_enFace.setTool(tool.inEnFace ? tool.inEnFace.get() : m_enFace.cursorTool());
            m_hint->setText(tool.hint);
            if (m_bscan.isVisible() && !m_bscan.size().isEmpty() && !(tool.inEnFace && m_enFace.hasFocus())) {
                m_bscan.setFocus(); // where the keys work the tool
            }
        });
        action->setIconText(tool.buttonText);
        action->setIcon(tool.icon.isEmpty() ? QIcon() : icon(tool.icon));
        buttons.append(buttonFor(group->addAction(action)));
    }
    QAction* point = group->actions().front();
    point->trigger();
    connect(&m_editor.session(), &Session::opened, point, &QAction::trigger);
    return flow(buttons);
}

QWidget* CorrectionBar::makeLineRow(QMenu* menu) {
    auto* group = new QActionGroup(this);
    QList<QWidget*> widgets;
    for (const Boundary boundary : allBoundaries) {
        const QString key = QString::number(std::to_underlying(boundary) + 1);
        QAction* action =
            addSwitch(menu, "line" + QString::fromUtf8(nameOf(boundary)), titleOf(boundary), key,
                      boundary == m_editor.boundary(), [this, boundary](bool) { m_editor.setBoundary(boundary); });
        action->setIcon(swatch(colours::of(boundary)));
        action->setIconVisibleInMenu(false);
        action->setToolTip(QStringLiteral("%1 (%2)").arg(descriptionOf(boundary), key));
        widgets.append(buttonFor(group->addAction(action)));
    }
    connect(&m_editor, &LineEditor::boundaryChanged, this,
            [this, group] { group->actions().at(std::to_underlying(m_editor.boundary()))->setChecked(true); });

    auto* radius = named(new QSpinBox, "dragRadius", tr("How far a drag reaches to each side"));
    radius->setToolTip(radius->accessibleName());
    radius->setMinimumHeight(widgets.front()->sizeHint().height());
    radius->setRange(50, 3000);
    radius->setSingleStep(50);
    radius->setPrefix(tr("Drag ± "));
    radius->setSuffix(tr(" µm"));
    radius->setValue(qRound(m_editor.radiusUm()));
    connect(radius, &QSpinBox::valueChanged, &m_editor, &LineEditor::setRadiusUm);
    menu->addSeparator();
    addCommand(menu, "widerDrag", tr("Wider Drag"), tr("]"), [radius] { radius->setValue(radius->value() + 50); });
    addCommand(menu, "narrowerDrag", tr("Narrower Drag"), tr("["),
               [radius] { radius->setValue(radius->value() - 50); });
    addCommand(menu, "nudgeUp", tr("Nudge Up at the Cursor"), tr("Ctrl+Up"), [this] { m_editor.nudge(-1); });
    addCommand(menu, "nudgeDown", tr("Nudge Down at the Cursor"), tr("Ctrl+Down"), [this] { m_editor.nudge(1); });
    return flow(widgets << nullptr << radius);
}

} // namespace retinacast
