#include "cohort/EyeSource.h"

#include "state/Lanes.h"
#include "tasks/CohortFigures.h"

#include <QWidget>

namespace retinacast {

EyeSource::EyeSource(Session& session, QWidget* page) : QObject(page), m_session(session), m_page(page) {
    connect(&session.jobs(), &Jobs::changed, this, &EyeSource::updateStaleRows, Qt::QueuedConnection);
}

void EyeSource::forget() {
    m_session.jobs().cancel(lane);
    m_table = std::make_shared<EyeTable>();
    m_remembered.clear();
    m_lastAnswer = ++m_lastRead;
    m_hasArrived = m_isWaiting = false;
    Q_EMIT changed();
}

void EyeSource::read() {
    m_session.query(
        this,
        [archive = *m_session.archive(), models = m_session.models(), remembered = m_remembered] {
            return std::make_shared<const EyeTable>(eyeTableOf(archive, models, remembered));
        },
        [this, number = ++m_lastRead](std::shared_ptr<const EyeTable> table) {
            if (number > m_lastAnswer) {
                m_lastAnswer = number;
                m_table = std::move(table);
                m_hasArrived = true;
                updateStaleRows();
                Q_EMIT changed();
            }
        });
}

void EyeSource::updateStaleRows() {
    Jobs& jobs = m_session.jobs();
    // The batch surveys its patients itself, and the others change or remove them.
    const bool isBusy = std::ranges::any_of(std::array{lanes::batch, lanes::importing, lanes::deleting},
                                            [&](const QString& other) { return jobs.isRunning(other); });
    if (m_isWaiting || isBusy || m_lastAnswer != m_lastRead || !m_page->isVisible() ||
        m_table->stalePatients().empty()) {
        return;
    }
    m_isWaiting = true;
    jobs.start(
        lane, tr("Working out the cohort's figures…"),
        [archive = *m_session.archive(), models = m_session.models(),
         patients = m_table->stalePatients()](const Progress& progress) {
            // In parts, so that rows fill in as they come, and the work ends soon after the page is left.
            return updateFigures(archive, patients, models, progress, std::chrono::seconds(5));
        },
        [this](RememberedFigures figures) {
            figures.merge(m_remembered);
            m_remembered = std::move(figures);
            m_isWaiting = false;
            read();
        });
}

} // namespace retinacast
