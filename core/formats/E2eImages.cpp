#include "formats/E2eImages.h"

#include "formats/Heidelberg.h"
#include "formats/Limits.h"

namespace retinacast::formats::e2e {
namespace {

constexpr std::size_t imageHeaderSize = 20, formatAt = 4, rowsAt = 12, columnsAt = 16;
constexpr std::uint32_t greyFormat = 0x010201, floatFormat = 0x200201, formatMask = 0xFFFFFF;
constexpr std::size_t intensityScaleAt = 32;
constexpr std::size_t lineRevisionAt = 0, lineIndexAt = 4, lineLengthAt = 12, linePointsAt = 36, shortLinePointsAt = 16;

/// An unsigned float with 6 bits of exponent, biased by 63, and 10 of mantissa. Above 1 there is no data.
float fromUfloat16(std::uint16_t word) {
    return word > 0xFC00 ? missing : std::bit_cast<float>((std::uint32_t{word} << 13) + ((127U - 63) << 23));
}

/// Each B-scan is stored divided by its own brightest value; leaving it so would stripe the en face maps.
float intensityScale(const Bytes& settings) {
    const float scale = settings.atOrZero<float>(intensityScaleAt) / 0x1p24F;
    return scale > 1e-3F && scale < 1e3F ? scale : 1;
}

bool checksumHolds(const Record& record, const Bytes& payload) {
    const auto add = [](std::uint32_t sum, char byte) { return sum + static_cast<std::uint8_t>(byte); };
    return record.checksum == 0 || std::ranges::fold_left(payload.view(), 0x12435687U, add) == record.checksum;
}

void decodePixels(const Slice& slice, Frame& frame) {
    const Image& image = *slice.image;
    const Bytes payload = image.record.read();
    if (!checksumHolds(image.record, payload)) {
        frame.warning = Message("has B-scans that do not match their checksums; it was edited or is damaged.");
    }
    const float scale = intensityScale(slice.settings);
    frame.bscan.grey = GreyImage(image.rows, image.columns);
    std::vector<std::uint16_t> words(static_cast<std::size_t>(image.columns));
    std::vector<float> linear(words.size());
    const std::size_t rowSize = std::span(words).size_bytes();
    for (int row = 0; row < image.rows; ++row) {
        const std::size_t offset = imageHeaderSize + static_cast<std::size_t>(row) * rowSize;
        std::memcpy(words.data(), payload.view(offset, rowSize).data(), rowSize);
        std::ranges::transform(words, linear.begin(), [=](std::uint16_t word) { return fromUfloat16(word) * scale; });
        setLinearRows(frame.bscan, row, linear);
    }
}

void decodeLines(const Slice& slice, Frame& frame) {
    const auto ascans = static_cast<std::size_t>(slice.image->columns);
    PerBoundary<std::uint32_t> revisions{};
    for (const Record& record : slice.lines) {
        const Bytes payload = record.read(linePointsAt + sizeof(float) * maxBScanSide);
        const auto line =
            std::ranges::find(heidelbergLines, payload.atOrZero<std::int32_t>(lineIndexAt), &HeidelbergLine::index);
        const auto revision = payload.atOrZero<std::uint32_t>(lineRevisionAt);
        if (line == heidelbergLines.end() || revision < revisions[line->boundary]) {
            continue;
        }
        const std::size_t length = sizeof(float) * ascans;
        const std::size_t start = payload.size() == shortLinePointsAt + length ? shortLinePointsAt : linePointsAt;
        if (payload.atOrZero<std::uint32_t>(lineLengthAt) != ascans || !payload.holds(start, length)) {
            frame.warning = Message("has %1 lines that do not fit their B-scans; they were skipped.", line->name);
            continue;
        }
        revisions[line->boundary] = revision;
        std::vector<float>& depths = frame.lines[line->boundary];
        depths.resize(ascans);
        std::memcpy(depths.data(), payload.view(start, length).data(), length);
        std::ranges::replace_if(depths, [](float depth) { return depth > 1e30F; }, missing);
    }
}

/// Where an aligned pixel lies in the stored B-scan.
struct Alignment {
    double scale;
    double shiftX;
    double shear;
    double shiftY;
    double middle;

