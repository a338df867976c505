#include "progression/Views.h"

#include "registration/Filters.h"

#include <utility>

namespace retinacast {

std::string_view nameOf(Measure measure) {
    constexpr std::array<std::string_view, allMeasures.size()> names{"ddaf", "qdaf", "ezLoss", "rpeLoss"};
    return names.at(std::to_underlying(measure));
}

Map Lesion::shares() const {
    return combined(mask, known, [](std::uint8_t set, std::uint8_t isKnown) {
        return isKnown != 0 ? static_cast<float>(set) : missing;
    });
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
