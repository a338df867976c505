#include "shell/StepStack.h"

#include "kit/Controls.h"
#include "kit/Icons.h"

#include <QEvent>
#include <QMenuBar>
#include <QStackedWidget>
#include <QTabBar>

namespace retinacast {
namespace {

/// Each state has a shape of its own, so that colour is not needed to tell them apart.
QIcon iconOf(Step::State state) {
    constexpr std::array names{"waiting", "review", "stale", "done"};
    return icon(names.at(std::to_underlying(state)));
}

} // namespace

StepStack::StepStack(Session& session, const QList<Step*>& steps, QMenuBar* menuBar, QMenu* goMenu)
    : QObject(menuBar), m_session(session), m_steps(steps), m_statuses(steps.size()),
      m_tabs(named(new QTabBar, "steps", tr("Steps"))), m_pages(new QStackedWidget) {
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->installEventFilter(this);
    for (Step* step : steps) {
        const int index = m_tabs->addTab(iconOf(Step::State::Waiting), step->windowTitle());
        m_pages->addWidget(step);
        menuBar->addMenu(step->menu());
        m_entries << addCommand(goMenu, step->objectName() + "Step", step->windowTitle(), tr("Ctrl+%1").arg(index + 1),
                                [this, step] { show(step->objectName()); });
    }
    connect(m_tabs, &QTabBar::currentChanged, this, &StepStack::showCurrent);
    connect(&session, &Session::changed, this, &StepStack::refresh);
    connect(&session.saver(), &VisitSaver::finished, this, &StepStack::refresh);
    refresh();
}

QWidget* StepStack::tabs() const {
    return m_tabs;
}

QWidget* StepStack::pages() const {
    return m_pages;
}

QString StepStack::whyNotOfUse(const Step* step) const {
    const QString name = step->objectName();
    if (m_session.scan() == nullptr && !QStringList{"lesion", "progression", "report"}.contains(name)) {
        return tr("This visit has no OCT scan.");
    }
    if (m_session.analysis() != nullptr && !m_session.analysis()->faf() &&
        QStringList{"registration", "lesion"}.contains(name)) {
        return tr("This visit has no FAF picture. Add one with File > Add FAF Picture.");
    }
    return {};
}

bool StepStack::isOfUse(const Step* step) const {
    return m_session.analysis() != nullptr && whyNotOfUse(step).isEmpty();
}

void StepStack::show(const QString& name) {
    auto wanted =
        name.isEmpty() ? m_steps.begin() + m_tabs->currentIndex() : std::ranges::find(m_steps, name, &Step::objectName);
    if (wanted == m_steps.end() || !isOfUse(*wanted)) {
        wanted = std::ranges::find_if(m_steps, [this](const Step* step) { return isOfUse(step); });
    }
    if (wanted != m_steps.end()) {
        m_tabs->setCurrentIndex(static_cast<int>(wanted - m_steps.begin()));
        showCurrent();
    }
}

void StepStack::showCurrent() {
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    m_pages->currentWidget()->setFocus();
    refresh();
}

void StepStack::refresh() {
    const bool open = m_session.analysis() != nullptr;
    for (int index = 0; index < m_steps.size(); ++index) {
        Step* step = m_steps[index];
        if (open && m_tabs->isTabEnabled(index) != isOfUse(step)) {
            const QSignalBlocker quiet(m_tabs); // `show` follows whatever opens a scan
            m_tabs->setTabEnabled(index, isOfUse(step));
        }
        const Step::Status status = isOfUse(step) ? step->status() : Step::Status();
        if (std::exchange(m_statuses[index], status).state != status.state) {
            m_tabs->setTabIcon(index, iconOf(status.state));
        }
        step->menu()->menuAction()->setVisible(isOfUse(step) && step == m_pages->currentWidget());
        m_entries[index]->setEnabled(isOfUse(step));
    }
    writeTitles();
}

// Where the notes do not all fit, only the present step shows its own; the icons still tell the states.
void StepStack::writeTitles() {
    QStringList full;
    int spare = m_tabs->width();
    for (int index = 0; index < m_steps.size(); ++index) {
        const QString title = m_steps[index]->windowTitle();
        const QString& note = m_statuses[index].note;
        full << (note.isEmpty() ? title : tr("%1: %2").arg(title, note));
        const auto widthOf = [this](const QString& text) { return m_tabs->fontMetrics().horizontalAdvance(text); };
        spare -= m_tabs->tabRect(index).width() - widthOf(m_tabs->tabText(index)) + widthOf(full.back());
    }
    for (int index = 0; index < m_steps.size(); ++index) {
        const QString text =
            spare >= 0 || index == m_tabs->currentIndex() ? full[index] : m_steps[index]->windowTitle();
        if (m_tabs->tabText(index) != text) {
            m_tabs->setTabText(index, text);
        }
        m_tabs->setTabToolTip(index, m_tabs->isTabEnabled(index) ? full[index] : whyNotOfUse(m_steps[index]));
        m_tabs->setAccessibleTabName(index, full[index]);
    }
}

bool StepStack::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        QMetaObject::invokeMethod(this, &StepStack::writeTitles, Qt::QueuedConnection);
    }
    return false;
}

} // namespace retinacast
