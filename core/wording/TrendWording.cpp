#include "wording/TrendWording.h"

#include "eye/Days.h"
#include "image/MaskEdges.h"
#include "wording/PrognosisWording.h"
#include "wording/Wording.h"
#include "workflow/Headline.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

struct TrendWording {
    Q_DECLARE_TR_FUNCTIONS(TrendWording)
};

QString withInterval(const QString& text, const Rate& rate) {
    return rate.interval ? TrendWording::tr("%1 (%2 to %3)")
                               .arg(text, decimalText(rate.interval->low), decimalText(rate.interval->high))
                         : text;
}

QString areaWith(double mm2, Marks marks) {
    return marked(areaText(mm2), marks);
}

void addGrowth(std::vector<KeyFigure>& figures, const Trend& trend) {
    if (!trend.growth) {
        figures.push_back({TrendWording::tr("Growth"), TrendWording::tr("no rate")});
        return;
    }
    const Marks marks = marksOf(trend, *trend.growth);
    figures.push_back({TrendWording::tr("Growth, mm² a year"), rateCell(trend.growth->areaMm2, marks)});
    if (trend.growth->rootMm) {
        figures.push_back({TrendWording::tr("√area, mm a year"), rateCell(*trend.growth->rootMm, marks)});
    }
}

void addGrowthRemarks(QStringList& remarks, const Trend& trend, const Calendar& calendar) {
    if (!trend.growth) {
        remarks << translated(trend.growth.error());
        return;
    }
    const Growth& growth = *trend.growth;
    const QString basis = growth.areaMm2.interval ? TrendWording::tr("From %1 visits, %2 to %3; 95 % intervals.")
                                                  : TrendWording::tr("From %1 visits, %2 to %3.");
    remarks << basis.arg(QString::number(growth.visits), calendar(growth.from), calendar(growth.to));
    if (growth.hasSteps) {
        remarks << TrendWording::tr("The visits were outlined by different models, settings or sources; the rate "
                                    "compares only those that were outlined alike.");
    }
    if (growth.shrinks) {
        remarks << shrinkingText();
    }
    if (growth.lowerBound) {
        remarks << TrendWording::tr("The lesion reaches beyond the area that the visits share, so it may grow faster.");
    }
    const auto isApart = [](const TrendPoint& point) { return !point.compared; };
    if (const auto apart = std::ranges::count_if(trend.points, isApart); apart > 0) {
        remarks << TrendWording::tr("Visits that could not be registered and are left out: %1.").arg(apart);
    }
}

void addWithheldScans(QStringList& remarks, const EyeHistory& eye, const Calendar& calendar) {
    for (const VisitSummary& visit : eye.visits) {
        if (visit.whyScanIsWithheld) {
            remarks << TrendWording::tr("OCT of %1: %2")
                           .arg(calendar(*visit.record.date), translated(*visit.whyScanIsWithheld));
        }
    }
}

/// What is said of the latest graded FAF, and why any other has no area.
void addFafRemarks(QStringList& remarks, const EyeHistory& eye, std::size_t latest, const Calendar& calendar) {
    for (const VisitSummary& visit : eye.visits) {
        for (const Message& caveat : visit.lesionCaveats) {
            if (!visit.faf) {
                remarks << TrendWording::tr("FAF of %1: %2").arg(calendar(*visit.record.date), translated(caveat));
            } else if (&visit == &eye.visits[latest]) {
                remarks << translated(caveat);
            }
        }
    }
}

} // namespace

QString Calendar::operator()(std::chrono::sys_days day) const {
    return m_dayZero ? TrendWording::tr("day %1").arg((day - *m_dayZero).count()) : dateText(day);
}

QString marked(const QString& figure, Marks marks) {
    return QString::fromUtf8(marks.lowerBound ? "≥ " : "") + QString::fromUtf8(marks.estimated ? "≈ " : "") + figure +
           QString::fromUtf8(marks.approved ? "" : "*");
}

QString markedNumber(double value, Marks marks) {
    return marked(decimalText(value), marks);
}

QString marksLegend() {
    return TrendWording::tr("* rests on lines or outlines that no grader has approved. ≈ rests on an estimate of the "
                            "scale or the fovea. ≥ is a lower bound: not all of the lesion is seen.");
}

Marks marksOf(const TrendPoint& point) {
    return {point.own.lowerBound, point.estimated, point.approved};
}

Marks marksOf(const Trend& trend, const Growth& growth) {
    return {growth.lowerBound, trend.estimated, trend.isApproved()};
}

QString titleOf(Measure measure) {
    return translated(factsOf(measure).title());
}

QString cellText(const Trend& trend, const TrendPoint& point) {
    QString own = markedNumber(point.own.number, marksOf(point));
    if (!point.compared) {
        return own + QStringLiteral(" †");
    }
    const QString compared = markedNumber(point.compared->number, {point.compared->lowerBound, trend.estimated});
    const bool differs = std::abs(point.compared->number - point.own.number) >= 0.01 ||
                         trend.estimated != point.estimated || (point.compared->lowerBound && !point.own.lowerBound);
    return differs && trend.points.size() > 1 ? QStringLiteral("%1 [%2]").arg(own, compared) : own;
}

QString cellLegend() {
    return TrendWording::tr("Areas are in mm², on each visit's own picture. Rates and charts take them at the first "
                            "visit's scale, over the area that the visits share; that figure is in brackets where it "
                            "differs. † could not be registered to the other visits, and enters no rate.");
}

QString rateCell(const Rate& rate, Marks marks) {
    return withInterval(markedNumber(rate.perYear, marks), rate);
}

