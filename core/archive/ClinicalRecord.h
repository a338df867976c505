#pragma once

#include "archive/Records.h"

#include <span>

// What the clinic knows of a patient beside the pictures. The functions throw as those of Archive do.
namespace retinacast {

class Archive;

enum class ObservationKind { Acuity, Variant, OnsetAge, Treatment, Note };

inline constexpr std::array observationKinds{ObservationKind::Acuity, ObservationKind::Variant,
                                             ObservationKind::OnsetAge, ObservationKind::Treatment,
                                             ObservationKind::Note};

std::string_view nameOf(ObservationKind kind); ///< acuity, variant, onset, treatment or note

/// One entry of a record. An acuity has an eye and a date, a treatment a date, a variant and the onset neither.
struct Observation {
    ObservationKind kind = ObservationKind::Note;
    Eye eye = Eye::Unknown;                                ///< Unknown is the patient, and so both eyes
    std::optional<std::chrono::year_month_day> date = {};  ///< a treatment's first day
    std::optional<std::chrono::year_month_day> until = {}; ///< a treatment's last day, once it has ended

    /// As typed. That of a variant, a treatment or a note may identify the patient.
    std::string text = {};

    /// An acuity in logMAR, which light perception and its absence lack; the age at onset in years.
    std::optional<double> number = {};

    bool operator==(const Observation&) const = default;
};

struct ClinicalRecord {
    std::vector<Observation> observations; ///< by date, the undated first; no two are equal
    std::string comment;                   ///< for the report
    std::optional<std::chrono::year_month_day> commentDay = {};

    /// With an eye, those of that eye and those of both.
    std::vector<Observation> all(ObservationKind kind, std::optional<Eye> eye = {}) const;
    std::optional<Observation> latestAcuity(Eye eye) const;
};

ClinicalRecord clinicalRecordOf(const Archive& archive, PatientKey patient);

/// As the log has it, such as "2024-05-06, OD, acuity 20/200".
Message wordsOn(const Observation& entry);

/// What a person typed, tidied and with its `number`. Throws an InputError that says what is wrong with it.
Observation checked(const Observation& typed, const Patient& patient);

/// Adds, corrects or removes one entry. Throws EditConflict unless the record still has `before`.
void changeRecord(const Archive& archive, PatientKey patient, const std::optional<Observation>& before,
                  const std::optional<Observation>& after);

/// Adds all in one change, but for those that a record has already. Returns how many were new.
int addToRecords(const Archive& archive, std::span<const std::pair<PatientKey, Observation>> entries);

/// Throws EditConflict unless the stored comment is `before`, or `after` already.
void changeComment(const Archive& archive, PatientKey patient, const std::string& before, const std::string& after);

} // namespace retinacast
