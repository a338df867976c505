#include "wording/LeadingFigures.h"

#include "wording/Wording.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

struct LeadingFigures {
    Q_DECLARE_TR_FUNCTIONS(LeadingFigures)
};

} // namespace

MarkedFigure latestAreaOf(const EyeHistory& eye, const TrendPoint& latest) {
    Marks marks = marksOf(latest);
    marks.estimated = eye.prognosis ? eye.prognosis->estimated : marks.estimated;
    return {eye.prognosis ? eye.prognosis->start.area.number : latest.own.number, marks};
}

Marks foveaMarksOf(const VisitSummary& visit, Measure measure, bool approved) {
    const bool isOnFaf = kindOf(measure) == ViewKind::Faf;
    return {false, isOnFaf && visit.foveaSource == FoveaSource::Picture,
            approved && (!isOnFaf || visit.isFafsFoveaApproved())};
}

bool hasFallingArea(const EyeHistory& eye, const Trend& trend) {
    const AreaSeries areas = areasOf(eye.progression, trend.measure);
    return withoutFalls(areas, eye.prognosis ? eye.prognosis->course.population : Population()).size() < areas.size() ||
           (trend.growth && trend.growth->shrinks);
}

QString predictionText(const QString& figure, const Prediction& prediction, Marks marks) {
    const auto [low, high] = prediction.interval;
    return marks.lowerBound
               ? marked(figure, marks)
               : LeadingFigures::tr("%1 (%2 to %3)").arg(marked(figure, marks), decimalText(low), decimalText(high));
}

} // namespace retinacast
