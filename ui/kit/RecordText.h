#pragma once

#include "archive/Records.h"

#include <QString>

// What the window says about an archive's records. All is plain text.
namespace retinacast {

QString dayText(const std::optional<std::chrono::year_month_day>& date);
QString momentText(std::chrono::sys_seconds moment); ///< on this computer's clock

QString nameText(const Patient& patient);         ///< also says when there is none
QString visitTitle(const VisitRecord& visit);     ///< its eye and date
QString contentsText(const VisitRecord& visit);   ///< such as "OCT, FAF"
QString seriesText(const SeriesRecord& series);   ///< enough to tell it from the others of its day
QString reviewText(const VisitRecord& visit);     ///< such as "Approved by ada"
const char* reviewIcon(const VisitRecord& visit); ///< its name

/// One of a visit's stored values, with the marks that it needs. An ungradable visit has none.
QString storedValueText(const VisitRecord& visit, Measure measure);

/// What the archive is to search for when this is typed: a date in the locale's spelling becomes year-month-day.
std::string searchTermsOf(const QString& typed);

} // namespace retinacast
