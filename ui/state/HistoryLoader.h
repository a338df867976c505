#pragma once

#include "state/Session.h"
#include "workflow/History.h"

namespace retinacast {

/// The open visit's patient over time, for the Progression and Report steps. It is read in the background while one of
/// them is in sight, and again whenever anyone changes the patient.
class HistoryLoader : public QObject {
    Q_OBJECT

public:
    using Shared = std::shared_ptr<const PatientHistory>;

    /// The session's one loader.
    static HistoryLoader& of(Session& session);

    /// Null unless it is of the open visit's patient, up to date, and has a measured visit.
    Shared history() const;

    /// Why there is none, and what to do.
    QString whyNone() const;
    bool canTryAgain() const;
    void tryAgain();

    /// Calls `refresh` while the widget is in sight: after each change, and often without one.
    void follow(QWidget* widget, const std::function<void()>& refresh);

    /// Calls `use` once all edits are saved, if `seen` then still holds. Otherwise tells the user.
    void ifUpToDate(const Shared& seen, const std::function<void()>& use);

    // For the Surveyor, so that no history is read twice.
    Shared lastRead() const { return m_history; } ///< it may be outdated
    void offer(const Shared& history);

Q_SIGNALS:
    void changed();

private:
    explicit HistoryLoader(Session& session);

    /// What a history depends on, beside the archive's contents.
    using Subject = std::tuple<std::filesystem::path, const void*, PatientKey, std::vector<std::filesystem::path>>;

    std::optional<Subject> subject() const;
    void forgetOtherSubject();
    void forgetOtherPopulation();
    void keepUp();
    void load();
    bool isCurrent() const;

    Session& m_session;
    std::optional<Subject> m_subject;
    Shared m_history;

    bool m_unanswered = false; ///< the last job is running, was stopped or has failed
    bool m_isChecking = false; ///< it has finished, and the archive is being asked whether it holds
    QString m_problem;
};

} // namespace retinacast
