#pragma once

#include "formats/PictureGrey.h"
#include "formats/Tags.h"

#include <memory>
#include <mutex>

class QImageReader;

namespace retinacast::formats {

/// A PNG, TIFF, JPEG or BMP file. Everything here throws InputErrors that name it.
class PictureFile {
public:
    explicit PictureFile(std::filesystem::path file);
    ~PictureFile();

    std::string format() const;
    int pageCount() const { return m_pageCount; }
    PictureSize size(int page = 0);
    Tags tags() const;

    /// Colour becomes its luma. Without `white`, the page's own level is used. May be called from several threads.
    GreyImage decode(int page = 0, std::optional<float> white = std::nullopt);
    DecodedPicture decodeWithColour(int page);

private:
    DecodedPicture read(int page, std::optional<float> white, bool withColour);

    std::filesystem::path m_file;
    std::unique_ptr<QImageReader> m_reader;
    int m_pageCount = 1;
    std::mutex m_guard;
};

} // namespace retinacast::formats
