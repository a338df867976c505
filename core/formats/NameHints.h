#pragma once

#include "eye/Fundus.h"

#include <filesystem>

namespace retinacast {

/// What the names of a file and its folders suggest. These are proposals for a person to confirm, and whatever the
/// names leave open or contradict each other in stays empty.
struct NameHints {
    std::string patientId;
    std::vector<std::chrono::year_month_day> dates; ///< earliest first; with more than one, the person must choose
    Eye eye = Eye::Unknown;
    Modality modality = Modality::Unknown;

    bool operator==(const NameHints&) const = default;
};

/// Reads the last name of `path` and up to four folders above it; the disk is not touched. Give it a series'
/// `shownSource()`. Dates after `today` are no visits.
NameHints hintsFromNames(const std::filesystem::path& path, std::chrono::year_month_day today);

} // namespace retinacast
