#pragma once

#include "archive/Archive.h"
#include "archive/ClinicalRecord.h"
#include "kit/Jobs.h"
#include "kit/Queries.h"
#include "progression/Matches.h"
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

/// The state of one window: the archive, the open visit, the shared cursor, the history of edits and the
/// running jobs. Widgets show it (see `follow`) and change it only through these functions.
class Session : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<Analysis(const Analysis&)>;

    explicit Session(ModelChoice models = {});

    // Each is null when there is none, and is valid until the next change.
    const Analysis* analysis() const { return m_analysis ? &*m_analysis : nullptr; }
    const Scan* scan() const { return m_analysis ? m_analysis->sharedScan().get() : nullptr; }
    const Segmentation* segmentation() const { return m_analysis ? m_analysis->segmentation().get() : nullptr; }

    /// Drops the open visit with its jobs and its undo steps, and shows this one. Its whole analysis runs, and each
    /// edit and result is saved at once.
    void openVisit(const StoredVisit& stored, std::vector<VisitRecord> visitsOfPatient);
    void closeVisit();

    /// It expires when a visit is opened or closed.
    std::weak_ptr<const void> presentVisit() const { return m_presence; }

    /// Null when none is open. To read it in a job, hand the job a copy.
    const Archive* archive() const { return m_archive ? &*m_archive : nullptr; }
    void setArchive(std::optional<Archive> archive); ///< closes the open visit

    /// That of the open visit, which may be in memory; otherwise archive().
    const Archive* store() const { return m_store ? &*m_store : archive(); }
    bool isVisitInArchive() const { return m_store && !m_store->isInMemory(); }

    /// As last saved. Null when none is open.
    const VisitRecord* visit() const { return m_analysis ? &m_saver.stored()->record : nullptr; }
    const std::vector<VisitRecord>& visitsOfPatient() const { return m_visitsOfPatient; } ///< as last noticed
    const ClinicalRecord& clinicalRecord() const { return m_clinicalRecord; }             ///< the same
    const std::vector<Match>& personsMatches() const { return m_personsMatches; }         ///< the same
    const VisitSaver& saver() const { return m_saver; }
    void saveAgain();

    /// Calls `then` once no edit is on its way to the archive. saver().problem() tells whether all arrived.
    void whenSaved(std::function<void()> then);

    /// Emits `archiveChanged` if anyone has changed the archive, and calls `then`. This is also done every few seconds.
    void noticeArchiveChanges(const std::function<void()>& then = [] {});

    /// Asks the database without waiting for it, as Queries::ask does. Failures are shown.
    void query(QObject* context, auto work, auto done) {
        Queries::ask(context, std::move(work), std::move(done),
                     [this](const QString& sentence) { Q_EMIT failed(sentence); });
    }

    /// Changes the open analysis. If a network is running, the edit is repeated on its result, so it must own what it
    /// uses. What the edit throws is passed on, and then nothing has changed.
    void edit(const Edit& edit);

    /// Runs whatever is absent or stale, up to the forecasts.
    void runForecast();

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
    void opened();  ///< another visit, or none; `changed` follows
    void changed(); ///< the analysis, the display or the running jobs
    void cursorMoved();
    void archiveChosen();
    void archiveChanged();          ///< its contents, by anyone; or it is another archive
    void visitWanted(VisitKey key); ///< emit this to have the window open a visit, in the present step
    void failed(const QString& sentence);
    void warned(const QStringList& sentences);
    void alsoWarned(const QString& sentence); ///< beside the warnings that are shown
    void noted(const QString& sentence);      ///< something went well

private:
    void show(const StoredVisit* stored);
    void analyse(bool withForecast);
    void adopt(Analysis result);

    ModelChoice m_modelChoice;
    Models m_models;
    std::optional<Analysis> m_analysis;
    std::shared_ptr<const void> m_presence = std::make_shared<bool>();
    std::optional<Archive> m_store;
    std::vector<VisitRecord> m_visitsOfPatient;
    ClinicalRecord m_clinicalRecord;
    std::vector<Match> m_personsMatches;
    std::vector<Edit> m_editsDuringJob;
    bool m_forecastWanted = false;
    Point m_cursor;
    bool m_cursorPlaced = false;
    Display m_display;
    QUndoStack m_undoStack;
    std::optional<Archive> m_archive;
    std::optional<std::int64_t> m_archiveChanges;
    bool m_isArchiveUnreadable = false;
    VisitSaver m_saver;
    Jobs m_jobs;
};

/// Keeps a widget up to date with the session. A hidden widget costs nothing, and catches up before it is drawn.
/// `showCursor` is also called after each `refresh`.
void follow(Session& session, QWidget* widget, std::function<void()> refresh, std::function<void()> showCursor = {});

} // namespace retinacast
