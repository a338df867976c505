#pragma once

#include "archive/Records.h"

#include <span>

// What only a patient's whole history can tell, stored so that lists need not work it out. A survey is derived: it
// writes no log entry, raises no revision and causes no conflict. The functions throw as those of Archive do.
namespace retinacast {

class Archive;

/// The gravest first.
enum class Suspicion {
    FellowEye, ///< its vessels are those of the patient's other eye
    OtherEye,  ///< it matches no other picture, and its disc is on the wrong side
    Contested, ///< it and another do not match, and nothing tells which is of this eye
    Unmatched,
    DiscSide,
    Scale,
    Dates,
    Shrinkage,
    LostFocus,
    Jump,
    FafAgainstOct,
    DoubtfulRegions,
    DoubtfulBScans
};

std::string_view nameOf(Suspicion suspicion);

/// One reason to look at a visit.
struct Finding {
    VisitKey visit{};
    Suspicion suspicion{};
    Message words;                        ///< sentences
    std::optional<SeriesKey> series = {}; ///< the picture or scan that may not be of this eye
    bool isLeftOut = false;               ///< that series enters none of the eye's figures
};

struct Survey {
    PatientKey patient{};
    std::string inputs; ///< surveyInputsOf, as asked before anything else of the patient was read
    std::vector<Finding> findings;
};

/// Differs after any change of the patient's visits, work, matches or clinical record, and of the growth figures.
std::string surveyInputsOf(const Archive& archive, PatientKey patient);

/// Does nothing if the inputs have changed meanwhile or are surveyed already, or if the archive is read-only.
void storeSurvey(const Archive& archive, const Survey& survey);

/// Those with visits and without a current survey, by key. `analysedOnly` leaves out those for whom a survey would
/// have to run the layer or the FAF network.
std::vector<PatientKey> patientsToSurvey(const Archive& archive, bool analysedOnly = false);

/// Whether storeSurvey would store one.
bool needsSurvey(const Archive& archive, PatientKey patient);

struct SurveyedVisit {
    VisitRecord record;
    std::vector<Finding> findings = {}; ///< of the last survey, the gravest first
    bool isCurrent = false;             ///< there is one, and nothing has changed since
};

std::vector<SurveyedVisit> withFindings(const Archive& archive, std::vector<VisitRecord> visits);

/// All reasons to look at it, in sentences. Outdated findings come last, and are said to be so.
std::vector<Message> reasonsOf(const SurveyedVisit& visit);

namespace storage {

class Change;

/// For the format's second version. The view `current_surveys` has the patients whose survey holds.
std::vector<const char*> surveyStatements();

/// Gives each of the patient's visits the badness of the worst one of its eye and state, for the worklist's order.
void rankEyes(Change& change, PatientKey patient);

/// For when series move, after which findings would be of another picture, eye or date.
void forgetFindings(Change& change, PatientKey patient);

} // namespace storage
} // namespace retinacast
