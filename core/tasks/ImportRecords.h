#pragma once

#include "archive/Archive.h"

namespace retinacast {

struct ImportedRecords {
    int added = 0;
    int known = 0; ///< entries that the records had already
    std::vector<Message> warnings = {};
};

/// Adds a CSV file's entries to the clinical records of the archive's patients: all of them, or none if it throws.
/// docs/formats.md lists the columns.
ImportedRecords importRecords(const Archive& archive, const std::filesystem::path& table);

} // namespace retinacast
