#pragma once

#include "eye/Layers.h"
#include "learning/UNet.h"

namespace retinacast {

/// After one verdict per boundary on whether it is visible, a column gets these.
enum Verdict : std::int64_t { EzVerdict = boundaryCount, RpeVerdict, FoveaVerdict, VerdictCount };

struct NetworkOutput {
    at::Tensor logProbability; ///< [picture, column, boundary, row]
    at::Tensor verdictLogits;  ///< [picture, column, verdict]
};

/// A U-Net for pictures of any size. It works at half the rows, where most of the cost lies, and gives each boundary
/// two outputs per pixel to win them back.
class BoundaryNetwork : public UNet {
public:
    BoundaryNetwork();

    /// `pictures` is [picture, 1, row, column].
    NetworkOutput forward(const at::Tensor& pictures);
};

} // namespace retinacast
