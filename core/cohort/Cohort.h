#pragma once

#include "cohort/Horizon.h"
#include "formats/Reading.h"
#include "formats/Table.h"

namespace retinacast {

/// One row of cohort.csv: one eye at one visit.
struct CohortVisit {
    TableRow row;
    std::string patient; ///< folded in case and Unicode form, so that spelling cannot part one patient in a split
    Eye eye = Eye::Unknown;
    std::chrono::sys_days date;
    std::optional<std::filesystem::path> scan;
    Map atrophy; ///< the share of each pixel, 128 x 128 over the scanned area
};

struct Cohort {
    std::filesystem::path file;
    ReadOptions reading;             ///< for scans that lack a scale or an order
    std::vector<CohortVisit> visits; ///< by patient, eye and date
    std::vector<InputError> unusableRows;
};

/// Reads the table and its masks, and checks that each scan can be found. Throws InputError when no row is usable.
Cohort readCohort(const std::filesystem::path& file, const ReadOptions& reading = {}, const Progress& progress = {});

/// The visit's scan. A file with several scans of the eye is searched for the visit's date. Throws InputError.
Scan loadVisitScan(const Cohort& cohort, const CohortVisit& visit);

struct VisitPair {
    const CohortVisit* first; ///< it has a scan
    const CohortVisit* followUp;
};

/// Pairs each visit that has a scan with the same eye's visit nearest to `months` later, if that is within the window.
std::vector<VisitPair> pairVisits(const Cohort& cohort, int months, int windowDays);

/// The first row of each eye without any pair, which may hide a mistyped date. Empty when no eye has a pair.
std::vector<InputError> unpairedEyes(const Cohort& cohort, int months, int windowDays);

} // namespace retinacast
