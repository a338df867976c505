#include "formats/Samples.h"

#include "base/Message.h"
#include "formats/Values.h"

#include <openjpeg.h>

#include <cstring>
#include <memory>

namespace retinacast::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view codestreamStart = "\xFF\x4F\xFF\x51";

struct Source {
    std::string_view bytes;
    std::size_t at = 0;
};

using JpegStream = std::unique_ptr<opj_stream_t, decltype(&opj_stream_destroy)>;

JpegStream streamOf(Source& source) {
    JpegStream stream(opj_stream_create(1 << 16, OPJ_TRUE), opj_stream_destroy);
    opj_stream_set_user_data(stream.get(), &source, nullptr);
    opj_stream_set_user_data_length(stream.get(), source.bytes.size());
    opj_stream_set_read_function(stream.get(), [](void* target, OPJ_SIZE_T most, void* data) {
        auto& from = *static_cast<Source*>(data);
        const std::size_t count =
            from.bytes.copy(static_cast<char*>(target), most, std::min(from.at, from.bytes.size()));
        from.at += count;
        return count > 0 ? count : static_cast<OPJ_SIZE_T>(-1);
    });
    opj_stream_set_skip_function(stream.get(), [](OPJ_OFF_T count, void* data) {
        static_cast<Source*>(data)->at += static_cast<std::size_t>(count);
        return count;
    });
    opj_stream_set_seek_function(stream.get(), [](OPJ_OFF_T place, void* data) -> OPJ_BOOL {
        static_cast<Source*>(data)->at = static_cast<std::size_t>(place);
        return OPJ_TRUE;
    });
    return stream;
}

bool hasShape(const opj_image_t& image, int rows, int columns) {
    return (image.numcomps == 1 || image.numcomps == 3) &&
           std::ranges::all_of(std::span(image.comps, image.numcomps), [&](const opj_image_comp_t& plane) {
               return std::cmp_equal(plane.h, rows) && std::cmp_equal(plane.w, columns) && plane.dx == 1 &&
                      plane.dy == 1 && plane.prec >= 1 && plane.prec <= 16;
           });
}

} // namespace

Samples rawSamples(std::string_view bytes, int rows, int columns, int perPixel, int bytesPerSample) {
    const auto count = static_cast<std::size_t>(rows * columns) * static_cast<std::size_t>(perPixel);
    if (bytes.size() < count * static_cast<std::size_t>(bytesPerSample)) {
        throw InputError(Message("is damaged: one of its pictures is too short."));
    }
    Samples samples{rows, columns, perPixel, 8 * bytesPerSample, std::vector<std::uint16_t>(count)};
    if (bytesPerSample == 2) {
        std::memcpy(samples.values.data(), bytes.data(), 2 * count);
    } else {
        std::ranges::transform(bytes.substr(0, count), samples.values.begin(),
                               [](char byte) { return static_cast<std::uint8_t>(byte); });
    }
    return samples;
}

bool isJpeg2000(std::string_view start) {
    return start.starts_with(codestreamStart) || start.starts_with("\0\0\0\x0CjP  "sv);
}

Samples decodeJpeg2000(std::string_view bytes, int rows, int columns) {
    Source source{bytes};
    const JpegStream stream = streamOf(source);
    const std::unique_ptr<opj_codec_t, decltype(&opj_destroy_codec)> codec(
        opj_create_decompress(bytes.starts_with(codestreamStart) ? OPJ_CODEC_J2K : OPJ_CODEC_JP2), opj_destroy_codec);
    opj_dparameters_t parameters;
    opj_set_default_decoder_parameters(&parameters);
    std::unique_ptr<opj_image_t, decltype(&opj_image_destroy)> image(nullptr, opj_image_destroy);
    const bool decoded = opj_setup_decoder(codec.get(), &parameters) &&
                         opj_read_header(stream.get(), codec.get(), std::out_ptr(image)) != 0;
    if (!decoded || !hasShape(*image, rows, columns) || !opj_decode(codec.get(), stream.get(), image.get()) ||
        !hasShape(*image, rows, columns) ||
        std::ranges::contains(std::span(image->comps, image->numcomps), nullptr, &opj_image_comp_t::data)) {
        throw InputError(Message("has a JPEG 2000 picture that is damaged or not of the stated size."));
    }
    const auto pixels = static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns);
    Samples samples{rows, columns, static_cast<int>(image->numcomps), static_cast<int>(image->comps[0].prec),
                    std::vector<std::uint16_t>(pixels * image->numcomps)};
    for (std::size_t plane = 0; plane < image->numcomps; ++plane) {
        for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
            samples.values[pixel * image->numcomps + plane] =
                static_cast<std::uint16_t>(image->comps[plane].data[pixel]);
        }
    }
    return samples;
}

GreyImage toGrey(const Samples& samples, Channels channels) {
    const int white = (1 << samples.bits) - 1;
    const auto level = [=](int value) { return static_cast<std::uint8_t>((value * 255 + white / 2) / white); };
    const bool colour = samples.perPixel == 3 && (channels == Channels::Rgb || channels == Channels::Bgr);
    const int red = channels == Channels::Bgr ? 2 : 0;
    GreyImage grey(samples.rows, samples.columns);
    const std::uint16_t* pixel = samples.values.data();
    for (std::uint8_t& value : grey.values()) {
        value = level(colour ? luma(pixel[red] & white, pixel[1] & white, pixel[2 - red] & white) : *pixel & white);
        pixel += samples.perPixel;
    }
    return grey;
}

} // namespace retinacast::formats
