#pragma once

#include "state/Session.h"
#include "tasks/Approve.h"

#include <set>

namespace retinacast {

/// Takes the user from the archive's lists to a visit and back, and from one visit to the next. What is open is closed
/// first, and only once nothing of it would be lost, so no screen ever holds parts of two patients.
class Navigator : public QObject {
    Q_OBJECT

public:
    enum class Page { Patients, Worklist, Log, Cohort };

    /// What the menus act on: the open visit, or else what is selected in a list.
    struct Subject {
        std::optional<PatientKey> patient = {};
        std::optional<VisitKey> visit = {};
    };

    using Then = std::function<void()>;

    /// `guard` calls its argument once the open visit may be dropped, or never.
    Navigator(Session& session, std::function<void(const Then&)> guard);

    Session& session() const { return m_session; }

    Subject subject() const;

    void select(Subject selected);

    /// Calls `then` with the subject's records as they are now. The visit is null when only a patient is selected.
    void withSubject(const std::function<void(const PatientRecord&, const VisitRecord*)>& then);

    /// The visit that is being loaded; null when none is.
    const VisitRecord* arriving() const;

    /// Closes what is open. What `then` throws is shown.
    void leave(const Then& then = {});

    void showPage(Page page, const Then& then = {});
    void showPatient(PatientKey key);

    /// `step` is a step's object name; without one, the present step stays.
    void openVisit(VisitKey key, const QString& step = {}, const Then& then = {});

    /// The same for a visit of another store, such as one in memory. What is open there is not asked about.
    void openIn(const Archive& store, VisitKey key, const QString& step = {}, const Then& then = {});

    /// Shows the progression, with the patient's latest visit open.
    void openPatient(PatientKey key);

    // From the open visit. Each says so if there is none to go to.
    void openVisitInTime(int direction);
    void openOtherEye();

    /// Opens the eye's next visit that needs review, or else the worklist's, but none that was passed since a list
    /// showed.
    void openNextToReview(const QString& note = {});

    /// Changes a visit's record in the background, and returns the visit's key afterwards.
    using Change = std::function<VisitKey(const Archive& store, const VisitRecord& seen)>;

    /// An open visit is opened again.
    void change(const VisitRecord& visit, const Change& change);

Q_SIGNALS:
    void subjectChanged();
    void pageWanted(retinacast::Navigator::Page page);
    void patientWanted(retinacast::PatientKey key);
    void arrived(const QString& step);

private:
    /// Calls `then` with the answer, unless the user has gone elsewhere meanwhile.
    void lookUp(auto work, auto then);
    void load(const Archive& store, const VisitRecord& visit, const QString& step = {}, const Then& then = {},
              const Change& change = {});
    void adviseOnGaps() const;

    Session& m_session;
    std::function<void(const Then&)> m_guard;
    Subject m_selected;
    int m_lastWish = 0;
    std::optional<VisitRecord> m_arriving;
    std::set<VisitKey> m_passed;
    std::optional<VisitRecord> m_lastOpened; ///< since a list was last shown
};

} // namespace retinacast
