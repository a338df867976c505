#include "forecast/Forecaster.h"

#include "base/Parallel.h"
#include "forecast/Ensemble.h"
#include "forecast/Suitability.h"
#include "learning/ConvolutionBlock.h"
#include "learning/Deployed.h"
#include "learning/KeptMemory.h"
#include "learning/MapTensors.h"

#include <ATen/Parallel.h>

namespace retinacast {
namespace {

at::Tensor activationsOnCpu(const Ensemble& ensemble, const at::Tensor& inputs, std::span<const std::int64_t> members,
                            const Progress& progress) {
    const KeptMemory keptMemory;
    const auto count = static_cast<int>(members.size());
    std::vector<at::Tensor> answers(count);
    const auto answer = [&](int place) {
        const c10::InferenceMode inference;
        answers[place] = ensemble.alone(inputs.narrow(1, place, 1), static_cast<int>(members[place]));
    };
    // A member for each core spares them waiting for each other at every layer. Those left over get all cores.
    const int shared = count - count % at::get_num_threads();
    parallelFor(shared, answer, progress.part(0, static_cast<double>(shared) / count));
    for (int place = shared; place < count; ++place) {
        answer(place);
        progress.report(static_cast<double>(place + 1) / count);
    }
    return at::cat(answers, 1);
}

/// All `count` members run, and those without a map are not heard.
at::Tensor activationsOnGpu(const Ensemble& ensemble, const at::Tensor& inputs, at::IntArrayRef members,
                            std::int64_t count, c10::Device gpu) {
    const at::Tensor heard = at::tensor(members).to(gpu);
    const at::Tensor maps = at::zeros({1, count, framePixels, framePixels}, gpu).index_copy_(1, heard, inputs.to(gpu));
    at::Tensor activations = ensemble.together(maps).index_select(1, heard).contiguous().cpu();
    if (!activations.sum().isfinite().item<bool>()) {
        throw std::runtime_error("an answer that is not finite"); // the CPU's answer will tell whose fault that is
    }
    return activations;
}

} // namespace

Forecaster::Forecaster(const std::filesystem::path& modelFile, Device device)
    : Forecaster(readModelFile(modelFile), modelFile, device) {}

Forecaster::Forecaster(const ModelFile& model, const std::filesystem::path& modelFile, Device device)
    : m_card(std::make_shared<const ModelCard>(parseCard(model.card, modelFile))) {
    const auto head = model.tensors.find("members.0.head.weight");
    if (head == model.tensors.end() || head->second.numel() != 2 * m_card->width) { // before a wrong width takes memory
        throw InputError(modelFile, Message("does not hold an ensemble of width %1, as its card says.", m_card->width));
    }
    m_ensemble = std::make_shared<Deployed<Ensemble>>(device, [&] {
        auto ensemble = std::make_unique<Ensemble>(static_cast<int>(m_card->members.size()), m_card->width);
        ensemble->restore(model.tensors, modelFile);
        freeze(*ensemble);
        return ensemble;
    });
}

Forecast Forecaster::forecast(const Scan& scan, const Segmentation& segmentation, const FeatureMaps& maps,
                              const Map* lesion, const Progress& progress) const {
    Forecast forecast;
    forecast.card = card();
    forecast.withheld = whyUnsuitable(scan, segmentation, maps, card().slab);
    if (forecast.withheld) {
        return forecast;
    }
    const FramedMaps framed = framedMaps(scan, maps[card().slab]);
    forecast.withheld = whyUnfamiliar(card(), framed);
    return forecast.withheld ? forecast : activate(framed, lesion, progress);
}

Forecast Forecaster::activate(const FramedMaps& maps, const Map* lesion, const Progress& progress) const {
    Forecast forecast;
    forecast.card = card();
    forecast.frame = maps.frame;
    forecast.known = maps.known;
    std::vector<std::int64_t> numbers;
    std::vector<Map> seen;
    for (int number = 0; const MemberCard& member : card().members) {
        if (member.name != lesionMember || lesion != nullptr) {
            forecast.members.push_back({member.name, normalized(mapFor(member, maps, lesion), member), {}, {}});
            numbers.push_back(number);
            seen.push_back(throughTheMirror(forecast.members.back().input, maps.eye));
        }
        ++number;
    }

    const at::NoGradGuard noGradients;
    const at::Tensor inputs = tensorFrom(seen).unsqueeze(0);
    at::Tensor activations;
    m_ensemble->run([&](const Ensemble& ensemble, const Processor& processor) {
        activations = processor.isGpu
                          ? activationsOnGpu(ensemble, inputs, numbers, std::ssize(card().members), processor.device)
                          : activationsOnCpu(ensemble, inputs, numbers, progress);
    });
    if (!activations.isfinite().all().item<bool>()) {
        throw InputError(Message("The %1-month model is damaged: its answer is not a finite number.", card().months));
    }
    for (std::int64_t place = 0; MemberOutput& member : forecast.members) {
        member.background = throughTheMirror(mapFrom(activations[0][place][0]), maps.eye);
        member.atrophy = throughTheMirror(mapFrom(activations[0][place++][1]), maps.eye);
    }
    return forecast;
}

} // namespace retinacast
