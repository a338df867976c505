#include "workflow/FafLesion.h"

#include <format>

namespace retinacast {

FafLesion FafLesion::proposed(const FafReading& reading, const FafContext& context) {
    FafLesion lesion;
    lesion.basis = {reading.model, context.protocol, context.overruled, reading.unseen, reading.refusal};
    if (!reading.refusal) {
        lesion.grades = Computed(proposeGrades(reading, context.protocol, context.overruled));
    }
    return lesion;
}

bool FafLesion::restsOn(const FafReading& reading, const FafContext& context) const {
    return basis.model == reading.model && basis.thresholds == context.protocol && basis.overruled == context.overruled;
}

std::string FafLesion::method() const {
    return std::format("{} {} {}", basis.model, basis.thresholds.ddaf, basis.thresholds.qdaf);
}

} // namespace retinacast
