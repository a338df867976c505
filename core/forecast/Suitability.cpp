#include "forecast/Suitability.h"

#include "features/Measurability.h"
#include "forecast/Statistics.h"

namespace retinacast {
namespace {

constexpr int fewestBScans = 16;
constexpr double widestGapUm = 300;
constexpr double smallestSideMm = 2;
constexpr double discSearchMm = 1.5;  // from the scan's centre, either way
constexpr double smallestDiscMm2 = 1; // a disc has about 2.5 mm²

std::optional<Message> whyWrongGeometry(const Scan& scan) {
    if (scan.pattern != ScanPattern::Raster || scan.bscanCount() < 2) {
        return Message("The scan is not a raster of parallel B-scans, so it has no en face view.");
    }
    if (!scan.spacing || scan.spacing->betweenUm <= 0) {
        return Message("The scan's spacing is unknown.");
    }
    if (scan.acquisition.eye == Eye::Unknown) {
        return Message("It is not known whether this is a right or a left eye.");
    }
    if (scan.bscanCount() < fewestBScans) {
        return Message("The scan has %1 B-scans, and a forecast needs at least %2.", scan.bscanCount(), fewestBScans);
    }
    if (scan.spacing->betweenUm > widestGapUm) {
        return Message("The B-scans are %1 µm apart, and a forecast needs at most %2 µm.", scan.spacing->betweenUm,
                       widestGapUm);
    }
    const double sideMm =
        std::min(scan.ascans() * scan.spacing->lateralUm, scan.bscanCount() * scan.spacing->betweenUm) / 1000;
    if (sideMm < smallestSideMm) {
        return Message("The scan is %1 mm across, and a forecast needs at least %2 mm.", sideMm, smallestSideMm);
    }
    return std::nullopt;
}

/// Bruch's membrane outlasts atrophy, so where it is sure there is retina.
double usableShare(const Segmentation& segmentation, const Map& slabMean) {
    int usable = 0;
    for (int bscan = 0; bscan < slabMean.rows(); ++bscan) {
        for (int ascan = 0; ascan < slabMean.columns(); ++ascan) {
            const bool isRetina = segmentation.isSure(Boundary::Orpe, bscan, ascan);
            usable += isRetina && !std::isnan(slabMean(bscan, ascan)) ? 1 : 0;
        }
    }
    return usable / static_cast<double>(slabMean.values().size());
}

/// The area near the scan's centre that has an inner surface but no Bruch's membrane, as the optic disc does.
double centralOpeningMm2(const Scan& scan, const Segmentation& segmentation) {
    const PixelSize pixel = scan.spacing->enFace();
    int open = 0;
    for (int bscan = 0; bscan < scan.bscanCount(); ++bscan) {
        for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
            const double offCentreUm = std::max(std::abs(bscan + 0.5 - scan.bscanCount() / 2.0) * pixel.yUm,
                                                std::abs(ascan + 0.5 - scan.ascans() / 2.0) * pixel.xUm);
            const bool isOpen = segmentation.isSure(Boundary::Ilm, bscan, ascan) &&
                                std::isnan(segmentation.layers[Boundary::Orpe](bscan, ascan));
            open += isOpen && offCentreUm < discSearchMm * 1000 ? 1 : 0;
        }
    }
    return open * pixel.areaMm2();
}

} // namespace

std::optional<Message> whyUnsuitable(const Scan& scan, const Segmentation& segmentation, const FeatureMaps& maps,
                                     Slab slab) {
    if (auto reason = whyWrongGeometry(scan)) {
        return reason;
    }
    if (auto reason = whyUnmeasurable(scan, segmentation)) {
        return reason;
    }
    if (const double share = usableShare(segmentation, maps[slab][Feature::Mean]); share < 0.5) {
        return Message("The retina's layers were found in only %1 % of the scan, and a forecast needs half.",
                       static_cast<int>(100 * share));
    }
    if (centralOpeningMm2(scan, segmentation) > smallestDiscMm2) {
        return Message("The middle of the scan has no Bruch's membrane, as in a scan of the optic disc.");
    }
    return std::nullopt;
}

std::optional<Message> whyUnfamiliar(const ModelCard& card, const FramedMaps& maps) {
    for (const MemberCard& member : card.members) {
        const std::optional<Feature> feature = featureNamed(member.name);
        if (!feature || !member.familiar) {
            continue;
        }
        const double middle = medianOf(maps.maps[*feature]);
        if (std::isnan(middle) || middle < member.familiar->low || middle > member.familiar->high) {
            return Message("The scan is unlike those that the model was trained on: its %1 map has a median of %2, "
                           "outside %3 to %4.",
                           Term{member.name}, middle, member.familiar->low, member.familiar->high);
        }
    }
    return std::nullopt;
}

} // namespace retinacast
