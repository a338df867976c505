#include "workflow/AnalysisViews.h"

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

void addVessels(View& view, const Analysis& analysis) {
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    if (faf != nullptr && faf->targetVessels() && faf->target()->kind != Target::Kind::Fundus) {
        view.vessels = faf->targetVessels().shared();
        view.vesselPictureToView = faf->target()->toFrame;
        return;
    }
    try {
        std::optional<Target> localizer = localizerTarget(analysis.scan());
        const Target target =
            localizer ? std::move(*localizer) : meanMapTarget(analysis.scan(), *analysis.segmentation());
        view.vessels = std::make_shared<const Vessels>(findVessels(target.picture));
        view.vesselPictureToView = target.toFrame;
    } catch (const InputError&) {
        view.vessels.reset(); // an implausible scale; registering the visit then fails, and says so
    }
}

std::shared_ptr<const View> octViewOf(View view, const Analysis& analysis, const std::string& method) {
    view.acquisition = analysis.scan().acquisition;
    view.grey = greyOf((*analysis.featureMaps())[Slab::ElmIrpe][Feature::Mean]);
    view.pixelSize = analysis.scan().spacing->enFace();
    view.estimated = analysis.measurements()->estimated;
    view.approved = analysis.areLinesApproved();
    view.isOrderKnown = analysis.isOrderKnown();
    view.method = method;
    view.fovea = analysis.segmentation()->fovea;
    addVessels(view, analysis);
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
    view.vessels = faf.vessels() ? faf.vessels().shared() : std::make_shared<const Vessels>(findVessels(faf.picture()));
    return std::make_shared<const View>(std::move(view));
}

} // namespace

VisitViews viewsOf(const Analysis& analysis, const std::string& methodOfLines) {
    View faf;
    View oct;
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

} // namespace retinacast
