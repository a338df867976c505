#pragma once

#include "faf/FafInput.h"

namespace retinacast {

class Random;
struct LabelledFaf;

/// A site's own picture with the lesion that a person approved, on the network's pixels.
class GradedFaf {
public:
    /// The maps have the picture's pixels. `grey` is missing outside the field, and the shares of DDAF and QDAF where
    /// they were not graded.
    GradedFaf(const Map& grey, const Map& ddaf, const Map& qdaf, PixelSize size, bool simulated);

    bool isSimulated() const { return m_simulated; }

    /// Changes with any pixel.
    std::uint64_t fingerprint() const;

    /// A piece of it, a little larger or smaller, and perhaps mirrored.
    LabelledFaf drawPiece(int rows, int columns, Random& random) const;

private:
    Map m_grey;
    Map m_ddaf;
    Map m_qdaf;
    bool m_simulated;
};

} // namespace retinacast
