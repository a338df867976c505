#include "progression/ProgressionStep.h"

#include "kit/Controls.h"
#include "progression/EyeTrend.h"
#include "progression/VisitComparison.h"
#include "report/TrendChart.h"
#include "steps/HistoryPage.h"
#include "wording/Colours.h"

#include <QActionGroup>
#include <QStackedWidget>

namespace retinacast {

ProgressionStep::ProgressionStep(Session& session)
    : Step(session, "progression", tr("Progression")), m_eyes{new EyeTrend(Eye::Right), new EyeTrend(Eye::Left)},
      m_comparison(new VisitComparison(session)), m_modes(new QStackedWidget), m_measures(new QActionGroup(this)),
      m_leftOut(plainLabel({}, "caution", "leftOut")) {
    m_modes->addWidget(box(QBoxLayout::LeftToRight, {m_eyes[0], m_eyes[1]}, 0, 12));
    m_modes->addWidget(m_comparison);
    m_modes->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QWidget* contents =
        box(QBoxLayout::TopToBottom, {makeTools(), m_leftOut, m_modes, plainLabel(marksLegend(), "note")}, 0, 4);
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
    const auto addMode = [&](const QString& name, const QString& text, const QKeySequence& key, int page,
                             bool flickers) {
        buttons << buttonFor(modes->addAction(addSwitch(menu(), name, text, key, page == 0, [=, this](bool) {
            m_modes->setCurrentIndex(page);
            m_comparison->setFlickering(flickers);
            comparing->setEnabled(page == 1);
        })));
    };
    addMode("bothEyes", tr("&Both Eyes"), tr("B"), 0, false);
    addMode("sideBySide", tr("&Side by Side"), tr("S"), 1, false);
    addMode("flickerVisits", tr("&Flicker"), tr("F"), 1, true);
    buttons << nullptr;
    menu()->addSeparator();
    for (int number = 1; const Measure measure : areaMeasures()) {
        QAction* action =
            addSwitch(menu(), QString::fromUtf8(nameOf(measure)) + "Trend", titleOf(measure), QString::number(number++),
                      measure == Measure::Ddaf, [this](bool) { showMeasure(); });
        action->setIcon(swatch(colours::of(measure)));
        buttons << buttonFor(m_measures->addAction(action));
    }
    menu()->addSeparator();
    const auto addToComparing = [&](const QString& name, const QString& text, const QKeySequence& key, auto run) {
        comparing->addAction(addCommand(menu(), name, text, key, run));
    };
    addToComparing("compareEarlier", tr("Compare with an &Earlier Visit"), tr(","), [this] { m_comparison->step(-1); });
    addToComparing("compareLater", tr("Compare with a &Later Visit"), tr("."), [this] { m_comparison->step(1); });
    addToComparing("compareOtherEye", tr("Compare the &Other Eye"), tr("O"), [this] { m_comparison->showOtherEye(); });
    addToComparing("openCompared", tr("Open the Second &Visit"), {}, [this] { m_comparison->openSecondVisit(); });
    comparing->setEnabled(false);
    menu()->addSeparator();
    return flow(buttons);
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
    if (history && std::exchange(m_patient, history->patient.key) != history->patient.key) {
        const EyeHistory* open = history->find(session().visit()->eye);
        const Measure leading = leadingMeasureOf((open != nullptr ? *open : history->eyes.front()).progression);
        m_measures->actions().at(std::to_underlying(leading))->setChecked(true);
    }
    QStringList reasons;
    for (std::size_t index = 0; history && index < history->leftOut.size(); ++index) {
        reasons << leftOutText(history->leftOut[index], {});
    }
    constexpr qsizetype mostTold = 3;
    setTextOrHide(
        m_leftOut,
        reasons.isEmpty()
            ? QString()
            : tr("Visits left out: %1. %2").arg(QString::number(reasons.size()), reasons.mid(0, mostTold).join(u' ')));
    showMeasure();
}

void ProgressionStep::showMeasure() {
    const auto measure = static_cast<Measure>(m_measures->actions().indexOf(m_measures->checkedAction()));
    for (EyeTrend* eye : m_eyes) {
        eye->display(m_history, measure);
    }
    m_comparison->display(m_history, measure);
}

} // namespace retinacast
