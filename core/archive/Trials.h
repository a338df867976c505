#pragma once

#include "archive/Archive.h"

// Masked double grading, as its lead sees it. Desk.h has the graders' side, and docs/double-grading.md the rules.
namespace retinacast {

enum class TrialKey : std::int64_t {};
enum class CaseKey : std::int64_t {};
enum class ReadingKey : std::int64_t {};

/// What a trial's readings are made with.
struct FrozenSettings {
    DarknessThresholds darkness;
    std::string fafModel; ///< its SHA-256
    std::string layerModel;
};

/// None of it changes once the trial has begun.
struct TrialPlan {
    std::string name;
    std::vector<std::string> graders; ///< at least two; each patient gets one pair of them
    std::string adjudicator;
    std::vector<Measure> measures; ///< areas

    // Two readings disagree when they differ by more than both of these.
    double limitPercent = 10; ///< of their mean
    double limitMm2 = 0;

    FrozenSettings frozen = {};
};

struct Trial {
    TrialKey key{};
    TrialPlan plan;
    bool isOpen = true;
    int patients = 0;
};

/// A draft, or a signed reading, which never changes.
struct TrialReading {
    ReadingKey key{};
    std::string grader; ///< empty where the adjudicator is shown another's
    std::optional<std::chrono::sys_seconds> signedAt;
    bool isVerified = false; ///< a server checked the name
    bool isAdjudication = false;
    std::string hash; ///< SHA-256 of its lines or lesion
    Author author = Author::Program;
    std::string version;
    std::string ungradable; ///< why; empty when it has values
    std::string reason;     ///< for changing an earlier signed reading
    Values values;
    std::string packedOutlines;

    std::map<Measure, Mask> outlines() const;
};

/// Withdrawn: its series has since been moved, rescaled, replaced or rejected.
enum class CaseState { Reading, Agreed, Disputed, Adjudicated, Withdrawn };

/// One FAF or one scan in a trial.
struct TrialCase {
    CaseKey key{};
    PatientKey patientKey{};
    Patient patient;
    std::string code; ///< the patient's, in this trial
    Eye eye = Eye::Unknown;
    std::chrono::year_month_day date{};
    Part part{};
    bool isEstimated = false; ///< its scale is nominal
    bool isSimulated = false;
    std::array<std::string, 2> graders;
    CaseState state = CaseState::Reading;
    std::vector<TrialReading> readings; ///< all signed ones, oldest first

    /// The keys of those that count: the two graders', and an adjudication of these very two.
    std::array<std::optional<ReadingKey>, 3> counting;

    const TrialReading* countingReading(std::size_t seat) const; ///< null when there is none
};

std::string_view nameOf(CaseState state);

/// Throws InputError for a plan that cannot be followed.
void checkPlan(const TrialPlan& plan, const std::string& lead);

std::vector<Trial> trialsOf(const Archive& archive); ///< newest first

std::vector<PatientKey> patientsOf(const Archive& archive, TrialKey trial);

/// By patient's identifier, eye and date.
std::vector<TrialCase> casesOf(const Archive& archive, TrialKey trial);

/// It has no patients yet.
Trial addTrial(const Archive& archive, const TrialPlan& plan);

/// Gives the patient a code and two graders, unless they have them, and makes a case of each of these series that is
/// none yet. A case keeps its own copy of the pixels, without lettering. Returns how many are new.
int addCases(const Archive& archive, TrialKey trial, PatientKey patient, std::span<const SeriesRecord> series);

/// For good: no reading can be added afterwards.
void closeTrial(const Archive& archive, TrialKey trial);

} // namespace retinacast
