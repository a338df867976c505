#include "lesion/GradingBar.h"

#include "kit/Controls.h"
#include "kit/Icons.h"
#include "lesion/RegionTools.h"

#include <QActionGroup>
#include <QMenu>
#include <QSpinBox>

namespace retinacast {

GradingBar::GradingBar(FafEditor& editor, SessionView& view, QMenu* menu)
    : m_editor(editor), m_view(view), m_hint(plainLabel({}, "note", "gradingHint")), m_tools(tools()) {
    QMenu* toolMenu = menu->addMenu(tr("&Tool"));
    QList<QWidget*> row = addTools(toolMenu) << nullptr;
    addPolygonKeys(toolMenu);
    row << box(QBoxLayout::LeftToRight, addGrades(toolMenu), 0, 3) << nullptr;
    row << addBrushSize(toolMenu) << nullptr;
    row << addClearing(toolMenu);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(flow(row));
}

std::vector<GradingBar::Tool> GradingBar::tools() {
    return {
        {"pointAtFaf", "point", tr("Point"), tr("V"), nullptr,
         tr("Remove takes away a false region and Grow adds a missed one. H hides the outlines. The dotted one is the "
            "disc.")},
        {"removeRegion", "delete", tr("Remove"), tr("Del"), made<RegionTool>(RegionTool::Deed::Remove),
         tr("Click a region or a blocking line to remove it.")},
        {"regrade", "regrade", tr("Regrade"), tr("S"), made<RegionTool>(RegionTool::Deed::Regrade),
         tr("Click a region to switch it between DDAF and QDAF, or a dashed one to count it as DDAF.")},
        {"grow", "grow", tr("Grow"), tr("R"), made<GrowTool>(),
         tr("Press on a dark patch. Drag to the right to take in lighter pixels, and to the left to shut them out.")},
        {"traceEdge", "edge", tr("Edge"), tr("W"), made<EdgeTool>(),
         tr("Click a few places on the edge; the line follows it. The first one or Enter fills; Backspace goes back.")},
        {"polygon", "polygon", tr("Polygon"), tr("O"), made<PolygonTool>(),
         tr("Click corners, or drag to draw. The first corner or Enter fills; Backspace goes back.")},
        {"brush", "brush", tr("Brush"), tr("B"), made<BrushTool>(false),
         tr("Paint with the chosen grade. The keys [ and ] change the size.")},
        {"eraser", "eraser", tr("Eraser"), tr("E"), made<BrushTool>(true),
         tr("Paint over what is no lesion. The keys [ and ] change the size.")},
        {"block", "block", tr("Block"), tr("L"), made<BlockTool>(),
         tr("Drag a line right across a dark bridge. Grow, Remove and Regrade stop at it.")},
        {"fafFovea", "fovea", tr("Fovea"), tr("F"), made<FafFoveaTool>(),
         tr("Click the fovea. The ETDRS fields and the distance to it follow.")},
        {"fafDisc", "disc", tr("Disc"), tr("Shift+F"), made<DiscTool>(),
         tr("Click the middle of the disc, or drag from there to its edge. If none is in view, click far beside the "
            "picture.")},
    };
}

void GradingBar::take(const Tool& tool) {
    m_view.setTool(tool.tool ? tool.tool.get() : m_view.cursorTool());
    if (GradingTool* last = std::exchange(m_inHand, tool.tool.get())) {
        last->cancel();
    }
    m_hint->setText(tool.hint);
    if (m_view.isVisible()) {
        m_view.setFocus(); // where the keys work the tool
    }
}

QList<QWidget*> GradingBar::addTools(QMenu* menu) {
    QList<QWidget*> buttons;
    auto* group = new QActionGroup(this);
    for (const Tool& tool : m_tools) {
        QAction* action = addSwitch(menu, tool.name, tool.text, tool.key, false, [this, &tool](bool) { take(tool); });
        action->setIcon(icon(tool.icon));
        buttons << buttonFor(group->addAction(action));
    }
    QAction* point = group->actions().front();
    point->trigger();
    connect(&m_view.session(), &Session::opened, point, &QAction::trigger);
    return buttons;
}

void GradingBar::addPolygonKeys(QMenu* menu) {
    const auto onPolygon = [this](void (PolygonTool::*act)()) {
        return [this, act] {
            if (auto* polygon = dynamic_cast<PolygonTool*>(m_inHand)) {
                (polygon->*act)();
            }
        };
    };
    QAction* close =
        addCommand(menu, "closePolygon", tr("Fill the Outline"), tr("Return"), onPolygon(&PolygonTool::close));
    close->setShortcutContext(Qt::WidgetShortcut); // elsewhere Return confirms a number
    m_view.addAction(close);
    addCommand(menu, "takeBackCorner", tr("Take Back the Last Corner"), tr("Backspace"),
               onPolygon(&PolygonTool::takeBackCorner));
}

QWidget* GradingBar::addClearing(QMenu* menu) {
    menu->addSeparator();
    QAction* clear = addCommand(menu, "clearGrades", tr("Remove All Regions"), tr("0"), [this] {
        const Grades none(m_editor.faf()->grades()->rows(), m_editor.faf()->grades()->columns());
        if (none != *m_editor.faf()->grades()) {
            m_editor.commitGrades(tr("remove all regions"), m_editor.faf()->withGrades(none, Author::Person));
        }
    });
    clear->setIconText(tr("Clear all"));
    QAction* forget = addCommand(menu, "forgetAnatomy", tr("Put the Fovea and the Disc Back"), {}, [this] {
        m_editor.commitGrades(tr("put the fovea and the disc back"),
                              m_editor.faf()->withMarks({{}, {}, m_editor.faf()->lesion().marks.blockingLines}));
    });
    const auto enable = [=, this] {
        clear->setEnabled(m_editor.canGrade());
        forget->setEnabled(m_editor.canGrade() &&
                           (m_editor.faf()->lesion().marks.fovea || m_editor.faf()->lesion().marks.disc));
    };
    enable();
    connect(&m_editor.session(), &Session::changed, this, enable);
    return buttonFor(clear);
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
