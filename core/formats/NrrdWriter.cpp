#include "formats/Nrrd.h"

#include "base/WholeFile.h"
#include "formats/Bytes.h"
#include "formats/Tags.h"

#include <format>

namespace retinacast {
namespace {

using formats::Tags;

constexpr double none = std::numeric_limits<double>::quiet_NaN();

std::string headerText(std::string_view type, const ArrayHeader& header, const Tags& tags) {
    std::string sizes;
    std::string kinds;
    std::string spacings;
    std::string units;
    for (std::size_t axis = header.shape.size(); axis-- > 0;) {
        const double spacingUm = header.spacingsUm.empty() ? none : header.spacingsUm.at(axis);
        sizes += " " + std::to_string(header.shape[axis]);
        kinds += " domain"; // ITK would move an axis of any other kind to the front
        spacings += spacingUm > 0 ? std::format(" {:.12g}", spacingUm / 1000) : " nan";
        units += spacingUm > 0 ? R"( "mm")" : R"( "")";
    }
    std::string text = std::format("NRRD0004\ntype: {}\ndimension: {}\nsizes:{}\nkinds:{}\nspacings:{}\nunits:{}\n"
                                   "endian: little\nencoding: raw\n",
                                   type, header.shape.size(), sizes, kinds, spacings, units);
    for (const auto& [key, value] : tags.entries()) {
        text.append(key).append(":=").append(value).append("\n");
    }
    return text + "\n";
}

template <class T>
void writeParts(const std::filesystem::path& file, const ArrayHeader& header, const Tags& tags,
                const std::vector<std::span<const T>>& parts) {
    std::int64_t count = 0;
    for (const auto part : parts) {
        count += std::ssize(part);
    }
    if (count == 0 || count != std::ranges::fold_left(header.shape, std::int64_t{1}, std::multiplies())) {
        throw std::invalid_argument("an array's values do not fill its shape");
    }
    streamWhole(file, [&](std::ostream& stream) {
        stream << headerText(std::is_same_v<T, float> ? "float" : "uint8", header, tags);
        for (const auto part : parts) {
            formats::writeValues(stream, part);
        }
    });
}

template <class T>
void writeGrid(const std::filesystem::path& file, const Grid<T>& grid, std::optional<PixelSize> pixelSize,
               const Tags& tags) {
    const PixelSize size = pixelSize.value_or(PixelSize{});
    writeParts<T>(file, {{grid.rows(), grid.columns()}, {size.yUm, size.xUm}}, tags, {grid.values()});
}

} // namespace

void writeNrrd(const std::filesystem::path& file, const ArrayHeader& header, std::span<const float> values) {
    writeParts<float>(file, header, Tags::ofResult(header.simulated), {values});
}

void writeNrrd(const std::filesystem::path& file, const ArrayHeader& header, std::span<const std::uint8_t> values) {
    writeParts<std::uint8_t>(file, header, Tags::ofResult(header.simulated), {values});
}

void writeMap(const std::filesystem::path& file, const Map& map, std::optional<PixelSize> pixelSize, bool simulated) {
    writeGrid(file, map, pixelSize, Tags::ofResult(simulated));
}

void writeLayers(const std::filesystem::path& file, const Layers& layers, const Scan& scan,
                 std::optional<Point> fovea) {
    const ScanSpacing spacing = scan.spacing.value_or(ScanSpacing{});
    std::vector<std::span<const float>> parts;
    for (const Map& map : layers) {
        parts.push_back(map.values());
    }
    const Map& first = layers.front();
    writeParts(file, {{boundaryCount, first.rows(), first.columns()}, {none, spacing.betweenUm, spacing.lateralUm}},
               Tags::ofLayers(scan, fovea), parts);
}

void writeVolume(const std::filesystem::path& file, const Scan& scan) {
    const ScanSpacing spacing = scan.spacing.value_or(ScanSpacing{});
    std::vector<std::span<const std::uint8_t>> parts;
    parts.reserve(scan.bscans.size());
    for (const BScan& bscan : scan.bscans) {
        parts.push_back(bscan.grey.values());
    }
    writeParts(
        file,
        {{scan.bscanCount(), scan.rows(), scan.ascans()}, {spacing.betweenUm, spacing.axialUm, spacing.lateralUm}},
        Tags::of(scan), parts);
}

void writeFundus(const std::filesystem::path& file, const Fundus& fundus) {
    writeGrid(file, fundus.grey, fundus.pixelSize, Tags::of(fundus));
}

} // namespace retinacast
