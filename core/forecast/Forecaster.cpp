#include "forecast/Forecaster.h"

#include "forecast/Ensemble.h"
#include "forecast/Suitability.h"
#include "learning/Hardware.h"
#include "learning/ModelFile.h"

namespace retinacast {
namespace {

Map mapOf(const at::Tensor& tensor, Eye eye) {
    Map map(framePixels, framePixels);
    const at::Tensor plain = tensor.contiguous();
    std::copy_n(plain.const_data_ptr<float>(), map.values().size(), map.values().begin());
    return throughTheMirror(std::move(map), eye);
}

at::Tensor inputsOf(const std::vector<MemberOutput>& members, Eye eye) {
    at::Tensor inputs = at::empty({1, std::ssize(members), framePixels, framePixels});
    for (auto* next = inputs.data_ptr<float>(); const MemberOutput& member : members) {
        const Map seen = throughTheMirror(member.input, eye);
        next = std::ranges::copy(seen.values(), next).out;
    }
    return inputs;
}

at::Tensor activationsOnCpu(const Ensemble& ensemble, const at::Tensor& inputs, std::span<const int> members,
                            const Progress& progress) {
    std::vector<at::Tensor> answers;
    for (const int& member : members) {
        answers.push_back(ensemble.together(inputs.narrow(1, std::ssize(answers), 1), {&member, 1}));
        progress.report(static_cast<double>(answers.size()) / static_cast<double>(members.size()));
    }
    return at::cat(answers, 1);
}

} // namespace

Forecaster::Forecaster(const std::filesystem::path& modelFile, Device device) : m_device(device) {
    const c10::Device place = torchDevice(device);
    const ModelFile model = readModelFile(modelFile);
    m_card = std::make_shared<const ModelCard>(parseCard(model.card, modelFile));
    const auto head = model.tensors.find("members.0.head.weight");
    if (head == model.tensors.end() || head->second.numel() != 2 * m_card->width) { // before a wrong width takes memory
        throw InputError(modelFile, Message("does not hold an ensemble of width %1, as its card says.", m_card->width));
    }
    m_ensemble = std::make_shared<Ensemble>(static_cast<int>(m_card->members.size()), m_card->width);
    loadTensors(*m_ensemble, model.tensors, modelFile);
    m_ensemble->freeze();
    try {
        m_ensemble->to(place);
    } catch (const c10::OutOfMemoryError&) {
        m_ensemble->to(at::kCPU); // each run tries the GPU again, and says so if it fails
    }
}

Forecaster::Forecaster(ModelCard card, std::shared_ptr<Ensemble> ensemble, Device device)
    : m_card(std::make_shared<const ModelCard>(std::move(card))), m_ensemble(std::move(ensemble)), m_device(device) {
    m_ensemble->freeze();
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
    if (!forecast.withheld) {
        forecast = activate(framed, lesion, progress);
        drawOutlines({&forecast, 1});
    }
    return forecast;
}

Forecast Forecaster::activate(const FramedMaps& maps, const Map* lesion, const Progress& progress) const {
    Forecast forecast;
    forecast.card = card();
    forecast.frame = maps.frame;
    forecast.known = maps.known;
    std::vector<int> numbers;
    for (int number = 0; const MemberCard& member : card().members) {
        if (member.name != lesionMember || lesion != nullptr) {
            forecast.members.push_back({member.name, normalized(mapFor(member, maps, lesion), member), {}, {}});
            numbers.push_back(number);
        }
        ++number;
    }

    const at::NoGradGuard noGradients;
    const at::Tensor inputs = inputsOf(forecast.members, maps.eye);
    at::Tensor activations;
    if (const c10::Device place = torchDevice(m_device); !place.is_cpu()) {
        try {
            activations = m_ensemble->together(inputs.to(place), numbers).cpu();
        } catch (const c10::OutOfMemoryError&) {
            forecast.notice = Message("The GPU had too little free memory, so the forecast ran on the CPU.");
        }
    }
    if (!activations.defined()) {
        activations = activationsOnCpu(*m_ensemble, inputs, numbers, progress);
    }
    if (!activations.isfinite().all().item<bool>()) {
        throw InputError(Message("The %1-month model is damaged: its answer is not a finite number.", card().months));
    }
    for (std::int64_t place = 0; MemberOutput& member : forecast.members) {
        member.background = mapOf(activations[0][place][0], maps.eye);
        member.atrophy = mapOf(activations[0][place++][1], maps.eye);
    }
    return forecast;
}

} // namespace retinacast
