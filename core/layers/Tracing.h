#pragma once

#include "layers/Evidence.h"

namespace retinacast {

/// One value per column of a BScanFrame.
using Profile = std::vector<float>;

/// One B-scan's lines on its BScanFrame. They run through every column, whether or not there is anything to see.
struct Trace {
    PerBoundary<Profile> rows;
    PerBoundary<Profile> confidence;
};

/// Where something other than the B-scan itself expects each line. A profile may be empty or have gaps.
using Expectation = PerBoundary<Profile>;

/// Six shortest paths, each kept on its own side of those before it, refined to a fraction of a row.
Trace traceLines(const Evidence& evidence, const Expectation& expected = {});

/// One line that passes through every row of `pins` that is not missing, and follows the evidence between them.
/// It takes no jumps, so it comes to each pin gradually. `guide` is the shape that costs nothing.
Profile traceThrough(const Evidence& evidence, Boundary boundary, const Profile& pins, const Profile& guide);

/// A Gaussian mean with this deviation in columns, which keeps a slope up to both ends.
Profile smoothed(const Profile& profile, double deviation);

} // namespace retinacast
