#include "tasks/Proposals.h"

#include "base/Parallel.h"
#include "formats/NameDates.h"
#include "formats/Reading.h"
#include "registration/DiscSide.h"

namespace retinacast {
namespace {

Eye eyeOfPicture(const Series& series) try {
    return series.kind == SeriesKind::Fundus ? eyeFromDiscSide(loadFundus(series).grey) : Eye::Unknown;
} catch (const InputError&) {
    return Eye::Unknown; // the import says why
}

NameHints proposalFor(const Series& series) {
    std::filesystem::path named = std::filesystem::absolute(series.shownSource());
    if (!series.files.empty() && series.files.front().parent_path() == series.source) {
        named /= series.files.front().filename();
    }
    NameHints hints = series.isLocalizer ? NameHints() : hintsFromNames(named, formats::latestVisitDay());
    const Acquisition& stated = series.acquisition;
    if (!stated.patient.id.empty()) {
        hints.patientId.clear();
    }
    if (stated.acquired) {
        hints.dates.clear();
    }
    if (series.modality != Modality::Unknown || series.kind != SeriesKind::Fundus) {
        hints.modality = Modality::Unknown;
    }
    if (stated.eye != Eye::Unknown || series.isLocalizer) {
        hints.eye = Eye::Unknown;
    } else if (const Eye seen = eyeOfPicture(series); seen != Eye::Unknown) {
        hints.eye = hints.eye == Eye::Unknown || hints.eye == seen ? seen : Eye::Unknown; // or one of the two is wrong
    }
    return hints;
}

} // namespace

std::vector<NameHints> proposalsFor(std::span<const Series> series, const Progress& progress) {
    std::vector<NameHints> proposals(series.size());
    const auto propose = [&](int index) {
        proposals[static_cast<std::size_t>(index)] = proposalFor(series[static_cast<std::size_t>(index)]);
    };
    parallelFor(static_cast<int>(series.size()), propose, progress);
    return proposals;
}

} // namespace retinacast
