#pragma once

#include "state/Session.h"

#include <set>

namespace retinacast {

/// Takes the user from the archive's lists to a visit and back, and from one visit to the next. What is open is closed
/// first, and only once nothing of it would be lost, so no screen ever holds parts of two patients.
class Navigator : public QObject {
    Q_OBJECT

public:
    enum class Page { Patients, Worklist, Log };

    /// What the menus act on: the open visit, or else what is selected in a list.
    struct Subject {
        std::optional<PatientKey> patient = {};
        std::optional<VisitKey> visit = {};
    };

    using Then = std::function<void()>;

    /// `guard` calls its argument once the open scan may be dropped, or never.
    Navigator(Session& session, std::function<void(const Then&)> guard);

    Session& session() const { return m_session; }

    Subject subject() const;
    VisitRecord subjectVisit() const;
    void select(Subject selected);

    /// The visit that is being loaded; null when none is.
    const VisitRecord* arriving() const;

    /// Closes what is open. What `then` throws is shown.
    void leave(const Then& then = {});

    void showPage(Page page, const Then& then = {});
    void showPatient(PatientKey key);

    /// `step` is a step's object name; without one, the present step stays.
    void openVisit(VisitKey key, const QString& step = {}, const Then& then = {});

    /// Shows the progression, with the patient's latest visit open.
    void openPatient(PatientKey key);

    // From the open visit. Each says so if there is none to go to.
    void openVisitInTime(int direction);
    void openOtherEye();

    /// Opens the worst visit that needs review and that has not been passed since the worklist was last shown.
    void openNextToReview(const QString& note = {});

    /// Runs a change to a visit's record, which returns the visit's key afterwards. An open visit is opened again.
    void change(const VisitRecord& visit, const std::function<VisitKey(const VisitRecord&)>& change);

Q_SIGNALS:
    void subjectChanged();
    void pageWanted(retinacast::Navigator::Page page);
    void patientWanted(retinacast::PatientKey key);
    void arrived(const QString& step);

private:
    std::optional<VisitKey> nextToReview() const;
    void adviseOnGaps() const;

    Session& m_session;
    std::function<void(const Then&)> m_guard;
    Subject m_selected;
    std::optional<VisitRecord> m_arriving;
    std::set<VisitKey> m_passed;
};

/// It has a scan or a FAF.
inline bool canOpen(const VisitRecord& visit) {
    return visit.scan || visit.faf;
}

} // namespace retinacast
