#pragma once

#include "layers/LayerTraining.h"
#include "simulation/Random.h"

namespace retinacast {

/// A piece of a B-scan on the network's grid, with its answers. Unknown answers are missing.
struct LayerExample {
    Map picture;   ///< [row, column]
    Map depthRows; ///< [boundary, column]
    Map verdicts;  ///< [verdict, column]: each boundary's visibility, then EZ, RPE and fovea
};

LayerExample simulatedExample(std::uint64_t seed, int rows, int columns);

/// Draws pieces of the corrected B-scans, mirrored and with other display curves at random.
class CorrectedExamples {
public:
    /// Throws InputError when there are scans but none has a line. The scans must outlive this object.
    explicit CorrectedExamples(std::span<const CorrectedScan> scans);

    int bscanCount() const { return static_cast<int>(m_bscans.size()); }
    std::uint64_t fingerprint() const { return m_fingerprint; } ///< changes with any line
    LayerExample draw(Random& random, int rows, int columns) const;

private:
    std::vector<std::pair<const CorrectedScan*, int>> m_bscans;
    std::uint64_t m_fingerprint = 0;
};

} // namespace retinacast
