#pragma once

#include "formats/Tags.h"

#include <memory>
#include <mutex>

class QImageReader;

namespace retinacast::formats {

struct PictureSize {
    int rows = 0;
    int columns = 0;

    auto operator<=>(const PictureSize&) const = default;
};

/// A PNG, TIFF, JPEG or BMP file. Everything here throws InputErrors that name it.
class PictureFile {
public:
    explicit PictureFile(std::filesystem::path file);
    ~PictureFile();

    std::string format() const;
    int pageCount() const { return m_pageCount; }
    PictureSize size(int page = 0);
    Tags tags() const;

    /// The value that stands for white on this page: 255, or more for a 16-bit picture.
    float whiteLevel(int page);

    /// Colour becomes its luma. Without `white`, the page's own level is used. May be called from several threads.
    GreyImage decode(int page = 0, std::optional<float> white = std::nullopt);

private:
    std::filesystem::path m_file;
    std::unique_ptr<QImageReader> m_reader;
    int m_pageCount = 1;
    std::mutex m_guard;
};

} // namespace retinacast::formats
