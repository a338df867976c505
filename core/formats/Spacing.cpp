#include "formats/Spacing.h"

#include "formats/Values.h"

namespace retinacast {

void setSpacing(Scan& scan, const ScanSpacing& given, ScaleSource source) {
    const std::optional<ScanSpacing> before = std::exchange(scan.spacing, given);
    scan.scaleSource = source;
    if (!scan.localizer) {
        return;
    }
    Fundus& localizer = *scan.localizer;
    if (localizer.pixelSize && before) {
        const double factor = given.lateralUm / before->lateralUm;
        localizer.pixelSize = PixelSize{localizer.pixelSize->xUm * factor, localizer.pixelSize->yUm * factor};
        localizer.scaleSource = source;
    } else if (localizer.scaleSource != ScaleSource::Device && !scan.tracks.empty() && !scan.tracks.front().circle) {
        const BScanTrack& track = scan.tracks.front();
        const double pixelUm = given.lateralUm * (scan.ascans() - 1) / length(track.end - track.start);
        localizer.pixelSize = formats::plausiblePixelSize(pixelUm, pixelUm);
        localizer.scaleSource = localizer.pixelSize ? source : ScaleSource::Unknown;
    }
}

} // namespace retinacast
