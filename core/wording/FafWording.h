#pragma once

#include "workflow/FafAnalysis.h"

#include <QString>

// The words on a FAF that the window and the report share, translated. All are plain text.
namespace retinacast {

struct LabelledFigure {
    QString label;
    QString value;
};

/// The areas, then what is known of the DDAF's foci and the fovea. Empty while there are no fresh measurements.
std::vector<LabelledFigure> figuresOf(const FafAnalysis& faf);

/// Where the grades come from, and whether they are approved.
QString gradingText(const FafAnalysis& faf);

/// The registration's error, and whether it is approved.
QString registrationText(const FafAnalysis& faf);
QString registrationText(const Registration& registration); ///< of one that needs no approval

} // namespace retinacast
