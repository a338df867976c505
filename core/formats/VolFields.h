#pragma once

#include <cstddef>
#include <string_view>

// Byte offsets in a Heidelberg .vol file: its header, the localizer, then for each B-scan a header with its lines and
// its linear pixels. Lengths are in mm.
namespace retinacast::formats::vol {

inline constexpr std::size_t headerSize = 2048;
inline constexpr std::size_t ascansAt = 12, bscansAt = 16, rowsAt = 20;
inline constexpr std::size_t lateralAt = 24, betweenAt = 32, axialAt = 40;
inline constexpr std::size_t localizerColumnsAt = 48, localizerRowsAt = 52, localizerXAt = 56, localizerYAt = 64;
inline constexpr std::size_t fieldDegreesAt = 72, eyeAt = 84, examTimeAt = 88, patternAt = 96;
inline constexpr std::size_t bscanHeaderSizeAt = 100;
inline constexpr std::size_t patientIdAt = 140, patientIdSize = 21, birthDateAt = 164;
inline constexpr std::size_t visitLabelAt = 176, visitLabelSize = 24, visitDateAt = 200;

// In a B-scan's header.
inline constexpr std::size_t ownSizeAt = 12, startAt = 16, endAt = 32, lineCountAt = 48, linesOffsetAt = 52;
inline constexpr std::size_t qualityAt = 56, usualLinesOffset = 256;

enum Pattern : int { Unstated, Line, Circle, Raster, FastRaster, Radial, RadialWithCircles };

inline constexpr std::string_view simulatedLabel = "SIMULATED";

} // namespace retinacast::formats::vol
