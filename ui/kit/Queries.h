#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace retinacast {

/// Asks the database in the background, since another program can keep it busy. Answers come in the order of the
/// questions. Unlike a job, a query is brief, is not shown and cannot be cancelled.
class Queries : public QObject {
    Q_OBJECT

public:
    using Failed = std::function<void(const QString& sentence)>;

    static Queries& instance();

    /// `work` must own its inputs. `done` takes its result, and `failed` what either throws, while `context` lives.
    template <class Work, class Done>
    static void ask(QObject* context, Work work, Done done, Failed failed) {
        const auto run = [work = std::move(work), done = std::move(done)]() -> Delivery {
            return [result = std::make_shared<decltype(work())>(work()), done] { done(std::move(*result)); };
        };
        instance().enqueue(context, run, std::move(failed));
    }

    bool isIdle() const { return m_unanswered == 0; }

Q_SIGNALS:
    void answered();

private:
    using Delivery = std::function<void()>;

    explicit Queries(QObject* parent) : QObject(parent) { m_pool.setMaxThreadCount(1); }
    void enqueue(QObject* context, std::function<Delivery()> work, Failed failed);

    int m_unanswered = 0;
    QThreadPool m_pool;
};

} // namespace retinacast
