#pragma once

#include "archive/Versions.h"

namespace retinacast::storage {

// These throw EditConflict for a key that is gone.
SeriesRecord seriesRecord(Database& database, SeriesKey key);
VisitWork visitWork(Database& database, VisitKey key); ///< without contents
VisitWork unchangedVisit(Database& database, VisitKey key, std::int64_t revision);

/// Those that are still there, in three queries however many they are.
std::map<VisitKey, VisitWork> visitWorks(Database& database, std::span<const VisitKey> keys);

std::optional<VisitKey> findVisit(Database& database, const Place& place);
VisitKey findOrAddVisit(Change& change, const Place& place);

/// Makes edits that began earlier conflict, and has the batch look at the visit again.
void raiseRevision(Change& change, VisitKey key);

/// What the program found at the old scale is given up. The rest stays, to be measured and approved again.
void rescale(Change& change, const SeriesRecord& series, ScanSpacing scale, ScaleSource source);

/// Has a person's choice count from now on.
void pick(Change& change, const SeriesRecord& series);

/// Settles which scan and FAF are analysed, after series came or left. The visit is marked as ungradable while all its
/// scans and FAFs are rejected, and goes when it has no series.
void chooseSeries(Change& change, VisitKey key);

/// Brings the review state, the concerns and the badness up to date.
void assess(Change& change, VisitKey key);

/// Moves these series of a visit, and returns the visit that they joined.
VisitKey moveSeries(Change& change, const VisitRecord& from, std::span<const SeriesKey> series, const Place& to);

/// Withdraws, and logs, the approval of this part wherever it rests on the series.
void withdrawApproval(Change& change, const SeriesRecord& series, Part part);

std::vector<SeriesKey> keysOf(const VisitRecord& visit);

} // namespace retinacast::storage
