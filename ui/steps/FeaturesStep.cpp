#include "steps/FeaturesStep.h"

#include "models/Sentences.h"
#include "panels/Controls.h"
#include "panels/MapChooser.h"
#include "views/BScanView.h"
#include "views/EnFaceView.h"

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

} // namespace

FeaturesStep::FeaturesStep(Session& session)
    : Step(session, "features", tr("Features")), m_meaning(plainLabel({}, "note", "featureMeaning")) {
    auto* modes = new QActionGroup(this);
    const auto onChoice = [this](bool) { refresh(); };
    QAction* ofSlab = addSwitch(menu(), "ofSlab", tr("All &Features of One Slab"), tr("1"), true, onChoice);
    m_acrossSlabs = addSwitch(menu(), "acrossSlabs", tr("One Feature in All &Slabs"), tr("2"), false, onChoice);
    ofSlab->setIconText(tr("All features of one slab"));
    m_acrossSlabs->setIconText(tr("One feature in all slabs"));
    QWidget* modeRow =
        box(QBoxLayout::LeftToRight,
            {buttonFor(modes->addAction(ofSlab)), buttonFor(modes->addAction(m_acrossSlabs)), nullptr}, 0, 3);

    auto* large = named(new EnFaceView(session), "enFace");
    auto* bscan = named(new BScanView(session, {.shadedSlab = true}), "bscan");
    QWidget* chosen = box(QBoxLayout::TopToBottom, {makeMapChooser(session), large, m_meaning}, 0, 4);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(split(Qt::Horizontal, {{box(QBoxLayout::TopToBottom, {modeRow, makeTiles(large)}, 0, 4), 50},
                                             {split(Qt::Vertical, {{chosen, 60}, {bscan, 40}}), 50}}));
    setFocusProxy(large);
    follow(session, this, [this] { refresh(); });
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

void FeaturesStep::refresh() {
    const Display& display = session().display();
    for (std::size_t index = 0; EnFaceView* tile : m_tiles) {
        if (!m_acrossSlabs->isChecked()) {
            tile->setMap({display.slab, allFeatures.at(index)}, titleOf(allFeatures.at(index)));
        } else if (index < allSlabs.size()) {
            tile->setMap({allSlabs.at(index), display.feature}, titleOf(allSlabs.at(index)));
        }
        tile->setVisible(!m_acrossSlabs->isChecked() || index < allSlabs.size());
        ++index;
    }
    m_meaning->setText(meaningOf(display.feature));
}

void FeaturesStep::choose(int tile) {
    Display display = session().display();
    if (m_acrossSlabs->isChecked()) {
        display.slab = static_cast<Slab>(tile);
    } else {
        display.feature = static_cast<Feature>(tile);
    }
    if (std::ranges::contains(featuresOf(display.slab), display.feature)) {
        session().setDisplay(display);
    }
}

bool FeaturesStep::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        choose(static_cast<int>(std::ranges::find(m_tiles, watched) - m_tiles.begin()));
    }
    return false;
}

} // namespace retinacast
