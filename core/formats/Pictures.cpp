#include "formats/Pictures.h"

#include "base/WholeFile.h"
#include "formats/PictureFile.h"
#include "image/Pixelwise.h"

#include <QBuffer>
#include <QImage>

#include <bitset>
#include <ranges>

namespace retinacast {
namespace {

void writeTaggedPng(const std::filesystem::path& file, const GreyImage& grey, const formats::Tags& tags) {
    QImage image = QImage(grey.values().data(), grey.columns(), grey.rows(), grey.columns(), QImage::Format_Grayscale8);
    for (const auto& [key, value] : tags.entries()) {
        image.setText(QString::fromStdString(key), QString::fromStdString(value));
    }
    QBuffer buffer;
    if (!image.save(&buffer, "png")) {
        throw InputError(file, Message("cannot be written, because the picture is empty."));
    }
    streamWhole(file, [&](std::ostream& stream) { stream.write(buffer.data().constData(), buffer.size()); });
}

/// Whether some pixel that is neither black nor white has the grey of all its four neighbours.
bool hasGreyArea(const GreyImage& grey) {
    for (int row = 1; row + 1 < grey.rows(); ++row) {
        for (int column = 1; column + 1 < grey.columns(); ++column) {
            const std::uint8_t value = grey(row, column);
            if (value != 0 && value != 255 && value == grey(row - 1, column) && value == grey(row + 1, column) &&
                value == grey(row, column - 1) && value == grey(row, column + 1)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

GreyImage readPicture(const std::filesystem::path& file) {
    return formats::PictureFile(file).decode();
}

Mask readMask(const std::filesystem::path& file) {
    formats::PictureFile picture(file);
    const bool isLossy = picture.format().starts_with("JP");
    const GreyImage grey = picture.decode();
    std::bitset<256> isUsed;
    std::ranges::for_each(grey.values(), [&](std::uint8_t value) { isUsed.set(value); });
    const auto levels = std::views::iota(0, 256) | std::views::filter([&](int value) { return isUsed[value]; }) |
                        std::ranges::to<std::vector>();
    const int brightest = levels.back();
    // Our own pictures' QDAF and unjudged places are mid-grey.
    if (levels.size() == 3 && std::abs(levels[1] - 0.5 * brightest) <= 0.1 * brightest) {
        throw InputError(
            file,
            Message("has mid-grey beside black and white, which may or may not be atrophy; make it black or white."));
    }
    // Labels are few, or counted up from 1. Soft edges leave greys up to white, but no areas of them.
    if (!isLossy && (levels.size() <= 16 || brightest < 64) && (brightest < 255 || hasGreyArea(grey))) {
        if (levels.size() > 1 && !isUsed[0]) {
            throw InputError(file, Message("has no black, so its background cannot be told from its atrophy."));
        }
        return where(grey, std::identity());
    }
    const auto isBetween = [=](int value) { return value > 0.15 * brightest && value < 0.85 * brightest; };
    if (std::ranges::count_if(grey.values(), isBetween) > std::ssize(grey.values()) / 4) {
        throw InputError(file, Message("is no mask: much of it is neither black nor white."));
    }
    return where(grey, [=](int value) { return value > brightest / 2; });
}

void writePng(const std::filesystem::path& file, const GreyImage& grey, bool simulated) {
    formats::Tags tags;
    tags.setSimulated(simulated);
    writeTaggedPng(file, grey, tags);
}

void writeMaskPng(const std::filesystem::path& file, const Mask& mask, bool simulated) {
    const GreyImage grey = transformed(mask, [](std::uint8_t set) -> std::uint8_t { return set != 0 ? 255 : 0; });
    writeTaggedPng(file, grey, formats::Tags::ofResult(simulated));
}

void writeFundusPng(const std::filesystem::path& file, const Fundus& fundus) {
    writeTaggedPng(file, fundus.grey, formats::Tags::of(fundus));
}

} // namespace retinacast
