#pragma once

#include "formats/Series.h"

namespace retinacast {

enum class FirstScan { Inferior, Superior };

/// What the user says about a file.
struct ReadOptions {
    std::optional<int> series; ///< index in the listing, from 0; needed only when several fit

    // These choose among several series and fill in what the file lacks. Contradicting the file is an error.
    Eye eye = Eye::Unknown;
    std::optional<std::chrono::year_month_day> date;

    std::optional<ScanSpacing> spacing;    ///< replaces a scan's own
    std::optional<double> pixelUm;         ///< for a fundus picture whose scale is unknown or nominal
    std::optional<FirstScan> firstScan;    ///< for a file that does not say; without it, inferior is assumed
    std::optional<bool> isFaf;             ///< replaces what the file says about a fundus picture
    std::optional<SeriesKind> picturesAre; ///< replaces what picture files seem to show
};

/// Lists a file, or a folder and those below it, by content. Only picture files are decoded for that, and
/// `picturesAre` overrides what they show. Throws InputError for a file that cannot be used and for a folder without
/// any series; inside a folder, such a file costs only a warning.
Listing listSeries(const std::filesystem::path& path, const Progress& progress = {},
                   std::optional<SeriesKind> picturesAre = std::nullopt);

/// What to list the pictures as, again, when the user calls them FAF and none of all that was `found` is a fundus
/// picture, or gives a scan's spacing and none is a scan. Nothing when the listing stands.
std::optional<SeriesKind> kindInsistedOn(std::span<const Series> found, const ReadOptions& options);

/// The series of `kind` that the options mean, or without a kind a scan if there is one. A FAF picture goes before
/// other pictures, and those before localizers. Throws InputError, naming `path`, unless exactly one fits.
const Series& chooseSeries(const Listing& listing, const std::filesystem::path& path, std::optional<SeriesKind> kind,
                           const ReadOptions& options);

// These throw InputError, and add to `warnings` what the user should be told. A bare picture loads as one B-scan.
Scan loadScan(const Series& series, const ReadOptions& options = {}, FileWarnings* warnings = nullptr,
              const Progress& progress = {});
Fundus loadFundus(const Series& series, const ReadOptions& options = {}, FileWarnings* warnings = nullptr);

void reverseBScans(Scan& scan);

// List, choose and load in one step.
Scan readScan(const std::filesystem::path& path, const ReadOptions& options = {}, FileWarnings* warnings = nullptr,
              const Progress& progress = {});
Fundus readFundus(const std::filesystem::path& path, const ReadOptions& options = {}, FileWarnings* warnings = nullptr);

/// The picture, or a scan's middle B-scan, at most `size` pixels either way. Empty when it cannot be decoded.
GreyImage thumbnail(const Series& series, int size);

} // namespace retinacast
