#pragma once

#include "faf/FafInput.h"
#include "learning/UNet.h"

#include <filesystem>

namespace retinacast {

/// The network's outputs for each square of 2 × 2 pixels. DDAF has one for each of the four, row by row.
enum FafOutput : std::int64_t {
    DdafOutput,
    QdafOutput = 4,
    FleckOutput,
    DiscOutput,
    FoveaOutput,
    UnseenOutput,
    FafOutputCount
};

enum FafFlaw : std::int64_t { DarkFlaw, BlurredFlaw, ForeignFlaw, FafFlawCount };

/// A U-Net whose deepest level has pixels of 1.5 mm, so that it sees the disc, the arcades and a large lesion together.
/// A small branch beside it judges the whole picture: inside the U-Net, those rare verdicts lose out to the outlines.
class FafNetwork : public UNet {
public:
    FafNetwork();

    // Both take [picture, row, column, channel], and give log-odds.
    at::Tensor mapsOf(const at::Tensor& inputs);  ///< [picture, row / 2, column / 2, output]
    at::Tensor flawsOf(const at::Tensor& inputs); ///< [picture, flaw]

    /// Returns the file's card. Throws InputError when the file is no FAF model.
    std::string read(const std::filesystem::path& file);

private:
    torch::nn::ModuleList m_judges;
    torch::nn::Conv2d m_flaws{nullptr};
};

} // namespace retinacast
