#pragma once

#include "base/Message.h"

#include <cstdint>

// Far above any real scan. Input past these is refused before memory is taken for it.
namespace retinacast::formats {

inline constexpr std::int64_t maxBScanSide = 4096;
inline constexpr std::int64_t maxBScans = 1024;
inline constexpr std::int64_t maxPictureSide = 8192;
inline constexpr std::int64_t maxBytes = std::int64_t{4} << 30; ///< of a file, and of what it unpacks to
inline constexpr std::int64_t maxXmlBytes = std::int64_t{256} << 20;
inline constexpr std::int64_t maxTableBytes = std::int64_t{16} << 20;
inline constexpr std::size_t maxFilesInFolder = 200'000;
inline constexpr std::int64_t maxZipEntries = 20'000;
inline constexpr std::int64_t maxZipDepth = 32; ///< of its folders

inline void checkScanSize(std::int64_t bscans, std::int64_t rows, std::int64_t ascans) {
    if (bscans < 1 || rows < 1 || ascans < 1) {
        throw InputError(Message("is damaged: it claims %1 B-scans of %2 × %3 pixels.", bscans, ascans, rows));
    }
    if (bscans > maxBScans || rows > maxBScanSide || ascans > maxBScanSide || bscans * rows * ascans > maxBytes) {
        throw InputError(Message("claims %1 B-scans of %2 × %3 pixels; the limit is %4 of %5 × %5, and 4 GiB in all.",
                                 bscans, ascans, rows, maxBScans, maxBScanSide));
    }
}

inline void checkPictureSize(std::int64_t rows, std::int64_t columns) {
    if (rows < 1 || columns < 1 || rows > maxPictureSide || columns > maxPictureSide) {
        throw InputError(
            Message("claims a picture of %1 × %2 pixels; the limit is %3 × %3.", columns, rows, maxPictureSide));
    }
}

} // namespace retinacast::formats