    double storedColumn(int column) const { return scale * (column - middle) + middle + shiftX; }
    double drop(int column) const { return shear * (column - middle) + shiftY; }
};

/// Linear between the two values of 0 to count - 1 around `position`; missing outside them.
template <class ValueAt>
float interpolated(double position, int count, const ValueAt& valueAt) {
    if (position < -0.5 || position > count - 0.5) {
        return missing;
    }
    position = std::clamp<double>(position, 0, count - 1);
    const int before = static_cast<int>(position);
    const auto share = static_cast<float>(position - before);
    const float first = valueAt(before);
    return share < 1e-4F ? first : first + share * (valueAt(before + 1) - first);
}

void align(Frame& frame, const Alignment& alignment) {
    const Frame stored = frame;
    const int rows = stored.bscan.grey.rows();
    const int columns = stored.bscan.grey.columns();
    frame.bscan.valid = Mask(rows, columns);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const float grey = interpolated(row + alignment.drop(column), rows, [&](int y) {
                return interpolated(alignment.storedColumn(column), columns, [&](int x) {
                    return stored.bscan.isValid(y, x) ? static_cast<float>(stored.bscan.grey(y, x)) : missing;
                });
            });
            frame.bscan.valid(row, column) = !std::isnan(grey);
            frame.bscan.grey(row, column) = std::isnan(grey) ? 0 : static_cast<std::uint8_t>(std::lrint(grey));
        }
    }
    for (const Boundary boundary : allBoundaries) {
        const auto depthAt = [&](int x) { return stored.lines[boundary][static_cast<std::size_t>(x)]; };
        for (int column = 0; float& depth : frame.lines[boundary]) {
            depth = interpolated(alignment.storedColumn(column), columns, depthAt) -
                    static_cast<float>(alignment.drop(column));
            ++column;
        }
    }
}

void applyAlignment(const Bytes& record, Frame& frame) {
    const auto scale = record.atOrZero<float>(4);
    const Alignment alignment{scale == 0 ? 1 : scale, record.atOrZero<float>(12), std::tan(record.atOrZero<float>(28)),
                              record.atOrZero<float>(36), frame.bscan.grey.columns() / 2.0};
    const bool plausible = record.size() >= 40 && std::abs(alignment.scale - 1) < 0.25 &&
                           std::abs(alignment.shear) < 1 && std::abs(alignment.shiftX) < frame.bscan.grey.columns() &&
                           std::abs(alignment.shiftY) < frame.bscan.grey.rows();
    if (!plausible) {
        frame.warning = Message("has damaged alignment records; those B-scans are shown as stored.");
    } else if (alignment.scale != 1 || alignment.shiftX != 0 || alignment.shear != 0 || alignment.shiftY != 0) {
        align(frame, alignment);
    }
}

} // namespace

Image imageOf(const Record& record) {
    const Bytes header = record.read(imageHeaderSize);
    const std::uint32_t format = header.at<std::uint32_t>(formatAt) & formatMask;
    if (format != greyFormat && format != floatFormat) {
        throw InputError(Message("has an image in colour or of an unknown kind, which was skipped."));
    }
    const Image image{record, header.at<std::int32_t>(rowsAt), header.at<std::int32_t>(columnsAt),
                      format == floatFormat};
    checkPictureSize(image.rows, image.columns);
    if (record.size !=
        imageHeaderSize + static_cast<std::size_t>(image.rows * image.columns) * (image.isBScan ? 2 : 1)) {
        throw InputError(Message("has an image of %1 × %2 pixels in a record of %3 bytes, which was skipped.",
                                 image.columns, image.rows, record.size));
    }
    return image;
}

GreyImage decodeFundus(const Image& image) {
    GreyImage grey(image.rows, image.columns);
    InputFile(*image.record.file).readInto(image.record.offset + imageHeaderSize, grey.values());
    return grey;
}

Frame decodeSlice(const Slice& slice) {
    Frame frame;
    if (slice.image) {
        decodePixels(slice, frame);
        decodeLines(slice, frame);
        if (slice.alignment) {
            applyAlignment(slice.alignment->read(100), frame);
        }
    }
    return frame;
}

} // namespace retinacast::formats::e2e
