#pragma once

#include "formats/Nrrd.h"
#include "formats/Tags.h"

#include <variant>

namespace retinacast::formats {

/// Bytes stay bytes, so that a volume takes no more memory than it must.
using ArrayValues = std::variant<std::vector<std::uint8_t>, std::vector<float>>;

/// Gives `count` values from the one numbered `first`. May be called from several threads.
using ArrayReader = std::function<ArrayValues(std::size_t first, std::size_t count)>;

/// The header of an NRRD or NIfTI file, and the way to its values.
struct ArrayFile {
    std::filesystem::path file;
    std::string format;
    std::vector<int> shape;         ///< slowest axis first
    std::vector<double> spacingsUm; ///< one per axis, NaN where there is none
    Tags tags;
    std::function<ArrayReader()> open; ///< refuses a file that is cut short; only an encoded one is then held whole
};

/// Three axes are a scan [B-scan, row, A-scan]; two are a picture.
void addArray(const ArrayFile& array, Listing& listing);

/// The number of values. Throws InputError if they would pass the limits, or cannot all be in a file of this size.
std::size_t checkedCount(const std::vector<double>& sizes, std::size_t bytesPerValue, std::uint64_t fileSize,
                         bool compressed);

} // namespace retinacast::formats
