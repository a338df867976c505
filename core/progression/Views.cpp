#include "progression/Views.h"

#include "eye/Pixelwise.h"

#include <utility>

namespace retinacast {

std::string_view nameOf(Measure measure) {
    constexpr std::array<std::string_view, allMeasures.size()> names{"ddaf", "qdaf", "ezLoss", "rpeLoss"};
    return names.at(std::to_underlying(measure));
}

Map Lesion::shares() const {
    return asMap(mask, known);
}

std::optional<EtdrsAreas> etdrsAreasOf(const View& view, Measure measure) {
    if (!view.lesions.contains(measure)) {
        return std::nullopt;
    }
    const Lesion& lesion = view.lesions.at(measure);
    const Grades grades =
        transformed(lesion.mask, [](std::uint8_t set) { return set != 0 ? Grade::Ddaf : Grade::None; });
    const FafMeasurements measured =
        measureFaf({lesion.shares(), view.pixelSize}, grades, view.fovea, view.acquisition.eye);
    return measured.fieldCoverage.transform(
        [&](const PerEtdrsField& coverage) { return EtdrsAreas{*measured.ddaf.fieldsMm2, coverage}; });
}

const Lesion* VisitViews::lesion(Measure measure) const {
    const View* view = of(kindOf(measure));
    return view != nullptr && view->lesions.contains(measure) ? &view->lesions.at(measure) : nullptr;
}

std::optional<Affine> VisitViews::transform(ViewKind from, ViewKind to) const {
    if (of(from) == nullptr || of(to) == nullptr) {
        return std::nullopt;
    }
    if (from == to) {
        return Affine();
    }
    return from == ViewKind::Faf ? fafToOct : fafToOct.transform(&Affine::inverse);
}

} // namespace retinacast
