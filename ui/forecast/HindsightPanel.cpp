#include "forecast/HindsightPanel.h"

#include "forecast/Hindsight.h"
#include "kit/Controls.h"
#include "kit/Sentences.h"
#include "state/Lanes.h"
#include "workflow/Headline.h"
#include "workflow/History.h"

#include <QGridLayout>
#include <QLocale>

namespace retinacast {
namespace {

constexpr std::array shownScores{Score::Dice, Score::GrowthDice, Score::AreaErrorMm2};

QString cellText(double value, Score score) {
    if (std::isnan(value)) {
        return QStringLiteral("–");
    }
    const bool needsSign = score == Score::AreaErrorMm2 && value >= 0.005;
    return (needsSign ? QLocale().positiveSign() : QString()) + decimalText(value);
}

} // namespace

HindsightPanel::HindsightPanel(Session& session)
    : m_session(session), m_heading(plainLabel({}, "heading", "hindsightHeading")), m_table(new QWidget),
      m_note(plainLabel({}, "note", "hindsightNote")) {
    auto* grid = new QGridLayout(m_table);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(1);
    const std::array columns{tr("Dice"), tr("Growth Dice"), tr("Error, mm²")};
    const std::array rows{tr("Forecast"), tr("No change"), tr("Uniform growth"), tr("Prognosis at this visit")};
    const auto addCell = [grid](QLabel* label, int row, int column) {
        label->setWordWrap(false);
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(label, row, column);
    };
    for (int column = 0; const QString& title : columns) {
        addCell(plainLabel(title, "note"), 0, column++);
    }
    // The panel is too narrow for a name beside three figures.
    for (int method = 1; const QString& title : rows) {
        grid->addWidget(plainLabel(title), 2 * method - 1, 0, 1, -1);
        for (int column = 0; column < std::ssize(columns); ++column) {
            m_cells.push_back(plainLabel({}, "", QStringLiteral("hindsight%1%2").arg(method).arg(column + 1)));
            addCell(m_cells.back(), 2 * method, column);
        }
        ++method;
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(box(QBoxLayout::TopToBottom, {m_heading, m_table, m_note}));
    hide();

    connect(&session, &Session::opened, this, [this] {
        m_inputs.reset();
        m_followUps.clear();
        hide();
    });
    connect(&session, &Session::archiveChanged, this, &HindsightPanel::followUpsChanged);
    connect(&HistoryLoader::of(session), &HistoryLoader::changed, this, &HindsightPanel::followUpsChanged);
}

void HindsightPanel::searchIfStale() {
    const Analysis* analysis = m_session.analysis();
    if (analysis == nullptr || !analysis->forecasts()) {
        return;
    }
    const VisitRecord& open = *m_session.visit();
    std::vector<VisitRecord> others = m_session.visitsOfPatient();
    std::erase_if(others, [&](const VisitRecord& visit) { return visit.eye != open.eye || visit.key == open.key; });
    if (others.empty() && m_otherVisits.empty()) {
        return;
    }
    const bool isRematched =
        !areSame(std::exchange(m_personsMatches, m_session.personsMatches()), m_session.personsMatches());
    if (!std::ranges::equal(std::exchange(m_otherVisits, others), others, isUnchanged) || isRematched) {
        m_inputs.reset();
    }
    Inputs inputs{analysis->measurements().shared(), analysis->fafAnalysis().shared(), analysis->areLinesApproved()};
    for (const Forecast& forecast : freshForecasts(*analysis)) {
        inputs.horizonsMonths.push_back(forecast.card.months);
    }
    if (std::exchange(m_inputs, inputs) == inputs) {
        return;
    }
    m_followUps.clear();
    m_session.jobs().start(
        lanes::followUps, tr("Looking for follow-up visits…"),
        [archive = *m_session.store(), visit = *m_session.visit(), analysis = *analysis, models = m_session.models(),
         horizons = inputs.horizonsMonths](const Progress& progress) {
            return followUpsOf(archive, visit, analysis, horizons, models, progress);
        },
        [this](std::vector<FollowUp> followUps) {
            m_followUps = std::move(followUps);
            Q_EMIT followUpsChanged();
        });
}

const FollowUp* HindsightPanel::find(const Forecast* forecast) const {
    const auto found =
        std::ranges::find(m_followUps, forecast != nullptr ? forecast->card.months : 0, &FollowUp::months);
    return found != m_followUps.end() ? &*found : nullptr;
}

const FollowUp* HindsightPanel::followUpFor(const Forecast* forecast) const {
    const FollowUp* found = find(forecast);
    return found != nullptr && !found->unusable ? found : nullptr;
}

void HindsightPanel::showForecast(const Forecast* forecast) {
    searchIfStale();
    const FollowUp* found = find(forecast);
    setVisible(found != nullptr);
    if (found == nullptr) {
        return;
    }
    m_heading->setText(tr("Against the visit of %1").arg(dateText(std::chrono::sys_days(found->date))));
    m_table->setVisible(!found->unusable);
    if (found->unusable) {
        m_note->setText(translated(*found->unusable));
    } else {
        showScores(*forecast, *found);
    }
}

void HindsightPanel::askForPrognosis(const FollowUp& followUp) {
    const std::tuple inputs{HistoryLoader::of(m_session).history(), m_session.visit()->key, followUp.measure,
                            followUp.months};
    if (std::exchange(m_prognosisInputs, inputs) == inputs) {
        return;
    }
    m_prognosis = {};
    const auto work = [inputs, eye = m_session.visit()->eye] {
        const auto& [history, visit, measure, months] = inputs;
        const Prognosed prognosis = history ? history->prognosisAt(visit, measure) : prognosisOfNothing();
        return prognosis ? expectedOnScan(*prognosis, history->find(eye)->progression, months, framePixels, framePixels)
                         : std::nullopt;
    };
    m_session.query(this, work, [this, inputs](const std::optional<Map>& lesion) {
        if (lesion && m_prognosisInputs == inputs) {
            m_prognosis = *lesion;
            Q_EMIT followUpsChanged();
        }
    });
}

void HindsightPanel::showScores(const Forecast& forecast, const FollowUp& followUp) {
    askForPrognosis(followUp);
    const Hindsight hindsight = hindsightOf(forecast, followUp.baseline, followUp.outcome, m_prognosis);
    auto cell = m_cells.begin();
    for (const std::optional<PerScore<double>>& scores :
         {std::optional(hindsight.ensemble), std::optional(hindsight.noChange), std::optional(hindsight.uniformGrowth),
          hindsight.prognosis}) {
        for (const Score score : shownScores) {
            (*cell++)->setText(cellText(scores ? (*scores)[score] : missing, score));
        }
    }
    QStringList notes{followUp.measure == Measure::Ddaf ? tr("The dashed line is that visit's DDAF.")
                                                        : tr("The dashed line is that visit's RPE loss.")};
    if (m_session.analysis()->measurements()->estimated) {
        notes << tr("The areas are estimates.");
    }
    if (!followUp.approved) {
        notes << tr("The two lesions are not both approved.");
    }
    if (hindsight.coverage < 0.995) {
        notes << tr("Both visits cover %1 % of the forecast.").arg(static_cast<int>(100 * hindsight.coverage));
    }
    if (std::ranges::contains(forecast.card.trainingScans, fingerprintOf(*m_session.scan()))) {
        notes << tr("The model was trained on this scan, so its score is too good.");
    }
    m_note->setText(notes.join(' '));
}

} // namespace retinacast
