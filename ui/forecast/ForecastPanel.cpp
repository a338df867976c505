#include "forecast/ForecastPanel.h"

#include "forecast/HindsightPanel.h"
#include "forecast/PrognosisLabel.h"
#include "forecast/ThresholdControl.h"
#include "kit/Controls.h"
#include "kit/Sentences.h"
#include "wording/Colours.h"
#include "wording/ForecastWording.h"
#include "wording/Notes.h"
#include "wording/TrendWording.h"
#include "workflow/Headline.h"

#include <QActionGroup>
#include <QMenu>
#include <QStyle>

namespace retinacast {
namespace {

/// Of the chosen model, and of each other whose figure would otherwise pass for one of the same standing.
QString provenanceOf(std::span<const Forecast> forecasts, const Forecast* chosen) {
    const auto standing = [](const ModelCard& card) {
        return std::pair(card.trainedOn, card.validation.transform([](const Validation& v) { return v.testedOn; }));
    };
    QStringList sentences;
    for (const Forecast& forecast : forecasts) {
        const bool isAlike = chosen != nullptr && standing(forecast.card) == standing(chosen->card);
        if (!forecast.withheld && (&forecast == chosen || !isAlike)) {
            sentences
                << ForecastPanel::tr("%1 months: %2").arg(forecast.card.months).arg(provenanceText(forecast.card));
        }
    }
    return sentences.join('\n');
}

QString rangeText(const Forecast& forecast) {
    if (!forecast.areaRangeMm2 || !forecast.card.wasTestedOnPatients()) {
        return {};
    }
    return ForecastPanel::tr("Likely range: %1 to %2")
        .arg(decimalText(forecast.areaRangeMm2->low), areaText(forecast.areaRangeMm2->high));
}

QWidget* measuredRow(Measure measure, QLabel* area) {
    area->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return box(QBoxLayout::LeftToRight, {plainLabel(titleOf(measure)), area});
}

} // namespace

QColor memberColour(std::size_t index) {
    // Paul Tol's muted set, which colour-blind readers can tell apart.
    constexpr std::array<QRgb, 10> set{0xCC6677, 0x332288, 0xDDCC77, 0x117733, 0x88CCEE,
                                       0x882255, 0x44AA99, 0x999933, 0xAA4499, 0xDDDDDD};
    return set.at(index % set.size());
}

ForecastPanel::ForecastPanel(Session& session, QMenu* menu)
    : m_session(session), m_horizonMenu(menu->addMenu(tr("&Horizon"))), m_horizonGroup(new QActionGroup(this)),
      m_horizonRows(box(QBoxLayout::TopToBottom, {})), m_ddaf(plainLabel({}, "figure", "measuredDdaf")),
      m_rpeLoss(plainLabel({}, "figure", "measuredRpeLoss")), m_projection(prognosisLabel(session)),
      m_state(plainLabel({}, "caution", "forecastState")), m_provenance(plainLabel({}, "caution", "provenance")),
      m_rate(plainLabel({}, "", "growthRate")), m_hindsight(new HindsightPanel(session)),
      m_notes(plainLabel({}, "note", "notes")) {
    QWidget* overlays = makeOverlayRow(menu);
    QWidget* threshold = makeThresholdControl(session, menu, [this] { return chosen() != nullptr; });
    m_settings = box(QBoxLayout::TopToBottom, {plainLabel(tr("On the picture"), "heading"), overlays, threshold});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(14);
    layout->addWidget(box(QBoxLayout::TopToBottom,
                          {plainLabel(tr("Measured at this visit"), "heading"), measuredRow(Measure::Ddaf, m_ddaf),
                           measuredRow(Measure::RpeLoss, m_rpeLoss), m_projection}));
    layout->addWidget(box(QBoxLayout::TopToBottom, {plainLabel(tr("Atrophy forecast"), "heading"), m_horizonRows,
                                                    m_rate, m_state, m_provenance}));
    layout->addWidget(m_hindsight);
    layout->addWidget(m_settings);
    layout->addWidget(m_notes);
    layout->addStretch();
    follow(session, this, [this] { refresh(); });
    connect(m_hindsight, &HindsightPanel::followUpsChanged, this, [this] {
        if (isVisible()) {
            refresh();
            Q_EMIT choiceChanged();
        }
    });
}

const Forecast* ForecastPanel::chosen() const {
    const Analysis* analysis = m_session.analysis();
    if (analysis == nullptr || !analysis->forecasts() || analysis->forecasts()->empty()) {
        return nullptr;
    }
    const std::vector<Forecast>& all = *analysis->forecasts();
    const Forecast& forecast = all[std::min(m_chosen.value_or(all.size()), all.size() - 1)];
    return forecast.withheld ? nullptr : &forecast;
}

const FollowUp* ForecastPanel::followUp() const {
    return m_hindsight->followUpFor(chosen());
}

const PredictedGrowth& ForecastPanel::growthOf(const Forecast& forecast) const {
    const Analysis& analysis = *m_session.analysis();
    const decltype(m_growthsRestOn) now{analysis.forecasts().shared(), analysis.measurements().shared()};
    if (std::exchange(m_growthsRestOn, now) != now) {
        m_growths.clear();
    }
    if (!m_growths.contains(&forecast)) {
        m_growths[&forecast] = predictedGrowthOf(analysis, forecast);
    }
    return m_growths[&forecast];
}

QWidget* ForecastPanel::makeOverlayRow(QMenu* menu) {
    auto* group = new QActionGroup(this);
    QList<QWidget*> buttons;
    const auto add = [&](Overlay overlay, const QString& name, const QString& text, const QString& buttonText,
                         const QString& key) {
        QAction* action = addSwitch(menu, name, text, key, overlay == m_overlay, [this, overlay](bool) {
            m_overlay = overlay;
            Q_EMIT choiceChanged();
        });
        action->setIconText(buttonText);
        buttons.append(buttonFor(group->addAction(action)));
    };
    menu->addSeparator();
    add(Overlay::Growth, "newAtrophy", tr("Fill In the &Growth"), tr("Growth"), tr("N"));
    add(Overlay::Outlines, "outlines", tr("Show &Outlines Only"), tr("Outlines"), tr("O"));
    add(Overlay::Probability, "probability", tr("Show the &Probability"), tr("Probability"), tr("P"));
    add(Overlay::Winner, "winner", tr("Show Which Feature &Wins"), tr("Winner"), tr("W"));
    return flow(buttons);
}

void ForecastPanel::addHorizon() {
    const std::size_t index = m_horizons.size();
    const QString number = QString::number(index + 1);
    Horizon& horizon = m_horizons.emplace_back();
    horizon.action = addSwitch(m_horizonMenu, "horizon" + number, {}, number, false, [this, index](bool) {
        m_chosen = index;
        refresh();
        Q_EMIT choiceChanged();
    });
    horizon.action->setIcon(swatch(Qt::white));
    horizon.action->setIconVisibleInMenu(false);
    horizon.action->setToolTip(tr("Explain this horizon (%1)").arg(number));
    horizon.area = plainLabel({}, "figure", "forecastArea" + number);
    horizon.area->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    horizon.note = plainLabel({}, "note", "forecastNote" + number);
    horizon.note->setToolTip(tr("Nine in ten of the model's errors on held-out eyes lay within this range."));
    QWidget* figure =
        box(QBoxLayout::LeftToRight, {buttonFor(m_horizonGroup->addAction(horizon.action)), horizon.area});
    horizon.row = box(QBoxLayout::TopToBottom, {figure, horizon.note}, 0, 2);
    m_horizonRows->layout()->addWidget(horizon.row);
}

void ForecastPanel::refresh() {
    const Analysis* analysis = m_session.analysis();
    if (analysis == nullptr) {
        return;
    }
    showMeasured(*analysis);
    const auto& shown = analysis->forecasts().lastShown();
    showHorizons(shown ? *shown : std::span<const Forecast>(), analysis->forecasts().isStale());
    const auto rate = chosen() != nullptr ? rateOf(*analysis, *chosen()) : std::nullopt;
    setTextOrHide(m_rate, rate ? rateText(*rate) : QString());
    m_hindsight->showForecast(chosen());
    setTextOrHide(m_state, stateText());
    setTextOrHide(m_provenance, provenanceOf(freshForecasts(*analysis), chosen()));
    m_notes->setText(notesOn(*analysis).join('\n'));
    m_settings->setVisible(
        std::ranges::any_of(freshForecasts(*analysis), [](const Forecast& each) { return !each.withheld; }));
}

void ForecastPanel::showMeasured(const Analysis& analysis) {
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    const FafMeasurements* graded = faf != nullptr ? faf->measurements().get() : nullptr;
    m_ddaf->parentWidget()->setVisible(graded != nullptr);
    m_ddaf->setText(graded != nullptr ? areaText(graded->ddaf.areaMm2, graded->ddaf.lowerBound,
                                                 faf->fundus().scaleSource == ScaleSource::Nominal)
                                      : QString());
    const OctLesions* lesions = analysis.measurements().get();
    m_rpeLoss->setText(lesions != nullptr ? areaText(lesions->rpeLoss, lesions->estimated) : tr("–"));
}

void ForecastPanel::showHorizons(std::span<const Forecast> forecasts, bool stale) {
    while (m_horizons.size() < forecasts.size()) {
        addHorizon();
    }
    const OctLesions* lesions = m_session.analysis()->measurements().get();
    for (std::size_t index = 0; index < m_horizons.size(); ++index) {
        const Horizon& horizon = m_horizons[index];
        horizon.row->setVisible(index < forecasts.size());
        horizon.action->setVisible(index < forecasts.size());
        if (index >= forecasts.size()) {
            continue;
        }
        const Forecast& forecast = forecasts[index];
        horizon.action->setText(tr("%1 months").arg(forecast.card.months));
        horizon.action->setIcon(swatch(colours::ofHorizon(forecast.card.months)));
        horizon.action->setChecked(&forecast == chosen());
        const bool counts = !stale && !forecast.withheld;
        horizon.area->setText(counts ? areaText(forecast.areaMm2, forecast.lowerBound, lesions->estimated)
                                     : (stale ? tr("out of date") : tr("withheld")));
        horizon.area->setProperty("role", ensembleLeads(*m_session.analysis()) ? "figure" : "");
        horizon.area->style()->polish(horizon.area);
        setTextOrHide(horizon.note, counts ? rangeText(forecast) : QString());
    }
    m_horizonMenu->setEnabled(!forecasts.empty());
}

QString ForecastPanel::stateText() const {
    const Analysis& analysis = *m_session.analysis();
    if (!analysis.hasScaledScan()) {
        return tr("There is no forecast without the scan's scale. Give it with Visit > Give the Scale.");
    }
    if (!analysis.forecasts() && m_session.isAnalysing()) {
        return m_session.jobs().label();
    }
    if (!analysis.forecasts().lastShown()) {
        return tr("Check the lines, then press Run forecast.");
    }
    if (analysis.forecasts().isStale()) {
        return tr("The lines or the models have changed. Press Run forecast again.");
    }
    QStringList reasons;
    for (const Forecast& forecast : *analysis.forecasts()) {
        if (forecast.withheld) {
            reasons << translated(*forecast.withheld);
        }
    }
    reasons.removeDuplicates();
    return reasons.join(' ');
}

} // namespace retinacast
