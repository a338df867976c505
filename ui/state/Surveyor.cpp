#include "state/Surveyor.h"

#include "tasks/Survey.h"

namespace retinacast {
namespace {

constexpr std::chrono::milliseconds quietBeforeSurvey{1500};
const QString surveyLane = QStringLiteral("survey");

} // namespace

Surveyor& Surveyor::of(Session& session) {
    auto* surveyor = session.findChild<Surveyor*>();
    return surveyor != nullptr ? *surveyor : *new Surveyor(session);
}

Surveyor::Surveyor(Session& session) : QObject(&session), m_session(session) {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(quietBeforeSurvey);
    connect(&m_quiet, &QTimer::timeout, this, &Surveyor::look);
    connect(&session, &Session::archiveChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&session, &Session::changed, this, &Surveyor::giveWay);
    connect(&session, &Session::archiveChosen, this, [this] {
        m_jobs.cancelAll();
        m_failed.clear();
        m_lastRead.reset();
    });
    connect(&session, &Session::opened, this, [this] {
        if (m_session.isVisitInArchive()) {
            m_lastOpen = m_session.visit()->patientKey;
            m_failed.erase(*m_lastOpen);
        }
    });
}

void Surveyor::stop() {
    m_quiet.stop();
    m_jobs.cancelAll();
    m_jobs.waitForThreads();
}

bool Surveyor::mustWait() const {
    return !m_session.jobs().isIdle() || m_session.saver().isSaving();
}

void Surveyor::giveWay() {
    if (!m_jobs.isIdle() && mustWait()) {
        m_jobs.cancelAll();
        m_quiet.start();
    }
}

void Surveyor::look() {
    if (m_session.archive() == nullptr || m_session.archive()->isReadOnly()) {
        return;
    }
    const auto choose = [this](std::vector<PatientKey> stale) {
        std::erase_if(stale, [this](PatientKey patient) { return m_failed.contains(patient); });
        if (stale.empty() || m_session.archive() == nullptr) {
            return;
        }
        if (mustWait() || !m_jobs.isIdle()) {
            m_quiet.start();
        } else {
            survey(m_lastOpen && std::ranges::contains(stale, *m_lastOpen) ? *m_lastOpen : stale.front());
        }
    };
    // The session's own polling tells of an archive that cannot be read.
    Queries::ask(
        this, [archive = *m_session.archive()] { return patientsToSurvey(archive, true); }, choose,
        [](const QString&) {});
}

void Surveyor::survey(PatientKey patient) {
    const std::vector<std::filesystem::path> ensembles = m_session.modelChoice().ensembles;
    const bool isOpen = m_session.isVisitInArchive() && m_session.visit()->patientKey == patient;
    HistoryLoader::Shared earlier = isOpen ? HistoryLoader::of(m_session).lastRead() : nullptr;
    const auto work = [patient, archive = *m_session.archive(), models = m_session.models(),
                       earlier = earlier ? earlier : m_lastRead](const Progress& progress) -> HistoryLoader::Shared {
        try {
            auto history =
                std::make_shared<const PatientHistory>(historyOf(archive, patient, models, progress, earlier.get()));
            surveyPatient(archive, patient, *history);
            return history;
        } catch (const ExplainedError&) {
            return nullptr; // their visits go on saying that they are not checked
        }
    };
    m_jobs.start(surveyLane, {}, work, [=, this](const HistoryLoader::Shared& history) {
        if (!history) {
            m_failed.insert(patient);
        } else if (ensembles == m_session.modelChoice().ensembles) {
            HistoryLoader::of(m_session).offer(history);
        }
        m_lastRead = history;
        m_session.noticeArchiveChanges();
        look();
    });
}

} // namespace retinacast
