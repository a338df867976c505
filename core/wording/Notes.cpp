#include "wording/Notes.h"

#include "layers/Doubt.h"
#include "progression/Growth.h"
#include "wording/Wording.h"
#include "workflow/FafResults.h"
#include "workflow/Headline.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

struct Notes {
    Q_DECLARE_TR_FUNCTIONS(Notes)
};

void addLineNotes(QStringList& notes, const Analysis& analysis) {
    const std::array sources{Notes::tr("The lines are automatic and uncorrected."),
                             Notes::tr("The lines were given, not computed."),
                             Notes::tr("A person has corrected the lines.")};
    notes << sources.at(std::to_underlying(analysis.linesAuthor()));
    if (const auto doubtful = rankByDoubt(*analysis.segmentation()); !doubtful.empty()) {
        notes << Notes::tr("B-scans with doubtful lines: %1; the worst is number %2.")
                     .arg(doubtful.size())
                     .arg(doubtful.front().bscan + 1);
    }
}

void addAreaNotes(QStringList& notes, const OctLesions& lesions, std::span<const Forecast> forecasts) {
    if (lesions.withheld) {
        notes << translated(*lesions.withheld);
        return;
    }
    if (lesions.ezLoss.lowerBound || lesions.rpeLoss.lowerBound ||
        std::ranges::any_of(forecasts, &Forecast::lowerBound)) {
        notes << Notes::tr("≥ marks a lower bound: the lesion reaches the scan's edge or missing data.");
    }
    if (lesions.estimated) {
        notes << Notes::tr("≈ marks an estimate: the scale is nominal, not measured for this eye.");
    }
    if (const double coverage = std::min(lesions.ezLoss.coverage, lesions.rpeLoss.coverage); coverage < 0.995) {
        notes << Notes::tr("Only %1 % of the scan could be judged.").arg(static_cast<int>(100 * coverage));
    }
    if (std::ranges::any_of(forecasts, [](const Forecast& forecast) { return forecast.frame.isWindow(); })) {
        notes << Notes::tr("The ensemble sees only the central 6 mm of this scan.");
    }
}

/// Atrophy does not shrink, and a model of the layers above the RPE can take lost photoreceptors for lost RPE.
void addDisagreementNotes(QStringList& notes, const OctLesions& lesions, std::span<const Forecast> forecasts) {
    const std::optional<double> measuredMm2 = lesions.rpeLoss.areaMm2;
    for (const Forecast& forecast : forecasts) {
        if (forecast.withheld || !measuredMm2) {
            continue;
        }
        if (forecast.areaMm2 < *measuredMm2 - graderNoiseMm2) {
            notes << Notes::tr("The ensemble outlines less than the RPE loss that is there today, so it misses some.");
        } else if (*measuredMm2 < smallestProjectedMm2 && forecast.areaMm2 > graderNoiseMm2) {
            notes << Notes::tr("The ensemble outlines atrophy in an eye without RPE loss; it may be marking EZ loss.");
        }
    }
    notes.removeDuplicates();
}

void addSettingNotes(QStringList& notes, const OutlineSettings& settings) {
    if (settings.threshold != OutlineSettings().threshold) {
        notes << Notes::tr("The ensemble's outlines are drawn at a probability of %1.")
                     .arg(decimalText(settings.threshold));
    }
    QStringList off;
    for (const std::string& member : settings.switchedOff) {
        off << titleOfMember(member);
    }
    if (!off.isEmpty()) {
        notes << Notes::tr("Switched off in the ensemble: %1.").arg(off.join(QStringLiteral(", ")));
    }
}

} // namespace

QStringList notesOn(const Analysis& analysis) {
    QStringList notes;
    if (analysis.measurements()) {
        addDisagreementNotes(notes, *analysis.measurements(), freshForecasts(analysis));
        addAreaNotes(notes, *analysis.measurements(), freshForecasts(analysis));
        addLineNotes(notes, analysis);
    }
    if (!analysis.isOrderKnown()) {
        notes << translated(unknownOrder());
    }
    for (const Message& caveat : fafCaveatsOf(analysis)) {
        notes << translated(caveat);
    }
    addSettingNotes(notes, analysis.outlineSettings());
    return notes;
}

} // namespace retinacast
