#include "layers/LayersStep.h"

#include "kit/Controls.h"
#include "kit/Sentences.h"
#include "layers/CorrectionBar.h"
#include "layers/Doubt.h"
#include "layers/DoubtfulBScans.h"
#include "layers/ReviewPanel.h"
#include "steps/MapChooser.h"
#include "views/BScanView.h"
#include "views/EnFaceView.h"
#include "views/FundusView.h"
#include "views/Pictures.h"
#include "wording/Colours.h"
#include "wording/Notes.h"

#include <QComboBox>
#include <QSlider>
#include <QSplitter>

namespace retinacast {

LayersStep::LayersStep(Session& session)
    : Step(session, "layers", tr("Layers")), m_editor(session), m_bscan(named(new BScanView(session, {}), "bscan")),
      m_enFace(named(new EnFaceView(session), "enFace")) {
    auto* bar = new CorrectionBar(m_editor, *m_bscan, *m_enFace, menu());
    menu()->addSeparator();
    auto* review = new ReviewPanel(m_editor, menu());
    menu()->addSeparator();
    QWidget* device = makeDevicePanel();
    menu()->addSeparator();
    QWidget* losses = makeLossPanel();

    QWidget* fundus = named(new FundusView(session, FundusView::Picture::Localizer), "fundus");
    QWidget* maps =
        split(Qt::Vertical, {{box(QBoxLayout::TopToBottom, {makeMapBar(), m_enFace}, 0, 4), 58}, {fundus, 42}});
    QWidget* middle = box(QBoxLayout::TopToBottom, {bar, m_bscan, makeBScanSlider(), bar->hint()}, 0, 4);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(split(Qt::Horizontal, {{maps, 31}, {middle, 69}}), 1);
    layout->addWidget(sidePanel(box(QBoxLayout::TopToBottom, {losses, review, device}, 4, 14)));
    setFocusProxy(m_bscan);
    leadThroughDoubtfulBScans(this, *m_bscan);

    connect(&m_editor, &LineEditor::boundaryChanged, this, &LayersStep::showLines);
    connect(m_enFace, &EnFaceView::refreshed, this, [this, &session] {
        const auto lesions = session.analysis() != nullptr ? session.analysis()->measurements().shared() : nullptr;
        if (std::exchange(m_shownLesions, lesions).lock() != lesions || !lesions) {
            showLosses();
        }
    });
    follow(session, losses, [this] { showAreas(); });
    showLines();
}

Step::Status LayersStep::status() const {
    const Segmentation* lines = session().segmentation();
    if (lines == nullptr) {
        return {};
    }
    if (session().analysis()->areLinesApproved()) {
        return {State::Done};
    }
    const auto doubtful = static_cast<int>(rankByDoubt(*lines).size());
    if (doubtful > 0) {
        return {State::NeedsReview, tr("%n to review", nullptr, doubtful)};
    }
    // Only the archive keeps an approval.
    return session().isVisitInArchive() ? Status{State::NeedsReview, tr("to approve")} : Status{State::Done};
}

QWidget* LayersStep::makeMapBar() {
    m_map = named(new QComboBox, "map", tr("Map"));
    for (const CheckingMap map : allCheckingMaps) {
        m_map->addItem(titleOf(map));
    }
    m_map->addItem(tr("Feature map"));
    constexpr int fafEntry = std::to_underlying(CheckingMap::Faf);
    QAction* faf = addSwitch(menu(), "fafInPlaceOfMap", tr("Show the &FAF in Place of the Map"), tr("K"), false,
                             [this](bool on) { m_map->setCurrentIndex(on ? fafEntry : m_lastMapEntry); });
    faf->setIconText(tr("FAF"));
    QWidget* features = makeMapChooser(session());
    features->hide();
    connect(m_map, &QComboBox::currentIndexChanged, this, [=, this](int entry) {
        m_lastMapEntry = entry == fafEntry ? m_lastMapEntry : entry;
        faf->setChecked(entry == fafEntry);
        features->setVisible(showsFeatureMap());
        m_enFace->setCheckingMap(showsFeatureMap() ? std::nullopt : std::optional(allCheckingMaps.at(entry)));
        showLosses();
        showLines();
    });
    m_enFace->setCheckingMap(allCheckingMaps.front());
    return box(QBoxLayout::TopToBottom, {box(QBoxLayout::LeftToRight, {m_map, buttonFor(faf), nullptr}), features}, 0,
               4);
}

bool LayersStep::showsFeatureMap() const {
    return m_map->currentIndex() == std::ssize(allCheckingMaps);
}

QWidget* LayersStep::makeBScanSlider() {
    auto* slider = named(new QSlider(Qt::Horizontal), "bscanSlider", tr("B-scan"));
    connect(slider, &QSlider::valueChanged, this,
            [this](int bscan) { session().setCursor({session().cursor().x, static_cast<double>(bscan)}); });
    const auto showCursor = [this, slider] {
        const QSignalBlocker quiet(slider);
        slider->setMaximum(session().scan() != nullptr ? session().scan()->bscanCount() - 1 : 0);
        slider->setEnabled(slider->maximum() > 0);
        slider->setValue(session().bscan());
    };
    follow(session(), slider, [] {}, showCursor);
    return slider;
}

QWidget* LayersStep::makeLossPanel() {
    QList<QWidget*> rows{plainLabel(tr("Measured on the OCT"), "heading")};
    const auto add = [&](BandLoss OctLesions::* band, QColor colour, const QString& name, const QString& text,
                         const QString& buttonText) {
        QAction* shown = addSwitch(menu(), name, text, {}, true, [this](bool) { showLosses(); });
        shown->setIcon(swatch(colour));
        shown->setIconVisibleInMenu(false);
        shown->setIconText(buttonText);
        QLabel* area = plainLabel({}, "figure", name + "Area");
        area->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_losses.push_back({band, colour, shown, area});
        rows.append(box(QBoxLayout::LeftToRight, {buttonFor(shown), area}));
    };
    add(&OctLesions::ezLoss, colours::ezLoss, "ezLoss", tr("Show EZ Loss on the Map"), tr("EZ loss"));
    add(&OctLesions::rpeLoss, colours::rpeLoss, "rpeLoss", tr("Show RPE Loss on the Map"), tr("RPE loss"));
    m_thickness = plainLabel({}, "figure", "centralThickness");
    m_thickness->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    rows.append(box(QBoxLayout::LeftToRight, {plainLabel(tr("Central thickness")), m_thickness}));
    m_areaNote = plainLabel({}, "note", "areaNote");
    return box(QBoxLayout::TopToBottom, rows << m_areaNote);
}

QWidget* LayersStep::makeDevicePanel() {
    m_deviceLines =
        addSwitch(menu(), "deviceLines", tr("Show the &Device's Lines"), tr("L"), false, [this](bool) { showLines(); });
    QAction* here = addCommand(menu(), "adoptHere", tr("Adopt Them in This B-scan"), {},
                               [this] { m_editor.adoptDeviceLines(false); });
    QAction* everywhere = addCommand(menu(), "adoptEverywhere", tr("Adopt Them in All B-scans"), {},
                                     [this] { m_editor.adoptDeviceLines(true); });
    m_deviceLines->setIconText(tr("Show"));
    here->setIconText(tr("Adopt here"));
    everywhere->setIconText(tr("Adopt all"));
    QWidget* buttons = flow({buttonFor(m_deviceLines), buttonFor(here), buttonFor(everywhere)});
    QWidget* panel = box(QBoxLayout::TopToBottom, {plainLabel(tr("The device's lines"), "heading"), buttons});
    follow(session(), this, [=, this] {
        const bool has = session().scan() != nullptr && session().scan()->deviceLayers;
        panel->setVisible(has);
        m_deviceLines->setEnabled(has);
        here->setEnabled(has && session().segmentation() != nullptr);
        everywhere->setEnabled(here->isEnabled());
    });
    return panel;
}

void LayersStep::showLines() {
    m_bscan->setOptions({.highlighted = m_editor.boundary(),
                         .deviceLines = m_deviceLines->isChecked(),
                         .shadedSlab = showsFeatureMap(),
                         .doubtLane = true});
}

void LayersStep::showLosses() {
    const OctLesions* lesions = session().analysis() != nullptr ? session().analysis()->measurements().get() : nullptr;
    for (const Loss& loss : m_losses) {
        const Mask mask = lesions != nullptr && loss.shown->isChecked() ? (lesions->*loss.band).mask : Mask();
        m_enFace->setAreaRaster(loss.shown->objectName(), showsFeatureMap() ? imageOf(mask, loss.colour) : QImage(),
                                0.22);
        m_enFace->setDrawing(loss.shown->objectName(), {m_enFace->outline(mask, {{}, loss.colour, 1.4})});
    }
}

void LayersStep::showAreas() {
    const OctLesions* lesions = session().analysis() != nullptr ? session().analysis()->measurements().get() : nullptr;
    for (const Loss& loss : m_losses) {
        loss.area->setText(lesions != nullptr ? areaText(lesions->*loss.band, lesions->estimated) : tr("–"));
    }
    const auto thickness = lesions != nullptr ? session().analysis()->thickness() : std::nullopt;
    m_thickness->setText(thickness ? thicknessText(thickness->retinaUm.front(), lesions->estimated) : tr("–"));
    setTextOrHide(m_areaNote, session().analysis() != nullptr ? notesOn(*session().analysis()).join('\n') : QString());
}

} // namespace retinacast
