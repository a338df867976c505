#include "wording/PrognosisWording.h"

#include "wording/LeadingFigures.h"
#include "wording/Wording.h"
#include "workflow/ForecastRate.h"
#include "workflow/Headline.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

struct PrognosisWording {
    Q_DECLARE_TR_FUNCTIONS(PrognosisWording)
};

/// Null unless it has earned the lead, and forecasts the measure that leads.
const Forecast* leadingForecastOf(const EyeHistory& eye) {
    const Measure measure = leadingMeasureOf(eye.progression);
    const std::vector<const Forecast*> forecasts = forecastsBeside(eye, measure);
    const Forecast* nearest =
        !forecasts.empty() && ensembleLeads(*eye.latestScan) ? &nearestToProjection(forecasts) : nullptr;
    return nearest != nullptr && baselineOf(*eye.latestScan, *nearest) == measure ? nearest : nullptr;
}

QString latestAreaText(const EyeHistory& eye, const TrendPoint& latest) {
    const MarkedFigure area = latestAreaOf(eye, latest);
    return marked(areaText(area.number), area.marks);
}

QString presentSentence(const EyeHistory& eye, const Trend& trend, const Calendar& calendar) {
    const TrendPoint& latest = trend.points.back();
    QString pattern = PrognosisWording::tr("The atrophy (%1) measured %2 on %3.");
    if (!eye.prognosis) {
        return pattern.arg(titleOf(trend.measure), latestAreaText(eye, latest), calendar(latest.date));
    }
    pattern =
        eye.prognosis->hasOwnSpeed()
            ? PrognosisWording::tr("The atrophy (%1) measured %2 on %3 and is expected to grow by about %4 a year.")
            : PrognosisWording::tr("The atrophy (%1) measured %2 on %3; its own speed is not yet known, and "
                                   "about %4 a year is to be expected.");
    return pattern.arg(titleOf(trend.measure), latestAreaText(eye, latest), calendar(latest.date),
                       marked(areaText(eye.prognosis->mm2PerYear().expected), marksOf(*eye.prognosis)));
}

QString futureSentence(const EyeHistory& eye) {
    const Prognosis& prognosis = *eye.prognosis;
    const Forecast* forecast = leadingForecastOf(eye);
    const QString area =
        forecast != nullptr ? PrognosisWording::tr("%1 months later the ensemble expects %2")
                                  .arg(QString::number(forecast->card.months), forecastText(*eye.latestScan, *forecast))
                            : PrognosisWording::tr("%1 months later, expect %2")
                                  .arg(QString::number(projectedMonths), expectedAreaText(prognosis));
    if (!prognosis.fovea) {
        return area + u'.';
    }
    if (prognosis.fovea->isReached()) {
        return PrognosisWording::tr("%1; the fovea is already involved.").arg(area);
    }
    if (std::isinf(prognosis.fovea->months.interval.low)) {
        return PrognosisWording::tr("%1; it is unlikely to reach the fovea within ten years.").arg(area);
    }
    return PrognosisWording::tr("%1; counted from that visit, it is likely to reach the fovea %2.")
        .arg(area, foveaText(*prognosis.fovea));
}

QString scaleWarning(const ScaleConflict& conflict, const QString& day) {
    const QString pattern =
        conflict.corrected
            ? PrognosisWording::tr("By the vessels, the pixels of %1 measure %2 % of their stated size. The prognosis "
                                   "allows for that; please correct the scale.")
            : PrognosisWording::tr("By the vessels, the pixels of %1 measure %2 % of their stated size, unless the "
                                   "eye's other pictures are wrong. Check the scales.");
    return pattern.arg(day, decimalText(100 * conflict.factor, 0));
}

} // namespace

Marks marksOf(const Prognosis& prognosis) {
    return {prognosis.start.area.lowerBound, prognosis.estimated, prognosis.approved};
}

QString expectedAreaText(const Prognosis& prognosis, int months) {
    const Prediction area = prognosis.areaMm2After(months);
    return predictionText(areaText(area.expected), area, marksOf(prognosis));
}

