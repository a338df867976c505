#include "formats/DicomGrey.h"

#include "formats/Bytes.h"
#include "formats/DicomFile.h"
#include "formats/Values.h"

namespace retinacast::formats {
namespace {

/// Writers leave default windows that span all 16 bits, or that miss the values.
bool windowFits(const PixelEncoding& encoding, ValueRange held) {
    const auto [low, high] = *encoding.window;
    const bool spansAllBits = !encoding.isFloat && high - low > 0.99 * std::exp2(encoding.bitsAllocated);
    return !spansAllBits && std::min(high, held.high) - std::max(low, held.low) >= (high - low) / 8;
}

std::vector<int> colourTable(const DicomItem& top, const DcmTagKey& descriptor, const DcmTagKey& data) {
    const double stated = top.number(descriptor);
    const std::size_t count = within(stated, 1, 65535) ? static_cast<std::size_t>(stated) : 65536;
    const Bytes bytes(top.bytes(data, std::size_t{2} * 65536));
    if (bytes.size() < count) {
        throw InputError(Message("has a colour palette that cannot be read; export it as grey or RGB."));
    }
    // Entries of 8 bits are met packed and padded, whatever the descriptor says.
    std::vector<int> table(count);
    for (std::size_t at = 0; at < count; ++at) {
        table[at] = bytes.size() < 2 * count ? bytes.at<std::uint8_t>(at) : bytes.at<std::uint16_t>(2 * at);
    }
    if (std::ranges::max(table) > 255) {
        std::ranges::for_each(table, [](int& entry) { entry >>= 8; });
    }
    return table;
}

} // namespace

std::optional<ValueRange> windowIn(const DicomItem& lookUp) {
    const double centre = lookUp.number(DCM_WindowCenter);
    const double width = lookUp.number(DCM_WindowWidth);
    // PS3.3 C.11.2.1.2 counts a plain window in whole values. One of 1 would be a threshold, which no picture means.
    const bool whole = width > 2 && lookUp.text(DCM_VOILUTFunction) != "LINEAR_EXACT";
    const ValueRange window{centre - width / 2, centre + width / 2 - (whole ? 1 : 0)};
    return std::isfinite(window.high - window.low) && window.high > window.low ? std::optional(window) : std::nullopt;
}

ValueRange blackAndWhite(const PixelEncoding& encoding, ValueRange held) {
    const bool real = encoding.isFloat || encoding.isRescaled;
    if (encoding.window && (real || encoding.window->high - encoding.window->low > 2) && windowFits(encoding, held)) {
        return *encoding.window;
    }
    if (held.low > held.high) {
        return {0, 255};
    }
    if (held.low < 0 && held.low < -held.high / 8) { // more than noise about zero
        const double half = (whiteLevelFor(static_cast<float>(2 * std::max(-held.low, held.high + 1) - 1)) + 1) / 2;
        return encoding.isFloat && held.low < held.high ? held : ValueRange{-half, half - 1};
    }
    if (real) {
        return {0, whiteLevelForReals(static_cast<float>(held.high))};
    }
    const double white = whiteLevelFor(static_cast<float>(held.high));
    // All 16 bits are what a writer states when it does not know; fewer are meant.
    const double stated = std::exp2(encoding.bitsStored - (encoding.isSigned ? 1 : 0)) - 1;
    const bool meant = encoding.bitsStored < encoding.bitsAllocated;
    return {0, white <= 255 ? 255 : (meant ? stated : std::min(white, stated))};
}

std::vector<std::uint8_t> paletteIn(const DicomItem& top) {
    const std::array tables{
        colourTable(top, DCM_RedPaletteColorLookupTableDescriptor, DCM_RedPaletteColorLookupTableData),
        colourTable(top, DCM_GreenPaletteColorLookupTableDescriptor, DCM_GreenPaletteColorLookupTableData),
        colourTable(top, DCM_BluePaletteColorLookupTableDescriptor, DCM_BluePaletteColorLookupTableData)};
    const double first = top.number(DCM_RedPaletteColorLookupTableDescriptor, 1);
    std::vector<std::uint8_t> greys;
    for (int value = 0; value < 65536; ++value) {
        const auto index = static_cast<std::size_t>(within(first, 0, value) ? value - first : 0);
        const auto entry = [&](const std::vector<int>& table) { return table[std::min(index, table.size() - 1)]; };
        greys.push_back(static_cast<std::uint8_t>(luma(entry(tables[0]), entry(tables[1]), entry(tables[2]))));
    }
    return greys;
}

JpegFrame frameOfJpeg(std::string_view stream) {
    const auto byteAt = [&](std::size_t at) -> std::size_t { return static_cast<std::uint8_t>(stream[at]); };
    std::optional<Channels> declared;
    for (std::size_t at = 2; stream.starts_with("\xFF\xD8") && at + 4 <= stream.size() && byteAt(at) == 0xFF;) {
        const std::size_t marker = byteAt(at + 1);
        const std::size_t size = 256 * byteAt(at + 2) + byteAt(at + 3);
        const std::string_view segment = stream.substr(at + 4, size - 2);
        if (marker >= 0xC0 && marker <= 0xC3 &&
            segment.size() >= 6) { // the frame, then each component's name and sampling
            const auto field = [&](std::size_t place) { return static_cast<int>(byteAt(at + 4 + place)); };
            JpegFrame frame{field(0), 256 * field(1) + field(2), 256 * field(3) + field(4), field(5), {}};
            if (marker != 0xC3 && segment.size() >= 15) { // neither lossless nor grey
                const bool namedRgb = segment[6] == 'R' && segment[9] == 'G' && segment[12] == 'B';
                frame.channels = namedRgb ? Channels::Rgb : (segment[7] != segment[10] ? Channels::Ybr : declared);
            }
            return frame;
        }
        if (marker == 0xE0 && segment.starts_with("JFIF") && !declared) {
            declared = Channels::Ybr;
        } else if (marker == 0xEE && segment.starts_with("Adobe") && segment.size() >= 12) {
            declared = segment[11] == 0 ? Channels::Rgb : Channels::Ybr;
        } else if ((marker & 0xF0) != 0xE0 && !std::string_view("\xC4\xCC\xDB\xDD\xFE\xFF").contains(stream[at + 1])) {
            break; // neither a table, a comment nor filling
        }
        at += marker == 0xFF ? 1 : 2 + size;
    }
    throw InputError(Message("has pixels that are damaged or cut short."));
}

bool hasNeutralChroma(const Samples& samples) {
    const int middle = 1 << (samples.bits - 1);
    std::size_t coloured = 0;
    for (std::size_t at = 0; at + 2 < samples.values.size(); at += 3) {
        const int away = std::max(std::abs(samples.values[at + 1] - middle), std::abs(samples.values[at + 2] - middle));
        coloured += away > middle / 32 ? 1 : 0;
    }
    return 20 * coloured < samples.values.size() / 3; // leaves room for coloured marks
}

} // namespace retinacast::formats
