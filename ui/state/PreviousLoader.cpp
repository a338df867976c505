#include "state/PreviousLoader.h"

#include "kit/Sentences.h"
#include "state/Lanes.h"
#include "workflow/History.h"

namespace retinacast {

PreviousLoader::PreviousLoader(FafEditor& editor, QObject* parent)
    : QObject(parent), m_editor(editor), m_session(editor.session()) {
    connect(&m_session, &Session::opened, this, [this] {
        m_wantsCarrying = false;
        forget();
    });
    connect(&m_session, &Session::archiveChanged, this, [this] {
        forgetOutdated();
        Q_EMIT changed();
    });
    connect(&m_session, &Session::changed, this, &PreviousLoader::carryIfWanted, Qt::QueuedConnection);
}

std::vector<VisitRecord> PreviousLoader::earlierVisits() const {
    const bool hasFaf = m_session.isVisitInArchive() && m_editor.faf() != nullptr;
    return hasFaf ? visitsBefore(*m_session.visit(), m_session.visitsOfPatient()) : std::vector<VisitRecord>();
}

void PreviousLoader::forget() {
    m_asked.clear();
    m_visit.reset();
    m_problem.clear();
    m_session.jobs().cancel(lanes::previousVisit);
    m_session.jobs().cancel(lanes::carrying);
}

void PreviousLoader::forgetOutdated() {
    if (!m_asked.empty() &&
        (!std::ranges::equal(m_asked, earlierVisits(), isUnchanged) ||
         !areSame(m_personsMatches, m_session.personsMatches()) || m_fafToScan != m_editor.faf()->toEnFace())) {
        forget();
    }
}

void PreviousLoader::keepUp() {
    forgetOutdated();
    if (!m_asked.empty() || earlierVisits().empty() || !m_editor.canPropose()) {
        return;
    }
    m_asked = earlierVisits();
    m_personsMatches = m_session.personsMatches();
    m_fafToScan = m_editor.faf()->toEnFace();
    using Read = std::pair<std::shared_ptr<const PreviousVisit>, QString>;
    const auto work = [archive = *m_session.store(), earlier = m_asked, present = *m_session.visit(),
                       analysis = *m_session.analysis(), models = m_session.models()](const Progress& progress) {
        try {
            return Read(std::make_shared<const PreviousVisit>(
                            previousVisitOf(archive, earlier, present, analysis, models, progress)),
                        QString());
        } catch (const ExplainedError& error) {
            return Read(nullptr, sentenceOf(error));
        }
    };
    m_session.jobs().start(lanes::previousVisit, tr("Reading the previous visit…"), work, [this](Read read) {
        std::tie(m_visit, m_problem) = std::move(read);
        Q_EMIT changed();
        carryIfWanted();
    });
}

void PreviousLoader::carryForward() {
    if (!m_visit && !m_session.jobs().isRunning(lanes::previousVisit)) {
        forget(); // it was cancelled, or has failed
    }
    m_wantsCarrying = true;
    carryIfWanted();
}

void PreviousLoader::carryIfWanted() {
    if (!m_wantsCarrying) {
        return;
    }
    keepUp();
    if (!earlierVisits().empty() && (m_asked.empty() || m_session.jobs().isRunning(lanes::previousVisit))) {
        return;
    }
    m_wantsCarrying = false;
    if (!m_visit || !m_visit->placed) {
        const QString why = m_visit ? translated(m_visit->placed.error()) : m_problem;
        Q_EMIT m_session.failed(tr("The previous outline was not carried forward. %1").arg(why).trimmed());
        return;
    }
    const auto commit = [this, began = m_editor.faf()->grades().shared()](FafLesion lesion) {
        if (m_editor.faf()->grades().shared() == began) {
            m_editor.commitGrades(tr("carry the outline forward"), m_editor.faf()->withLesion(std::move(lesion)));
        } else {
            Q_EMIT m_session.noted(tr("The lesion was changed meanwhile, so nothing was carried forward."));
        }
    };
    m_session.jobs().start(
        lanes::carrying, tr("Carrying the outline forward…"),
        [previous = m_visit, faf = *m_editor.faf()](const Progress&) { return carriedLesion(*previous, faf); }, commit);
}

} // namespace retinacast
