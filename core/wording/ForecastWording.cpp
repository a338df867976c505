#include "wording/ForecastWording.h"

#include "wording/Wording.h"

#include <QCoreApplication>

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

} // namespace retinacast
