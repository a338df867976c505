#include "formats/LossyFiles.h"

#include "formats/Bytes.h"
#include "formats/DicomFile.h"
#include "formats/PictureFile.h"
#include "formats/Readers.h"

#include <tiffio.h>

namespace retinacast::formats {
namespace {

constexpr const char* jpegMethod = "ISO_10918_1";
constexpr const char* jpeg2000Method = "ISO_15444_1";

bool holdsJpeg(const std::filesystem::path& picture) {
    const Bytes start = InputFile(picture).read(0, 2);
    if (start.view() != "II" && start.view() != "MM") {
        return start.view() == "\xFF\xD8";
    }
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(TIFFOpen(picture.string().c_str(), "r"), TIFFClose);
    std::uint16_t scheme = 0;
    return tiff && TIFFGetField(tiff.get(), TIFFTAG_COMPRESSION, &scheme) == 1 &&
           (scheme == COMPRESSION_JPEG || scheme == COMPRESSION_OJPEG);
}

/// A picture smaller than a B-scan holds none. DICOM keeps a localizer in a file of another size.
std::optional<LossyCompression> lossIn(const std::filesystem::path& file, const Scan& scan) {
    const double ratioPerFrame = 1.0 * scan.rows() * scan.ascans() / static_cast<double>(InputFile(file).size());
    const FileFormat format = formatOf(file);
    if (format == FileFormat::Topcon && InputFile(file).read(4, 3).view() != "FDS") {
        return LossyCompression{jpeg2000Method, ratioPerFrame * scan.bscanCount()};
    }
    if (format == FileFormat::Picture) {
        PictureFile picture(file);
        if (picture.size().columns >= scan.ascans() && picture.size().rows >= scan.rows() && holdsJpeg(file)) {
            return LossyCompression{jpegMethod, ratioPerFrame * picture.pageCount()};
        }
    } else if (format == FileFormat::Dicom) {
        const DicomFile object(file);
        const double stated = object.root().number(DCM_LossyImageCompressionRatio);
        if (const std::string method = object.lossyMethod(); !method.empty() && object.rows() == scan.rows()) {
            return LossyCompression{method, stated > 0 ? stated : ratioPerFrame * object.frames()};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<LossyCompression> lossyCompressionOf(const Scan& scan, std::span<const std::filesystem::path> files) {
    std::optional<LossyCompression> loss;
    FileWarnings shownOnImport; // a damaged file gave the scan no pixels
    for (auto file = files.begin(); file != files.end() && !loss; ++file) {
        skippingOnError(shownOnImport, *file, [&] { loss = lossIn(*file, scan); });
    }
    if (loss) {
        loss->ratio = std::fmax(loss->ratio, 1);
    }
    return loss;
}

} // namespace retinacast::formats