std::vector<KeyFigure> keyFiguresOf(const EyeHistory& eye, Measure measure, const Calendar& calendar) {
    if (measure == leadingMeasureOf(eye.progression)) {
        return prognosisFiguresOf(eye, calendar);
    }
    const Trend& trend = eye.progression.trend(measure);
    if (trend.points.empty()) {
        return {{titleOf(measure), TrendWording::tr("not measured"), true}};
    }
    const TrendPoint& latest = trend.points.back();
    std::vector<KeyFigure> figures{{QStringLiteral("%1, %2").arg(titleOf(measure), calendar(latest.date)),
                                    areaWith(latest.own.number, marksOf(latest)), true}};
    addGrowth(figures, trend);
    return figures;
}

QStringList limitsOn(const EyeHistory& eye, Measure measure, const Calendar& calendar) {
    const Trend& trend = eye.progression.trend(measure);
    QStringList remarks;
    if (trend.points.empty()) {
        return remarks;
    }
    const PackedMask& known = eye.progression.visits.at(trend.points.back().visit).lesion(measure)->known;
    const double judged = known.setPixels() / static_cast<double>(known.rows() * known.columns());
    if (kindOf(measure) == ViewKind::Oct && judged < 0.995) {
        remarks << TrendWording::tr("Only %1 % of the scan could be judged.").arg(static_cast<int>(100 * judged));
    }
    if (kindOf(measure) == ViewKind::Faf) {
        addFafRemarks(remarks, eye, trend.points.back().visit, calendar);
    }
    // Without any measured scan there is no other place to say it.
    if (kindOf(measure) == ViewKind::Oct || eye.progression.trend(Measure::RpeLoss).points.empty()) {
        addWithheldScans(remarks, eye, calendar);
    }
    return remarks;
}

QStringList remarksOn(const EyeHistory& eye, Measure measure, const Calendar& calendar) {
    QStringList remarks = limitsOn(eye, measure, calendar);
    if (const Trend& trend = eye.progression.trend(measure); !trend.points.empty()) {
        addGrowthRemarks(remarks, trend, calendar);
    }
    if (measure == leadingMeasureOf(eye.progression)) {
        remarks << (eye.prognosis ? basisText(*eye.prognosis, calendar) : translated(eye.prognosis.error()));
    }
    return remarks;
}

std::vector<const Forecast*> forecastsBeside(const EyeHistory& eye, Measure measure) {
    const Trend& trend = eye.progression.trend(measure);
    std::vector<const Forecast*> forecasts;
    if (!eye.latestScan || trend.points.empty() || (measure != Measure::Ddaf && measure != Measure::RpeLoss)) {
        return forecasts;
    }
    const std::chrono::sys_days scanned = eye.latestScan->scan().acquisition.acquired->date;
    for (const Forecast& forecast : freshForecasts(*eye.latestScan)) {
        if (!forecast.withheld && areOfOneVisit(scanned, trend.points.back().date)) {
            forecasts.push_back(&forecast);
        }
    }
    return forecasts;
}

const Forecast& nearestToProjection(const std::vector<const Forecast*>& forecasts) {
    return *std::ranges::min(forecasts, {},
                             [](const Forecast* each) { return std::abs(each->card.months - projectedMonths); });
}

QString shrinkingText() {
    return TrendWording::tr("The area fell between visits, which atrophy does not: check the outlines.");
}

QString ensembleName(const Forecast& forecast) {
    return forecast.card.trainedOn == DataOrigin::Simulation ? TrendWording::tr("Simulation-trained ensemble")
                                                             : TrendWording::tr("Ensemble");
}

QString forecastText(const Analysis& analysis, const Forecast& forecast) {
    if (forecast.withheld) {
        return TrendWording::tr("withheld");
    }
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    const bool lesionApproved = !std::ranges::contains(forecast.members, lesionMember, &MemberOutput::name) ||
                                (faf != nullptr && faf->areGradesApproved() && faf->isRegistrationApproved());
    QString area = areaWith(forecast.areaMm2, {forecast.lowerBound, analysis.scan().scaleSource == ScaleSource::Nominal,
                                               analysis.areLinesApproved() && lesionApproved});
    // Errors on simulated eyes would suggest a precision that no patient has shown.
    if (const auto& range = forecast.areaRangeMm2; range && forecast.card.wasTestedOnPatients()) {
        return TrendWording::tr("%1 (%2 to %3)").arg(area, decimalText(range->low, 1), decimalText(range->high, 1));
    }
    return area;
}

QString caveatOn(const Forecast& forecast) {
    if (forecast.withheld) {
        return translated(*forecast.withheld);
    }
    if (!forecast.card.wasTestedOnPatients()) {
        return TrendWording::tr(
            "Not tested on patients. These figures show what the model does, and are no prognosis.");
    }
    if (!forecast.card.hasBeatenPrognosis()) {
        return TrendWording::tr(
                   "It has not beaten the prognosis on %1 or more held-out patients, and so does not lead.")
            .arg(fewestPatientsToLead);
    }
    return forecast.areaRangeMm2 ? TrendWording::tr("The range held the true area for nine in ten held-out eyes.")
                                 : QString();
}

QString leftOutText(const LeftOutVisit& visit, const Calendar& calendar) {
    const QString day = visit.record.date ? calendar(*visit.record.date) : dateText(std::nullopt);
    QString text = QStringLiteral("%1, %2: %3").arg(titleOf(visit.record.eye), day, translated(visit.reason));
    return visit.detail && calendar.tellsDates() ? text + u' ' + translated(*visit.detail).simplified() : text;
}

} // namespace retinacast
