#include "lesion/GradingBar.h"

#include "kit/Controls.h"
#include "kit/Icons.h"
#include "views/SessionView.h"

#include <QActionGroup>
#include <QMenu>
#include <QSpinBox>

namespace retinacast {

GradingBar::GradingBar(FafEditor& editor, SessionView& view, QMenu* menu)
    : m_view(view), m_hint(plainLabel({}, "note", "gradingHint")), m_grow(editor, view, m_settings),
      m_brush(editor, view, m_settings, false), m_eraser(editor, view, m_settings, true),
      m_polygon(editor, view, m_settings) {
    QMenu* tools = menu->addMenu(tr("&Tool"));
    QList<QWidget*> row = addTools(tools) << nullptr;
    row << addGrades(tools) << nullptr;
    row << addBrushSize(tools);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(flow(row));
}

QList<QWidget*> GradingBar::addTools(QMenu* menu) {
    QList<QWidget*> buttons;
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& text, const QString& key, PointerTool* tool,
                         const QString& hint) {
        QAction* action = addSwitch(menu, name, text, key, false, [=, this](bool) {
            m_polygon.cancel();
            m_view.setTool(tool);
            m_hint->setText(hint);
        });
        action->setIcon(icon(tool == m_view.cursorTool() ? QStringLiteral("point") : name));
        buttons << buttonFor(group->addAction(action));
        return action;
    };
    QAction* point =
        add("pointAtFaf", tr("Point"), tr("V"), m_view.cursorTool(),
            tr("Click in the FAF to move the cursor. The dotted outline is the disc, where nothing is proposed."));
    add("grow", tr("Grow"), tr("R"), &m_grow,
        tr("Press on a dark patch. Drag to the right to take in lighter pixels, and to the left to shut them out."));
    add("brush", tr("Brush"), tr("B"), &m_brush, tr("Paint with the chosen grade. The keys [ and ] change the size."));
    add("eraser", tr("Eraser"), tr("E"), &m_eraser,
        tr("Paint over what is no lesion. The keys [ and ] change the size."));
    add("polygon", tr("Polygon"), tr("P"), &m_polygon,
        tr("Click corners, or drag to draw. Come back to the first corner or press Enter to fill; Backspace starts "
           "over."));
    addCommand(menu, "closePolygon", tr("Fill the Polygon"), tr("Return"), [this] { m_polygon.close(); });
    addCommand(menu, "dropPolygon", tr("Drop the Polygon"), tr("Backspace"), [this] { m_polygon.cancel(); });
    point->trigger();
    connect(&m_view.session(), &Session::opened, point, &QAction::trigger);
    return buttons;
}

QList<QWidget*> GradingBar::addGrades(QMenu* menu) {
    QList<QWidget*> buttons;
    menu->addSeparator();
    auto* group = new QActionGroup(this);
    for (const auto& [grade, name, text, meaning] :
         {std::tuple(Grade::Ddaf, "markDdaf", tr("DDAF"), tr("Mark definitely decreased autofluorescence")),
          {Grade::Qdaf, "markQdaf", tr("QDAF"), tr("Mark questionably decreased autofluorescence")}}) {
        const QString key = QString::number(group->actions().size() + 1);
        QAction* action = addSwitch(menu, name, text, key, grade == m_settings.grade,
                                    [this, grade](bool) { m_settings.grade = grade; });
        action->setIcon(swatch(colourOf(grade)));
        action->setIconVisibleInMenu(false);
        action->setToolTip(QStringLiteral("%1 (%2)").arg(meaning, key));
        buttons << buttonFor(group->addAction(action));
    }
    return buttons;
}

QWidget* GradingBar::addBrushSize(QMenu* menu) {
    auto* width = named(new QSpinBox, "brushWidth", tr("Width of the brush and the eraser"));
    width->setToolTip(width->accessibleName());
    width->setRange(40, 2000);
    width->setSingleStep(40);
    width->setPrefix(tr("Brush "));
    width->setSuffix(tr(" µm"));
    width->setValue(qRound(2 * m_settings.brushRadiusUm));
    connect(width, &QSpinBox::valueChanged, this, [this](int um) { m_settings.brushRadiusUm = um / 2.0; });
    menu->addSeparator();
    addCommand(menu, "widerBrush", tr("Wider Brush"), tr("]"), [width] { width->setValue(width->value() + 40); });
    addCommand(menu, "narrowerBrush", tr("Narrower Brush"), tr("["), [width] { width->setValue(width->value() - 40); });
    return width;
}

} // namespace retinacast
