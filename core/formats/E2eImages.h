#pragma once

#include "formats/E2eRecords.h"
#include "formats/StoredScan.h"

namespace retinacast::formats::e2e {

struct Image {
    Record record;
    int rows = 0;
    int columns = 0;
    bool isBScan = false; ///< of 16-bit floats; otherwise 8-bit grey
};

/// The records of one B-scan.
struct Slice {
    std::optional<Image> image;
    Bytes settings;
    std::optional<Record> alignment;
    Records lines;
};

/// Reads the header alone. Throws InputError for an image that is empty, damaged or of an unknown kind.
Image imageOf(const Record& record);

GreyImage decodeFundus(const Image& image);

/// The B-scan and its lines, aligned with the others as the device's viewer shows them.
Frame decodeSlice(const Slice& slice);

} // namespace retinacast::formats::e2e
