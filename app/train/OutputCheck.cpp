#include "DeviceCheck.h"

#include "faf/FafModel.h"
#include "forecast/Forecaster.h"
#include "forecast/Training.h"
#include "image/Pixelwise.h"
#include "layers/Segmenter.h"

#include <ranges>

namespace retinacast {
namespace {

/// The share of the values that lie further apart than `tolerance`, or are missing on one side only.
class Disagreement {
public:
    explicit Disagreement(double tolerance) : m_tolerance(tolerance) {}

    void add(const Map& first, const Map& second) {
        for (const auto [one, other] : std::views::zip(first.values(), second.values())) {
            if (!std::isnan(one) || !std::isnan(other)) {
                ++m_compared;
                m_apart += std::abs(one - other) <= m_tolerance ? 0 : 1;
            }
        }
    }

    double share() const { return m_apart / m_compared; } ///< NaN, which passes no limit, if nothing was compared

private:
    double m_tolerance;
    double m_compared = 0;
    double m_apart = 0;
};

// Rounding may tip a close choice, such as that of a path or of the largest of four pixels.
constexpr double mostTippedShare = 0.001;

void compareLayers(const CheckedEyes& eyes, Findings& findings) {
    const auto linesOn = [&](Device device) {
        return Segmenter(eyes.models / "layers.safetensors", device).segment(eyes.volume);
    };
    const Segmentation onCpu = linesOn(Device::Cpu);
    const Segmentation onGpu = linesOn(Device::Cuda);
    Disagreement lines(0.01);
    for (const Boundary boundary : allBoundaries) {
        lines.add(onCpu.layers[boundary], onGpu.layers[boundary]);
    }
    Disagreement presence(0.001);
    presence.add(onCpu.ezPresence, onGpu.ezPresence);
    presence.add(onCpu.rpePresence, onGpu.rpePresence);
    findings.add("layers: share of depths over 0.01 rows apart", lines.share(), mostTippedShare);
    findings.add("layers: share of EZ and RPE verdicts over 0.001 apart", presence.share(), mostTippedShare);
}

void compareFaf(const CheckedEyes& eyes, Findings& findings) {
    const auto evidenceOn = [&](Device device) {
        return FafModel(eyes.models / "faf.safetensors", device).look(asMap(eyes.faf.grey), *eyes.faf.pixelSize);
    };
    const FafEvidence onCpu = evidenceOn(Device::Cpu);
    const FafEvidence onGpu = evidenceOn(Device::Cuda);
    Disagreement odds(0.001);
    using Seen = FafEvidence;
    for (const auto map : {&Seen::ddaf, &Seen::qdaf, &Seen::flecks, &Seen::disc, &Seen::fovea, &Seen::unseen}) {
        odds.add(onCpu.*map, onGpu.*map);
    }
    for (const auto flaw : {&Seen::dark, &Seen::blurred, &Seen::foreign}) {
        odds.add(Map(1, 1, onCpu.*flaw), Map(1, 1, onGpu.*flaw));
    }
    findings.add("FAF: share of log-odds over 0.001 apart", odds.share(), 0);
}

void compareForecasts(std::string_view name, const std::filesystem::path& file, const Examples& examples,
                      Findings& findings) {
    const Forecaster onCpu(file, Device::Cpu);
    const Forecaster onGpu(file, Device::Cuda);
    Disagreement activations(0.01);
    for (bool withLesion = false; const Example* example : examples) {
        const Map* lesion = std::exchange(withLesion, !withLesion) ? &example->baseline : nullptr;
        const Forecast first = onCpu.activate(example->maps, lesion);
        const Forecast second = onGpu.activate(example->maps, lesion);
        for (const auto [one, other] : std::views::zip(first.members, second.members)) {
            activations.add(one.background, other.background);
            activations.add(one.atrophy, other.atrophy);
        }
    }
    findings.add(std::format("{}: share of activations over 0.01 apart", name), activations.share(), mostTippedShare);
}

} // namespace

void compareOutputs(const CheckedEyes& eyes, const Processor& gpu, Findings& findings) {
    std::cout << "Outputs, against the CPU's\n";
    const StandInGpu standIn(gpu);
    compareLayers(eyes, findings);
    compareFaf(eyes, findings);
    compareForecasts("bundled ensemble", eyes.models / "forecast-12m-faf.safetensors",
                     eyes.examplesFor(Preset::Default, batchSize), findings);
    const Examples examples = eyes.examplesFor(Preset::Paper, batchSize);
    const std::filesystem::path published = eyes.folder / "published";
    trainEnsemble(eyes.recipeOf(Preset::Paper, eyes.isRehearsal ? 10 : 50), examples, published);
    compareForecasts("paper ensemble", published, examples, findings);
}

} // namespace retinacast
