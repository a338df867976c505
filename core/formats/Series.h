#pragma once

#include "base/Message.h"
#include "base/Progress.h"
#include "eye/Scan.h"

#include <functional>
#include <memory>

namespace retinacast {

namespace formats {
class UnpackedZip;
}

/// Something that was skipped or doubted while the rest of a file was read.
struct FileWarning {
    std::filesystem::path file;
    Message cause;

    std::string text() const { return Message("%1: %2", file, cause).text(); }
};

using FileWarnings = std::vector<FileWarning>;

enum class SeriesKind { Oct, Fundus };

/// A scan or a fundus picture as its file describes it, without its pixels. Load it through formats/Reading.h.
struct Series {
    SeriesKind kind = SeriesKind::Oct;
    std::filesystem::path source;             ///< the file, or the folder of a stack of files
    std::vector<std::filesystem::path> files; ///< all that it is read from
    std::string format;                       ///< such as "Heidelberg .e2e"
    Modality modality = Modality::Unknown;
    Acquisition acquisition;
    ScanPattern pattern = ScanPattern::Line;
    int bscans = 1;
    int rows = 0;
    int columns = 0;
    std::optional<ScanSpacing> spacing; ///< of a scan
    std::optional<PixelSize> pixelSize; ///< of a fundus picture
    ScaleSource scaleSource = ScaleSource::Unknown;
    bool orderUnknown = false; ///< the file does not say which B-scan of its raster is superior
    bool isLocalizer = false;  ///< a fundus picture that also comes with its scan
    bool isAuxiliary = false;  ///< a scan that accompanies another: angiography, or the circles of a radial scan
    bool isWideField = false;  ///< a fundus picture so wide that no one pixel size holds for it
    bool showsNoBScan = false; ///< a bare picture that loads as a scan only if it is given a spacing

    /// For a series in a ZIP, `source` and `files` are unpacked copies, which last as long as any copy of the series.
    std::shared_ptr<const formats::UnpackedZip> zip;

    // Each decoder opens the file anew, may run on any thread, and throws InputError. A bare picture has both
    // decodeScan and decodeFundus, since it may be a B-scan.
    std::function<Scan(FileWarnings&, const Progress&)> decodeScan;
    std::function<GreyImage()> decodeFundus;
    std::function<GreyImage()> decodePreview; ///< of a scan: one B-scan from its middle

    /// `source` as the user knows it, such as export.zip/scan.vol.
    std::filesystem::path shownSource() const;

    /// [B-scan, row, A-scan] or [row, column].
    std::vector<int> shape() const {
        return kind == SeriesKind::Oct ? std::vector{bscans, rows, columns} : std::vector{rows, columns};
    }
};

/// What a file or folder holds. A localizer follows its scan.
struct Listing {
    std::vector<Series> series;
    FileWarnings warnings;
};

std::string_view nameOf(Modality modality);   ///< OCT, FAF, IR, other or unknown
std::string_view nameOf(ScanPattern pattern); ///< raster, line, circle, radial or other

} // namespace retinacast
