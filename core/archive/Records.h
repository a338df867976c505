#pragma once

#include "base/Message.h"
#include "eye/Scan.h"
#include "lesions/DarknessThresholds.h"
#include "results/Measure.h"
#include "results/SeriesKey.h"

#include <map>
#include <set>

// What an archive says about its contents. Keys are the archive's own numbers, and are never given out twice.
namespace retinacast {

enum class PatientKey : std::int64_t {};
enum class VisitKey : std::int64_t {};
enum class VersionKey : std::int64_t {};

struct PatientRecord {
    PatientKey key{};
    Patient patient;       ///< no other patient has its identifier, which is empty only in memory
    std::string pseudonym; ///< 32 random hexadecimal digits that never change
    int visits = 0;
    int visitsToReview = 0;
    std::optional<std::chrono::year_month_day> lastVisit;
    bool simulated = false; ///< some of its series are
};

/// A scan or a fundus picture. A scan's localizer is part of the scan.
struct SeriesRecord {
    SeriesKey key{};
    VisitKey visit{};
    Modality modality = Modality::Unknown; ///< Oct for every scan
    Acquisition acquisition;               ///< as the archive has it now; the date may differ from the visit's
    std::string format;                    ///< of the original; empty when there was none
    ScanPattern pattern = ScanPattern::Line;
    int bscans = 1;
    int rows = 0;
    int columns = 0;
    std::optional<ScanSpacing> spacing; ///< of a scan
    std::optional<PixelSize> pixelSize; ///< of a picture
    ScaleSource scaleSource = ScaleSource::Unknown;

    bool isScan() const { return modality == Modality::Oct; }
};

/// Who did something, and when.
struct Signature {
    std::string user;
    std::chrono::sys_seconds time;

    bool operator==(const Signature&) const = default;
};

/// A visit is approved once its scan's lines, its FAF's lesion and their registration all are, leaving aside a
/// registration that failed and a FAF that could not be graded.
enum class Review { NeedsReview, Approved, Ungradable };

/// Why a visit stands high in the worklist.
enum class Concern {
    NothingToMeasure,
    UnknownEye,
    UnknownDate,
    UnknownScale,
    AnalysisFailed,
    NotAnalysed,
    RegistrationFailed,
    DoubtfulLines,
    FafNotGraded,
    DoubtfulLesion,
    ScanNotMeasured
};

/// One eye on one day. A series whose eye or date is unknown has a visit of its own.
struct VisitRecord {
    VisitKey key{};
    PatientKey patientKey{};
    Patient patient;
    Eye eye = Eye::Unknown;
    std::optional<std::chrono::year_month_day> date;
    std::vector<SeriesRecord> series;

    // The two that are analysed, of any number taken that day. Either or both may be lacking.
    std::optional<SeriesKey> scan;
    std::optional<SeriesKey> faf;

    DarknessThresholds protocol; ///< for the FAF pictures of all visits of this eye

    /// Rises with every change by a person and every change of the two series, and not with a computation.
    std::int64_t revision = 0;

    Values values; ///< as last saved, for lists; estimates where their series' scale is nominal

    Review review = Review::NeedsReview;
    std::map<Part, Signature> approvals;
    std::optional<Signature> markedUngradable;
    std::string ungradableReason;
    std::set<Concern> concerns;
    double badness = 0;             ///< 0 to 1, the order of the worklist
    std::optional<Message> failure; ///< why the last batch could not analyse it

    bool isSimulated() const;
    std::optional<SeriesKey> analysed(ViewKind kind) const { return kind == ViewKind::Faf ? faf : scan; }
    const SeriesRecord* find(std::optional<SeriesKey> wanted) const; ///< null when it is not among `series`
};

struct LogEntry {
    std::int64_t number = 0;
    Signature signature;
    Message what;                         ///< a sentence
    std::optional<PatientKey> patientKey; ///< none for the archive as a whole, and after the patient was deleted
    Patient patient;
    std::optional<VisitKey> visit; ///< it may be gone since
    Eye eye = Eye::Unknown;        ///< the visit's, at that time
    std::optional<std::chrono::year_month_day> date;
};

/// Part of a long list.
struct Excerpt {
    int offset = 0;
    int limit = std::numeric_limits<int>::max();
};

std::string_view nameOf(Review review); ///< needs-review, approved or ungradable
Message explanationOf(Concern concern); ///< a sentence

} // namespace retinacast
