#pragma once

#include "formats/files/Volume.h"

namespace retinacast::test {

std::vector<GreyImage> greysOf(const Stack& stack);

/// Uncompressed. With 16 bits, each value is multiplied by `factor`.
Buffer tiffFile(const std::vector<GreyImage>& pages, int bits = 8, int factor = 1);

/// In a format of Qt's, with three equal channels.
std::string colourFile(const GreyImage& grey, const char* format);

/// A lossless codestream.
std::string jpeg2000(const GreyImage& grey);

/// Of a left eye of patient T-1. Compressed is .fda; otherwise .fds.
Buffer topconFile(const Stack& stack, bool compressed, bool olderRecords = false);

inline constexpr const char* cirrusName = "T_OS_1_Macular Cube 80x7_5-6-2024_9-5-3_OD_sn8434_cube_z.img";
Buffer cirrusFile(const Stack& stack);

/// Of 16-bit values, with spacings in µm.
Buffer niftiFile(const Stack& stack);

/// As ITK writes it: compressed, with the spacing in its directions.
std::string nrrdFile(const Stack& stack);

std::string gzipped(std::string bytes);

} // namespace retinacast::test
