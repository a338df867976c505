#pragma once

#include "wording/TrendWording.h"

// The words on an eye's one prognosis, for every screen and page. All are translated plain text.
namespace retinacast {

Marks marksOf(const Prognosis& prognosis);

/// "4.84 mm² (3.90 to 5.88)", with its marks.
QString expectedAreaText(const Prognosis& prognosis, int months = projectedMonths);

/// "reached", "in 2 to 6 years" or "not within ten years".
QString foveaText(const FoveaOutlook& fovea);

/// The latest area, the rate, the area in 12 months and the fovea. An ensemble that has earned the lead is among them.
std::vector<KeyFigure> prognosisFiguresOf(const EyeHistory& eye, const Calendar& calendar);

/// The areas at the other horizons, the rate of the root and of the edge, and the last change. None without a
/// prognosis.
std::vector<KeyFigure> prognosisDetailsOf(const EyeHistory& eye, const Calendar& calendar);

/// Two plain sentences: how large the atrophy is and how fast it grows, then what to expect and when at the fovea.
/// Without a prognosis, the second says why.
QStringList conclusionOf(const EyeHistory& eye, const Calendar& calendar);

/// Sentences that belong beside the conclusion, the gravest first: a contradicted scale, an area that fell, a lesion
/// that is not all seen, visits that are left out. Usually there is none.
QStringList warningsOn(const EyeHistory& eye, const Calendar& calendar);

/// Such as "published growth (ProgStar, 0.20 mm a year in √area)", to stand within a sentence.
QString populationText(const Population& population);

/// For the small print: what the prognosis rests on, and what its ranges mean.
QString basisText(const Prognosis& prognosis, const Calendar& calendar);

/// "0.82 mm² a year before, 0.41 after", for the mark of a treatment; a side without a rate says so.
QString growthAroundText(const Trend& trend, const GrowthAround& growth);

} // namespace retinacast
