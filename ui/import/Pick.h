#pragma once

#include "archive/Importing.h"
#include "formats/NameHints.h"

namespace retinacast {

/// A series with what the user said about it, and what was proposed in their place.
struct Pick {
    Series series;
    ReadOptions options = {};
    bool nominal = false; ///< the scale in `options` is that of a usual field, not one measured in this eye
    SeriesKind role = series.kind;
    std::string patientId = {}; ///< for a file that states none
    NameHints proposed = {};    ///< those of the answers that the user has not touched

    /// Takes each proposal as the answer, where there is none yet and it is not in doubt.
    void propose(const NameHints& hints);

    /// What the file says, completed by the answers.
    Acquisition acquisition() const;

    bool isScan() const { return role == SeriesKind::Oct; }
    bool isRaster() const { return isScan() && series.pattern == ScanPattern::Raster; }
    bool isOfUse() const { return isScan() || options.isFaf.value_or(series.modality == Modality::Faf); }
    bool hasDateInDoubt() const { return proposed.dates.size() > 1; }
    ScaleSource scaleSource() const;
    bool isComplete() const; ///< its eye, date and scale are known
    ImportRequest request() const;
};

} // namespace retinacast
