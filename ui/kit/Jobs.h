#pragma once

#include "base/Progress.h"

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <vector>

namespace retinacast {

/// Runs work in the background. Work must own its inputs and touch nothing else. Its result is handed over on this
/// object's thread, unless the job was cancelled meanwhile: then the result, or the failure, is dropped.
class Jobs : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Jobs() override; ///< cancels all jobs and waits for them

    /// A lane holds one job, so this cancels the last of that name. `work(const Progress&)` returns what `done` takes.
    template <class Work, class Done>
    void start(const QString& lane, const QString& label, Work work, Done done) {
        launch(lane, label, [work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
            return [result = std::make_shared<decltype(work(progress))>(work(progress)), done] {
                done(std::move(*result));
            };
        });
    }

    void cancel(const QString& lane);
    void cancelAll(const QString& lanesBeginningWith = {});

    /// Blocks until all work has returned, cancelled or not.
    void waitForThreads();

    bool isRunning(const QString& lane) const;
    bool isIdle() const { return m_jobs.empty(); }

    // Of the job that began last.
    QString label() const { return isIdle() ? QString() : m_jobs.back().label; }
    double fraction() const { return isIdle() ? 0 : m_jobs.back().fraction; }

Q_SIGNALS:
    void changed(); ///< a job began or ended
    void progressed();
    void failed(const QString& sentence);

private:
    using Delivery = std::function<void()>;

    struct Job {
        quint64 id = 0;
        QString lane;
        QString label;
        std::stop_source stop;
        double fraction = 0;
    };

    void launch(const QString& lane, const QString& label, std::function<Delivery(const Progress&)> work);
    void customEvent(QEvent* event) override;
    void startThreads();
    Progress progressOf(const Job& job);
    void finish(quint64 id, const Delivery& deliver);
    bool drop(const QString& lane);

    std::vector<Job> m_jobs;
    std::vector<std::function<void()>> m_unstarted;
    quint64 m_lastId = 0;
    QThreadPool m_pool;
};

} // namespace retinacast
