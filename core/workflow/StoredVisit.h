#pragma once

#include "archive/Archive.h"
#include "workflow/Analysis.h"

namespace retinacast {

struct VisitViews;

/// The SHA-256 of the model that first found a visit's lines; empty for given ones.
std::string methodOfLines(const VisitWork& visit);

/// A visit of an archive as an Analysis, and the way back. A value: copy it to hand it to another thread.
class StoredVisit {
public:
    /// Each is quicker than the one before. Measuring leaves out what only the editing tools need. Comparing also
    /// leaves out the feature maps and forecasts, so the visit cannot be completed.
    enum class Purpose { Editing, Measuring, Comparing };

    /// Opens the visit with all that is stored: lines, registration, grades, approvals and, if these models and this
    /// version made them from the present lines and lesion, forecasts. Opening writes nothing, and runs no network
    /// unless it is for editing. An approval counts as withdrawn if this version measures other areas than its approver
    /// saw; the next save records that.
    ///
    /// Throws InputError, also for a visit with neither a scan nor a FAF.
    StoredVisit(const Archive& archive, VisitKey key, const Models& models, Purpose purpose = Purpose::Editing);

    /// The same from work that was read already.
    StoredVisit(Archive archive, VisitWork work, const Models& models, Purpose purpose);

    /// As last opened or saved.
    const Analysis& analysis() const { return *m_analysis; }
    const VisitRecord& record() const { return m_work.record; }
    const VisitWork& stored() const { return m_work; }
    const Archive& archive() const { return m_archive; }

    /// Who saved and who approved a part, and what made it. Null while it is not stored.
    const Work* work(Part part) const;

    /// Stores what differs in a state that was reached from analysis() by edits and runs, with its approvals and
    /// spacing. It costs nothing when only the outline settings or the like differ. `models` are those that ran.
    /// Another FAF is no edit: import it into the visit, and open that again. In a read-only archive, what the program
    /// made stays in this object alone, and a person's change is refused.
    ///
    /// Throws EditConflict when a person has changed the visit meanwhile, and ArchiveFailure; nothing is stored then.
    /// After an UnconfirmedChange, the next call first finds out whether that was stored.
    void save(const Analysis& edited, const Models& models);

    VisitViews views() const;

    /// Its lines are those of another layer model, and nobody has corrected or approved them.
    bool hasOutdatedLines(const Models& models) const;

    /// Whether it has such lines, a lapsed approval, or a FAF that these models have not yet read beside the eye's
    /// present visits.
    bool isOutdated(const Models& models) const;

    /// Makes again and saves what is outdated. Approved, corrected and imported work stays.
    void refresh(const Models& models, const Progress& progress = {});

    /// The same, and runs all else that the visit's series allow. A scan without a scale is left as it is. It applies
    /// a Settlement, so the visit may then have another scan or another scale.
    void complete(const Models& models, const Progress& progress = {});

private:
    struct Unconfirmed {
        std::string receipt;
        VisitWork work;
        Analysis state;
    };

    void store(const VisitChange& change, const Analysis& edited);
    std::optional<std::string> inputsToSettle() const; ///< nothing when there is no more to try
    void settle(const Models& models, const Progress& progress);
    Analysis withPresentLesion(const Models& models, const Progress& progress) const;
    VisitChange changeTo(const Analysis& edited, const Models& models) const;
    void keepForecasts(const Analysis& analysis, const VisitChange& change, const Models& models);

    Archive m_archive;
    VisitWork m_work;
    std::optional<Analysis> m_analysis;
    std::optional<Analysis> m_stored; ///< the state that m_work describes
    std::optional<Unconfirmed> m_unconfirmed;
    Purpose m_purpose;
    bool m_hasLapsed = false;
    std::string m_analysedWith;
    std::string m_inputsOfKeptForecasts;
};

/// The visit as it would be with this version restored, to be looked at. Changes nothing.
Analysis analysisWithVersion(const Archive& archive, VisitKey visit, VersionKey version, const Models& models);

/// What a finished visit was analysed with. A batch looks again when this changes.
std::string stampOf(const Models& models);

} // namespace retinacast
