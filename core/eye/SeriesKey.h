#pragma once

#include <cstdint>

namespace retinacast {

/// An archive's own number for a scan or a picture.
enum class SeriesKey : std::int64_t {};

} // namespace retinacast
