#include "faf/FafModel.h"

#include "faf/FafNetwork.h"
#include "learning/ConvolutionBlock.h"
#include "learning/Deployed.h"
#include "learning/KeptMemory.h"
#include "learning/MapTensors.h"

namespace retinacast {
namespace {

/// The mean of the answers for the picture and for its mirror image, given as [2, row, column].
Map meanOfBothWays(const at::Tensor& logits) {
    return mapFrom((logits[0] + logits[1].flip(1)) / 2);
}

/// The central 9 mm of [picture, row, column, channel]. Further out, a good picture is often dark and has few vessels.
at::Tensor middleOf(at::Tensor pictures) {
    for (const int axis : {1, 2}) {
        const std::int64_t margin =
            std::max<std::int64_t>(pictures.size(axis) - static_cast<int>(9000 / fafPixelUm), 0) / 2;
        pictures = pictures.narrow(axis, margin, pictures.size(axis) - 2 * margin);
    }
    return pictures;
}

} // namespace

FafModel::FafModel(const std::filesystem::path& file, Device device)
    : m_network(std::make_shared<Deployed<FafNetwork>>(device, [&] {
          auto network = std::make_unique<FafNetwork>();
          network->read(file);
          freeze(*network);
          return network;
      })) {}

FafEvidence FafModel::look(const Map& grey, PixelSize size) const {
    const c10::InferenceMode inference;
    const KeptMemory keptMemory;
    Map shown = onNetworkPixels(grey, size);
    const at::Tensor input = at::empty({shown.rows(), shown.columns(), fafInputChannels});
    writeFafInput(shown, {input.data_ptr<float>(), static_cast<std::size_t>(input.numel())});
    const at::Tensor bothWays = at::stack({input, input.flip(1)});
    at::Tensor maps;
    at::Tensor flaws;
    m_network->run([&](FafNetwork& network, const Processor& processor) {
        const at::Tensor there = bothWays.to(processor.device);
        maps = network.mapsOf(there).cpu();
        flaws = network.flawsOf(middleOf(there)).cpu();
    });
    const auto output = [&](FafOutput which) { return meanOfBothWays(maps.select(3, which)); };
    const auto flaw = [&](FafFlaw which) { return flaws.select(1, which).mean().item<float>(); };
    const at::Tensor ddaf = at::pixel_shuffle(maps.narrow(3, DdafOutput, 4).permute({0, 3, 1, 2}), 2);
    return {.grey = std::move(shown),
            .ddaf = meanOfBothWays(ddaf.squeeze(1)),
            .qdaf = output(QdafOutput),
            .flecks = output(FleckOutput),
            .disc = output(DiscOutput),
            .fovea = output(FoveaOutput),
            .unseen = output(UnseenOutput),
            .dark = flaw(DarkFlaw),
            .blurred = flaw(BlurredFlaw),
            .foreign = flaw(ForeignFlaw)};
}

} // namespace retinacast
