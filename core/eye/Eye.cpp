#include "eye/Eye.h"

#include <array>
#include <format>
#include <utility>

namespace retinacast {

std::string_view nameOf(Eye eye) {
    constexpr std::array<std::string_view, 3> names{"unknown", "OD", "OS"};
    return names.at(std::to_underlying(eye));
}

std::string_view nameOf(ScaleSource source) {
    constexpr std::array<std::string_view, 4> names{"unknown", "device", "nominal", "user"};
    return names.at(std::to_underlying(source));
}

std::string iso8601(std::chrono::year_month_day date) {
    return std::format("{:%F}", date);
}

std::string iso8601(const Timestamp& timestamp) {
    std::string text = iso8601(timestamp.date);
    if (!timestamp.timeOfDay) {
        return text;
    }
    text += std::format("T{:%T}", *timestamp.timeOfDay);
    if (const auto offset = timestamp.utcOffset) {
        text += offset->count() == 0 ? "Z" : std::format("{}{:%R}", offset->count() < 0 ? '-' : '+', abs(*offset));
    }
    return text;
}

} // namespace retinacast
