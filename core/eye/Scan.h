#pragma once

#include "eye/Eye.h"
#include "eye/Fundus.h"
#include "eye/Layers.h"

#include <filesystem>

namespace retinacast {

/// Display grey [row, A-scan], vitreous at the top.
struct BScan {
    GreyImage grey; ///< 0 where not valid
    Mask valid;     ///< empty when every pixel is; all 0 for a B-scan that the file lacks

    bool isValid(int row, int ascan) const { return valid.empty() || valid(row, ascan) != 0; }
    bool isAbsent() const;
};

struct ScanSpacing {
    double axialUm = 0;
    double lateralUm = 0;
    double betweenUm = 0; ///< 0 unless the scan is a raster

    PixelSize enFace() const { return {lateralUm, betweenUm}; }
    bool operator==(const ScanSpacing&) const = default;
};

/// Only a raster, an evenly spaced stack of parallel B-scans, has en face maps with a scale.
enum class ScanPattern { Raster, Line, Circle, Radial, Other };

/// Where a B-scan lies, in pixels of the localizer.
struct BScanTrack {
    Point start; ///< A-scan 0
    Point end;   ///< the last A-scan, or the centre of a circle
    bool circle = false;
};

/// An OCT scan. A raster is held in the fundus view: B-scans superior to inferior, A-scans left to right.
struct Scan {
    std::filesystem::path source; ///< for messages; empty when it was not read from a file
    Acquisition acquisition;
    ScanPattern pattern = ScanPattern::Raster;
    std::vector<BScan> bscans; ///< at least one, all of one size
    std::optional<ScanSpacing> spacing;
    ScaleSource scaleSource = ScaleSource::Unknown;
    bool orderAssumed = false; ///< neither the file nor the user said which B-scan is superior
    std::optional<Fundus> localizer;
    std::vector<BScanTrack> tracks; ///< one per B-scan, or none
    std::optional<Layers> deviceLayers;

    int bscanCount() const { return static_cast<int>(bscans.size()); }
    int rows() const { return bscans.front().grey.rows(); }
    int ascans() const { return bscans.front().grey.columns(); }
    const BScan& bscan(int index) const { return bscans.at(static_cast<std::size_t>(index)); }
};

/// From a raster's (A-scan, B-scan) to pixels of its localizer, when the scan says where it lies.
std::optional<Affine> enFaceToLocalizer(const Scan& scan);

/// The B-scan is neither absent nor marked as ungradable.
inline bool isGradable(const Scan& scan, const Segmentation& segmentation, int bscan) {
    return !segmentation.isUngradable(bscan) && !scan.bscan(bscan).isAbsent();
}

} // namespace retinacast
