#include "shell/StepStack.h"

#include "panels/Controls.h"
#include "report/Colours.h"

#include <QMenuBar>
#include <QPainter>
#include <QStackedWidget>
#include <QTabBar>

namespace retinacast {
namespace {

/// Each state has a shape of its own, so that colour is not needed to tell them apart.
QIcon iconOf(Step::State state) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    switch (state) {
    case Step::State::Waiting:
        painter.setPen(QPen(Qt::gray, 5));
        painter.drawEllipse(11, 11, 26, 26);
        break;
    case Step::State::NeedsReview:
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours::orange);
        painter.drawPolygon(QPolygon{{24, 7}, {43, 40}, {5, 40}});
        break;
    case Step::State::Stale:
        painter.setPen(QPen(colours::orange, 6));
        painter.drawArc(9, 9, 30, 30, 90 * 16, 270 * 16);
        break;
    case Step::State::Done:
        painter.setPen(QPen(colours::green, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygon{{9, 26}, {20, 37}, {39, 13}});
    }
    painter.end();
    return picture;
}

} // namespace

StepStack::StepStack(Session& session, const QList<Step*>& steps, QMenuBar* menuBar, QMenu* goMenu)
    : QObject(menuBar), m_session(session), m_steps(steps), m_tabs(named(new QTabBar, "steps", tr("Steps"))),
      m_pages(new QStackedWidget) {
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    for (Step* step : steps) {
        const int index = m_tabs->addTab(step->windowTitle());
        m_pages->addWidget(step);
        menuBar->addMenu(step->menu());
        m_entries << addCommand(goMenu, step->objectName() + "Step", step->windowTitle(), tr("Ctrl+%1").arg(index + 1),
                                [this, index] { m_tabs->setCurrentIndex(index); });
    }
    connect(m_tabs, &QTabBar::currentChanged, this, &StepStack::showCurrent);
    connect(
        &session, &Session::opened, this,
        [this] {
            m_tabs->setCurrentIndex(0);
            showCurrent();
        },
        Qt::QueuedConnection);
    connect(&session, &Session::changed, this, &StepStack::refresh);
    refresh();
}

QWidget* StepStack::tabs() const {
    return m_tabs;
}

QWidget* StepStack::pages() const {
    return m_pages;
}

void StepStack::show(const QString& name) {
    m_tabs->setCurrentIndex(static_cast<int>(std::ranges::find(m_steps, name, &Step::objectName) - m_steps.begin()));
}

void StepStack::showCurrent() {
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    m_pages->currentWidget()->setFocus();
    refresh();
}

void StepStack::refresh() {
    const bool open = m_session.analysis() != nullptr;
    for (int index = 0; Step* step : m_steps) {
        const Step::Status status = open ? step->status() : Step::Status();
        m_tabs->setTabIcon(index, iconOf(status.state));
        m_tabs->setTabText(index, status.note.isEmpty() ? step->windowTitle()
                                                        : tr("%1: %2").arg(step->windowTitle(), status.note));
        step->menu()->menuAction()->setVisible(open && index == m_tabs->currentIndex());
        m_entries[index++]->setEnabled(open);
    }
}

} // namespace retinacast
