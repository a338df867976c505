#include "workflow/FafLesion.h"

#include <format>

namespace retinacast {

FafLesion FafLesion::proposed(const FafReading& reading, const FafContext& context, FafMarks marks) {
    FafLesion lesion;
    lesion.marks = std::move(marks);
    lesion.basis = {reading.model, context.protocol, context.overruled, reading.unseen, reading.refusal};
    if (!reading.refusal) {
        Grades grades = proposeGrades(reading, context.protocol, context.overruled);
        if (lesion.marks.disc) {
            fill(grades, reading.disc, Grade::None);
        }
        lesion.grades = Computed(std::move(grades));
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
