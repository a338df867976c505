#pragma once

#include "formats/files/Volume.h"

#include <optional>

// Pictures as viewers export them, and ZIP files.
namespace retinacast::test {

/// A tilted retina with a pit left of the middle, on dark speckle.
GreyImage paintedBScan(int seed, int rows = 248, int columns = 300);

/// Vessels and a dark lesion on a grey that falls off to one corner.
GreyImage paintedFundus(int seed, int rows = 248, int columns = 248);

/// Strokes like lines of text, from `top` down.
void letter(GreyImage& grey, int top, int left, int lines, int width, std::uint8_t ink);

void paste(GreyImage& onto, const GreyImage& part, int top, int left);

struct ExportStyle {
    int localizerSide = 248; ///< 0 for none
    bool localizerOnRight = false;
    int gap = 0;
    int frame = 0;
    int captionAbove = 0;
    int captionBelow = 50;
    std::uint8_t paper = 0;
    bool onWhite = false;
};

GreyImage exported(const GreyImage& bscan, const ExportStyle& style);

/// In a format of Qt's, perhaps with a green arrow from the first point to the second.
std::string drawnFile(const GreyImage& grey, const char* format, std::optional<std::pair<Point, Point>> arrow = {});

/// With each grey times `factor`. `sampleFormat` is 1 for unsigned, 2 for signed and 3 for floating point.
template <class Sample>
Buffer wideTiff(const GreyImage& grey, int sampleFormat, double factor) {
    const auto samples = transformed(grey, [=](std::uint8_t value) { return static_cast<Sample>(value * factor); });
    const auto bytes = static_cast<int>(samples.values().size_bytes());
    Buffer file;
    file.add("II", std::uint16_t{42}, 8 + bytes, samples.values(), std::uint16_t{9});
    for (const auto& [tag, value] : {std::pair(256, grey.columns()),
                                     {257, grey.rows()},
                                     {258, 8 * sizeof(Sample)},
                                     {259, 1},
                                     {262, 1},
                                     {273, 8},
                                     {278, grey.rows()},
                                     {279, bytes},
                                     {339, sampleFormat}}) {
        file.add(static_cast<std::uint16_t>(tag), std::uint16_t{4}, 1, value);
    }
    return file.add(0);
}

struct ZipEntry {
    std::string name;
    std::string bytes;
    std::optional<std::uint32_t> statedSize = {};
    std::uint16_t flags = 0;
    std::uint32_t unixMode = 0100644;
};

/// Deflated.
Buffer zipFile(const std::vector<ZipEntry>& entries);

} // namespace retinacast::test
