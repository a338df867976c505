#pragma once

#include "eye/Scan.h"

/// A person's corrections, each a function from a segmentation to a new one. All keep the promises of Column.h and need
/// a scan with a scale. In a B-scan's Point, x is the A-scan and y the row; what falls outside the scan is left out.
namespace retinacast {

/// A-scans `first` to `last` of one line.
struct Stretch {
    Boundary boundary = Boundary::Ilm;
    int bscan = 0;
    int first = 0;
    int last = -1;
    bool isMark = false; ///< its band was marked as lost or present; otherwise its line was moved
};

/// Moves a line by `rows` at A-scan `centre`, and less and less up to `radiusUm` from it. Gaps in the line stay gaps,
/// and unless the band is lost at the centre, it stays lost wherever it is.
Segmentation dragLine(Segmentation segmentation, const Scan& scan, Boundary boundary, int bscan, double centre,
                      double rows, double radiusUm);

/// Lays a line along a stroke and joins its ends smoothly. Where the stroke doubles back, its last pass counts.
Segmentation redrawLine(Segmentation segmentation, const Scan& scan, Boundary boundary, int bscan,
                        std::span<const Point> stroke);

/// Takes over a line that was found again around A-scan `centre`, one depth per A-scan, where it differs. A lost band
/// stays lost as it does in a drag.
Segmentation replaceLine(Segmentation segmentation, const Scan& scan, Boundary boundary, int bscan, double centre,
                         std::span<const float> depths);

/// Rests the line of a band (ELM, EZ, or IRPE for the RPE) on the one below.
Segmentation markLost(Segmentation segmentation, const Scan& scan, Stretch stretch);

/// Where the band is lost, lifts its line to the thickness that the band has elsewhere in the B-scan.
Segmentation markPresent(Segmentation segmentation, const Scan& scan, Stretch stretch);

/// Takes the device's lines wherever it has them, in B-scans `first` to `last`.
Segmentation adoptDeviceLines(Segmentation segmentation, const Scan& scan, int first, int last);

/// Records that a person has looked at a B-scan's lines and agrees with them.
Segmentation acceptBScan(Segmentation segmentation, int bscan);

Segmentation markUngradable(Segmentation segmentation, int bscan, bool ungradable);

/// x is the A-scan and y the B-scan; a point outside the scan moves to its edge.
Segmentation moveFovea(Segmentation segmentation, const Scan& scan, Point fovea);

/// The A-scans in which one line differs between two segmentations; nothing if it does not.
std::optional<Stretch> changedStretch(const Segmentation& before, const Segmentation& after, Boundary boundary,
                                      int bscan);

} // namespace retinacast
