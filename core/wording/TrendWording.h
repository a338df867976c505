#pragma once

#include "wording/FafWording.h"
#include "workflow/History.h"

#include <QStringList>

// The words on an eye over time that the window and the report share, translated. All are plain text.
namespace retinacast {

/// Names a day by its date or, where no date may be told, by the days since the patient's first visit.
class Calendar {
public:
    Calendar() = default;
    explicit Calendar(std::chrono::sys_days dayZero) : m_dayZero(dayZero) {}

    bool tellsDates() const { return !m_dayZero; }
    QString operator()(std::chrono::sys_days day) const;

private:
    std::optional<std::chrono::sys_days> m_dayZero;
};

/// What limits a figure.
struct Marks {
    bool lowerBound = false;
    bool estimated = false;
    bool approved = true;
};

/// After ≥ for a lower bound and ≈ for an estimate, and before * while it is not approved.
QString marked(const QString& figure, Marks marks);
QString markedNumber(double value, Marks marks = {});
QString marksLegend();

Marks marksOf(const TrendPoint& point);                  ///< of its own area
Marks marksOf(const Trend& trend, const Growth& growth); ///< of its rates

QString titleOf(Measure measure);

/// A visit's own area without its unit, then the compared one in brackets where that differs, or † when the visit could
/// not be registered to the others.
QString cellText(const Trend& trend, const TrendPoint& point);
QString cellLegend();

/// Without its unit, and with its interval.
QString rateCell(const Rate& rate, Marks marks);

struct KeyFigure {
    QString label;
    QString value;
    bool leads = false;
};

/// The latest area and its measured growth; for the measure of the prognosis, its prognosisFiguresOf.
std::vector<KeyFigure> keyFiguresOf(const EyeHistory& eye, Measure measure, const Calendar& calendar);

/// Sentences on what could not be judged in the pictures of a measure.
QStringList limitsOn(const EyeHistory& eye, Measure measure, const Calendar& calendar);

/// Sentences that go with those figures: why there is no rate, what limits it, and what the prognosis rests on.
QStringList remarksOn(const EyeHistory& eye, Measure measure, const Calendar& calendar);

/// The forecasts that stand beside this measure: those that were made, from a scan of its latest visit's time.
std::vector<const Forecast*> forecastsBeside(const EyeHistory& eye, Measure measure);

/// Of at least one, that whose horizon is nearest to projectedMonths.
const Forecast& nearestToProjection(const std::vector<const Forecast*>& forecasts);

QString shrinkingText();
QString ensembleName(const Forecast& forecast); ///< says when it is simulation-trained
QString forecastText(const Analysis& analysis, const Forecast& forecast);

/// Why it is withheld, or how far it can be trusted.
QString caveatOn(const Forecast& forecast);

/// The visit and the reason.
QString leftOutText(const LeftOutVisit& visit, const Calendar& calendar);

} // namespace retinacast
