#pragma once

#include "archive/Transactions.h"

// The tables `results` and `measurements`.
namespace retinacast::storage {

/// Where the versions of one part lie.
struct WorkPlace {
    SeriesKey series;
    SeriesKey onto;
    Part part;

    auto operator<=>(const WorkPlace&) const = default;
};

/// Nothing when the visit lacks a series that the part needs.
std::optional<WorkPlace> placeOf(const VisitRecord& visit, Part part);

/// Of the current work that rests on the series, whether or not its visit now analyses that.
std::vector<WorkPlace> placesOn(Database& database, SeriesKey series);

// These come without their contents.
std::optional<Work> currentWork(Database& database, WorkPlace place);
std::map<WorkPlace, Work> currentWorkOn(Database& database, std::span<const SeriesKey> series);
std::vector<Version> versionsAt(Database& database, WorkPlace place); ///< oldest first

/// Keeps it for good, whatever replaces it.
void pinCurrentWork(Change& change, WorkPlace place);

/// Makes `next` the current version, or with nothing leaves none. This is the only way in which work changes or goes.
void replaceWork(Change& change, WorkPlace place, const std::optional<Work>& next);

std::optional<Signature> signatureIn(Row& row);

} // namespace retinacast::storage
