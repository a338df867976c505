#include "kit/Queries.h"

#include "kit/Sentences.h"

#include <QCoreApplication>
#include <QPointer>

namespace retinacast {

Queries& Queries::instance() {
    static auto* const queries = new Queries(QCoreApplication::instance());
    return *queries;
}

void Queries::enqueue(QObject* context, std::function<Delivery()> work, Failed failed) {
    ++m_unanswered;
    m_pool.start([this, context = QPointer(context), work = std::move(work), failed = std::move(failed)] {
        Delivery deliver;
        try {
            deliver = work();
        } catch (const std::exception& error) {
            deliver = std::bind_front(failed, sentenceOf(error));
        }
        const auto answer = [this, context, deliver, failed] {
            try {
                context ? deliver() : void();
            } catch (const std::exception& error) {
                failed(sentenceOf(error));
            }
            --m_unanswered;
            Q_EMIT answered();
        };
        QMetaObject::invokeMethod(this, answer, Qt::QueuedConnection);
    });
}

} // namespace retinacast
