#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace retinacast {

enum class Eye { Unknown, Right, Left };

/// Figures from a nominal scale are estimates; without a scale there are none.
enum class ScaleSource { Unknown, Device, Nominal, User };

/// Text is UTF-8, and empty when unknown.
struct Patient {
    std::string id;
    std::string name;
    std::optional<std::chrono::year_month_day> birthDate;

    bool operator==(const Patient&) const = default;
};

/// A moment as the file gives it: on the clinic's clock where that is known.
struct Timestamp {
    std::chrono::year_month_day date;
    std::optional<std::chrono::seconds> timeOfDay;
    std::optional<std::chrono::minutes> utcOffset;

    bool operator==(const Timestamp&) const = default;
};

/// Whose picture this is, of which eye, and from when.
struct Acquisition {
    Patient patient;
    Eye eye = Eye::Unknown;
    std::optional<Timestamp> acquired;
    bool simulated = false; ///< made by our simulator; whatever shows its figures must say so

    bool operator==(const Acquisition&) const = default;
};

std::string_view nameOf(Eye eye);            ///< OD, OS or unknown
std::string_view nameOf(ScaleSource source); ///< device, nominal, user or unknown
std::string iso8601(std::chrono::year_month_day date);
std::string iso8601(const Timestamp& timestamp);

} // namespace retinacast
