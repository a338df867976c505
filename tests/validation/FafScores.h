#pragma once

#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "workflow/Analysis.h"
#include "workflow/Models.h"

namespace retinacast::test {

/// As `grade` does it.
inline FafAnalysis graded(const Fundus& faf) {
    static const Models models(Device::Cpu);
    return Analysis::ofFafAlone(faf).fafAnalysis()->read(models).proposedAgain();
}

/// 0 for a picture that was refused.
inline double diceOf(const FafAnalysis& faf, const Mask& truth) {
    if (!faf.grades()) {
        return 0;
    }
    const Mask found = atLeast(*faf.grades(), Grade::Ddaf);
    return 2.0 * countSet(where(found, truth, std::logical_and())) / (countSet(found) + countSet(truth));
}

} // namespace retinacast::test
