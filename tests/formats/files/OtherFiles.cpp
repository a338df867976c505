#include "formats/files/OtherFiles.h"

#include <QBuffer>
#include <QImage>
#include <openjpeg.h>
#include <zlib.h>

#include <ranges>

namespace retinacast::test {
namespace {

using Short = std::uint16_t;

Grid<Short> widened(const GreyImage& grey, int factor) {
    return transformed(grey, [=](std::uint8_t value) { return static_cast<Short>(value * factor); });
}

int sizeOf(std::string_view bytes) {
    return static_cast<int>(bytes.size());
}

Buffer chunk(std::string_view name, const Buffer& payload) {
    return Buffer().add(static_cast<std::uint8_t>(name.size()), name, sizeOf(payload), payload);
}

Buffer topconBScans(const Stack& stack, bool compressed) {
    const int count = static_cast<int>(stack.size());
    const GreyImage& first = stack.front().grey;
    Buffer payload;
    payload.add('\2');
    if (compressed) {
        payload.put(9, first.columns(), first.rows(), count, 0);
    } else {
        payload.add(first.columns(), first.rows(), 16, count, '\0', 2 * count * first.rows() * first.columns());
    }
    for (const StoredBScan& stored : stack) {
        if (const std::string codestream = compressed ? jpeg2000(stored.grey) : ""; compressed) {
            payload.add(sizeOf(codestream), codestream);
        } else {
            payload.add(widened(stored.grey, 257).values());
        }
    }
    return chunk(compressed ? "@IMG_JPEG" : "@IMG_SCAN_03", payload);
}

Buffer topconContour(const Stack& stack, bool doubles) {
    const GreyImage& first = stack.front().grey;
    Buffer payload;
    payload.add(doubles ? "MULTILAYERS_1" : "RETINA_1")
        .put(20, static_cast<Short>(doubles ? 0x100 : 0), first.columns(), static_cast<int>(stack.size()), 0);
    for (const StoredBScan& stored : stack | std::views::reverse) {
        for (const double depth : stored.ilm) {
            doubles ? payload.add(first.rows() - depth) : payload.add(static_cast<Short>(first.rows() - depth));
        }
    }
    return chunk("@CONTOUR_INFO", payload);
}

} // namespace

std::vector<GreyImage> greysOf(const Stack& stack) {
    return stack | std::views::transform(&StoredBScan::grey) | std::ranges::to<std::vector>();
}

Buffer tiffFile(const std::vector<GreyImage>& pages, int bits, int factor) {
    Buffer file;
    file.add("II", Short{42}, 0);
    std::size_t link = 4;
    for (const GreyImage& page : pages) {
        const int start = sizeOf(file);
        bits == 8 ? file.add(page.values()) : file.add(widened(page, factor).values());
        const std::vector<std::pair<Short, int>> tags{
            {256, page.columns()}, {257, page.rows()},         {258, bits}, {259, 1}, {262, 1}, {273, start}, {277, 1},
            {278, page.rows()},    {279, sizeOf(file) - start}};
        file.put(link, sizeOf(file)).add(static_cast<Short>(tags.size()));
        for (const auto& [tag, value] : tags) {
            file.add(tag, Short{4}, 1, value);
        }
        link = file.size();
        file.add(0);
    }
    return file;
}

std::string colourFile(const GreyImage& grey, const char* format) {
    QImage image(grey.columns(), grey.rows(), QImage::Format_RGB32);
    for (int row = 0; row < grey.rows(); ++row) {
        for (int column = 0; column < grey.columns(); ++column) {
            image.setPixel(column, row, qRgb(grey(row, column), grey(row, column), grey(row, column)));
        }
    }
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data().toStdString();
}

std::string jpeg2000(const GreyImage& grey) {
    opj_image_cmptparm_t plane{};
    plane.dx = plane.dy = 1;
    plane.w = static_cast<OPJ_UINT32>(grey.columns());
    plane.h = static_cast<OPJ_UINT32>(grey.rows());
    plane.prec = 8;
    opj_image_t* image = opj_image_create(1, &plane, OPJ_CLRSPC_GRAY);
    image->x1 = plane.w;
    image->y1 = plane.h;
    std::ranges::copy(grey.values(), image->comps[0].data);
    opj_cparameters_t parameters;
    opj_set_default_encoder_parameters(&parameters);
    parameters.numresolution = 2;
    opj_codec_t* codec = opj_create_compress(OPJ_CODEC_J2K);
    opj_setup_encoder(codec, &parameters, image);
    std::string bytes;
    opj_stream_t* stream = opj_stream_default_create(OPJ_FALSE);
    opj_stream_set_user_data(stream, &bytes, nullptr);
    opj_stream_set_write_function(stream, [](void* data, OPJ_SIZE_T size, void* target) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
        return size;
    });
    opj_start_compress(codec, image, stream);
    opj_encode(codec, stream);
    opj_end_compress(codec, stream);
    opj_stream_destroy(stream);
    opj_destroy_codec(codec);
    opj_image_destroy(image);
    return bytes;
}

