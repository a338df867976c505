#pragma once

#include "formats/Series.h"
#include "wording/Wording.h"

#include <QStringList>

// Words that only the window needs. Those that it shares with the PDF are in report/Wording.h. All are plain text.
namespace retinacast {

QString textOf(const std::filesystem::path& path);
QString sentenceOf(const std::exception& error);
QStringList sentencesOf(const FileWarnings& warnings);

/// Markup that shows this text as it is.
QString toolTipOf(const QString& text);

QString titleOf(Boundary boundary);
QString timeOfDayText(const Acquisition& acquisition); ///< empty when it is unknown

/// A date as it is typed: year-month-day, since 03/04 means two days in two countries.
QString typedDateOf(const std::optional<std::chrono::year_month_day>& date);
std::optional<std::chrono::year_month_day> pastDateIn(const QString& typed, int earliestYear);
std::optional<std::chrono::year_month_day> visitDateIn(const QString& typed);
QString visitDateProblem(const QString& typed); ///< empty for a usable date, and for none

/// With as many decimals as its size calls for.
QString numberText(double value);

/// The same with the feature's unit, if it has one.
QString valueText(Feature feature, double value);

} // namespace retinacast
