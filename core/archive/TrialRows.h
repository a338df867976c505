#pragma once

#include "archive/Database.h"
#include "archive/Trials.h"

namespace retinacast::storage {

template <>
inline constexpr int namedValues<CaseState> = 5;

/// By case, oldest first. `from` is the rest of a query on rows that have the columns of desk_readings.
std::map<CaseKey, std::vector<TrialReading>> readingsIn(Database& database, const std::string& from,
                                                        const QVariantList& arguments);

std::string packedOutlinesOf(const std::map<Measure, Mask>& outlines);

} // namespace retinacast::storage
