#include "state/HistoryLoader.h"

#include "archive/StoredPopulation.h"
#include "kit/Sentences.h"
#include "state/Lanes.h"
#include "tasks/Analyse.h"
#include "wording/TrendWording.h"

#include <QWidget>

namespace retinacast {
namespace {

struct Loaded {
    HistoryLoader::Shared history;

    QString problem = {};
};

} // namespace

HistoryLoader& HistoryLoader::of(Session& session) {
    auto* loader = session.findChild<HistoryLoader*>();
    return loader != nullptr ? *loader : *new HistoryLoader(session);
}

HistoryLoader::HistoryLoader(Session& session) : QObject(&session), m_session(session) {
    connect(&session, &Session::opened, this, [this] {
        m_unanswered = m_session.jobs().isRunning(lanes::history);
        Q_EMIT changed();
    });
    connect(&session, &Session::archiveChanged, this, &HistoryLoader::changed);
    connect(&session, &Session::archiveChanged, this, &HistoryLoader::forgetOtherPopulation);
    connect(&session.saver(), &VisitSaver::finished, this, &HistoryLoader::changed);
    connect(&session, &Session::changed, this, &HistoryLoader::forgetOtherSubject);
}

std::optional<HistoryLoader::Subject> HistoryLoader::subject() const {
    if (m_session.visit() == nullptr) {
        return std::nullopt;
    }
    return Subject{m_session.store()->folder(), m_session.store()->memory(), m_session.visit()->patientKey,
                   m_session.modelChoice().ensembles};
}

bool HistoryLoader::isCurrent() const {
    return m_history && subject() == m_subject && isUpToDate(*m_history, m_session.visitsOfPatient()) &&
           isUpToDate(*m_history, m_session.clinicalRecord());
}

HistoryLoader::Shared HistoryLoader::history() const {
    const bool holds = isCurrent() && m_session.saver().problem().isEmpty();
    return holds && !m_history->eyes.empty() ? m_history : nullptr;
}

QString HistoryLoader::whyNone() const {
    if (m_session.visit() == nullptr) {
        return tr("Open a visit from the list of patients.");
    }
    if (!m_session.saver().problem().isEmpty()) {
        return tr("The last change is not in the archive, so its figures would be out of date. %1")
            .arg(m_session.saver().problem());
    }
    if (canTryAgain()) {
        return m_problem.isEmpty() ? tr("Comparing the visits was stopped.") : m_problem;
    }
    if (!isCurrent()) {
        return tr("Measuring and comparing this patient's visits…");
    }
    QStringList sentences{tr("No visit of this patient can be measured.")};
    for (const LeftOutVisit& visit : m_history->leftOut) {
        sentences << leftOutText(visit, {});
    }
    return sentences.join(u'\n');
}

bool HistoryLoader::canTryAgain() const {
    return m_unanswered && !m_session.jobs().isRunning(lanes::history);
}

void HistoryLoader::tryAgain() {
    m_unanswered = m_session.jobs().isRunning(lanes::history);
    Q_EMIT changed();
}

void HistoryLoader::follow(QWidget* widget, const std::function<void()>& refresh) {
    const auto update = [this, widget, refresh] {
        if (widget->isVisible()) {
            keepUp();
            refresh();
        }
    };
    retinacast::follow(m_session, widget, [] {}, update);
    connect(this, &HistoryLoader::changed, widget, update);
}

void HistoryLoader::ifUpToDate(const Shared& seen, const std::function<void()>& use) {
    m_session.whenSaved([this, seen, use] {
        m_session.noticeArchiveChanges([this, seen, use] {
            if (seen && seen == history()) {
                use();
            } else {
                Q_EMIT m_session.failed(
                    tr("The patient's figures have changed. Look at the report again, then repeat this."));
            }
        });
    });
}

void HistoryLoader::offer(const Shared& history) {
    forgetOtherSubject();
    if (m_session.isVisitInArchive() && m_session.visit()->patientKey == history->patient.key && !isCurrent()) {
        m_history = history;
        Q_EMIT changed();
    }
}

void HistoryLoader::forgetOtherSubject() {
    if (std::exchange(m_subject, subject()) != subject()) {
        m_history.reset();
        m_unanswered = false;
        m_session.jobs().cancel(lanes::history);
    }
}

void HistoryLoader::forgetOtherPopulation() {
    if (!m_history || m_session.store() == nullptr) {
        return;
    }
    const auto compare = [this, asked = m_history](const Population& now) {
        if (m_history == asked && asked->population != now) {
            m_history.reset();
            Q_EMIT changed();
        }
    };
    m_session.query(this, [store = *m_session.store()] { return populationOf(store); }, compare);
}

void HistoryLoader::keepUp() {
    forgetOtherSubject();
    // The open visit's own analysis comes first, or it would be run twice.
    if (m_subject && !isCurrent() && !m_unanswered && !m_isChecking && !m_session.isAnalysing() &&
        !m_session.saver().isSaving()) {
        load();
    }
}

void HistoryLoader::load() {
    m_unanswered = true;
    m_problem.clear();
    const auto work = [archive = *m_session.store(), patient = m_session.visit()->patientKey,
                       models = m_session.models(), earlier = m_history](const Progress& progress) {
        try {
            return Loaded{std::make_shared<const PatientHistory>(
                analysedHistoryOf(archive, patient, models, progress, earlier.get()))};
        } catch (const ExplainedError& error) {
            return Loaded{nullptr, sentenceOf(error)};
        }
    };
    m_session.jobs().start(lanes::history, tr("Comparing the visits"), work, [this](const Loaded& loaded) {
        m_problem = loaded.problem;
        if (loaded.history) {
            m_history = loaded.history;
            m_unanswered = false;
            m_isChecking = true;
            m_session.noticeArchiveChanges([this] {
                m_isChecking = false;
                Q_EMIT changed();
            });
        }
    });
}

} // namespace retinacast
