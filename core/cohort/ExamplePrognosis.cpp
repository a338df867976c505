#include "cohort/ExamplePrognosis.h"

#include "forecast/Evaluation.h"
#include "image/Pixelwise.h"

namespace retinacast {
namespace {

/// Each mask is a FAF that lies exactly on its scan and on the others.
Progression progressionUpTo(std::chrono::sys_days day, const Cohort& cohort, const std::string& patient, Eye eye,
                            PixelSize pixelSize) {
    std::vector<VisitViews> visits;
    for (const CohortVisit& visit : std::ranges::equal_range(cohort.visits, patient, {}, &CohortVisit::patient)) {
        if (visit.eye == eye && visit.date <= day) {
            View view;
            view.acquisition.acquired = Timestamp{visit.date, {}, {}};
            view.grey = GreyImage(framePixels, framePixels);
            view.pixelSize = pixelSize;
            const auto scan = std::make_shared<const View>(view);
            view.lesions[Measure::Ddaf] = {mostlySet(visit.atrophy), knownIn(visit.atrophy)};
            visits.push_back({std::make_shared<const View>(std::move(view)), scan, Affine()});
        }
    }
    const Placements exact{0, std::vector<Placed>(visits.size())};
    return progressionOf(std::move(visits), exact, exact);
}

} // namespace

Map prognosisFor(const Example& example, int months, const Progression& eye, std::size_t visit,
                 const Progression& fellow, const Population& population) {
    const Prognosed prognosis = prognosisAt(visit, Measure::Ddaf, eye, &fellow, population);
    std::optional<Map> lesion =
        prognosis ? expectedOnScan(*prognosis, eye, months, framePixels, framePixels) : std::nullopt;
    return lesion ? std::move(*lesion) : guessOf(example, months);
}

void addPrognoses(std::span<Example> examples, std::span<const CohortVisit* const> firsts, const Cohort& cohort,
                  int months) {
    std::map<std::pair<std::string, Eye>, PixelSize> pixelSizes;
    for (std::size_t index = 0; index < examples.size(); ++index) {
        pixelSizes[{firsts[index]->patient, firsts[index]->eye}] = examples[index].maps.frame.scannedPixelSize();
    }
    for (std::size_t index = 0; index < examples.size(); ++index) {
        Example& example = examples[index];
        const CohortVisit& first = *firsts[index];
        const Progression eye =
            progressionUpTo(first.date, cohort, first.patient, first.eye, example.maps.frame.scannedPixelSize());
        const std::pair other(first.patient, first.eye == Eye::Right ? Eye::Left : Eye::Right);
        const Progression fellow = pixelSizes.contains(other) ? progressionUpTo(first.date, cohort, first.patient,
                                                                                other.second, pixelSizes[other])
                                                              : progressionOf({});
        example.prognosis = prognosisFor(example, months, eye, eye.visits.size() - 1, fellow, {});
    }
}

} // namespace retinacast
