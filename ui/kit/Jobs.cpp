#include "kit/Jobs.h"

#include "kit/Sentences.h"

#include <QCoreApplication>

#include <atomic>

namespace retinacast {

Jobs::~Jobs() {
    for (Job& job : m_jobs) {
        job.stop.request_stop();
    }
    waitForThreads();
}

void Jobs::launch(const QString& lane, const QString& label, std::function<Delivery(const Progress&)> work) {
    drop(lane);
    const Job& job = m_jobs.emplace_back(++m_lastId, lane, label);
    m_unstarted.emplace_back([this, id = job.id, progress = progressOf(job), work = std::move(work)] {
        Delivery deliver;
        try {
            deliver = work(progress);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            deliver = [this, sentence = sentenceOf(error)] { Q_EMIT failed(sentence); };
        }
        QMetaObject::invokeMethod(this, [this, id, deliver] { finish(id, deliver); }, Qt::QueuedConnection);
    });
    // The window first draws what led to this job, or that frame would share every core with the work.
    QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::LowEventPriority - 1);
    Q_EMIT changed();
}

void Jobs::customEvent(QEvent*) {
    startThreads();
}

void Jobs::startThreads() {
    // No job waits for another, not even for a cancelled one that has yet to notice.
    m_pool.setMaxThreadCount(m_pool.activeThreadCount() + static_cast<int>(m_unstarted.size()));
    for (auto& work : std::exchange(m_unstarted, {})) {
        m_pool.start(std::move(work));
    }
}

void Jobs::waitForThreads() {
    startThreads();
    m_pool.waitForDone();
}

Progress Jobs::progressOf(const Job& job) {
    const auto listen = [this, id = job.id, lastPercent = std::make_shared<std::atomic<int>>()](double fraction) {
        const int percent = static_cast<int>(fraction * 100);
        if (lastPercent->exchange(percent) == percent) {
            return;
        }
        const auto show = [this, id, fraction] {
            if (const auto running = std::ranges::find(m_jobs, id, &Job::id); running != m_jobs.end()) {
                running->fraction = fraction;
                Q_EMIT progressed();
            }
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
    };
    return Progress(listen, job.stop.get_token());
}

void Jobs::finish(quint64 id, const Delivery& deliver) {
    if (std::erase_if(m_jobs, [id](const Job& job) { return job.id == id; }) == 0) {
        return;
    }
    try {
        deliver();
    } catch (const std::exception& error) {
        Q_EMIT failed(sentenceOf(error));
    }
    Q_EMIT changed();
}

bool Jobs::drop(const QString& lane) {
    const auto job = std::ranges::find(m_jobs, lane, &Job::lane);
    if (job == m_jobs.end()) {
        return false;
    }
    job->stop.request_stop();
    m_jobs.erase(job);
    return true;
}

void Jobs::cancel(const QString& lane) {
    if (drop(lane)) {
        Q_EMIT changed();
    }
}

void Jobs::cancelAll(const QString& lanesBeginningWith) {
    std::erase_if(m_jobs, [&](Job& job) { return job.lane.startsWith(lanesBeginningWith) && job.stop.request_stop(); });
    Q_EMIT changed();
}

bool Jobs::isRunning(const QString& lane) const {
    return std::ranges::contains(m_jobs, lane, &Job::lane);
}

} // namespace retinacast
