#include "training/ScoreText.h"

#include "forecast/Evaluation.h"
#include "wording/Wording.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

struct ScoreText {
    Q_DECLARE_TR_FUNCTIONS(ScoreText)
};

} // namespace

QString scoreText(double value) {
    return std::isnan(value) ? QStringLiteral("–") : decimalText(value, 3);
}

QString estimateText(const Estimate& estimate) {
    return std::isnan(estimate.low)
               ? scoreText(estimate.median)
               : QStringLiteral("%1 (%2–%3)")
                     .arg(scoreText(estimate.median), scoreText(estimate.low), scoreText(estimate.high));
}

std::vector<std::pair<std::string_view, QString>> scoredMethods() {
    return {{ensembleMethod, ScoreText::tr("Forecast")},
            {withoutLesionMethod, ScoreText::tr("Forecast from OCT alone")},
            {noChangeMethod, ScoreText::tr("No change")},
            {uniformGrowthMethod, ScoreText::tr("Uniform growth")},
            {prognosisMethod, ScoreText::tr("Prognosis")}};
}

} // namespace retinacast
