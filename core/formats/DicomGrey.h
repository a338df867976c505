#pragma once

#include "formats/Samples.h"

#include <optional>
#include <string>

// How the values of a DICOM object become the grey of its 8-bit twin.
namespace retinacast::formats {

class DicomItem;

/// Empty until a finite value is added.
struct ValueRange {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void add(double value) {
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
};

struct PixelEncoding {
    int syntax = 0;
    int perPixel = 1;
    int bitsAllocated = 8;
    int bitsStored = 8;
    int unusedLowBits = 0;
    bool isSigned = false;
    bool isFloat = false;
    bool isRescaled = false;
    bool planar = false;
    bool halfChroma = false; ///< two pixels are stored as luma, luma, Cb, Cr
    std::string colourModel;
    double padding = missing;
    std::optional<ValueRange> window;
    std::vector<std::uint8_t> palette; ///< the grey of every possible value, or empty

    /// Its values are no grey levels, so their range must be known first.
    bool isDeep() const { return palette.empty() && (bitsStored > 8 || bitsAllocated > 16 || isSigned); }
};

std::optional<ValueRange> windowIn(const DicomItem& lookUp);

/// The values that stand for black and white, given those that a picture or a whole scan holds.
ValueRange blackAndWhite(const PixelEncoding& encoding, ValueRange held);

/// The grey of each of 65536 values. Throws InputError unless the object has three whole colour tables.
std::vector<std::uint8_t> paletteIn(const DicomItem& top);

struct JpegFrame {
    int bits = 0;
    int rows = 0;
    int columns = 0;
    int perPixel = 0;
    std::optional<Channels> channels; ///< of three lossy components; more often true than the object's header
};

/// Throws InputError for a stream whose own header is damaged, on which DCMTK can loop for ever.
JpegFrame frameOfJpeg(std::string_view stream);

/// Archives decompress YCbCr and call it RGB. Of a grey picture that leaves two channels at mid-grey.
bool hasNeutralChroma(const Samples& samples);

} // namespace retinacast::formats
