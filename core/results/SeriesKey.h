#pragma once

#include <cstdint>

namespace retinacast {

/// An archive's number for a series. A view carries it, so that a stored match can be found for it.
enum class SeriesKey : std::int64_t {};

} // namespace retinacast
