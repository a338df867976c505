#include "workflow/Settlement.h"

#include "formats/ScanOrder.h"
#include "formats/Values.h"
#include "image/Pixelwise.h"
#include "workflow/Stages.h"

namespace retinacast {
namespace {

/// The usual fields. A registration allows a fifth either way, so these cover nearly every width from 17 to 66 degrees.
constexpr std::array triedDegrees{30, 55, 43, 21};

bool isMeasured(ScaleSource source) {
    return source == ScaleSource::Device || source == ScaleSource::User;
}

bool takesScale(const Analysis& analysis) {
    return !isMeasured(analysis.faf()->scaleSource) && isMeasured(analysis.scan().scaleSource);
}

bool mayBeReversed(const Analysis& analysis) {
    return !analysis.isOrderKnown() && analysis.linesAuthor() == Author::Program;
}

std::vector<Vessels> vesselsAtLikelyScales(const Analysis& analysis, const Progress& progress) {
    if (analysis.fafAnalysis()) {
        return {*analysis.fafAnalysis()->withVessels().vessels()};
    }
    std::vector<Vessels> found;
    for (Fundus faf = *analysis.faf(); const int degrees : triedDegrees) {
        progress.report(0);
        const double um = degrees * formats::nominalUmPerDegree / faf.grey.columns();
        faf.pixelSize = PixelSize{um, um};
        found.push_back(findVessels(pictureOf(faf)));
    }
    return found;
}

/// From the FAF's pixels to micrometres on the scan.
std::optional<Affine> matched(const Picture& target, std::span<const Vessels> faf, const Progress& progress) {
    const Vessels fixed = findVessels(target);
    for (const Vessels& moving : faf) {
        if (const std::optional<Affine> fit = registerVessels(fixed, moving, progress.part(0, 0)).movingToFixed) {
            return toMicrons(target.pixelSize) * *fit;
        }
    }
    return std::nullopt;
}

} // namespace

bool maySettle(const Analysis& analysis) {
    const auto isUntouched = [&](Part part) {
        const std::optional<Work> work = stageOf(part).summary(analysis);
        return !work || (work->author != Author::Person && !work->approval);
    };
    return analysis.hasScaledScan() && analysis.faf() && (takesScale(analysis) || mayBeReversed(analysis)) &&
           std::ranges::all_of(allParts, isUntouched);
}

Settlement settlementOf(const Analysis& analysis, const Progress& progress) try {
    Settlement settled;
    if (!maySettle(analysis)) {
        return settled;
    }
    const Scan& scan = analysis.scan();
    const std::optional<Target> localizer = localizerTarget(scan);
    Picture target = (localizer ? *localizer : meanMapTarget(scan, *analysis.segmentation())).picture;
    const std::vector<Vessels> vessels = vesselsAtLikelyScales(analysis, progress);
    std::optional<Affine> toUm;
    if (!analysis.fafAnalysis()) {
        toUm = matched(target, vessels, progress);
    } else if (const std::optional<Affine>& fit = analysis.fafAnalysis()->registration()->movingToFixed) {
        toUm = toMicrons(target.pixelSize) * *fit;
    }
    if (!toUm && !localizer && mayBeReversed(analysis)) {
        target.grey = flippedTopBottom(target.grey);
        if (toUm = matched(target, vessels, progress); toUm) {
            reverseBScans(settled.scan.emplace(scan));
            settled.scan->orderAssumed = false;
        }
    }
    if (toUm && takesScale(analysis) && (!localizer || isMeasured(scan.localizer->scaleSource))) {
        const PixelSize shape = analysis.faf()->pixelSize.value_or(PixelSize{1, 1});
        const double factor = std::sqrt(std::abs(toUm->determinant()) / (shape.xUm * shape.yUm));
        settled.faf = *analysis.faf();
        settled.faf->pixelSize = PixelSize{factor * shape.xUm, factor * shape.yUm};
        settled.faf->scaleSource = scan.scaleSource;
    }
    return settled;
} catch (const InputError&) {
    return {}; // the scan is no raster and has no localizer, or no camera has such a picture
}

} // namespace retinacast
