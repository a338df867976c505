#include "formats/PictureGrey.h"

#include "formats/Limits.h"
#include "formats/Values.h"

#include <QImage>
#include <QRgbaFloat>
#include <tiffio.h>

#include <cstring>
#include <memory>

namespace retinacast::formats {
namespace {

template <class Sample, class Function>
auto converted(const QImage& image, Function function) {
    Grid<std::invoke_result_t<Function, Sample>> grid(image.height(), image.width());
    for (int row = 0; row < grid.rows(); ++row) {
        const auto* samples = reinterpret_cast<const Sample*>(image.constScanLine(row));
        std::transform(samples, samples + grid.columns(), grid.row(row).begin(), function);
    }
    return grid;
}

float whiteOf(const Map& levels, bool areWhole) {
    const float brightest = brightestOf(levels.values());
    if (!areWhole) {
        return whiteLevelForReals(brightest);
    }
    // Eight bits that were spread over more leave even steps, which tell white however dark the picture is.
    for (const int step : {257, 256, 64, 16}) {
        const auto isOnStep = [=](float level) { return level <= 0 || static_cast<int>(level) % step == 0; };
        if (const auto white = static_cast<float>(255 * step);
            brightest > 255 && brightest <= white && std::ranges::all_of(levels.values(), isOnStep)) {
            return white;
        }
    }
    return whiteLevelFor(brightest);
}

DecodedPicture decodedLevels(const Map& levels, bool areWhole, std::optional<float> given) {
    const float white = given ? *given : whiteOf(levels, areWhole);
    return {transformed(levels, [=](float level) { return greyOf(level, white); }), white};
}

/// Exact for three equal channels.
float lumaOfLevels(float red, float green, float blue) {
    return green + 0.299F * (red - green) + 0.114F * (blue - green);
}

template <class Sample>
float sampleAt(const char* bytes) {
    Sample sample{};
    std::memcpy(&sample, bytes, sizeof sample);
    return static_cast<float>(std::clamp<double>(static_cast<double>(sample), -1e30, 1e30));
}

} // namespace

// Qt's own conversion to grey follows colour profiles, and so would change the levels of a grey picture saved as RGB.
DecodedPicture decodedFrom(const QImage& image, std::optional<float> white, bool withColour) {
    if (image.format() == QImage::Format_Grayscale8) {
        return {converted<std::uint8_t>(image, [](std::uint8_t grey) { return grey; })};
    }
    if (image.format() == QImage::Format_Grayscale16) {
        return decodedLevels(converted<std::uint16_t>(image, [](float level) { return level; }), true, white);
    }
    const auto lumaOf = [](const auto& colour) { return lumaOfLevels(colour.red(), colour.green(), colour.blue()); };
    if (image.pixelFormat().typeInterpretation() == QPixelFormat::FloatingPoint) {
        const QImage floats = image.depth() == 128 ? image : image.convertToFormat(QImage::Format_RGBA32FPx4);
        return decodedLevels(converted<QRgbaFloat32>(floats, lumaOf), false, white);
    }
    if (image.depth() == 64) {
        return decodedLevels(converted<QRgba64>(image, lumaOf), true, white);
    }
    const QImage colours = image.convertToFormat(QImage::Format_RGB32);
    DecodedPicture decoded{converted<QRgb>(colours, [](QRgb colour) {
        return static_cast<std::uint8_t>(luma(qRed(colour), qGreen(colour), qBlue(colour)));
    })};
    if (withColour) {
        decoded.green = converted<QRgb>(colours, [](QRgb colour) {
            return static_cast<std::uint8_t>(std::max(0, qGreen(colour) - std::max(qRed(colour), qBlue(colour))));
        });
        decoded.coloured = converted<QRgb>(colours, [](QRgb colour) -> std::uint8_t {
            const auto [least, most] = std::minmax({qRed(colour), qGreen(colour), qBlue(colour)});
            return most - least > 40;
        });
    }
    return decoded;
}

std::optional<DecodedPicture> decodedWideTiff(const std::filesystem::path& file, int page, std::optional<float> white) {
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFOpen(file.string().c_str(), "r"), TIFFClose);
    if (!tiff || TIFFSetDirectory(tiff.get(), static_cast<tdir_t>(page)) == 0) {
        return std::nullopt;
    }
    const auto field = [&]<class T>(ttag_t tag, T value) {
        TIFFGetField(tiff.get(), tag, &value);
        return static_cast<std::int64_t>(value);
    };
    const std::int64_t bits = field(TIFFTAG_BITSPERSAMPLE, std::uint16_t{1});
    const std::int64_t kind = field(TIFFTAG_SAMPLEFORMAT, std::uint16_t{SAMPLEFORMAT_UINT});
    const bool areWhole = kind != SAMPLEFORMAT_IEEEFP;
    const auto read = bits == 16 && kind == SAMPLEFORMAT_INT ? sampleAt<std::int16_t>
                      : bits == 32 && areWhole               ? sampleAt<std::int32_t>
                      : bits == 64                           ? (areWhole ? sampleAt<std::int64_t> : sampleAt<double>)
                                                             : nullptr;
    if (read == nullptr || field(TIFFTAG_SAMPLESPERPIXEL, std::uint16_t{1}) != 1 ||
        field(TIFFTAG_PHOTOMETRIC, std::uint16_t{PHOTOMETRIC_MINISBLACK}) != PHOTOMETRIC_MINISBLACK ||
        field(TIFFTAG_ORIENTATION, std::uint16_t{ORIENTATION_TOPLEFT}) != ORIENTATION_TOPLEFT) {
        return std::nullopt;
    }
    const std::int64_t rows = field(TIFFTAG_IMAGELENGTH, std::uint32_t{0});
    const std::int64_t columns = field(TIFFTAG_IMAGEWIDTH, std::uint32_t{0});
    checkPictureSize(rows, columns);
    Map levels(static_cast<int>(rows), static_cast<int>(columns));
    std::vector<char> line(static_cast<std::size_t>(std::max(TIFFScanlineSize(tiff.get()), columns * bits / 8)));
    for (int row = 0; row < rows; ++row) {
        if (TIFFReadScanline(tiff.get(), line.data(), static_cast<std::uint32_t>(row), 0) < 0) {
            throw InputError(Message("is a picture that is damaged or cut short."));
        }
        for (int column = 0; column < columns; ++column) {
            levels(row, column) = read(line.data() + column * bits / 8);
        }
    }
    return decodedLevels(levels, areWhole, white);
}

} // namespace retinacast::formats
