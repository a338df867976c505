#include "formats/PictureFile.h"

#include "base/Naming.h"
#include "formats/Bytes.h"
#include "formats/Limits.h"
#include "formats/Readers.h"

#include <QImage>
#include <QImageReader>
#include <QLoggingCategory>
#include <tiffio.h>
#include <zlib.h>

namespace retinacast::formats {
namespace {

InputError damaged(const std::filesystem::path& file) {
    return {file, Message("is a picture that is damaged or cut short.")};
}

thread_local bool tiffFailed = false;

/// The decoders would print their complaints beside our own message.
void silenceDecoders() {
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.imageformats*=false");
    TIFFSetWarningHandler(nullptr);
    TIFFSetErrorHandler([](const char*, const char*, va_list) { tiffFailed = true; });
}

bool isWholePng(const Bytes& bytes) {
    for (std::size_t at = 8; bytes.holds(at, 12);) {
        const std::size_t length = std::byteswap(bytes.at<std::uint32_t>(at));
        if (!bytes.holds(at, length + 12)) {
            return false;
        }
        const std::string_view chunk = bytes.view(at + 4, length + 4);
        if (crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()) !=
            std::byteswap(bytes.at<std::uint32_t>(at + 8 + length))) {
            return false;
        }
        if (chunk.starts_with("IEND")) {
            return true;
        }
        at += length + 12;
    }
    return false;
}

bool isWholeJpeg(std::string_view bytes) {
    const std::size_t firstEnd = bytes.find("\xFF\xD9"); // may be that of a thumbnail
    const std::size_t lastEnd = bytes.rfind("\xFF\xD9");
    return lastEnd != std::string_view::npos && (lastEnd != firstEnd || bytes.rfind("\xFF\xDA") < lastEnd);
}

/// Qt makes up the rest of a JPEG or BMP picture that is cut short, and libpng cannot be kept from printing.
bool isWhole(const std::filesystem::path& file, const QByteArray& format) {
    InputFile input(file);
    if (format == "bmp") {
        return input.read(2, 4).at<std::uint32_t>(0) <= input.size();
    }
    if (format == "png") {
        return isWholePng(input.read(0, input.size()));
    }
    return !format.startsWith("jp") || isWholeJpeg(input.read(0, input.size()).view());
}

} // namespace

PictureFile::PictureFile(std::filesystem::path file) : m_file(std::move(file)) {
    static std::once_flag silenced;
    std::call_once(silenced, silenceDecoders);
    if (naming(m_file, [&] { return formatOf(m_file); }) != FileFormat::Picture) {
        throw InputError(m_file, Message("is not a PNG, TIFF, JPEG or BMP picture."));
    }
    m_reader = std::make_unique<QImageReader>(QString::fromStdU16String(m_file.u16string()));
    m_reader->setDecideFormatFromContent(true);
    m_reader->setAutoTransform(true);
    if (!m_reader->canRead() || !naming(m_file, [&] { return isWhole(m_file, m_reader->format()); })) {
        throw damaged(m_file);
    }
    tiffFailed = false;
    m_pageCount = std::max(1, m_reader->imageCount());
    if (tiffFailed) { // Qt would count the pages before the break as the whole volume
        throw damaged(m_file);
    }
}

PictureFile::~PictureFile() = default;

std::string PictureFile::format() const {
    return m_reader->format().toUpper().toStdString();
}

PictureSize PictureFile::size(int page) {
    m_reader->jumpToImage(page);
    QSize size = m_reader->size();
    if (size.isEmpty()) {
        throw damaged(m_file);
    }
    if (m_reader->transformation().testFlag(QImageIOHandler::TransformationRotate90)) {
        size.transpose();
    }
    naming(m_file, [&] { checkPictureSize(size.height(), size.width()); });
    return {size.height(), size.width()};
}

Tags PictureFile::tags() const {
    std::map<std::string, std::string> entries;
    for (const QString& key : m_reader->textKeys()) {
        entries[key.toStdString()] = m_reader->text(key).toStdString();
    }
    return Tags(std::move(entries));
}

GreyImage PictureFile::decode(int page, std::optional<float> white) {
    return read(page, white, false).grey;
}

DecodedPicture PictureFile::decodeWithColour(int page) {
    return read(page, std::nullopt, true);
}

DecodedPicture PictureFile::read(int page, std::optional<float> white, bool withColour) {
    std::unique_lock lock(m_guard);
    size(page);
    if (m_reader->format().startsWith("tif") && m_reader->imageFormat() != QImage::Format_Grayscale8) {
        if (auto decoded = naming(m_file, [&] { return decodedWideTiff(m_file, page, white); })) {
            return std::move(*decoded);
        }
    }
    const QImage image = m_reader->read();
    lock.unlock();
    if (image.isNull()) {
        throw damaged(m_file);
    }
    return decodedFrom(image, white, withColour);
}

} // namespace retinacast::formats
