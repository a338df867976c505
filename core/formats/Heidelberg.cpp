#include "formats/Heidelberg.h"

#include "formats/Values.h"

#include <bit>

namespace retinacast::formats {
namespace {

using std::chrono::seconds;
using std::chrono::sys_days;

constexpr sys_days fileTimeEpoch = std::chrono::year(1601) / 1 / 1;
constexpr sys_days oleEpoch = std::chrono::year(1899) / 12 / 30;
constexpr std::uint64_t ticksPerSecond = 10'000'000;
constexpr double secondsPerDay = 86400;

/// Compared as integers, which the compiler can do for many pixels at once. NaN and infinity lie above 1e30.
bool hasData(float value) {
    return (std::bit_cast<std::int32_t>(value) & 0x7FFFFFFF) <= std::bit_cast<std::int32_t>(1e30F);
}

/// std::log2 would take far longer than reading the file. Here a float's exponent gives the whole octaves, and
/// a polynomial the rest, within 0.0001 of a grey level. Its constant holds the half that rounds.
inline std::int32_t greyLevel(float value) {
    constexpr std::array levelsInOctave{-0.522081363F, 2.49927804F, -5.79482325F, 9.65830546F,
                                        -15.2428966F,  30.6521374F, 0.500051923F};
    const std::int32_t clamped = std::clamp(std::bit_cast<std::int32_t>(value), 0, std::bit_cast<std::int32_t>(1.0F));
    const auto bits = std::bit_cast<std::int32_t>(1 + 4096 * std::bit_cast<float>(clamped));
    const float fraction = static_cast<float>(bits & 0x7FFFFF) * 0x1p-23F;
    float level = levelsInOctave[0];
#pragma GCC unroll 8
    for (std::size_t power = 1; power < levelsInOctave.size(); ++power) {
        level = level * fraction + levelsInOctave[power];
    }
    return static_cast<std::int32_t>(level + static_cast<float>((bits >> 23) - 127) * (255.0F / 12));
}

/// Returns whether every value has data.
#if defined(__x86_64__) && defined(__GLIBC__)
[[gnu::target_clones("arch=x86-64-v4", "avx2", "default")]]
#endif
bool convert(const float* linear, std::uint8_t* grey, std::size_t count) {
    std::int32_t complete = -1;
    for (std::size_t index = 0; index < count; ++index) {
        const std::int32_t mask = -static_cast<std::int32_t>(hasData(linear[index]));
        grey[index] = static_cast<std::uint8_t>(greyLevel(linear[index]) & mask);
        complete &= mask;
    }
    return complete != 0;
}

Timestamp timestampAt(std::chrono::sys_seconds moment) {
    const sys_days day = std::chrono::floor<std::chrono::days>(moment);
    return {day, moment - day, std::nullopt};
}

std::chrono::sys_seconds onItsClock(const Timestamp& timestamp) {
    return sys_days(timestamp.date) + timestamp.timeOfDay.value_or(seconds(0));
}

} // namespace

void setLinearRows(BScan& bscan, int firstRow, std::span<const float> linear) {
    if (convert(linear.data(), &bscan.grey(firstRow, 0), linear.size())) {
        return;
    }
    if (bscan.valid.empty()) {
        bscan.valid = Mask(bscan.grey.rows(), bscan.grey.columns(), 1);
    }
    std::ranges::transform(linear, &bscan.valid(firstRow, 0), hasData);
}

float linearOf(std::uint8_t grey) {
    return static_cast<float>((std::exp2(grey * 12.0 / 255) - 1) / 4096);
}

std::optional<Timestamp> fromFileTime(std::uint64_t ticks) {
    const auto moment = fileTimeEpoch + seconds(ticks / ticksPerSecond);
    if (moment < sys_days(std::chrono::year(1971) / 1 / 1) || moment >= sys_days(std::chrono::year(2200) / 1 / 1)) {
        return std::nullopt;
    }
    Timestamp timestamp = timestampAt(moment);
    timestamp.utcOffset = std::chrono::minutes(0);
    return timestamp;
}

std::optional<Timestamp> fromOleDate(double days) {
    if (!within(days, 1, 109'000)) {
        return std::nullopt;
    }
    Timestamp timestamp = timestampAt(oleEpoch + seconds(std::llround(days * secondsPerDay)));
    if (timestamp.timeOfDay == seconds(0)) {
        timestamp.timeOfDay.reset();
    }
    return timestamp;
}

std::uint64_t toFileTime(const Timestamp& timestamp) {
    const auto utc = onItsClock(timestamp) - timestamp.utcOffset.value_or(std::chrono::minutes(0));
    return static_cast<std::uint64_t>((utc - fileTimeEpoch).count()) * ticksPerSecond;
}

double toOleDate(const Timestamp& timestamp) {
    return static_cast<double>((onItsClock(timestamp) - oleEpoch).count()) / secondsPerDay;
}

std::optional<Timestamp> clinicTime(const std::optional<Timestamp>& exam, const std::optional<Timestamp>& visit) {
    if (!exam || !visit) {
        return exam ? exam : visit;
    }
    const bool dateOnly = !visit->timeOfDay && onItsClock(*exam) == onItsClock(*visit);
    if (dateOnly || std::abs((sys_days(exam->date) - sys_days(visit->date)).count()) == 1) {
        return Timestamp{visit->date, std::nullopt, std::nullopt};
    }
    return exam;
}

} // namespace retinacast::formats
