#include "state/VisitSaver.h"

#include "kit/Sentences.h"
#include "workflow/Models.h"
#include "workflow/StoredVisit.h"

#include <atomic>

namespace retinacast {

struct VisitSaver::Target {
    explicit Target(StoredVisit stored) : visit(std::move(stored)) {}

    StoredVisit visit; ///< only the pool's one thread touches it
    std::atomic<int> newestState = 0;
};

/// Neither stored nor a problem: a newer state took this one's place.
struct VisitSaver::Outcome {
    std::optional<VisitWork> stored;
    QString problem;
    bool conflict = false;
};

VisitSaver::VisitSaver() {
    m_pool.setMaxThreadCount(1);
}

VisitSaver::~VisitSaver() {
    m_pool.waitForDone();
}

void VisitSaver::keep(const StoredVisit* visit) {
    m_target = visit != nullptr ? std::make_shared<Target>(*visit) : nullptr;
    m_stored = visit != nullptr ? std::optional(visit->stored()) : std::nullopt;
    m_problem.clear();
    m_conflict = false;
}

void VisitSaver::save(const Analysis& state, const Models& models) {
    if (!m_target) {
        return;
    }
    ++m_unfinished;
    m_pool.start([this, target = m_target, number = ++m_target->newestState, state, models] {
        Outcome outcome;
        try {
            if (target->newestState == number) {
                target->visit.save(state, models);
                outcome.stored = target->visit.stored();
            }
        } catch (const std::exception& error) {
            outcome.problem = sentenceOf(error);
            outcome.conflict = dynamic_cast<const EditConflict*>(&error) != nullptr;
        }
        QMetaObject::invokeMethod(this, [this, target, outcome] { finish(target, outcome); }, Qt::QueuedConnection);
    });
}

void VisitSaver::finish(const std::shared_ptr<Target>& target, const Outcome& outcome) {
    --m_unfinished;
    const bool hasFailed = !outcome.problem.isEmpty();
    if (target != m_target) {
        if (hasFailed) {
            Q_EMIT failed(tr("The last change to the visit that was open before is lost. %1").arg(outcome.problem));
        }
    } else if (hasFailed || outcome.stored) {
        m_stored = outcome.stored ? outcome.stored : m_stored;
        const bool hadFailed = !std::exchange(m_problem, outcome.problem).isEmpty();
        m_conflict = outcome.conflict;
        if (hasFailed) {
            const QString pattern =
                m_conflict ? tr("Your change was not saved. %1 Visit > Reload shows the visit as it is now.")
                           : tr("Your change was not saved. %1 Mend that, and choose Visit > Save Again.");
            Q_EMIT failed(pattern.arg(m_problem));
        } else if (hadFailed) {
            Q_EMIT recovered();
        }
    }
    if (!isSaving()) {
        Q_EMIT finished();
        for (auto& then : std::exchange(m_waiting, {})) {
            whenIdle(std::move(then));
        }
    }
}

void VisitSaver::whenIdle(std::function<void()> then) {
    if (isSaving()) {
        m_waiting.push_back(std::move(then));
    } else {
        then();
    }
}

} // namespace retinacast
