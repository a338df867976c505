#include "workflow/AnalysisViews.h"

#include "archive/Packing.h"
#include "image/Pixelwise.h"
#include "image/Quantile.h"
#include "registration/Margins.h"
#include "workflow/Stages.h"

namespace retinacast {
namespace {

/// Well short of white, so that light outlines show on a bright lesion.
GreyImage greyOf(const Map& map) {
    constexpr float brightest = 175;
    const float low = rankedValue(map.values(), 0.01);
    const float high = rankedValue(map.values(), 0.99);
    return transformed(map, [=](float value) {
        const float share = (value - low) / (high - low);
        return static_cast<std::uint8_t>(std::isnan(share) ? 0 : brightest * std::clamp(share, 0.0F, 1.0F));
    });
}

std::string vesselFingerprintOf(const auto&... inputs) {
    return sha256Of(packed(std::string(RETINACAST_VERSION), inputs...));
}

std::shared_ptr<const VesselPicture> vesselPictureOf(const Fundus& fundus, const Affine& toView,
                                                     std::shared_ptr<const Vessels> traced) {
    return std::make_shared<const VesselPicture>([fundus] { return pictureOf(fundus); }, toView,
                                                 vesselFingerprintOf(fundus.grey, fundus.pixelSize, toView),
                                                 std::move(traced));
}

std::shared_ptr<const VesselPicture> vesselPictureOfScan(const Analysis& analysis) try {
    const Scan& scan = analysis.scan();
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    const bool hasTarget = faf != nullptr && faf->target() && faf->target()->kind != Target::Kind::Fundus;
    const std::optional<Target> known = hasTarget ? *faf->target() : localizerTarget(scan);
    const Target target = known ? *known : meanMapTarget(scan, *analysis.segmentation());
    std::shared_ptr<const Vessels> traced = hasTarget ? faf->targetVessels().shared() : nullptr;
    if (target.kind != Target::Kind::RasterMap) {
        return vesselPictureOf(*scan.localizer, target.toFrame, std::move(traced));
    }
    return std::make_shared<const VesselPicture>([map = target.picture] { return map; }, Affine(),
                                                 vesselFingerprintOf(target.picture.grey, target.picture.pixelSize),
                                                 std::move(traced));
} catch (const InputError&) {
    return nullptr; // an implausible scale; registering the visit then fails, and says so
}

std::shared_ptr<const View> octViewOf(View view, const Analysis& analysis, const std::string& method) {
    view.acquisition = analysis.scan().acquisition;
    view.grey = greyOf(meanMapOf(analysis.scan(), *analysis.segmentation(), Slab::ElmIrpe));
    view.pixelSize = analysis.scan().spacing->enFace();
    view.estimated = analysis.measurements()->estimated;
    view.approved = analysis.areLinesApproved();
    view.isOrderKnown = analysis.isOrderKnown();
    view.method = method;
    view.fovea = analysis.segmentation()->fovea;
    view.vesselPicture = vesselPictureOfScan(analysis);
    return std::make_shared<const View>(std::move(view));
}

std::shared_ptr<const View> fafViewOf(View view, const FafAnalysis& faf) {
    view.acquisition = faf.fundus().acquisition;
    view.grey = withoutLettering(faf.fundus().grey);
    view.pixelSize = faf.picture().pixelSize;
    view.estimated = faf.fundus().scaleSource == ScaleSource::Nominal;
    view.approved = faf.areGradesApproved();
    view.doubtful = faf.doubtfulPixels();
    view.method = faf.lesion().method();
    view.fovea = faf.fovea();
    view.vesselPicture = vesselPictureOf(faf.fundus(), {}, faf.vessels().shared());
    return std::make_shared<const View>(std::move(view));
}

} // namespace

VisitViews viewsOf(const Analysis& analysis, const std::string& methodOfLines, const VisitRecord& visit) {
    View faf;
    View oct;
    faf.series = visit.faf;
    oct.series = visit.scan;
    for (const Part part : allParts) {
        if (stageOf(part).regions != nullptr) {
            (factsOf(part).series == ViewKind::Faf ? faf : oct).lesions.merge(stageOf(part).regions(analysis));
        }
    }
    VisitViews views;
    views.faf = faf.lesions.empty() ? nullptr : fafViewOf(std::move(faf), *analysis.fafAnalysis());
    views.oct = oct.lesions.empty() ? nullptr : octViewOf(std::move(oct), analysis, methodOfLines);
    views.fafToOct = analysis.fafAnalysis() ? analysis.fafAnalysis()->toEnFace() : std::nullopt;
    return views;
}

VisitViews ungradedViewsOf(const Fundus& faf, SeriesKey series, std::shared_ptr<const Vessels> traced) {
    View view;
    view.acquisition = faf.acquisition;
    view.pixelSize = faf.pixelSize.value();
    view.estimated = faf.scaleSource == ScaleSource::Nominal;
    view.vesselPicture = vesselPictureOf(faf, {}, std::move(traced));
    view.series = series;
    return {std::make_shared<const View>(std::move(view)), nullptr, {}};
}

} // namespace retinacast
