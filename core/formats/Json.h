#pragma once

#include "eye/Eye.h"

#include <nlohmann/json.hpp>

namespace retinacast {

// The library is slow to compile, so no other header includes this one.

using Json = nlohmann::ordered_json;

template <class T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

/// Of a date or a Timestamp.
template <class T>
Json iso8601OrNull(const std::optional<T>& date) {
    return date ? Json(iso8601(*date)) : Json();
}

/// As a file holds it. Bytes that are not UTF-8, as in a file's name, are replaced.
inline std::string textOf(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace retinacast
