#pragma once

#include "formats/E2eRecords.h"
#include "formats/Values.h"

#include <map>

namespace retinacast::formats::e2e {

using Database = std::map<SeriesKey, Records>;

struct AngularScale {
    double umPerDegree = nominalUmPerDegree;
    ScaleSource source = ScaleSource::Nominal;
};

/// What the small records say about one series.
struct SeriesFacts {
    Acquisition acquisition; ///< dated by the visit
    ScanPattern pattern = ScanPattern::Other;
    std::array<Modality, 2> modalities{}; ///< by channel
    bool anterior = false;                ///< of the front of the eye, where the retina's nominal scale does not hold
    bool wideLens = false;
    bool followUp = false;
    std::optional<double> cornealRadiusMm;
    std::map<std::int32_t, Bytes> fundusSettings; ///< by slice

    /// Of the picture with this slice number; a volume's localizer takes those of the first B-scan.
    double fieldDegrees(std::int32_t slice) const;
    Acquisition ofPicture(std::int32_t slice) const;

    Acquisition takenAt(std::uint64_t fileTime) const;

    /// By the device's model of the eye. A focus of exactly 0 is one that was not recorded.
    AngularScale scaleAt(double focusDioptres) const;
};

SeriesFacts factsOf(const Database& database, const SeriesKey& key, const std::filesystem::path& file,
                    FileWarnings& warnings);

} // namespace retinacast::formats::e2e
