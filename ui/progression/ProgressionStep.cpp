#include "progression/ProgressionStep.h"

#include "kit/Controls.h"
#include "progression/EyeTrend.h"
#include "progression/MatchRepair.h"
#include "progression/TrendLegend.h"
#include "progression/VisitComparison.h"
#include "report/Closeup.h"
#include "steps/HistoryPage.h"
#include "wording/Colours.h"

#include <QActionGroup>
#include <QStackedWidget>

namespace retinacast {

ProgressionStep::ProgressionStep(Session& session)
    : Step(session, "progression", tr("Progression")), m_eyes{new EyeTrend(Eye::Right), new EyeTrend(Eye::Left)},
      m_legend(named(new TrendLegend, "trendLegend", tr("Legend"))), m_comparison(new VisitComparison(session)),
      m_modes(new QStackedWidget), m_measures(new QActionGroup(this)), m_repair(new MatchRepair(session)) {
    QWidget* overview = box(QBoxLayout::TopToBottom, {m_eyes[0], m_eyes[1], m_legend});
    for (EyeTrend* eye : m_eyes) {
        static_cast<QBoxLayout*>(overview->layout())->setStretchFactor(eye, 1);
        connect(&eye->timeline(), &Timeline::chosen, &session, &Session::visitWanted);
    }
    m_modes->addWidget(overview);
    m_modes->addWidget(m_comparison);
    m_modes->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QWidget* contents =
        box(QBoxLayout::TopToBottom, {makeTools(), m_repair, m_modes, plainLabel(marksLegend(), "note")}, 0, 4);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(historyPage(session, menu(), contents, [this](const auto& history) { take(history); }));
    follow(session, this, [this] {
        for (ImageView* view : findChildren<ImageView*>()) {
            view->setOverlaysVisible(this->session().display().overlays);
        }
    });
}

QWidget* ProgressionStep::makeTools() {
    QList<QWidget*> buttons;
    auto* comparing = new QActionGroup(this);
    auto* modes = new QActionGroup(this);
    using Mode = VisitComparison::Mode;
    const auto addMode = [&](const QString& name, const QString& text, const QKeySequence& key,
                             std::optional<Mode> mode) {
        buttons << buttonFor(modes->addAction(addSwitch(menu(), name, text, key, !mode, [=, this](bool) {
            m_comparison->setMode(mode.value_or(Mode::SideBySide));
            m_modes->setCurrentIndex(mode ? 1 : 0);
            comparing->setEnabled(mode.has_value());
            m_measures->setEnabled(mode != Mode::BScans);
            if (mode == Mode::BScans) {
                m_comparison->setFocus();
            }
        })));
    };
    addMode("bothEyes", tr("&Both Eyes"), tr("B"), std::nullopt);
    m_bothEyes = modes->actions().constFirst();
    addMode("sideBySide", tr("&Side by Side"), tr("S"), Mode::SideBySide);
    addMode("flickerVisits", tr("&Flicker"), tr("F"), Mode::Flicker);
    addMode("sameBScan", tr("S&ame B-scan"), tr("A"), Mode::BScans);
    buttons << nullptr;
    menu()->addSeparator();
    for (int number = 1; const Measure measure : areaMeasures()) {
        QAction* action = addSwitch(menu(), QString::fromUtf8(nameOf(measure)) + "Trend", titleOf(measure),
                                    QString::number(number++), false, [this, measure](bool) {
                                        m_chosen = measure;
                                        showMeasure();
                                    });
        action->setIcon(swatch(colours::of(measure)));
        buttons << buttonFor(m_measures->addAction(action));
    }
    menu()->addSeparator();
    const auto addToComparing = [&](const QString& name, const QString& text, const QKeySequence& key, auto run) {
        comparing->addAction(addCommand(menu(), name, text, key, run));
    };
    addCommand(menu(), "compareEarlier", tr("&Earlier Visit"), tr(","), [this] { step(-1); });
    addCommand(menu(), "compareLater", tr("&Later Visit"), tr("."), [this] { step(1); });
    addToComparing("compareOtherEye", tr("Compare the &Other Eye"), tr("O"), [this] { m_comparison->showOtherEye(); });
    addToComparing("openCompared", tr("Open the Second &Visit"), {}, [this] { m_comparison->openSecondVisit(); });
    comparing->setEnabled(false);
    QAction* match = addCommand(menu(), "registerVisits", tr("Register the Visits by Hand…"), tr("R"), [this] {
        if (const auto [eye, visit] = chosenVisit(); eye != nullptr) {
            m_repair->openFor(*eye, eye->visits.at(visit).record,
                              kindOf(m_chosen.value_or(leadingMeasureOf(eye->progression))));
        }
    });
    match->setIconText(tr("Landmarks…"));
    menu()->addSeparator();
    return flow(buttons << nullptr << buttonFor(match));
}

Step::Status ProgressionStep::status() const {
    const HistoryLoader::Shared history = HistoryLoader::of(session()).history();
    if (!history) {
        return {};
    }
    const auto isApproved = [](const EyeHistory& eye) {
        return std::ranges::all_of(eye.visits,
                                   [](const VisitSummary& visit) { return visit.record.review == Review::Approved; });
    };
    return {std::ranges::all_of(history->eyes, isApproved) ? State::Done : State::NeedsReview};
}

void ProgressionStep::take(const HistoryLoader::Shared& history) {
    m_history = history;
    m_repair->display(history);
    if (history && std::exchange(m_patient, history->patient.key) != history->patient.key) {
        m_chosen.reset();
        m_bothEyes->trigger();
    }
    showMeasure();
}

void ProgressionStep::showMeasure() {
    std::vector<TrendCharts::Subject> subjects;
    double sideUm = 0;
    for (std::size_t index = 0; m_history && index < m_history->eyes.size(); ++index) {
        const EyeHistory& eye = m_history->eyes[index];
        const Measure measure = m_chosen.value_or(leadingMeasureOf(eye.progression));
        subjects.emplace_back(&eye, measure);
        sideUm = std::max(sideUm, Closeup::sideUmOf(eye, measureShownAt(eye, eye.visits.size() - 1, measure)));
        sideUm = std::max(sideUm, Closeup::sideUmOf(eye, measure));
    }
    const auto charts = m_history ? std::make_shared<const TrendCharts>(*m_history, subjects, Calendar(),
                                                                        ChartOutlook::PrognosisAndEnsemble)
                                  : nullptr;
    Measure ofOpenEye = subjects.empty() ? Measure::Ddaf : subjects.front().second;
    for (EyeTrend* trend : m_eyes) {
        Timeline::Contents contents;
        for (std::size_t subject = 0; subject < subjects.size(); ++subject) {
            if (const auto& [eye, measure] = subjects[subject]; eye->eye == trend->eye()) {
                contents = {m_history, eye, measure, charts, subject, sideUm};
                ofOpenEye = eye->eye == session().visit()->eye ? measure : ofOpenEye;
            }
        }
        trend->display(contents);
    }
    m_legend->display(charts);
    m_measures->actions().at(std::to_underlying(ofOpenEye))->setChecked(true);
    m_comparison->display(m_history, ofOpenEye);
}

std::pair<const EyeHistory*, std::size_t> ProgressionStep::chosenVisit() const {
    if (m_modes->currentWidget() == m_comparison) {
        return m_comparison->secondVisit();
    }
    const Timeline* chosen = nullptr;
    for (const EyeTrend* trend : m_eyes) {
        const Timeline& timeline = trend->timeline();
        const bool isOpenEye = m_history && trend->eye() == session().visit()->eye;
        if (timeline.contents().eye != nullptr &&
            (chosen == nullptr || timeline.hasFocus() || (isOpenEye && !chosen->hasFocus()))) {
            chosen = &timeline;
        }
    }
    return {chosen != nullptr ? chosen->contents().eye : nullptr, chosen != nullptr ? chosen->selected() : 0};
}

void ProgressionStep::step(int visits) {
    if (m_modes->currentWidget() == m_comparison) {
        m_comparison->step(visits);
        return;
    }
    for (EyeTrend* eye : m_eyes) {
        eye->timeline().step(visits);
    }
}

} // namespace retinacast
