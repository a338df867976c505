#include "state/VisitSaver.h"

#include "kit/Sentences.h"
#include "workflow/Models.h"
#include "workflow/Stages.h"
#include "workflow/StoredVisit.h"

#include <atomic>
#include <deque>

namespace retinacast {

namespace {

/// Whether the archive would drop the earlier state for the later one anyway.
bool isDraftOf(const Analysis& earlier, const Analysis& later) {
    return std::ranges::all_of(allParts, [&](Part part) {
        const auto standingIn = [part](const Analysis& state) {
            return stageOf(part).summary(state).transform(
                [](const Work& work) { return std::pair(work.author, work.approval.has_value()); });
        };
        return standingIn(earlier) == standingIn(later);
    });
}

} // namespace

/// Neither stored nor a problem: the state is left to the save of a newer one.
struct VisitSaver::Outcome {
    std::optional<VisitWork> stored;
    std::set<std::string> approvedHashes;
    QString problem;
    bool conflict = false;
    bool isCutOff = false;
};

/// Only the pool's one thread touches the visit and the states.
struct VisitSaver::Target {
    explicit Target(StoredVisit stored) : visit(std::move(stored)) {}

    void add(const Analysis& state, const Models& models) {
        if (!unsaved.empty() && isDraftOf(unsaved.back().first, state)) {
            unsaved.pop_back();
        }
        unsaved.emplace_back(state, models);
    }

    /// A state that fails stays first in line, so that no approval is passed over.
    void saveAll(Outcome& outcome) {
        for (; !unsaved.empty(); unsaved.pop_front()) {
            visit.save(unsaved.front().first, unsaved.front().second);
            outcome.stored = visit.stored();
            for (const auto& [part, work] : visit.stored().parts) {
                if (work.approval) {
                    outcome.approvedHashes.insert(work.hash);
                }
            }
        }
    }

    StoredVisit visit;
    std::deque<std::pair<Analysis, Models>> unsaved;
    std::atomic<int> newestState = 0;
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
    m_approvedHashes.clear();
    m_problem.clear();
    m_conflict = false;
    m_isCutOff = false;
}

void VisitSaver::save(const Analysis& state, const Models& models) {
    if (!m_target) {
        return;
    }
    ++m_unfinished;
    m_pool.start([this, target = m_target, number = ++m_target->newestState, state, models] {
        Outcome outcome;
        try {
            target->add(state, models);
            if (target->newestState == number) {
                target->saveAll(outcome);
            }
        } catch (const std::exception& error) {
            outcome.problem = sentenceOf(error);
            outcome.conflict = dynamic_cast<const EditConflict*>(&error) != nullptr;
            outcome.isCutOff = dynamic_cast<const ConnectionLost*>(&error) != nullptr;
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
        m_approvedHashes.insert(outcome.approvedHashes.begin(), outcome.approvedHashes.end());
        const bool hadFailed = !std::exchange(m_problem, outcome.problem).isEmpty();
        m_conflict = outcome.conflict;
        m_isCutOff = outcome.isCutOff;
        if (m_isCutOff) {
            Q_EMIT failed(tr("The connection to the server is lost. Your change is kept in this window, and is saved "
                             "as soon as the server is back. %1")
                              .arg(m_problem));
        } else if (hasFailed) {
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
