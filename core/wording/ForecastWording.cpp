#include "wording/ForecastWording.h"

#include "wording/TrendWording.h"
#include "wording/Wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace retinacast {
namespace {

struct ForecastWording {
    Q_DECLARE_TR_FUNCTIONS(ForecastWording)
};

} // namespace

QString titleOf(Pace pace) {
    const std::array titles{ForecastWording::tr("slow", "growth"), ForecastWording::tr("typical", "growth"),
                            ForecastWording::tr("fast", "growth")};
    return titles.at(std::to_underlying(pace));
}

QString rateText(const ForecastRate& rate) {
    const QString pattern = rate.withinScanOnly
                                ? ForecastWording::tr("Growth within the scan: %1, √area %2 mm a year (published: %3).")
                                : ForecastWording::tr("Growth: %1, √area %2 mm a year (published: %3).");
    QString text = pattern.arg(titleOf(paceOf(rate.rootMmPerYear)), decimalText(rate.rootMmPerYear),
                               decimalText(publishedRootGrowthMmPerYear));
    if (!rate.range) {
        return text + u' ' + ForecastWording::tr("Its error is not known.");
    }
    if (paceOf(rate.range->low) != paceOf(rate.range->high)) {
        text += u' ' + ForecastWording::tr("The model's errors allow %1 to %2.")
                           .arg(titleOf(paceOf(rate.range->low)), titleOf(paceOf(rate.range->high)));
    }
    return text;
}

QString driversText(const Analysis& analysis, const Forecast& forecast, const PredictedGrowth& growth) {
    const QString months = QString::number(forecast.card.months);
    if (growth.areaMm2 == 0) {
        return ForecastWording::tr("The model predicts no growth in %1 months.").arg(months);
    }
    const QString area =
        areaText(growth.areaMm2, forecast.lowerBound, analysis.measurements()->estimated).replace(u' ', QChar::Nbsp);
    const auto count = static_cast<double>(growth.shares.size());
    const double leadingMm2 = 1.5 * growth.areaMm2 / count; // half as much again as an even share
    QStringList leaders;
    for (const auto& [member, areaMm2] : growth.shares) {
        if (areaMm2 >= leadingMm2 || leaders.isEmpty()) {
            leaders << ForecastWording::tr("%1 (%2 %)")
                           .arg(titleOfMember(member), decimalText(100 * areaMm2 / growth.areaMm2, 0))
                           .replace(u' ', QChar::Nbsp);
        }
    }
    const bool isEven = count > 1 && growth.shares.front().areaMm2 < leadingMm2;
    const QString pattern =
        isEven ? ForecastWording::tr("The model adds %1 to today's %2 in %3 months; no feature stands out, and the "
                                     "largest share is that of %4.")
               : ForecastWording::tr("The model adds %1 to today's %2 in %3 months, driven most by %4.");
    const QString lesion = titleOf(baselineOf(analysis, forecast));
    return pattern.arg(area, forecast.lowerBound ? ForecastWording::tr("%1 within the scan").arg(lesion) : lesion,
                       months, QLocale().createSeparatedList(leaders.first(std::min<qsizetype>(leaders.size(), 3))));
}

QString shareText(const Analysis& analysis, const PredictedGrowth& growth, const std::string& member) {
    const std::optional<double> shareMm2 = growth.shareMm2Of(member);
    return shareMm2 ? areaText(*shareMm2, false, analysis.measurements()->estimated) : ForecastWording::tr("off");
}

} // namespace retinacast
