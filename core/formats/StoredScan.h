#pragma once

#include "formats/Arrangement.h"
#include "formats/Series.h"

#include <set>

namespace retinacast::formats {

/// A B-scan as its file stores it.
struct Frame {
    BScan bscan;                           ///< empty for one that the file lacks
    PerBoundary<std::vector<float>> lines; ///< a depth per A-scan, or none; one outside the B-scan counts as missing
    std::optional<Message> warning;
};

/// Called from several threads at once. An InputError costs that frame alone.
using FrameDecoder = std::function<Frame(int frame)>;

enum class StoredOrder { Unknown, InferiorFirst, SuperiorFirst, AssumedSuperiorFirst };

/// What a reader finds out from headers. Turning this into the fundus view is the same for every format.
struct StoredScan {
    std::filesystem::path source;
    std::vector<std::filesystem::path> files; ///< all that its frames are read from; none when that is `source` alone
    std::string format;
    Acquisition acquisition;
    int frames = 0;
    int rows = 0;
    int ascans = 0;
    std::optional<ScanSpacing> spacing;
    std::vector<std::optional<ScanSpacing>> frameSpacings; ///< one per frame, or none; they replace `spacing`
    ScaleSource scaleSource = ScaleSource::Device;
    bool showsFlow = false; ///< as angiography does
    bool isAuxiliary = false;

    // These hold where there are no usable tracks.
    ScanPattern pattern = ScanPattern::Raster;
    StoredOrder order = StoredOrder::Unknown;

    StoredTracks tracks; ///< one per frame, or none
    std::optional<double> umPerTrackUnit;
    std::optional<Affine> tracksToLocalizer;
    std::optional<Series> localizer;

    std::function<FrameDecoder()> open;
};

/// Adds the scan, its localizer and any auxiliary scans. Throws InputError for one past the limits.
void addScan(Listing& listing, StoredScan stored);

/// Throws InputError for a picture past the limits.
Series fundusSeries(const std::filesystem::path& source, std::string format, Acquisition acquisition, int rows,
                    int columns, std::function<GreyImage()> decode);

/// Sets the size and its source together, or neither.
void setPixelSize(Series& series, std::optional<PixelSize> size, ScaleSource source);

Fundus decodedFundus(const Series& series);

/// From µm or another unit, counted from a picture's top-left corner, to pixels counted from the first one's centre.
inline Affine cornerToPixels(double pixelsPerUnitX, double pixelsPerUnitY) {
    return {pixelsPerUnitX, 0, -0.5, 0, pixelsPerUnitY, -0.5};
}

/// The eye that the places in a file agree on, of those that name one. If they differ, none, with a warning.
Eye statedEye(std::set<Eye> named, const std::filesystem::path& file, FileWarnings& warnings);

/// Keeps the first of each warning, in their order.
void removeRepeats(FileWarnings& warnings);

/// Runs `work`. An InputError becomes a warning, so that one bad part costs only itself.
template <class Work>
void skippingOnError(FileWarnings& warnings, const std::filesystem::path& file, const Work& work) {
    try {
        work();
    } catch (const InputError& error) {
        warnings.push_back({error.file().value_or(file), error.cause()});
    }
}

} // namespace retinacast::formats
