#pragma once

#include <QString>

#include <chrono>
#include <set>

namespace retinacast::formats {

/// 0 unless it is one month's number, or its name or the start of that in one of our languages.
int monthMeant(const QString& text);

/// Tomorrow in UTC, since that is today in some time zone.
std::chrono::year_month_day latestVisitDay();

/// Every day of a visit that a file's or folder's name may mean. Dates of any kind, and the times after them, are
/// overwritten in `name` with '|'.
std::set<std::chrono::year_month_day> takeDates(QString& name, std::chrono::year_month_day today);

} // namespace retinacast::formats
