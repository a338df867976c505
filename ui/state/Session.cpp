#include "state/Session.h"

#include "archive/StoredMatches.h"
#include "kit/Sentences.h"
#include "state/Lanes.h"
#include "workflow/History.h"

#include <QEvent>
#include <QTimer>
#include <QWidget>

namespace retinacast {
namespace {

constexpr std::chrono::seconds archivePollInterval{3};

class Follower : public QObject {
public:
    Follower(Session& session, QWidget* widget, std::function<void()> refresh, std::function<void()> showCursor)
        : QObject(widget), m_widget(widget), m_refresh(std::move(refresh)), m_showCursor(std::move(showCursor)) {
        widget->installEventFilter(this);
        connect(&session, &Session::changed, this, [this] { update(true); });
        connect(&session, &Session::cursorMoved, this, [this] { update(false); });
    }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Show) {
            update(false);
        }
        return false;
    }

private:
    void update(bool changed) {
        m_behind = m_behind || changed;
        if (!m_widget->isVisible()) {
            return;
        }
        if (std::exchange(m_behind, false)) {
            m_refresh();
        }
        if (m_showCursor) {
            m_showCursor();
        }
    }

    QWidget* m_widget;
    std::function<void()> m_refresh;
    std::function<void()> m_showCursor;
    bool m_behind = true;
};

} // namespace

Session::Session(ModelChoice models) {
    setModels(std::move(models));
    connect(&m_jobs, &Jobs::changed, this, &Session::changed);
    connect(&m_jobs, &Jobs::failed, this, &Session::failed);
    connect(&m_saver, &VisitSaver::failed, this, &Session::failed);
    connect(&m_saver, &VisitSaver::finished, this, [this] {
        for (VisitRecord& each : m_visitsOfPatient) {
            each = each.key == visit()->key && each.revision < visit()->revision ? *visit() : each;
        }
        noticeArchiveChanges();
    });
    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this] {
        if (Queries::instance().isIdle()) {
            noticeArchiveChanges();
        }
    });
    poll->start(archivePollInterval);
}

void Session::closeVisit() {
    m_visitsOfPatient.clear();
    show(nullptr);
    Q_EMIT changed();
}

void Session::openVisit(const StoredVisit& stored, std::vector<VisitRecord> visitsOfPatient) {
    m_visitsOfPatient = std::move(visitsOfPatient);
    show(&stored);
    if (m_analysis->hasScaledScan()) {
        runForecast(); // before anyone else hears of the FAF, which this job registers too
    }
    Q_EMIT changed();
    if (segmentation() != nullptr && segmentation()->fovea) {
        setCursor(*segmentation()->fovea);
    }
}

void Session::show(const StoredVisit* stored) {
    m_saver.keep(stored);
    m_analysis = stored != nullptr ? std::optional(stored->analysis()) : std::nullopt;
    m_store = stored != nullptr ? std::optional(stored->archive()) : std::nullopt;
    m_presence = std::make_shared<bool>();
    m_archiveChanges.reset();
    m_cursorPlaced = false;
    m_cursor =
        scan() != nullptr ? Point{std::floor(scan()->ascans() / 2.0), std::floor(scan()->bscanCount() / 2.0)} : Point{};
    const QSignalBlocker quiet(m_jobs); // nothing may be drawn until everyone has heard of the new visit
    m_jobs.cancelAll(lanes::ofVisit);
    m_undoStack.clear();
    Q_EMIT opened();
}

void Session::setArchive(std::optional<Archive> archive) {
    if (m_archive && (isVisitInArchive() || m_jobs.isRunning(lanes::visit))) {
        closeVisit();
    }
    m_archive = std::move(archive);
    m_archiveChanges.reset();
    Q_EMIT archiveChosen();
    Q_EMIT archiveChanged();
    Q_EMIT changed();
}

