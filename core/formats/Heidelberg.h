#pragma once

#include "eye/Scan.h"

// What Heidelberg's .vol, .e2e and XML formats share.
namespace retinacast::formats {

/// Marks a pixel or a point of a line without data.
inline constexpr float heidelbergInvalid = std::numeric_limits<float>::max();

/// A device's line that is one of ours.
struct HeidelbergLine {
    Boundary boundary;
    int index;
    std::string_view name;
};

inline constexpr std::array<HeidelbergLine, 5> heidelbergLines{{{Boundary::Ilm, 0, "ILM"},
                                                                {Boundary::Elm, 8, "ELM"},
                                                                {Boundary::Ez, 14, "PR1"},
                                                                {Boundary::Irpe, 16, "RPE"},
                                                                {Boundary::Orpe, 1, "BM"}}};

/// Fills whole rows of `bscan`, from `firstRow` on, with round(255 log2(1 + 4096 v) / 12) of the linear values v.
/// Values above 1e30 and NaN become invalid pixels.
void setLinearRows(BScan& bscan, int firstRow, std::span<const float> linear);

/// The linear value in the middle of a grey level.
float linearOf(std::uint8_t grey);

std::optional<Timestamp> fromFileTime(std::uint64_t ticks); ///< in UTC
std::optional<Timestamp> fromOleDate(double days);          ///< on the clinic's clock
std::uint64_t toFileTime(const Timestamp& timestamp);
double toOleDate(const Timestamp& timestamp);

/// The examination's moment in UTC, or the visit's date where the clinic's calendar was a day ahead or behind.
std::optional<Timestamp> clinicTime(const std::optional<Timestamp>& exam, const std::optional<Timestamp>& visit);

} // namespace retinacast::formats
