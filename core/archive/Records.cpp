#include "archive/Records.h"

namespace retinacast {

bool VisitRecord::isSimulated() const {
    return std::ranges::any_of(series, [](const SeriesRecord& each) { return each.acquisition.simulated; });
}

const SeriesRecord* VisitRecord::find(std::optional<SeriesKey> wanted) const {
    const auto found = std::ranges::find_if(series, [&](const SeriesRecord& each) { return each.key == wanted; });
    return found == series.end() ? nullptr : &*found;
}

std::string_view nameOf(Review review) {
    constexpr std::array<std::string_view, 3> names{"needs-review", "approved", "ungradable"};
    return names.at(static_cast<std::size_t>(review));
}

Message explanationOf(Concern concern) {
    switch (concern) {
    case Concern::NothingToMeasure:
        return Message("It has no scan, and no picture that is known to be a FAF.");
    case Concern::UnknownEye:
        return Message("The eye is unknown.");
    case Concern::UnknownDate:
        return Message("The date is unknown.");
    case Concern::UnknownScale:
        return Message("A scale is unknown.");
    case Concern::AnalysisFailed:
        return Message("The analysis failed.");
    case Concern::NotAnalysed:
        return Message("It has not been analysed yet.");
    case Concern::RegistrationFailed:
        return Message("The FAF could not be registered.");
    case Concern::DoubtfulLines:
        return Message("Some lines are doubtful.");
    case Concern::FafNotGraded:
        return Message("The FAF could not be graded.");
    case Concern::DoubtfulLesion:
        return Message("Part of the lesion is doubtful.");
    case Concern::ScanNotMeasured:
        return Message("The scan could not be measured.");
    }
    throw std::invalid_argument("no such concern");
}

} // namespace retinacast