QString foveaText(const FoveaOutlook& fovea) {
    const auto [low, high] = fovea.months.interval;
    if (fovea.isReached() || std::isinf(low)) {
        return fovea.isReached() ? PrognosisWording::tr("reached") : PrognosisWording::tr("not within ten years");
    }
    // Each end is rounded outwards.
    const bool inMonths = low < 24 && (high <= 36 || std::isinf(high));
    const double unit = inMonths ? 1 : (low < 24 ? 6 : 12);
    const auto shown = [&](double units) {
        const double number = inMonths ? units : units * unit / 12;
        return decimalText(number, number == std::floor(number) ? 0 : 1);
    };
    const double first = std::floor(low / unit);
    if (std::isinf(high)) {
        return (inMonths ? PrognosisWording::tr("in %1 months or later") : PrognosisWording::tr("in %1 years or later"))
            .arg(shown(first));
    }
    return (inMonths ? PrognosisWording::tr("in %1 to %2 months") : PrognosisWording::tr("in %1 to %2 years"))
        .arg(shown(first), shown(std::max(2.0, std::ceil(high / unit))));
}

std::vector<KeyFigure> prognosisFiguresOf(const EyeHistory& eye, const Calendar& calendar) {
    const Trend& trend = eye.progression.trend(leadingMeasureOf(eye.progression));
    if (trend.points.empty()) {
        return {{titleOf(trend.measure), PrognosisWording::tr("not measured"), true}};
    }
    const TrendPoint& latest = trend.points.back();
    std::vector<KeyFigure> figures{{QStringLiteral("%1, %2").arg(titleOf(trend.measure), calendar(latest.date)),
                                    latestAreaText(eye, latest), true}};
    const QString horizon = PrognosisWording::tr("Expected %1 months later").arg(projectedMonths);
    if (!eye.prognosis) {
        figures.push_back({horizon, PrognosisWording::tr("no prognosis")});
        return figures;
    }
    const Prognosis& prognosis = *eye.prognosis;
    const Prediction rate = prognosis.mm2PerYear();
    figures.push_back({PrognosisWording::tr("Expected growth, mm² a year"),
                       predictionText(decimalText(rate.expected), rate, marksOf(prognosis))});
    const Forecast* forecast = leadingForecastOf(eye);
    if (forecast != nullptr) {
        figures.push_back(
            {PrognosisWording::tr("%1, %2 months").arg(ensembleName(*forecast)).arg(forecast->card.months),
             forecastText(*eye.latestScan, *forecast), true});
    }
    figures.push_back({horizon, expectedAreaText(prognosis), forecast == nullptr});
    if (prognosis.fovea) {
        const Marks marks = foveaMarksOf(eye.visits[prognosis.visit], prognosis.measure, prognosis.approved);
        figures.push_back({PrognosisWording::tr("Atrophy at the fovea"), marked(foveaText(*prognosis.fovea), marks)});
    }
    return figures;
}

std::vector<KeyFigure> prognosisDetailsOf(const EyeHistory& eye, const Calendar& calendar) {
    std::vector<KeyFigure> figures;
    if (!eye.prognosis) {
        return figures;
    }
    const Prognosis& prognosis = *eye.prognosis;
    const Marks marks = marksOf(prognosis);
    for (const int months : prognosisMonths) {
        if (months != projectedMonths) {
            figures.push_back(
                {PrognosisWording::tr("Expected %1 months later").arg(months), expectedAreaText(prognosis, months)});
        }
    }
    const Prediction rate = prognosis.rootMmPerYear();
    figures.push_back({PrognosisWording::tr("Expected growth of √area, mm a year"),
                       predictionText(decimalText(rate.expected), rate, {false, marks.estimated, marks.approved})});
    if (prognosis.edgeMmPerYear) {
        figures.push_back(
            {PrognosisWording::tr("Growth per mm of edge, mm² a year"), markedNumber(*prognosis.edgeMmPerYear, marks)});
    }
    if (const std::optional<LastChange>& change = prognosis.lastChange) {
        const QString pattern = change->exceedsNoise() ? PrognosisWording::tr("%1, beyond grading noise")
                                                       : PrognosisWording::tr("%1, within grading noise");
        figures.push_back({PrognosisWording::tr("Change since %1").arg(calendar(change->since)),
                           pattern.arg(marked(areaText(change->mm2), marks))});
    }
    return figures;
}

