#pragma once

#include "formats/PictureFile.h"
#include "formats/PictureLayout.h"

namespace retinacast::formats {

/// A picture file, or one of its pages.
struct StoredPicture {
    std::filesystem::path file;
    int page = 0;
    int place = 0; ///< among the file's pages of its size
    PictureSize size;
    std::string format;
    Tags tags;

    // What `examine` finds.
    std::optional<PictureLayout> layout = {};
    std::optional<BScanTrack> drawnLine = {}; ///< in the localizer's pixels
    float white = 0;
    bool isColoured = false;

    /// Decodes it, once. A damaged picture is Unclear; loading it will say why.
    void examine();
    Look look() const { return layout ? layout->look : Look::Unclear; }
};

/// Pictures of one size in their order, with nothing where one is missing. At least one has been examined.
using PictureRun = std::vector<std::optional<StoredPicture>>;

/// Adds the B-scans cut out of the pictures, and the localizer beside them. With `dropStrays`, a picture that turns out
/// to be no B-scan when the scan is loaded becomes a gap.
void addPictureScan(const std::filesystem::path& source, const PictureRun& run, bool dropStrays, Listing& listing);

/// Adds one picture, as what it shows or else as a fundus picture. It can be loaded as either.
void addSinglePicture(const StoredPicture& picture, std::optional<SeriesKind> kind, Listing& listing);

} // namespace retinacast::formats
