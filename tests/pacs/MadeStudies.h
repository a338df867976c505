#pragma once

#include "formats/files/DicomFiles.h"

namespace retinacast::test {

/// The DICOM files of one study of a right eye, born on 1980-05-31. No two objects of different UIDs have the same
/// pixels.
struct MadeStudy {
    std::filesystem::path folder;
    std::string uid = "1.2.3.1";
    std::string day = "20240506";
    std::string id = "P-1";
    std::string name = "Müller^Zoë"; ///< stored as UTF-8

    // Object n has the UID uid.n.1, in the series uid.n. `more` are attributes by their keywords.
    using More = std::map<std::string, std::string>;
    std::filesystem::path faf(int number, const More& more = {}) const;
    std::filesystem::path infrared(int number, const More& more = {}) const;
    std::filesystem::path scan(int number, std::optional<int> localizer = {}, Compression compression = {}) const;

    /// A scan of 7 B-scans, with a file for each.
    std::vector<std::filesystem::path> scanInFrames(int number) const;

    /// A scan and a FAF of a simulated eye, which can be analysed.
    std::vector<std::filesystem::path> simulatedVisit(int months) const;
};

} // namespace retinacast::test
