#pragma once

#include "eye/Scan.h"

// What the formats have in common: their spellings of eyes, dates and numbers, and what is plausible.
namespace retinacast::formats {

/// False for NaN.
inline bool within(double value, double low, double high) {
    return value >= low && value <= high;
}

std::string lowerCase(std::string text); ///< ASCII letters only
std::string utf8(const std::filesystem::path& path);
std::filesystem::path pathOf(std::string_view utf8Text);

/// Orders 2.tif before 10.tif, whatever the letter case.
bool naturallyBefore(const std::filesystem::path& first, const std::filesystem::path& second);

/// Whatever the locale. NaN unless the whole text is a number.
double numberIn(std::string_view text);
std::vector<std::string_view> wordsIn(std::string_view text);

Eye eyeNamed(std::string_view text);
std::string fullName(const std::string& given, const std::string& family);

// Nothing for values that no calendar or clock has, or outside the years 1880 to 2199.
std::optional<std::chrono::year_month_day> dateOf(double year, double month, double day);
std::optional<std::chrono::seconds> timeOf(double hour, double minute, double second);
std::optional<Timestamp> timestampOf(std::optional<std::chrono::year_month_day> date,
                                     std::optional<std::chrono::seconds> time = std::nullopt);

// Nothing for lengths that no device has, such as the 1 mm that many writers give when they know none. An implausible
// distance between B-scans becomes 0.
std::optional<ScanSpacing> plausibleSpacing(double axialUm, double lateralUm, double betweenUm);
std::optional<PixelSize> plausiblePixelSize(double xUm, double yUm);

/// Turns Heidelberg's angles into lengths where nothing is known of the eye.
inline constexpr double nominalUmPerDegree = 4400.0 / 15;

/// The value that stands for white in data of unstated depth: the largest of 8, 10, 12, 14 or 16 bits.
float whiteLevelFor(float brightest);

/// The same for real numbers, which may also run to 1. Resampling and sharpening overshoot a little.
float whiteLevelForReals(float brightest);

/// The largest finite value, and at least 0.
float brightestOf(std::span<const float> values);

inline std::uint8_t greyOf(float value, float white) {
    return value > 0 ? static_cast<std::uint8_t>(std::lround(std::min(value / white, 1.0F) * 255)) : 0;
}

inline int luma(int red, int green, int blue) {
    return (299 * red + 587 * green + 114 * blue + 500) / 1000;
}

} // namespace retinacast::formats