QStringList conclusionOf(const EyeHistory& eye, const Calendar& calendar) {
    const Trend& trend = eye.progression.trend(leadingMeasureOf(eye.progression));
    QStringList sentences;
    if (!trend.points.empty()) {
        sentences << presentSentence(eye, trend, calendar);
    }
    return sentences << (eye.prognosis ? futureSentence(eye) : translated(eye.prognosis.error()));
}

QStringList warningsOn(const EyeHistory& eye, const Calendar& calendar) {
    const Trend& trend = eye.progression.trend(leadingMeasureOf(eye.progression));
    QStringList warnings;
    if (trend.points.empty()) {
        return warnings;
    }
    for (const VisitSummary& visit : eye.visits) {
        for (const Finding& doubt : eye.doubts) {
            if (doubt.visit == visit.record.key) {
                warnings << QStringLiteral("%1: %2").arg(calendar(*visit.record.date), translated(doubt.words));
            }
        }
    }
    for (const ScaleConflict& conflict : eye.progression.frame(kindOf(trend.measure)).scaleConflicts) {
        const View& view = *eye.progression.visits[conflict.visit].of(kindOf(trend.measure));
        warnings << scaleWarning(conflict, calendar(view.acquisition.acquired->date));
    }
    const AreaSeries areas = areasOf(eye.progression, trend.measure);
    if (hasFallingArea(eye, trend)) {
        warnings << shrinkingText();
    }
    const auto isCut = [](const DatedArea& each) { return each.area.lowerBound; };
    if (trend.points.back().own.lowerBound) {
        warnings << PrognosisWording::tr("Not all of the lesion is seen, so it is larger and may grow faster.");
    } else if (std::ranges::any_of(areas, isCut)) {
        warnings << PrognosisWording::tr("Visits that do not all show the whole lesion do not enter the prognosis.");
    }
    if (areas.size() < trend.points.size()) {
        warnings << PrognosisWording::tr("Visits that could not be registered and enter no rate: %1.")
                        .arg(trend.points.size() - areas.size());
    }
    if (!std::ranges::all_of(areas, [&](const DatedArea& each) { return each.method == areas.front().method; })) {
        warnings << PrognosisWording::tr("Only visits that were outlined by the same model, settings and source are "
                                         "compared.");
    }
    return warnings;
}

QString populationText(const Population& population) {
    const QString rate = decimalText(population.rootMmPerYear);
    return population.isPublished()
               ? PrognosisWording::tr("published growth (ProgStar, %1 mm a year in √area)").arg(rate)
               : PrognosisWording::tr("the growth of this centre's %1 patients (%2 mm a year in √area)")
                     .arg(QString::number(population.patients), rate);
}

QString basisText(const Prognosis& prognosis, const Calendar& calendar) {
    const QString population = populationText(prognosis.course.population);
    QStringList sentences{prognosis.visits > 1
                              ? PrognosisWording::tr("The prognosis blends this eye's %1 visits since %2 with %3.")
                                    .arg(QString::number(prognosis.visits), calendar(prognosis.since), population)
                              : PrognosisWording::tr("The prognosis rests on one visit and on %1.").arg(population)};
    if (prognosis.fellowVisits > 0) {
        sentences << PrognosisWording::tr("The other eye's %1 visits count too.").arg(prognosis.fellowVisits);
    }
    if (const std::optional<LastChange>& change = prognosis.lastChange) {
        sentences << (change->exceedsNoise() ? PrognosisWording::tr("The last change exceeds grading noise.")
                                             : PrognosisWording::tr("The last change is within grading noise."));
    }
    if (prognosis.visits > 1) {
        sentences << PrognosisWording::tr("Since gradings err, area and growth need not add up.");
    }
    return (sentences << PrognosisWording::tr("The ranges are meant to hold in nine of ten eyes.")).join(u' ');
}

QString growthAroundText(const Trend& trend, const GrowthAround& growth) {
    const auto side = [&](const std::expected<Growth, Message>& each) {
        return each ? PrognosisWording::tr("%1 mm² a year")
                          .arg(markedNumber(each->areaMm2.perYear, marksOf(trend, *each)))
                    : PrognosisWording::tr("no rate");
    };
    return PrognosisWording::tr("%1 before, %2 after its start (no proof of an effect)")
        .arg(side(growth.before), side(growth.after));
}

} // namespace retinacast
