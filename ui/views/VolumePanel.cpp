#include "views/VolumePanel.h"

#include "kit/Controls.h"
#include "kit/Sentences.h"
#include "views/VolumeView.h"
#include "wording/Colours.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>

namespace retinacast {
namespace {

using Options = VolumeView::Options;

void change(VolumeView* view, const std::function<void(Options&)>& edit) {
    Options options = view->options();
    edit(options);
    view->setOptions(options);
}

/// One of several values of an enumeration, both as a menu and as a list.
template <class Enum>
QWidget* addChoice(VolumeView* view, Enum Options::* option, QMenu* menu, const QString& name,
                   const QStringList& texts) {
    auto* list = named(new QComboBox, name, menu->menuAction()->iconText());
    list->setToolTip(list->accessibleName());
    list->addItems(texts);
    list->setCurrentIndex(std::to_underlying(view->options().*option));
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < texts.size(); ++index) {
        group->addAction(
            addSwitch(menu, name + QString::number(index), texts[index], {}, index == list->currentIndex(), [=](bool) {
                list->setCurrentIndex(index);
                change(view, [=](Options& each) { each.*option = static_cast<Enum>(index); });
            }));
    }
    QObject::connect(list, &QComboBox::activated, group, [group](int index) { group->actions().at(index)->trigger(); });
    return list;
}

QWidget* makeDrapeRow(VolumeView* view, QMenu* menu) {
    QStringList boundaries;
    for (const Boundary boundary : allBoundaries) {
        boundaries << VolumeView::tr("On the %1").arg(titleOf(boundary));
    }
    QAction* tissue = addSwitch(menu, "tissue", VolumeView::tr("Show the &Volume"), VolumeView::tr("V"), true,
                                [view](bool on) { change(view, [on](Options& each) { each.tissue = on; }); });
    QAction* cut = addSwitch(menu, "cut", VolumeView::tr("&Cut at the B-scan"), VolumeView::tr("C"), true,
                             [view](bool on) { change(view, [on](Options& each) { each.cut = on; }); });
    tissue->setIconText(VolumeView::tr("Volume"));
    return flow(
        {addChoice(view, &Options::drape, menu->addMenu(VolumeView::tr("What to &Drape")), "drape",
                   {VolumeView::tr("The chosen map"), VolumeView::tr("EZ and RPE loss"), VolumeView::tr("The forecast"),
                    VolumeView::tr("No picture")}),
         addChoice(view, &Options::draped, menu->addMenu(VolumeView::tr("&Where to Drape")), "draped", boundaries),
         nullptr, buttonFor(tissue), buttonFor(cut)});
}

QWidget* makeSurfaceRow(VolumeView* view, QMenu* menu) {
    QLabel* label = plainLabel(VolumeView::tr("More surfaces:"));
    label->setWordWrap(false);
    QList<QWidget*> row{label};
    for (const Boundary boundary : allBoundaries) {
        QAction* action =
            addSwitch(menu, "surface" + QString::fromUtf8(nameOf(boundary)), titleOf(boundary), {}, false,
                      [=](bool on) { change(view, [=](Options& each) { each.surfaces[boundary] = on; }); });
        action->setIcon(swatch(colours::of(boundary)));
        action->setIconVisibleInMenu(false);
        row << buttonFor(action);
    }
    return flow(row);
}

} // namespace

QWidget* makeVolumePanel(Session& session, QMenu* menu) {
    auto* view = named(new VolumeView(session), "volume");
    QWidget* drapes = makeDrapeRow(view, menu);
    QWidget* surfaces = makeSurfaceRow(view, menu->addMenu(VolumeView::tr("More &Surfaces")));
    QLabel* hint =
        plainLabel(VolumeView::tr("Drag or use the arrow keys to turn it. Click to move the cursor."), "note");
    QWidget* panel = box(QBoxLayout::TopToBottom, {drapes, surfaces, view, hint}, 0, 4);
    panel->setFocusProxy(view);
    return panel;
}

} // namespace retinacast
