#pragma once

#include "archive/Archive.h"
#include "pacs/Studies.h"

namespace retinacast {

enum class FetchWhat { New, All };

/// What came from a PACS, ready to be imported. Its files lie in a private folder, which lasts as long as any copy of
/// one of its series.
struct Fetched {
    Listing listing;                ///< without what may be part of something that did not arrive
    std::size_t objects = 0;        ///< that arrived
    std::optional<Message> failure; ///< why others did not

    /// The UIDs of what arrived, for each study that is whole, by its folder.
    std::map<std::filesystem::path, std::vector<std::string>> wholeStudies;

    /// Has each of these requests for its series, once it is imported, note that its objects are no longer new. The
    /// same holds for the rest of its study, which was of no use or not chosen.
    void noteWhenImported(std::vector<ImportRequest>& requests) const;
};

/// Downloads the scans and pictures of these studies. Throws PacsError if it cannot begin, and ArchiveFailure,
/// InputError and Cancelled.
Fetched fetchStudies(const PacsServer& server, std::span<const PacsStudy> studies, const Archive& archive,
                     FetchWhat what, const Progress& progress = {});

} // namespace retinacast
