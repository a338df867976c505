#pragma once

#include "layers/Segmenter.h"

#include <string>

namespace retinacast::test {

/// Differences between found and reference lines, in rows; positive where the found line lies deeper.
class LineErrors {
public:
    /// Skips a missing reference. A missing found value is counted, not averaged.
    void add(float found, float reference);
    void add(std::span<const float> found, std::span<const float> reference);

    double signedMean() const;
    double median() const;
    double meanAbsolute(double offset = 0) const;
    double coverage() const; ///< the share of the reference that got a line

    /// Prints one row of the table in docs/validation.md.
    void print(const std::string& label, double offset = 0) const;

private:
    std::vector<float> m_differences;
    int m_unanswered = 0;
};

const Segmenter& bundledSegmenter();

} // namespace retinacast::test
