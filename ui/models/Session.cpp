#include "models/Session.h"

#include "models/Sentences.h"

#include <QEvent>
#include <QWidget>

namespace retinacast {
namespace {

const QString analysisLane = QStringLiteral("analysis");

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
}

void Session::open(std::optional<Analysis> analysis) {
    m_analysis = std::move(analysis);
    ++m_scanSerial;
    m_cursorPlaced = false;
    m_cursor =
        scan() != nullptr ? Point{std::floor(scan()->ascans() / 2.0), std::floor(scan()->bscanCount() / 2.0)} : Point{};
    {
        const QSignalBlocker quiet(m_jobs); // nothing may be drawn until everyone has heard of the new scan
        m_jobs.cancel(analysisLane);
        m_history.clear();
        Q_EMIT opened();
    }
    Q_EMIT changed();
    findLayers();
}

void Session::edit(const Edit& edit) {
    m_analysis = edit(m_analysis.value());
    if (isAnalysing()) {
        m_editsDuringJob.push_back(edit);
    }
    Q_EMIT changed();
}

bool Session::isAnalysing() const {
    return m_jobs.isRunning(analysisLane);
}

void Session::findLayers() {
    if (m_analysis && scan()->spacing && !isAnalysing()) {
        // What is no raster gets its reason for having no forecast without being asked.
        m_forecastWanted = scan()->pattern != ScanPattern::Raster;
        analyse(false);
    }
}

void Session::runForecast() {
    m_forecastWanted = true;
    if (m_analysis && !isAnalysing()) {
        analyse(m_analysis->segmentation().isFresh());
    }
}

void Session::analyse(bool withForecast) {
    m_editsDuringJob.clear();
    m_forecastWanted = m_forecastWanted && !withForecast;
    m_jobs.start(
        analysisLane, withForecast ? tr("Running the forecast…") : tr("Finding the layers…"),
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
    Q_EMIT changed();
    if (firstLines && !m_cursorPlaced && segmentation()->fovea) {
        setCursor(*segmentation()->fovea);
    }
    if (m_forecastWanted && !m_analysis->forecasts().isFresh()) {
        analyse(true);
    }
}

void Session::setModels(ModelChoice models) {
    m_modelChoice = std::move(models);
    m_models = Models(m_modelChoice.device, m_modelChoice.ensembles, m_modelChoice.layers);
    if (segmentation() != nullptr) {
        m_jobs.cancel(analysisLane);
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
