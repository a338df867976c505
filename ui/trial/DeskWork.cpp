#include "trial/DeskWork.h"

#include "state/Lanes.h"

namespace retinacast {

DeskWork::DeskWork(Session& session, Archive archive) : m_session(session), m_archive(std::move(archive)) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(3));
    connect(&m_retry, &QTimer::timeout, this, &DeskWork::save);
    connect(&session, &Session::changed, this, &DeskWork::noticeEdit);
}

void DeskWork::open(CaseKey key) {
    m_session.jobs().start(
        lanes::opening, tr("Opening the task…"),
        [archive = m_archive, key, models = m_session.models()](const Progress& progress) {
            return Sitting(archive, key, models, progress);
        },
        [this](const Sitting& sitting) {
            m_session.openVisit(sitting.visit(), {});
            m_session.jobs().cancel(lanes::analysis); // all that it lacks is the forecast
            m_sitting = sitting;
            m_state = m_openedState = sitting.stateOf(*m_session.analysis());
            Q_EMIT changed();
        });
}

void DeskWork::close() {
    m_sitting.reset();
    m_retry.stop();
    m_problem.clear();
    m_session.closeVisit();
    Q_EMIT changed();
}

void DeskWork::whenSaved(const std::function<void()>& then) {
    if (m_isSaving || m_isSigning) {
        m_waiting.push_back(then);
    } else {
        then();
    }
}

void DeskWork::noticeEdit() {
    if (!m_sitting) {
        return;
    }
    const std::shared_ptr<const void> state = m_sitting->stateOf(*m_session.analysis());
    if (std::exchange(m_state, state) != state) {
        save();
        Q_EMIT changed();
    }
}

void DeskWork::save() {
    if (!m_sitting || m_isSigning || std::exchange(m_isSaving, true)) {
        return;
    }
    const auto write = [sitting = *m_sitting, edited = *m_session.analysis()] {
        sitting.save(edited);
        return QString();
    };
    const auto finish = std::bind_front(&DeskWork::finishSaving, this, m_state);
    Queries::ask(this, write, finish, finish);
}

void DeskWork::finishSaving(const std::shared_ptr<const void>& state, const QString& problem) {
    m_isSaving = false;
    m_problem = m_sitting ? problem : QString();
    if (!m_problem.isEmpty()) {
        m_retry.start();
    } else if (state != m_state) {
        save();
    }
    Q_EMIT changed();
    for (const auto& then : std::exchange(m_waiting, {})) {
        whenSaved(then);
    }
}

void DeskWork::sign(const Analysis& seen, const std::optional<std::string>& ungradable, const std::string& reason) {
    whenSaved([=, this] {
        if (!m_sitting) {
            return;
        }
        m_isSigning = true;
        Q_EMIT changed();
        const auto write = [=, sitting = *m_sitting] {
            ungradable ? sitting.signAsUngradable(seen, *ungradable, reason) : sitting.sign(seen, reason);
            return QString();
        };
        const auto finish = [this](const QString& problem) {
            m_isSigning = false;
            if (problem.isEmpty()) {
                close();
                Q_EMIT m_session.noted(tr("Your reading is signed."));
            } else {
                Q_EMIT m_session.failed(tr("Your reading was not signed. %1").arg(problem));
            }
            finishSaving(m_state, m_problem);
        };
        Queries::ask(this, write, finish, finish);
    });
}

} // namespace retinacast
