#pragma once

#include "state/Session.h"

#include <set>

namespace retinacast {

/// What an approval would add of this part; null when it is absent, out of date, failed or approved.
std::shared_ptr<const void> awaitingApproval(const Analysis& analysis, Part part);

/// What is doubtful in the open visit, and how much of that has been on the screen.
class Doubts : public QObject {
    Q_OBJECT

public:
    static Doubts& of(Session& session);

    /// Worst first. One whose lines have changed since it was seen is unseen again.
    std::vector<int> unseenBScans() const;
    std::vector<Runs> unseenRegions() const; ///< of the FAF, largest first

    /// The landmark of the FAF's registration that the others contradict.
    std::optional<std::size_t> outlier() const;

    void noteSeen(int bscan);
    void noteSeen(const Runs& region);

    /// Whether something stands before the approval of this part. An outlier that the fit rests on does so until it is
    /// mended; all else only until it has been seen.
    bool remainIn(Part part) const;

    /// Has the next of those shown, in the part's step, which must be in sight.
    void show(Part part);

    /// Turns the overlays on, and tells whether they were off.
    bool revealOverlays();

Q_SIGNALS:
    void wanted(retinacast::Part part);

private:
    explicit Doubts(Session& session);

    const FafAnalysis* faf() const;
    std::size_t fingerprintOf(int bscan) const;

    Session& m_session;
    std::set<std::size_t> m_seenBScans;
    std::vector<Runs> m_seenRegions;
    std::weak_ptr<const Registration> m_seenWithOutlier;
};

} // namespace retinacast
