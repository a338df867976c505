#include "features/FeaturesStep.h"

#include "kit/Controls.h"
#include "kit/Icons.h"
#include "kit/Sentences.h"
#include "steps/MapChooser.h"
#include "views/BScanView.h"
#include "views/EnFaceView.h"
#include "views/VolumePanel.h"

#include <QActionGroup>
#include <QEvent>
#include <QSplitter>

namespace retinacast {
namespace {

constexpr int tilesInARow = 3;

QString meaningOf(Feature feature) {
    const std::array<QString, allFeatures.size()> meanings{
        FeaturesStep::tr("How bright the slab is on average."),
        FeaturesStep::tr("How much the brightness varies with depth: high where bands are distinct."),
        FeaturesStep::tr("The slab's brightest pixel: high at an intact bright band or a fleck."),
        FeaturesStep::tr("The slab's darkest pixel: high where the dark gaps between bands are filled."),
        FeaturesStep::tr("The slab's middle brightness, which a single bright spot does not change."),
        FeaturesStep::tr("How much a few pixels stand out from the rest of the slab, bright or dark."),
        FeaturesStep::tr("Positive for a few bright pixels in a dark slab, negative for the reverse."),
        FeaturesStep::tr("How many different greys the slab holds: low where it is thin or uniform."),
        FeaturesStep::tr("The distance between the slab's two lines: zero where its band is lost."),
    };
    return meanings.at(std::to_underlying(feature));
}

QString meaningOf(Slab slab) {
    const std::array<QString, allSlabs.size()> meanings{
        FeaturesStep::tr("This slab holds the photoreceptors' inner segments."),
        FeaturesStep::tr("This slab holds the photoreceptors' outer segments."),
        FeaturesStep::tr("This slab holds the pigment epithelium and Bruch's membrane."),
        FeaturesStep::tr("This slab holds the choroid, which is bright where the pigment epithelium is lost."),
        FeaturesStep::tr("This slab holds the photoreceptors' inner and outer segments."),
        FeaturesStep::tr("This slab is a thin band along the ellipsoid zone."),
    };
    return meanings.at(std::to_underlying(slab));
}

/// The value that lies this many places further on, going round.
template <class Enum>
Enum stepped(Enum value, int steps, std::size_t count) {
    const auto size = static_cast<int>(count);
    return static_cast<Enum>((std::to_underlying(value) + steps + size) % size);
}

} // namespace

FeaturesStep::FeaturesStep(Session& session)
    : Step(session, "features", tr("Features")), m_meaning(plainLabel({}, "note", "featureMeaning")) {
    QWidget* modeRow = makeModeRow();
    menu()->addSeparator();
    addMapEntries();
    menu()->addSeparator();
    m_volumeMenu = menu()->addMenu(tr("In 3&D"));

    auto* large = named(new EnFaceView(session), "enFace");
    auto* bscan = named(new BScanView(session, {}), "bscan");
    m_tileGrid = makeTiles(large);
    m_volume = makeVolumePanel(session, m_volumeMenu);
    m_volume->hide();
    m_meaning->setAlignment(Qt::AlignTop);
    m_meaning->setMinimumHeight(2 * fontMetrics().lineSpacing()); // so that the views do not jump with the sentence
    QWidget* overview = box(QBoxLayout::TopToBottom, {modeRow, m_tileGrid, m_volume}, 0, 4);
    QWidget* chosen = box(QBoxLayout::TopToBottom, {makeMapChooser(session), large, m_meaning}, 0, 4);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(split(Qt::Horizontal, {{overview, 54}, {split(Qt::Vertical, {{chosen, 56}, {bscan, 44}}), 46}}));
    setFocusProxy(large);
    follow(session, this, [this] { refresh(); });
}

QWidget* FeaturesStep::makeModeRow() {
    auto* modes = new QActionGroup(this);
    QList<QWidget*> buttons;
    const auto add = [&](const QString& name, const QString& text, const QString& buttonText, const QString& iconName) {
        QAction* action =
            addSwitch(menu(), name, text, QString::number(buttons.size() + 1), buttons.isEmpty(), [this](bool) {
                refresh();
                (m_inThreeD->isChecked() ? m_volume : this)->setFocus();
            });
        action->setIconText(buttonText);
        action->setIcon(icon(iconName));
        action->setIconVisibleInMenu(false);
        buttons << buttonFor(modes->addAction(action));
        return action;
    };
    add("ofSlab", tr("All &Features of One Slab"), tr("All features of one slab"), "tiles");
    m_acrossSlabs = add("acrossSlabs", tr("One Feature in All &Slabs"), tr("One feature in all slabs"), "slabs");
    m_inThreeD = add("inThreeD", tr("&3D View"), tr("3D view"), "volume");
    return flow(buttons);
}

void FeaturesStep::addMapEntries() {
    const auto step = [this](int features, int slabs) {
        return [=, this] {
            Display display = session().display();
            display.feature = stepped(display.feature, features, featuresOf(display.slab).size());
            display.slab = stepped(display.slab, slabs, allSlabs.size());
            session().setDisplay(display);
        };
    };
    addCommand(menu(), "nextFeature", tr("&Next Feature"), tr("N"), step(1, 0));
    addCommand(menu(), "previousFeature", tr("&Previous Feature"), tr("Shift+N"), step(-1, 0));
    addCommand(menu(), "nextSlab", tr("Next S&lab"), tr("S"), step(0, 1));
    addCommand(menu(), "previousSlab", tr("Previous Sla&b"), tr("Shift+S"), step(0, -1));
}

Step::Status FeaturesStep::status() const {
    return {session().analysis()->featureMaps() && session().scan()->pattern == ScanPattern::Raster ? State::Done
                                                                                                    : State::Waiting};
}

QWidget* FeaturesStep::makeTiles(EnFaceView* large) {
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    std::vector<ImageView*> linked{large};
    for (int index = 0; index < std::ssize(allFeatures); ++index) {
        auto* tile = named(new EnFaceView(session(), EnFaceView::Size::Tile), QStringLiteral("tile%1").arg(index));
        tile->installEventFilter(this);
        grid->addWidget(tile, index / tilesInARow, index % tilesInARow);
        m_tiles.push_back(tile);
        linked.push_back(tile);
    }
    linkFraming(linked);
    return holder;
}

MapChoice FeaturesStep::mapOfTile(std::size_t tile) const {
    const Display& display = session().display();
    return m_acrossSlabs->isChecked() ? MapChoice{allSlabs.at(tile), display.feature}
                                      : MapChoice{display.slab, allFeatures.at(tile)};
}

void FeaturesStep::refresh() {
    const Display& display = session().display();
    const bool acrossSlabs = m_acrossSlabs->isChecked();
    const bool inThreeD = m_inThreeD->isChecked();
    (inThreeD ? m_tileGrid : m_volume)->hide(); // first, so that both never need room at once
    for (std::size_t index = 0; index < m_tiles.size() && !inThreeD; ++index) {
        EnFaceView* tile = m_tiles[index];
        const bool used = !acrossSlabs || index < allSlabs.size();
        if (used) {
            const MapChoice map = mapOfTile(index);
            tile->setMap(map, acrossSlabs ? titleOf(map.slab) : titleOf(map.feature));
            tile->setToolTip(acrossSlabs ? meaningOf(map.slab) : meaningOf(map.feature));
            tile->setChosen(map == MapChoice{display.slab, display.feature});
        }
        tile->setVisible(used);
    }
    (inThreeD ? m_volume : m_tileGrid)->show();
    m_volumeMenu->menuAction()->setEnabled(inThreeD);
    m_meaning->setText(meaningOf(display.slab) + '\n' + meaningOf(display.feature));
}

void FeaturesStep::choose(MapChoice map) {
    Display display = session().display();
    display.slab = map.slab;
    display.feature = map.feature;
    if (std::ranges::contains(featuresOf(map.slab), map.feature) && display != session().display()) {
        session().setDisplay(display);
    }
}

bool FeaturesStep::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        choose(mapOfTile(static_cast<std::size_t>(std::ranges::find(m_tiles, watched) - m_tiles.begin())));
    }
    return false;
}

} // namespace retinacast
