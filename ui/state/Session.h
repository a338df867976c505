#pragma once

#include "archive/Archive.h"
#include "kit/Jobs.h"
#include "state/VisitSaver.h"
#include "workflow/Analysis.h"
#include "workflow/Models.h"

#include <QUndoStack>

class QWidget;

namespace retinacast {

/// How the user wants things shown, in every step.
struct Display {
    Slab slab = Slab::ElmIrpe;
    Feature feature = Feature::Mean;
    bool overlays = true;
    bool trueProportions = false; ///< of B-scans, which are otherwise stretched in depth
    bool etdrsGrid = false;
    bool shadedSlab = true; ///< in B-scans beside a map

    bool operator==(const Display&) const = default;
};

/// The files and the device that make a session's Models. Where no file is named, the bundled one is used.
struct ModelChoice {
    Device device = Device::Automatic;
    std::vector<std::filesystem::path> ensembles = {};
    std::optional<std::filesystem::path> layers = {};
    std::optional<std::filesystem::path> faf = {};
};

/// The state of one window: the archive, the open scan's analysis, the shared cursor, the history of edits and the
/// running jobs. Widgets show it (see `follow`) and change it only through these functions.
class Session : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<Analysis(const Analysis&)>;

    explicit Session(ModelChoice models = {});

    // Each is null when there is none, and is valid until the next change.
    const Analysis* analysis() const { return m_analysis ? &*m_analysis : nullptr; }
    const Scan* scan() const { return m_analysis ? &m_analysis->scan() : nullptr; }
    const Segmentation* segmentation() const { return m_analysis ? m_analysis->segmentation().get() : nullptr; }

    /// Differs for each scan that is opened.
    int scanSerial() const { return m_scanSerial; }

    /// Drops the open scan with its edits and jobs, shows this one or none, and begins to find its layers.
    /// Nothing of this scan is stored.
    void open(std::optional<Analysis> analysis);

    /// The same for a visit of the archive. Its whole analysis runs, and each edit and result is saved at once.
    void openVisit(const StoredVisit& stored);

    /// Null when none is open. To read it in a job, hand the job a copy.
    const Archive* archive() const { return m_archive ? &*m_archive : nullptr; }
    void setArchive(std::optional<Archive> archive); ///< closes the open visit

    /// As last saved. Null when no scan is open, or one outside the archive.
    const VisitRecord* visit() const { return m_saver.record(); }
    const VisitSaver& saver() const { return m_saver; }
    void saveAgain();

    /// Calls `then` once no edit is on its way to the archive. saver().problem() tells whether all arrived.
    void whenSaved(std::function<void()> then);

    /// Emits `archiveChanged` if anyone has changed the archive. This is also done every few seconds.
    void noticeArchiveChanges();

    /// Changes the open analysis. If a network is running, the edit is repeated on its result, so it must own what it
    /// uses. What the edit throws is passed on, and then nothing has changed.
    void edit(const Edit& edit);

    /// Runs whatever is absent or stale, up to the forecasts.
    void runForecast();
    void findLayers();
    bool isAnalysing() const;

    const Models& models() const { return m_models; }
    const ModelChoice& modelChoice() const { return m_modelChoice; }
    void setModels(ModelChoice models);

    /// x is the A-scan and y the B-scan; both are whole numbers within the scan.
    Point cursor() const { return m_cursor; }
    int bscan() const { return static_cast<int>(m_cursor.y); }
    void setCursor(Point cursor);

    const Display& display() const { return m_display; }
    void setDisplay(Display display);

    Jobs& jobs() { return m_jobs; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Runs something that the user asked for, and turns what it throws into `failed`.
    void attempt(const std::function<void()>& action);

Q_SIGNALS:
    void opened();  ///< another scan, or none; `changed` follows
    void changed(); ///< the analysis, the display or the running jobs
    void cursorMoved();
    void archiveChanged();          ///< its contents, by anyone; or it is another archive
    void visitWanted(VisitKey key); ///< emit this to have the window open a visit, in the present step
    void failed(const QString& sentence);
    void warned(const QStringList& sentences);
    void alsoWarned(const QString& sentence); ///< beside the warnings that are shown
    void noted(const QString& sentence);      ///< something went well

private:
    void show(std::optional<Analysis> analysis);
    void analyse(bool withForecast);
    void adopt(Analysis result);

    ModelChoice m_modelChoice;
    Models m_models;
    std::optional<Analysis> m_analysis;
    int m_scanSerial = 0;
    std::vector<Edit> m_editsDuringJob;
    bool m_forecastWanted = false;
    Point m_cursor;
    bool m_cursorPlaced = false;
    Display m_display;
    QUndoStack m_undoStack;
    std::optional<Archive> m_archive;
    std::optional<std::int64_t> m_archiveChanges;
    VisitSaver m_saver;
    Jobs m_jobs;
};

/// Keeps a widget up to date with the session. A hidden widget costs nothing, and catches up before it is drawn.
/// `showCursor` is also called after each `refresh`.
void follow(Session& session, QWidget* widget, std::function<void()> refresh, std::function<void()> showCursor = {});

} // namespace retinacast
