#include "forecast/GrowthPicture.h"

#include "cohort/FollowUps.h"
#include "image/Pixelwise.h"
#include "kit/Controls.h"
#include "steps/MapChooser.h"
#include "views/EnFaceView.h"
#include "views/FundusView.h"
#include "views/Pictures.h"
#include "wording/Colours.h"
#include "wording/FafWording.h"
#include "wording/TrendWording.h"
#include "workflow/Headline.h"

#include <QComboBox>
#include <QStackedWidget>

#include <ranges>

namespace retinacast {
namespace {

/// Those of the backdrops that are checking maps, in their order.
constexpr std::array<std::optional<CheckingMap>, 6> mapsOfBackdrops{CheckingMap::Faf,
                                                                    std::nullopt,
                                                                    CheckingMap::Hypertransmission,
                                                                    CheckingMap::RetinalThickness,
                                                                    CheckingMap::OuterThickness,
                                                                    std::nullopt};

void paintWhere(QImage& image, const Mask& mask, const std::function<QRgb(int row, int column)>& colourAt) {
    for (int row = 0; row < mask.rows(); ++row) {
        for (int column = 0; column < mask.columns(); ++column) {
            if (mask(row, column) != 0) {
                image.setPixel(column, row, colourAt(row, column));
            }
        }
    }
}

} // namespace

GrowthPicture::GrowthPicture(Session& session, ForecastPanel& panel)
    : m_session(session), m_panel(panel), m_backdrops(named(new QComboBox, "backdrop", tr("Picture"))),
      m_mapChooser(makeMapChooser(session)), m_views(new QStackedWidget),
      m_map(named(new EnFaceView(session), "enFace")),
      m_fundus(named(new FundusView(session, FundusView::Picture::Faf), "fundus")),
      m_fafNote(plainLabel({}, "note", "fafNote")) {
    for (const std::optional<CheckingMap> map : mapsOfBackdrops) {
        m_backdrops->addItem(map ? titleOf(*map) : tr("Feature map"));
    }
    m_backdrops->setItemText(std::to_underlying(Backdrop::Fundus), tr("Whole fundus picture"));
    m_backdrops->setToolTip(m_backdrops->accessibleName());
    m_views->addWidget(m_map);
    m_views->addWidget(m_fundus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(box(QBoxLayout::LeftToRight, {m_backdrops, m_mapChooser, nullptr}));
    layout->addWidget(m_views, 1);
    layout->addWidget(m_fafNote);
    setFocusProxy(m_map);

    connect(m_backdrops, &QComboBox::activated, this, [this](int index) {
        m_chosen = static_cast<Backdrop>(index);
        showBackdrop();
    });
    connect(m_map, &EnFaceView::refreshed, this, &GrowthPicture::showOnMap);
    connect(&panel, &ForecastPanel::choiceChanged, this, &GrowthPicture::showOnMap);
    connect(&panel, &ForecastPanel::choiceChanged, this, &GrowthPicture::showOnFundus);
    follow(session, m_fundus, [this] { showOnFundus(); });
    follow(session, this, [this] { showBackdrop(); });
}

GrowthPicture::Backdrop GrowthPicture::backdrop() const {
    const Analysis& analysis = *m_session.analysis();
    if (!analysis.hasScan() || analysis.scan().pattern != ScanPattern::Raster) {
        return m_chosen.value_or(Backdrop::Fundus);
    }
    return m_chosen.value_or(sourceOf(CheckingMap::Faf, analysis) ? Backdrop::RegisteredFaf : Backdrop::FeatureMap);
}

void GrowthPicture::showBackdrop() {
    if (m_session.analysis() == nullptr) {
        return;
    }
    const Backdrop wanted = backdrop();
    if (std::exchange(m_shown, wanted) != wanted) {
        m_backdrops->setCurrentIndex(std::to_underlying(wanted));
        m_mapChooser->setVisible(wanted == Backdrop::FeatureMap);
        m_map->setCheckingMap(mapsOfBackdrops.at(std::to_underlying(wanted)));
        m_views->setCurrentIndex(wanted == Backdrop::Fundus ? 1 : 0);
        setFocusProxy(m_views->currentWidget());
    }
    const FafAnalysis* faf = m_session.analysis()->fafAnalysis().get();
    setTextOrHide(m_fafNote, faf != nullptr ? registrationText(*faf) + '\n' + gradingText(*faf) : QString());
}

void GrowthPicture::showOnMap() {
    const Analysis* analysis = m_session.analysis();
    if (analysis == nullptr || m_map->pictureSize().isEmpty()) {
        return;
    }
    m_map->setNotice(analysis->forecasts().isStale() ? tr("The dotted forecast is out of date.") : QString());
    showOn(*m_map, sameArea({framePixels, framePixels}, m_map->pictureSize()));
}

void GrowthPicture::showOnFundus() {
    const FafAnalysis* faf = m_session.analysis() != nullptr ? m_session.analysis()->fafAnalysis().get() : nullptr;
    Captions captions = m_fundus->captions();
    captions.colourBar.reset();
    m_fundus->setCaptions(captions);
    if (faf == nullptr || !faf->toEnFace()) {
        m_fundus->setRaster("forecast", {});
        for (const char* layer : {"ddaf", "forecast", "followUp"}) {
            m_fundus->setDrawing(layer, {});
        }
        return;
    }
    // Also beyond the scan, where no forecast reaches.
    m_fundus->setDrawing(
        "ddaf", faf->grades() ? Drawing{linesAround(atLeast(*faf->grades(), Grade::Ddaf), {{}, colours::ddaf, 1.2})}
                              : Drawing());
    showOn(*m_fundus, *faf->fromScannedArea(framePixels, framePixels));
}

void GrowthPicture::showOn(ImageView& view, const Affine& toPicture) {
    view.setRaster("forecast", overlay(toPicture));
    view.setDrawing("forecast", outlines(toPicture));
    Drawing outcome;
    if (const FollowUp* followUp = m_panel.followUp()) {
        const Mask lesion = mostlySet(followUp->outcome);
        outcome.lines =
            linesAround(lesion, {.points = {}, .colour = Qt::white, .width = 1.4, .style = Qt::DashLine, .edged = true},
                        toPicture * sameArea({lesion.columns(), lesion.rows()}, {framePixels, framePixels}));
    }
    view.setDrawing("followUp", std::move(outcome));
    Captions captions = view.captions();
    captions.legend = legend();
    if (m_panel.chosen() != nullptr && m_panel.overlay() == ForecastPanel::Overlay::Probability) {
        captions.colourBar = {heatColours(), tr("0"), tr("100 %")};
    }
    view.setCaptions(captions);
}

Drawing GrowthPicture::outlines(const Affine& toPicture) const {
    const Analysis& analysis = *m_session.analysis();
    const Forecast* chosen = m_panel.chosen();
    // A dark edge would cover a thin rim of growth.
    const bool isFilled = chosen != nullptr && (m_panel.overlay() == ForecastPanel::Overlay::Growth ||
                                                m_panel.overlay() == ForecastPanel::Overlay::Winner);
    Drawing drawing;
    const auto add = [&](const Mask& mask, Polyline style) {
        style.edged = !isFilled;
        drawing.lines.append_range(
            linesAround(mask, style, toPicture * sameArea({mask.columns(), mask.rows()}, {framePixels, framePixels})));
    };
    if (chosen != nullptr) {
        add(m_panel.growthOf(*chosen).today, {{}, colours::of(baselineOf(analysis, *chosen)), 1.2});
    } else if (analysis.measurements() && !analysis.measurements()->rpeLoss.mask.empty()) {
        add(analysis.measurements()->rpeLoss.mask, {{}, colours::rpeLoss, 1.2});
    }
    if (!analysis.forecasts().lastShown() || (isFilled && m_panel.overlay() == ForecastPanel::Overlay::Winner)) {
        return drawing;
    }
    for (const Forecast& forecast : *analysis.forecasts().lastShown()) {
        if (!forecast.withheld) {
            add(forecast.mask, analysis.forecasts().isStale()
                                   ? Polyline{{}, Qt::lightGray, 1.2, Qt::DotLine}
                                   : Polyline{{}, colours::ofHorizon(forecast.card.months), isFilled ? 1.0 : 1.8});
        }
    }
    return drawing;
}

Raster GrowthPicture::overlay(const Affine& toPicture) const {
    using enum ForecastPanel::Overlay;
    const Forecast* chosen = m_panel.chosen();
    if (chosen == nullptr || m_panel.overlay() == Outlines) {
        return {};
    }
    if (m_panel.overlay() == Probability) {
        return {imageOf(chosen->probability, 0, 1, fadingHeatColours()), toPicture, 0.4};
    }
    QImage image(framePixels, framePixels, QImage::Format_ARGB32);
    image.fill(0);
    if (m_panel.overlay() == Winner) {
        paintWhere(image, m_panel.growthOf(*chosen).mask, [&](int row, int column) {
            const int winner = chosen->winner(row, column);
            return winner < 0 ? 0 : memberColour(static_cast<std::size_t>(winner)).rgba();
        });
        return {image, toPicture, 1, false};
    }
    for (const Forecast& forecast : freshForecasts(*m_session.analysis()) | std::views::reverse) {
        if (!forecast.withheld && &forecast <= chosen) {
            paintWhere(image, m_panel.growthOf(forecast).mask,
                       [&](int, int) { return colours::ofHorizon(forecast.card.months).rgba(); });
        }
    }
    return {image, toPicture, 0.75, false};
}

std::vector<std::pair<QString, QColor>> GrowthPicture::legend() const {
    const Forecast* chosen = m_panel.chosen();
    if (chosen == nullptr) {
        return {};
    }
    const Measure today = baselineOf(*m_session.analysis(), *chosen);
    std::vector<std::pair<QString, QColor>> entries{{tr("%1 today").arg(titleOf(today)), colours::of(today)}};
    for (const Forecast& forecast : freshForecasts(*m_session.analysis())) {
        if (!forecast.withheld && m_panel.overlay() != ForecastPanel::Overlay::Winner) {
            entries.emplace_back(tr("%1 months").arg(forecast.card.months), colours::ofHorizon(forecast.card.months));
        }
    }
    return entries;
}

} // namespace retinacast
