#include "layers/BoundaryModel.h"

#include "eye/Message.h"
#include "layers/BoundaryNetwork.h"
#include "learning/ConvolutionBlock.h"
#include "learning/Hardware.h"
#include "learning/ModelFile.h"

namespace retinacast {

std::string loadBoundaryNetwork(BoundaryNetwork& network, const std::filesystem::path& file) {
    return loadNetwork(network, file, "layers", Message("is not a layer model."));
}

BoundaryModel::BoundaryModel(const std::filesystem::path& file, Device device)
    : m_network(std::make_shared<BoundaryNetwork>()) {
    loadBoundaryNetwork(*m_network, file);
    freeze(*m_network);
    m_network->to(torchDevice(device));
}

Evidence BoundaryModel::look(const Map& picture) const {
    const c10::InferenceMode inference;
    const at::Tensor input = at::tensor(at::ArrayRef<float>(picture.values().data(), picture.values().size()))
                                 .view({1, 1, picture.rows(), picture.columns()});
    const NetworkOutput output = m_network->forward(input.to(m_network->parameters().front().device()));
    const at::Tensor verdicts = output.verdictLogits[0].sigmoid().t().cpu().contiguous();
    const auto verdict = [&](std::int64_t index) {
        const float* first = verdicts[index].const_data_ptr<float>();
        return std::vector<float>(first, first + picture.columns());
    };
    Evidence evidence;
    for (const Boundary boundary : allBoundaries) {
        Map& map = evidence.logProbability[boundary] = Map(picture.columns(), picture.rows());
        at::from_blob(map.values().data(), {map.rows(), map.columns()})
            .copy_(output.logProbability[0].select(1, std::to_underlying(boundary)));
        evidence.visible[boundary] = verdict(std::to_underlying(boundary));
    }
    evidence.ezPresence = verdict(EzVerdict);
    evidence.rpePresence = verdict(RpeVerdict);
    evidence.foveaNearness = verdict(FoveaVerdict);
    return evidence;
}

} // namespace retinacast
