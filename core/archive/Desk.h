#pragma once

#include "archive/Trials.h"

// All that a grader or an adjudicator of an open trial can get from an archive, or do to it.
namespace retinacast {

/// Whether the archive's user is one. The archive then refuses them all but these functions.
bool worksAtDesk(const Archive& archive);

enum class TaskState { New, Begun, Signed, ChangedSinceSigned };

struct DeskTask {
    CaseKey key{};
    std::string trial;
    std::string code;
    Eye eye = Eye::Unknown;
    Part part{};
    bool adjudicates = false;
    TaskState state = TaskState::New;
    bool needsReason = false; ///< the user has signed it before
};

/// A task as it stood when it was opened.
struct OpenedTask {
    DeskTask task;
    Decoded series; ///< without a patient or a date
    FrozenSettings frozen;
    std::vector<Measure> measures;
    std::vector<TrialReading> signedByUser; ///< oldest first
    std::optional<Work> ownWork;            ///< as last saved or signed

    /// For the adjudicator: the two readings, each with its work.
    std::vector<std::pair<TrialReading, Work>> disputed;

    // A write is refused if any other opening of the task has written since.
    ReadingKey latest{};
    std::string opening;
};

inline constexpr int longestReason = 500; ///< in characters

/// What a signature is given to.
struct Verdict {
    Work work; ///< with its content, and unless it is ungradable with its values
    std::map<Measure, Mask> outlines;
    std::string ungradable;
    std::string reason;
};

/// In an order that says nothing of the visits' dates.
std::vector<DeskTask> tasksAtDesk(const Archive& archive);

// These throw EditConflict when the task is no longer the user's, or no longer as it was opened.
OpenedTask openTask(const Archive& archive, CaseKey key);
void saveDraft(const Archive& archive, const OpenedTask& opened, const Work& work); ///< in place of the last draft
void signReading(const Archive& archive, const OpenedTask& opened, const Verdict& verdict);

} // namespace retinacast