void Session::noticeArchiveChanges(const std::function<void()>& then) {
    if (store() == nullptr) {
        return;
    }
    using OfPatient = std::tuple<std::vector<VisitRecord>, ClinicalRecord, std::vector<Match>>;
    using State = std::pair<std::int64_t, std::optional<OfPatient>>;
    const auto look = [store = *store(), known = m_archiveChanges,
                       patient = m_analysis ? std::optional(visit()->patientKey) : std::nullopt] {
        const std::int64_t count = store.changeCount();
        return patient && count != known
                   ? State{count, OfPatient(store.visits(*patient), clinicalRecordOf(store, *patient),
                                            retinacast::personsMatches(store, *patient))}
                   : State{count, std::nullopt};
    };
    const auto take = [this, then, present = presentVisit()](const State& now) {
        if (std::exchange(m_isArchiveUnreadable, false)) {
            m_archiveChanges.reset();                               // whatever failed meanwhile is asked again
            Q_EMIT alsoWarned(tr("The archive can be read again")); // or the banner would go on denying it
        }
        if (m_saver.waitsForServer()) {
            saveAgain();
        }
        if (!present.expired() && std::exchange(m_archiveChanges, now.first) != now.first) {
            if (now.second) {
                std::tie(m_visitsOfPatient, m_clinicalRecord, m_personsMatches) = *now.second;
            }
            Q_EMIT archiveChanged();
        }
        attempt(then);
    };
    Queries::ask(this, look, take, [this, then](const QString& sentence) {
        if (!std::exchange(m_isArchiveUnreadable, true) && !m_saver.waitsForServer()) { // said once, not at every poll
            Q_EMIT failed(sentence);
        }
        then();
    });
}

void Session::saveAgain() {
    if (m_analysis) {
        m_saver.save(*m_analysis, m_models);
    }
}

void Session::whenSaved(std::function<void()> then) {
    m_saver.whenIdle([this, then = std::move(then)] { attempt(then); });
}

void Session::edit(const Edit& edit) {
    m_analysis = edit(m_analysis.value());
    if (isAnalysing()) {
        m_editsDuringJob.push_back(edit);
    }
    saveAgain();
    Q_EMIT changed();
}

bool Session::isAnalysing() const {
    return m_jobs.isRunning(lanes::analysis);
}

void Session::runForecast() {
    m_forecastWanted = true;
    if (m_analysis && !isAnalysing()) {
        analyse(segmentation() != nullptr);
    }
}

void Session::analyse(bool withForecast) {
    m_editsDuringJob.clear();
    m_forecastWanted = m_forecastWanted && !withForecast;
    m_jobs.start(
        lanes::analysis, withForecast ? tr("Running the forecast…") : tr("Finding the layers…"),
        [analysis = *m_analysis, models = m_models, withForecast](const Progress& progress) {
            return withForecast ? analysis.completed(models, progress) : analysis.segmented(models, progress);
        },
        [this](Analysis result) { adopt(std::move(result)); });
}

void Session::adopt(Analysis result) {
    for (const Edit& edit : std::exchange(m_editsDuringJob, {})) {
        result = edit(result);
    }
    const bool firstLines = segmentation() == nullptr;
    m_analysis = std::move(result);
    saveAgain();
    if (m_forecastWanted && !m_analysis->forecasts()) {
        analyse(true);
    }
    Q_EMIT changed();
    if (firstLines && !m_cursorPlaced && segmentation() != nullptr && segmentation()->fovea) {
        setCursor(*segmentation()->fovea);
    }
}

void Session::setModels(ModelChoice models) {
    m_modelChoice = std::move(models);
    m_models = Models(m_modelChoice.device, m_modelChoice.ensembles, m_modelChoice.layers, m_modelChoice.faf);
    if (segmentation() != nullptr) {
        m_jobs.cancel(lanes::analysis);
        edit([](const Analysis& analysis) { return analysis.withStaleForecasts(); });
    }
}

void Session::setCursor(Point cursor) {
    if (scan() == nullptr) {
        return;
    }
    m_cursorPlaced = true;
    cursor = {std::clamp(std::round(cursor.x), 0.0, scan()->ascans() - 1.0),
              std::clamp(std::round(cursor.y), 0.0, scan()->bscanCount() - 1.0)};
    if (std::exchange(m_cursor, cursor) != cursor) {
        Q_EMIT cursorMoved();
    }
}

void Session::setDisplay(Display display) {
    if (!std::ranges::contains(featuresOf(display.slab), display.feature)) {
        display.feature = Feature::Mean;
    }
    m_display = display;
    Q_EMIT changed();
}

void Session::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        Q_EMIT failed(sentenceOf(error));
    }
}

void follow(Session& session, QWidget* widget, std::function<void()> refresh, std::function<void()> showCursor) {
    new Follower(session, widget, std::move(refresh), std::move(showCursor));
}

} // namespace retinacast
