#include "formats/ArrayFile.h"
#include "formats/Bytes.h"
#include "formats/Readers.h"
#include "formats/Values.h"

#include <nifti1_io.h>
#include <zlib.h>

#include <memory>

// ITK's own way of opening a NIfTI file goes by its extension, so the bytes come from zlib, which also passes on a
// file that is not compressed.
namespace retinacast::formats {
namespace {

using GzipStream = std::unique_ptr<gzFile_s, decltype(&gzclose)>;

GzipStream openStream(const std::filesystem::path& file) {
    return {gzopen(file.string().c_str(), "rb"), gzclose};
}

struct Header {
    nifti_1_header fields;
    bool swapped;
    bool compressed;
};

std::optional<Header> readHeader(const std::filesystem::path& file) {
    const GzipStream stream = openStream(file);
    nifti_1_header fields{};
    if (!stream || gzfread(&fields, sizeof fields, 1, stream.get()) != 1 || std::memcmp(fields.magic, "n+1", 4) != 0) {
        return std::nullopt;
    }
    const bool swapped = fields.sizeof_hdr != sizeof fields;
    if (swapped) {
        swap_nifti_header(&fields, 1);
    }
    return Header{fields, swapped, gzdirect(stream.get()) == 0};
}

/// Reads in pieces, so that a header that lies takes no more memory than its file unpacks to.
template <class T>
ArrayValues readValues(const std::filesystem::path& file, const Header& header, std::size_t first, std::size_t count) {
    constexpr std::size_t piece = 1 << 22;
    const GzipStream stream = openStream(file);
    std::vector<T> values;
    const auto start = static_cast<z_off_t>(header.fields.vox_offset) + static_cast<z_off_t>(first * sizeof(T));
    // Until zlib has been asked whether a file is compressed, it seeks by reading.
    bool intact =
        stream && (gzdirect(stream.get()) == 0) == header.compressed && gzseek(stream.get(), start, SEEK_SET) >= 0;
    while (intact && values.size() < count) {
        const std::size_t wanted = std::min(piece, count - values.size());
        values.resize(values.size() + wanted);
        intact = gzfread(std::span(values).last(wanted).data(), sizeof(T), wanted, stream.get()) == wanted;
    }
    int error = Z_OK;
    if (intact) {
        gzgetc(stream.get()); // zlib checks its checksum only at the end
        gzerror(stream.get(), &error);
    }
    if (!intact || error != Z_OK) {
        throw InputError(Message("is damaged or cut short."));
    }
    if (header.swapped && sizeof(T) > 1) {
        nifti_swap_Nbytes(count, sizeof(T), values.data());
    }
    const double slope = header.fields.scl_slope;
    const bool scaled = std::isnormal(slope) && (slope != 1 || header.fields.scl_inter != 0);
    if constexpr (std::is_same_v<T, std::uint8_t>) {
        if (!scaled) {
            return values;
        }
    }
    std::vector<float> result(count);
    std::ranges::transform(values, result.begin(), [&](T value) {
        return static_cast<float>(scaled ? value * slope + header.fields.scl_inter : value);
    });
    return result;
}

auto readerFor(int datatype) {
    switch (datatype) {
    case DT_UINT8:
        return readValues<std::uint8_t>;
    case DT_INT16:
        return readValues<std::int16_t>;
    case DT_UINT16:
        return readValues<std::uint16_t>;
    case DT_INT32:
        return readValues<std::int32_t>;
    case DT_FLOAT32:
        return readValues<float>;
    case DT_FLOAT64:
        return readValues<double>;
    default:
        throw InputError(Message("holds values of NIfTI type %1, which are not grey levels.", datatype));
    }
}

ArrayReader readerOfHeld(ArrayValues values) {
    return [all = std::make_shared<const ArrayValues>(std::move(values))](std::size_t first, std::size_t count) {
        const auto part = [=](const auto& held) -> ArrayValues {
            return std::vector(std::from_range, std::span(held).subspan(first, count));
        };
        return std::visit(part, *all);
    };
}

double umPerUnit(const nifti_1_header& fields) {
    switch (XYZT_TO_SPACE(fields.xyzt_units)) {
    case NIFTI_UNITS_MICRON:
        return 1;
    case NIFTI_UNITS_METER:
        return 1e6;
    default:
        return 1000;
    }
}

} // namespace

bool isNifti(const std::filesystem::path& file) {
    return readHeader(file).has_value();
}

void listNifti(const std::filesystem::path& file, Listing& listing) {
    const std::optional<Header> header = readHeader(file);
    if (!header || header->fields.dim[0] < 1 || header->fields.dim[0] > 7 ||
        !within(header->fields.vox_offset, sizeof(nifti_1_header), 1e9)) {
        throw InputError(Message("has a damaged NIfTI header."));
    }
    const nifti_1_header& fields = header->fields;
    ArrayFile array{file, "NIfTI", {}, {}, {}, {}};
    for (int axis = fields.dim[0]; axis > 0; --axis) {
        if (axis <= 3 || fields.dim[axis] != 1) {
            array.shape.push_back(fields.dim[axis]);
            array.spacingsUm.push_back(std::abs(fields.pixdim[axis]) * umPerUnit(fields));
        }
    }
    const auto read = readerFor(fields.datatype);
    int bytesPerValue = 0;
    nifti_datatype_sizes(fields.datatype, &bytesPerValue, nullptr);
    const std::size_t count =
        checkedCount({array.shape.begin(), array.shape.end()}, static_cast<std::size_t>(bytesPerValue),
                     InputFile(file).size(), header->compressed);
    array.open = [=]() -> ArrayReader {
        if (header->compressed) {
            return readerOfHeld(read(file, *header, 0, count));
        }
        read(file, *header, count - 1, 1); // fails if the file is cut short
        return std::bind_front(read, file, *header);
    };
    addArray(array, listing);
}

} // namespace retinacast::formats
