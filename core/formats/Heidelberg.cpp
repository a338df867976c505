#include "formats/Heidelberg.h"

#include <bit>

namespace retinacast::formats {
namespace {

using std::chrono::seconds;
using std::chrono::sys_days;

constexpr sys_days fileTimeEpoch = std::chrono::year(1601) / 1 / 1;
constexpr sys_days oleEpoch = std::chrono::year(1899) / 12 / 30;
constexpr std::uint64_t ticksPerSecond = 10'000'000;
constexpr double secondsPerDay = 86400;
constexpr std::uint32_t invalidLevel = 256;

double linearAt(double grey) {
    return (std::exp2(grey * 12 / 255) - 1) / 4096;
}

// A logarithm per pixel would take ten times as long as reading the file. The floats that share their upper 16 bits
// span at most two grey levels, so one entry serves them all: adding it to a float's bits leaves the level in the upper
// half, with a carry from the lower half exactly where the next level begins.
std::vector<std::uint32_t> makeGreyTable() {
    std::array<std::uint32_t, 255> nextLevelBegins{};
    for (std::size_t level = 0; level < nextLevelBegins.size(); ++level) {
        const double edge = linearAt(static_cast<double>(level) + 0.5);
        const auto nearest = static_cast<float>(edge);
        nextLevelBegins[level] = std::bit_cast<std::uint32_t>(nearest) + (nearest < edge ? 1 : 0);
    }
    std::vector<std::uint32_t> table(1U << 16);
    std::uint32_t level = 0;
    for (std::uint32_t upper = 0; upper < table.size(); ++upper) {
        const std::uint32_t first = upper << 16;
        const auto value = std::bit_cast<float>(first);
        std::uint32_t entry = 0;
        if (!(std::abs(value) <= 1e30F)) {
            entry = invalidLevel << 16;
        } else if (!std::signbit(value)) {
            while (level < 255 && nextLevelBegins[level] <= first) {
                ++level;
            }
            const bool changes = level < 255 && nextLevelBegins[level] >> 16 == upper;
            entry = (level << 16) + (changes ? 0x10000 - (nextLevelBegins[level] & 0xFFFF) : 0);
        }
        table[upper] = entry - first;
    }
    return table;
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
    static const std::vector<std::uint32_t> table = makeGreyTable();
    const auto levelOf = [entries = table.data()](float value) {
        const auto bits = std::bit_cast<std::uint32_t>(value);
        return (entries[bits >> 16] + bits) >> 16;
    };
    std::uint8_t* grey = &bscan.grey(firstRow, 0);
    std::uint32_t levelsSeen = 0;
#pragma GCC unroll 8
    for (const float value : linear) {
        const std::uint32_t level = levelOf(value);
        levelsSeen |= level;
        *grey++ = static_cast<std::uint8_t>(level);
    }
    if ((levelsSeen & invalidLevel) != 0) {
        if (bscan.valid.empty()) {
            bscan.valid = Mask(bscan.grey.rows(), bscan.grey.columns(), 1);
        }
        std::ranges::transform(linear, &bscan.valid(firstRow, 0),
                               [=](float value) -> std::uint8_t { return levelOf(value) != invalidLevel; });
    }
}

float linearOf(std::uint8_t grey) {
    return static_cast<float>(linearAt(grey));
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
    if (!(days >= 1 && days < 109'000)) {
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
