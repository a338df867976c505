#include "features/Measurability.h"

#include "features/RetinaMaps.h"

namespace retinacast {
namespace {

// A healthy macula is at most 380 µm thick, of which 110 lie below the ELM.
constexpr float swollenUm = 500;
constexpr float liftedUm = 220;
constexpr double grossShare = 0.03; // 1 mm² of the usual scan

constexpr double leastRetinaShare = 0.1;

} // namespace

std::optional<Message> whyUnmeasurable(const Scan& scan, const Segmentation& segmentation) {
    using enum Boundary;
    double all = 0;
    int retina = 0;
    int sure = 0;
    for (int bscan = 0; bscan < scan.bscanCount(); ++bscan) {
        if (!isGradable(scan, segmentation, bscan)) {
            continue;
        }
        for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
            const auto isSure = [&](Boundary boundary) { return segmentation.isSure(boundary, bscan, ascan); };
            ++all;
            retina += isSure(Orpe) ? 1 : 0;
            sure += isSure(Orpe) && isSure(Irpe) && isSure(Ez) ? 1 : 0;
        }
    }
    if (all == 0) {
        return Message("No B-scan of the scan can be graded.");
    }
    if (retina < leastRetinaShare * all) {
        return Message("No retina was found in these pictures, so they are not measured. They may not be B-scans.");
    }
    const auto shareOver = [&](Boundary top, float mostUm) {
        const Map thicknessUm = thicknessUmBelow(top, scan, segmentation);
        return static_cast<double>(std::ranges::count_if(thicknessUm.values(), [=](float um) { return um > mostUm; })) /
               all;
    };
    if (shareOver(Ilm, swollenUm) > grossShare) {
        return Message("The retina is swollen to over %1 µm, as by oedema or fluid, so loss cannot be measured.",
                       static_cast<int>(swollenUm));
    }
    if (shareOver(Elm, liftedUm) > grossShare) {
        return Message("The retina is lifted, as by fluid or a scar, so loss cannot be measured.");
    }
    if (2 * sure < all) {
        return Message("The outer lines are doubtful or missing in %1 % of the scan, so loss is not measured.",
                       static_cast<int>(100 * (1 - sure / all)));
    }
    return std::nullopt;
}

} // namespace retinacast