Buffer topconFile(const Stack& stack, bool compressed, bool olderRecords) {
    constexpr std::array<Short, 6> taken{2024, 5, 6, 12, 0, 0};
    const std::string picture = compressed ? jpeg2000(fundusPicture()) : Buffer().add(fundusPicture().values());
    return Buffer().add(
        compressed ? "FOCTFDA" : "FOCTFDS", 1, 1001,
        chunk("@PATIENT_INFO_02",
              Buffer().add("T-1").put(32, "Test").put(64, "M\xFCller").put(105, std::array<Short, 3>{2005, 3, 4})),
        olderRecords ? chunk("@CAPTURE_INFO", Buffer().add('\1', taken))
                     : chunk("@CAPTURE_INFO_02", Buffer().add('\1').put(106, taken)),
        chunk("@UNHEARD_OF", Buffer().add(1, 2, 3)), topconBScans(stack, compressed),
        chunk("@PARAM_SCAN_04",
              Buffer().put(12, ascanCount * lateralUm / 1000, bscanCount * betweenUm / 1000, axialUm)),
        chunk("@IMG_TRC_02", Buffer().add(localizerColumns, localizerRows, 8, 1, '\0', sizeOf(picture), picture)),
        chunk(olderRecords ? "@REGIST_SCAN_02" : "@REGIST_INFO", Buffer().put(olderRecords ? 16 : 57, 50, 17, 95, 59)),
        topconContour(stack, compressed), '\0');
}

Buffer cirrusFile(const Stack& stack) {
    Buffer file;
    for (const StoredBScan& stored : stack) {
        file.add(flippedTopBottom(mirroredLeftRight(stored.grey)).values());
    }
    return file;
}

Buffer niftiFile(const Stack& stack) {
    const GreyImage& first = stack.front().grey;
    Buffer file;
    file.add(348)
        .put(40, Short{3}, static_cast<Short>(first.columns()), static_cast<Short>(first.rows()),
             static_cast<Short>(stack.size()))
        .put(70, Short{512}, Short{16})
        .put(76, std::array<float, 4>{1, lateralUm, axialUm, betweenUm})
        .put(108, 352.0F)
        .put(123, '\3')
        .put(344, "n+1")
        .padTo(352);
    for (const StoredBScan& stored : stack) {
        file.add(widened(stored.grey, 257).values());
    }
    return file;
}

std::string nrrdFile(const Stack& stack) {
    Buffer values;
    for (const StoredBScan& stored : stack) {
        values.add(stored.grey.values());
    }
    const GreyImage& first = stack.front().grey;
    return "NRRD0004\n# a comment\ntype: unsigned char\ndimension: 3\nspace: left-posterior-superior\nsizes: " +
           std::to_string(first.columns()) + " " + std::to_string(first.rows()) + " " + std::to_string(stack.size()) +
           "\nspace directions: (0.0113,0,0) (0,0.00387167,0) (0,0,0.121)\nkinds: domain domain domain\n"
           "encoding: gzip\nspace origin: (0,0,0)\n\n" +
           gzipped(values);
}

std::string gzipped(std::string bytes) {
    std::string packed(bytes.size() + 1024, '\0');
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

} // namespace retinacast::test
