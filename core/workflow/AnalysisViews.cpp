#include "workflow/AnalysisViews.h"

#include "image/Pixelwise.h"
#include "image/Quantile.h"
#include "registration/Margins.h"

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

std::shared_ptr<const View> octViewOf(const Analysis& analysis, const std::string& method) {
    if (!analysis.measurements().isFresh()) {
        return nullptr;
    }
    const OctLesions& lesions = *analysis.measurements();
    View view;
    for (const auto& [measure, loss] :
         {std::pair(Measure::EzLoss, &lesions.ezLoss), std::pair(Measure::RpeLoss, &lesions.rpeLoss)}) {
        if (loss->areaMm2) {
            view.lesions[measure] = {loss->mask, loss->judged};
        }
    }
    if (view.lesions.empty()) {
        return nullptr;
    }
    view.acquisition = analysis.scan().acquisition;
    view.grey = greyOf((*analysis.featureMaps())[Slab::ElmIrpe][Feature::Mean]);
    view.pixelSize = analysis.scan().spacing->enFace();
    view.estimated = lesions.estimated;
    view.approved = analysis.areLinesApproved();
    view.method = method;
    view.fovea = analysis.segmentation()->fovea;
    addVessels(view, analysis);
    return std::make_shared<const View>(std::move(view));
}

} // namespace

VisitViews viewsOf(const Analysis& analysis, const std::string& methodOfLines) {
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    return {faf != nullptr ? viewOf(*faf) : nullptr, octViewOf(analysis, methodOfLines),
            faf != nullptr ? faf->toEnFace() : std::nullopt};
}

std::shared_ptr<const View> viewOf(const FafAnalysis& faf) {
    if (!faf.grades().isFresh()) {
        return nullptr;
    }
    View view;
    view.acquisition = faf.fundus().acquisition;
    view.grey = withoutLettering(faf.fundus().grey);
    view.pixelSize = faf.picture().pixelSize;
    view.estimated = faf.fundus().scaleSource == ScaleSource::Nominal;
    view.approved = faf.areGradesApproved();
    view.doubtful = faf.doubtfulPixels();
    view.method = faf.lesion().method();
    view.fovea = faf.fovea();
    const Mask field = faf.judged();
    for (const auto& [measure, wanted] :
         {std::pair(Measure::Ddaf, Grade::Ddaf), std::pair(Measure::Qdaf, Grade::Qdaf)}) {
        const auto isWanted = [wanted](Grade grade, bool seen) { return seen && grade == wanted; };
        view.lesions[measure] = {where(*faf.grades(), field, isWanted), field};
    }
    view.vessels = faf.vessels() ? faf.vessels().shared() : std::make_shared<const Vessels>(findVessels(faf.picture()));
    return std::make_shared<const View>(std::move(view));
}

} // namespace retinacast
