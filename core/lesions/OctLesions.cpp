#include "lesions/OctLesions.h"

#include "features/Measurability.h"
#include "image/MaskEdges.h"

namespace retinacast {
namespace {

bool hasArea(const Scan& scan) {
    return scan.pattern == ScanPattern::Raster && scan.spacing && scan.spacing->betweenUm > 0;
}

BandLoss lossOf(const Map& presence, const Scan& scan, const Segmentation& segmentation) {
    BandLoss loss;
    loss.mask = loss.judged = Mask(scan.bscanCount(), scan.ascans());
    for (int bscan = 0; bscan < presence.rows(); ++bscan) {
        if (!isGradable(scan, segmentation, bscan)) {
            continue;
        }
        for (int ascan = 0; ascan < presence.columns(); ++ascan) {
            loss.judged(bscan, ascan) = std::isnan(presence(bscan, ascan)) ? 0 : 1;
            loss.mask(bscan, ascan) = presence(bscan, ascan) < 0.5F ? 1 : 0;
        }
    }
    loss.coverage = countSet(loss.judged) / static_cast<double>(loss.judged.values().size());
    loss.lowerBound = touchesUnknown(loss.mask, loss.judged);
    if (hasArea(scan) && loss.coverage > 0) {
        loss.areaMm2 = countSet(loss.mask) * scan.spacing->enFace().areaMm2();
    }
    return loss;
}

} // namespace

OctLesions measureOctLesions(const Scan& scan, const Segmentation& segmentation) {
    const std::optional<Message> withheld = hasArea(scan) ? whyUnmeasurable(scan, segmentation) : std::nullopt;
    const Map unjudged;
    return {.ezLoss = lossOf(withheld ? unjudged : segmentation.ezPresence, scan, segmentation),
            .rpeLoss = lossOf(withheld ? unjudged : segmentation.rpePresence, scan, segmentation),
            .estimated = scan.scaleSource == ScaleSource::Nominal,
            .withheld = withheld};
}

} // namespace retinacast
