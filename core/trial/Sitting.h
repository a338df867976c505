#pragma once

#include "archive/Desk.h"
#include "workflow/StoredVisit.h"

namespace retinacast {

/// One task at a desk, as a visit in memory that knows nothing but its pixels, the frozen settings and the user's own
/// reading. A value: copy it to hand it to another thread.
class Sitting {
public:
    /// Begins from the frozen model's proposal unless the user has a reading. Throws InputError for other models.
    Sitting(Archive archive, CaseKey key, const Models& models, const Progress& progress = {});

    const OpenedTask& opened() const { return *m_opened; }
    const StoredVisit& visit() const { return *m_visit; }

    /// The same address means the same lines or lesion.
    std::shared_ptr<const void> stateOf(const Analysis& edited) const;

    Values valuesOf(const Analysis& edited) const; ///< of the trial's measures

    /// With one of the two readings that the adjudicator is shown in place of the present one.
    Analysis withDisputed(const Analysis& edited, std::size_t seat) const;

    // These take a state that was reached from visit().analysis() by edits, and throw as those of Desk.h do.
    void save(const Analysis& edited) const;
    void sign(const Analysis& edited, const std::string& reason = {}) const;
    void signAsUngradable(const Analysis& edited, const std::string& why, const std::string& reason = {}) const;

private:
    Work workOf(const Analysis& edited) const;

    Archive m_archive;
    std::shared_ptr<const OpenedTask> m_opened;
    std::optional<StoredVisit> m_visit;
};

} // namespace retinacast
