#include "cli/ImportLines.h"

#include "cli/ArchiveOptions.h"
#include "cli/ReadingOptions.h"
#include "cli/Terminal.h"

#include <format>
#include <iostream>

namespace retinacast {

void tellImported(const VisitRecord& visit, const Imported& imported, const Series& source) {
    const SeriesRecord* series = visit.find(imported.series);
    const auto number = std::to_underlying(imported.series);
    std::cout << std::format("{} series {}: {}\n", imported.isNew ? "Imported" : "Already there as", number,
                             titleOf(visit))
              << std::flush;
    warn(imported.warnings);
    if (series == nullptr) {
        return;
    }
    if (visit.eye == Eye::Unknown || !visit.date) {
        warn(Message("%1: lacks an eye or a date; give it with `move %2`.", source.shownSource(), number));
    }
    if (series->modality == Modality::Unknown) {
        warn(Message("%1: does not say that it is a FAF; if it is one, say so with `choose %2`.", source.shownSource(),
                     number));
    }
    if (series->scaleSource == ScaleSource::Unknown && series->modality != Modality::Infrared &&
        series->modality != Modality::Other) {
        warn(Message("%1: has no scale; give it with `scale %2`.", source.shownSource(), number));
    }
}

} // namespace retinacast
