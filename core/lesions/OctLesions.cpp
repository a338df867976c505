#include "lesions/OctLesions.h"

#include "eye/MaskEdges.h"

namespace retinacast {
namespace {

BandLoss lossOf(const Map& presence, const Scan& scan, const std::vector<bool>& ungradable) {
    BandLoss loss;
    loss.mask = loss.judged = Mask(scan.bscanCount(), scan.ascans());
    for (int bscan = 0; bscan < presence.rows(); ++bscan) {
        if (scan.bscan(bscan).isAbsent() || (!ungradable.empty() && ungradable.at(static_cast<std::size_t>(bscan)))) {
            continue;
        }
        for (int ascan = 0; ascan < presence.columns(); ++ascan) {
            loss.judged(bscan, ascan) = std::isnan(presence(bscan, ascan)) ? 0 : 1;
            loss.mask(bscan, ascan) = presence(bscan, ascan) < 0.5F ? 1 : 0;
        }
    }
    loss.coverage = countSet(loss.judged) / static_cast<double>(loss.judged.values().size());
    loss.lowerBound = touchesUnknown(loss.mask, loss.judged);
    if (scan.pattern == ScanPattern::Raster && scan.spacing && scan.spacing->betweenUm > 0 && loss.coverage > 0) {
        loss.areaMm2 = countSet(loss.mask) * scan.spacing->enFace().areaMm2();
    }
    return loss;
}

} // namespace

OctLesions measureOctLesions(const Scan& scan, const Segmentation& segmentation) {
    return {.ezLoss = lossOf(segmentation.ezPresence, scan, segmentation.ungradable),
            .rpeLoss = lossOf(segmentation.rpePresence, scan, segmentation.ungradable),
            .estimated = scan.scaleSource == ScaleSource::Nominal};
}

double projectedAreaMm2(double areaMm2, double months, double rootGrowthMmPerYear) {
    if (areaMm2 < smallestProjectedMm2) {
        return areaMm2;
    }
    const double root = std::max(0.0, std::sqrt(areaMm2) + rootGrowthMmPerYear * months / 12);
    return root * root;
}

} // namespace retinacast
