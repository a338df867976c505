#pragma once

#include "formats/DicomObject.h"

// Which frames of which objects make a scan, and where they lie.
namespace retinacast::formats {

using DicomParts = std::vector<const DicomObject*>;

/// A B-scan of a scan that may be spread over many files.
struct DicomEntry {
    std::filesystem::path file; ///< empty for a gap
    FrameName name;
    DicomFrame frame;
    double number = missing;
};

using DicomEntries = std::vector<DicomEntry>;

/// In the order of their numbers, with a gap for each number that is left out among many that are not. Frames that
/// are turned another way than most, or lack the place that most have, are left out.
DicomEntries entriesOf(DicomParts parts);

/// Sets the scan's spacings and tracks. Its own scale corrects that of its localizer, which must be set before.
void placeEntries(StoredScan& scan, const DicomEntries& entries, const DicomObject* localizer);

} // namespace retinacast::formats
