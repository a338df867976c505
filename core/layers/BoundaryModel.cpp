#include "layers/BoundaryModel.h"

#include "base/Parallel.h"
#include "layers/BoundaryNetwork.h"
#include "learning/ConvolutionBlock.h"
#include "learning/Deployed.h"
#include "learning/MapTensors.h"
#include "learning/ModelFile.h"

namespace retinacast {
namespace {

constexpr int picturesPerGpuBatch = 16;

/// On the CPU, with the verdicts as they are wanted: probabilities, [picture, verdict, column].
struct Answers {
    at::Tensor logProbability;
    at::Tensor verdicts;
};

Answers answersTo(std::span<const Map> pictures, BoundaryNetwork& network, const Processor& processor) {
    const c10::InferenceMode inference;
    const NetworkOutput output = network.forward(tensorFrom(pictures).unsqueeze(1).to(processor.device));
    return {output.logProbability.cpu(), output.verdictLogits.sigmoid().transpose(1, 2).cpu().contiguous()};
}

Evidence evidenceIn(const Answers& answers, int picture) {
    const c10::InferenceMode inference;
    const at::Tensor logProbability = answers.logProbability[picture];
    const auto columns = static_cast<int>(logProbability.size(0));
    const auto verdict = [&](std::int64_t index) {
        const float* first = answers.verdicts[picture][index].const_data_ptr<float>();
        return std::vector<float>(first, first + columns);
    };
    Evidence evidence;
    for (const Boundary boundary : allBoundaries) {
        evidence.logProbability[boundary] = mapFrom(logProbability.select(1, std::to_underlying(boundary)));
        evidence.visible[boundary] = verdict(std::to_underlying(boundary));
    }
    evidence.ezPresence = verdict(EzVerdict);
    evidence.rpePresence = verdict(RpeVerdict);
    evidence.foveaNearness = verdict(FoveaVerdict);
    return evidence;
}

} // namespace

std::string loadBoundaryNetwork(BoundaryNetwork& network, const std::filesystem::path& file) {
    return loadNetwork(network, file, "layers", Message("is not a layer model."));
}

BoundaryModel::BoundaryModel(const std::filesystem::path& file, Device device)
    : m_network(std::make_shared<Deployed<BoundaryNetwork>>(device, [&] {
          auto network = std::make_unique<BoundaryNetwork>();
          loadBoundaryNetwork(*network, file);
          freeze(*network);
          return network;
      })) {}

Evidence BoundaryModel::look(const Map& picture) const {
    Answers answers;
    m_network->run([&](BoundaryNetwork& network, const Processor& processor) {
        answers = answersTo({&picture, 1}, network, processor);
    });
    return evidenceIn(answers, 0);
}

void BoundaryModel::lookAtEach(int count, const std::function<Map(int index)>& pictureOf,
                               const std::function<void(int index, Evidence)>& use, const Progress& progress) const {
    m_network->run([&](BoundaryNetwork& network, const Processor& processor) {
        if (!processor.isGpu) { // a picture for each core, which spares them waiting for each other at every layer
            const auto lookAtOne = [&](int index) {
                use(index, evidenceIn(answersTo(std::array{pictureOf(index)}, network, processor), 0));
            };
            parallelFor(count, lookAtOne, progress);
            return;
        }
        for (int first = 0; first < count; first += picturesPerGpuBatch) {
            const int size = std::min(picturesPerGpuBatch, count - first);
            std::vector<Map> pictures(size);
            parallelFor(size, [&](int place) { pictures[place] = pictureOf(first + place); });
            const Answers answers = answersTo(pictures, network, processor);
            parallelFor(size, [&](int place) { use(first + place, evidenceIn(answers, place)); });
            progress.report(static_cast<double>(first + size) / count);
        }
    });
}

} // namespace retinacast
