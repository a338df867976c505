#include "base/Naming.h"
#include "formats/ArrayFile.h"
#include "formats/Bytes.h"
#include "formats/Readers.h"
#include "formats/Values.h"

#include <NrrdIO.h>

#include <cstdio>
#include <memory>
#include <mutex>

namespace retinacast {
namespace formats {
namespace {

using Text = std::unique_ptr<char, decltype(&airFree)>;

struct LoadedNrrd {
    std::shared_ptr<Nrrd> nrrd;
    std::optional<std::uint64_t> plainValuesAt; ///< of a header, when the file holds them as memory does
};

/// NrrdIO would open whatever path a header names, so such a header never reaches it.
void requireAttachedData(InputFile& input) {
    const Bytes start = input.readUpTo(0, 1 << 16);
    if (!start.view().starts_with("NRRD")) {
        throw InputError(Message("is not an NRRD file."));
    }
    const std::size_t end = std::min(start.view().find("\n\n"), start.view().find("\r\n\r\n"));
    const std::string header = lowerCase(std::string(start.view().substr(0, end)));
    if (header.contains("data file:") || header.contains("datafile:")) {
        throw InputError(Message("keeps its values in another file; save it as one .nrrd file."));
    }
    if (end == std::string_view::npos || header.contains('\0')) {
        throw InputError(Message("has a damaged NRRD header."));
    }
}

LoadedNrrd loadNrrd(const std::filesystem::path& file, bool headerOnly) {
    InputFile input(file);
    requireAttachedData(input);
    static std::mutex guard; // NrrdIO keeps its errors in a global
    const std::scoped_lock lock(guard);
    nrrdStateVerboseIO = 0;
    const std::shared_ptr<Nrrd> nrrd(nrrdNew(), nrrdNuke);
    const std::unique_ptr<NrrdIoState, decltype(&nrrdIoStateNix)> state(nrrdIoStateNew(), nrrdIoStateNix);
    state->skipData = headerOnly ? 1 : 0;
    const std::unique_ptr<FILE, decltype(&airFclose)> stream(std::fopen(file.string().c_str(), "rb"), airFclose);
    if (nrrdRead(nrrd.get(), stream.get(), state.get()) != 0) {
        const Text discarded(biffGetDone(NRRD), airFree);
        throw InputError(headerOnly ? Message("has a damaged NRRD header.") : Message("is damaged or cut short."));
    }
    if (nrrd->type == nrrdTypeBlock || nrrd->dim < 2 || nrrd->dim > 4) {
        throw InputError(Message("is not an array of numbers with 2 to 4 axes."));
    }
    std::vector<double> sizes;
    for (const NrrdAxisInfo& axis : std::span(nrrd->axis, nrrd->dim)) {
        sizes.push_back(static_cast<double>(axis.size));
    }
    checkedCount(sizes, state->encoding == nrrdEncodingAscii ? 1 : nrrdElementSize(nrrd.get()), input.size(),
                 state->encoding->isCompression != 0);
    const bool isPlain =
        state->encoding == nrrdEncodingRaw && (nrrdElementSize(nrrd.get()) == 1 || state->endian == airEndianLittle);
    // NrrdIO has passed whatever the header says to skip.
    return {nrrd, headerOnly && isPlain ? std::optional<std::uint64_t>(std::ftell(stream.get())) : std::nullopt};
}

double spacingUm(const Nrrd& nrrd, unsigned axis) {
    double spacing = std::nan("");
    std::array<double, NRRD_SPACE_DIM_MAX> direction{};
    nrrdSpacingCalculate(&nrrd, axis, &spacing, direction.data());
    const char* stated = nrrd.axis[axis].units != nullptr ? nrrd.axis[axis].units : nrrd.spaceUnits[0];
    const std::string unit = lowerCase(stated != nullptr ? stated : "");
    if (unit == "um" || unit == "µm" || unit == "μm" || unit.starts_with("micro")) {
        return std::abs(spacing);
    }
    return unit.empty() || unit == "mm" || unit.starts_with("milli") ? 1000 * std::abs(spacing) : std::nan("");
}

std::vector<int> shapeOf(const Nrrd& nrrd) {
    std::vector<int> shape;
    for (unsigned axis = nrrd.dim; axis-- > 0;) {
        shape.push_back(static_cast<int>(nrrd.axis[axis].size));
    }
    return shape;
}

Tags tagsOf(const Nrrd& nrrd) {
    std::map<std::string, std::string> entries;
    for (std::size_t index = 0; index < nrrdKeyValueSize(&nrrd); ++index) {
        entries[nrrd.kvp[2 * index]] = nrrd.kvp[2 * index + 1];
    }
    return Tags(std::move(entries));
}

ArrayValues valuesOf(int type, const void* data, std::size_t count) {
    if (type == nrrdTypeUChar) {
        const auto* bytes = static_cast<const std::uint8_t*>(data);
        return std::vector(bytes, bytes + count);
    }
    std::vector<float> values(count);
    for (std::size_t index = 0; index < count; ++index) {
        values[index] = nrrdFLookup[type](data, index);
    }
    return values;
}

ArrayReader readerOfNrrd(const std::filesystem::path& file, const std::vector<int>& shape) {
    LoadedNrrd loaded = loadNrrd(file, true);
    if (!loaded.plainValuesAt) {
        loaded = loadNrrd(file, false);
    }
    if (shapeOf(*loaded.nrrd) != shape) {
        throw InputError(Message("has changed since it was listed."));
    }
    const std::size_t size = nrrdElementSize(loaded.nrrd.get());
    if (!loaded.plainValuesAt) {
        return [size, nrrd = loaded.nrrd](std::size_t first, std::size_t count) {
            return valuesOf(nrrd->type, static_cast<const char*>(nrrd->data) + first * size, count);
        };
    }
    InputFile(file).require(*loaded.plainValuesAt, nrrdElementNumber(loaded.nrrd.get()) * size);
    return [file, size, start = *loaded.plainValuesAt, type = loaded.nrrd->type](std::size_t first, std::size_t count) {
        return valuesOf(type, InputFile(file).read(start + first * size, count * size).view().data(), count);
    };
}

ArrayFile openNrrd(const std::filesystem::path& file) {
    const std::shared_ptr<Nrrd> header = loadNrrd(file, true).nrrd;
    ArrayFile array{file, "NRRD", shapeOf(*header), {}, tagsOf(*header), {}};
    for (unsigned axis = header->dim; axis-- > 0;) {
        array.spacingsUm.push_back(spacingUm(*header, axis));
    }
    array.open = [file, shape = array.shape] { return readerOfNrrd(file, shape); };
    return array;
}

std::string spelled(const std::vector<int>& shape) {
    std::string text;
    for (const int size : shape) {
        text += (text.empty() ? "" : " × ") + std::to_string(size);
    }
    return text;
}

} // namespace

void listNrrd(const std::filesystem::path& file, Listing& listing) {
    addArray(openNrrd(file), listing);
}

} // namespace formats

FloatArray readNrrd(const std::filesystem::path& file) {
    return naming(file, [&] {
        const formats::ArrayFile array = formats::openNrrd(file);
        FloatArray result{{array.shape, array.spacingsUm, array.tags.acquisition().simulated}, {}};
        const std::size_t count = std::ranges::fold_left(
            array.shape, 1UZ, [](std::size_t all, int size) { return all * static_cast<std::size_t>(size); });
        std::visit([&](const auto& values) { result.values.assign_range(values); }, array.open()(0, count));
        return result;
    });
}

std::optional<Point> readFovea(const std::filesystem::path& file) {
    return naming(file, [&] { return formats::openNrrd(file).tags.fovea(); });
}

bool layersAreOfAnotherScan(const std::filesystem::path& file, const Scan& scan) {
    return naming(file, [&] { return formats::openNrrd(file).tags.nameAnotherScanThan(scan); });
}

Layers readLayers(const std::filesystem::path& file, const Scan& scan) {
    const FloatArray array = readNrrd(file);
    const std::vector<int> shape{boundaryCount, scan.bscanCount(), scan.ascans()};
    if (array.header.shape != shape) {
        throw InputError(file, Message("has the shape %1, but this scan's layers have the shape %2.",
                                       formats::spelled(array.header.shape), formats::spelled(shape)));
    }
    Layers layers = uniformLayers(scan.bscanCount(), scan.ascans());
    auto value = array.values.begin();
    for (Map& map : layers) {
        for (float& depth : map.values()) {
            depth = std::abs(*value) <= 1e30F ? *value : missing;
            ++value;
        }
    }
    return layers;
}

} // namespace retinacast
