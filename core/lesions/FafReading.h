#pragma once

#include "base/Message.h"
#include "faf/FafEvidence.h"
#include "lesions/FafDarkness.h"
#include "lesions/FafGrades.h"
#include "lesions/FafMarks.h"

namespace retinacast {

/// One connected lesion. It is graded, steadied and dropped only as a whole.
struct FafRegion {
    Grade grade = Grade::Ddaf;
    Runs pixels;           ///< QDAF goes on under the DDAF that it surrounds
    float darkness = 0;    ///< the median, from 0 to 1
    bool doubtful = false; ///< the network could as well have left it out, or drawn it much larger or smaller
    bool faint = false;    ///< too doubtful to be proposed unless the eye's other visits bear it out

    bool isDoubtfulDdaf() const { return doubtful && grade == Grade::Ddaf; }
};

/// What the network finds in one FAF by itself, whatever the protocol and the eye's other visits. Everything is in the
/// picture's own pixels.
struct FafReading {
    std::string model; ///< the SHA-256 of its file
    int rows = 0;
    int columns = 0;
    DarknessScale scale;

    /// Why the picture cannot be graded. Then all that follows is empty.
    std::optional<Message> refusal;

    std::vector<FafRegion> regions;
    Runs flecks; ///< the bright ones
    Runs disc;
    Runs unseen; ///< inside the field, but too dark to judge
    std::optional<Point> fovea;
};

/// Turns the network's evidence on a picture into regions, with edges between the network's pixels.
FafReading readingOf(const Picture& faf, const FafEvidence& evidence, std::string model);

/// With a person's disc in place of the network's, and all darkness measured anew. The regions keep their pixels and
/// their order.
FafReading withDiscAt(FafReading reading, const Picture& faf, PlacedDisc disc);

} // namespace retinacast
