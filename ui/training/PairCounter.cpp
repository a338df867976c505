#include "training/PairCounter.h"

#include "cohort/PairCount.h"
#include "training/TrainingForm.h"

namespace retinacast {

PairCounter::PairCounter(const Session& session, const TrainingForm& form) : m_session(session), m_form(form) {
    setObjectName("pairCounts");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &PairCounter::count);
    connect(&form, &TrainingForm::changed, this, [this] {
        if (m_form.table() != m_table || m_form.horizonsMonths() != m_horizonsMonths) {
            countSoon();
        }
    });
    connect(&session, &Session::archiveChanged, this, [this] { m_table ? void() : countSoon(); });
    connect(&m_jobs, &Jobs::failed, this, [this](const QString& sentence) {
        setText(sentence);
        Q_EMIT counted();
    });
    countSoon();
}

void PairCounter::countSoon() {
    m_table = m_form.table();
    m_horizonsMonths = m_form.horizonsMonths();
    m_jobs.cancelAll();
    const bool canCount = !m_horizonsMonths.empty() && !(m_table && m_table->empty());
    setText(canCount ? tr("Counting the pairs…") : QString());
    canCount ? m_pause.start() : m_pause.stop();
}

void PairCounter::count() {
    const auto archive = m_session.archive() != nullptr ? std::optional(*m_session.archive()) : std::nullopt;
    m_jobs.start(
        "pairs", {},
        [archive, table = m_table, horizons = m_horizonsMonths](const Progress& progress) {
            return table ? pairCountsOf(*table, horizons, progress) : pairCountsOf(archive.value(), horizons, progress);
        },
        [this](const std::vector<PairCount>& counts) {
            QStringList lines;
            for (const auto& [months, pairs, eyes, patients] : counts) {
                lines << tr("%1 months: pairs %L2, eyes %L3, patients %L4")
                             .arg(months)
                             .arg(pairs)
                             .arg(eyes)
                             .arg(patients);
            }
            lines << tr("A pair is a scan and its follow-up. Training names and leaves out those whose pictures prove "
                        "unsuitable.");
            setText(lines.join(u'\n'));
            Q_EMIT counted();
        });
}

} // namespace retinacast
