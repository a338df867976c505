#include "Lessons.h"

#include "learning/Checkpoint.h"

#include <ATen/ATen.h>

namespace retinacast {
namespace {

constexpr int allSteps = 5; // the default preset takes the last of them with its stored statistics

/// Where a run stands.
struct Stop {
    double loss = 0; ///< of its last step
    Checkpoint checkpoint;
};

/// Takes `count` steps from the start or from an earlier stop, and is then cancelled as by Ctrl+C.
Stop stepsOf(const Lesson& lesson, const CheckedEyes& eyes, const Processor& processor, int count,
             const Stop* earlier = nullptr) {
    const StandInGpu standIn(processor);
    const std::filesystem::path modelFile = eyes.folder / lesson.name;
    std::filesystem::remove(checkpointOf(modelFile));
    if (earlier != nullptr) {
        writeCheckpoint(checkpointOf(modelFile), earlier->checkpoint);
    }
    const Progress cancelling([&](double) {
        if (--count == 0) {
            throw Cancelled();
        }
    });
    double lastLoss = missing;
    try {
        lesson.train(allSteps, modelFile, cancelling, [&](int, double loss) { lastLoss = loss; });
    } catch (const Cancelled&) {
        return {lastLoss, readCheckpoint(checkpointOf(modelFile)).value()};
    }
    throw std::runtime_error(lesson.name + " did not go on from its checkpoint");
}

/// All tensors whose names have this part, as one vector.
at::Tensor joined(const NamedTensors& tensors, std::string_view part) {
    std::vector<at::Tensor> chosen;
    for (const auto& [name, tensor] : tensors) {
        if (name.contains(part)) {
            chosen.push_back(tensor.flatten().to(at::kDouble));
        }
    }
    return at::cat(chosen);
}

double relativeError(const at::Tensor& found, const at::Tensor& wanted) {
    return ((found - wanted).norm() / wanted.norm()).item<double>();
}

// After the first step, an optimiser's momentum is the gradient, but for a factor and SGD's slight decay.
constexpr std::string_view gradients = "momentum.";

double gradientError(const Stop& found, const Stop& wanted) {
    return relativeError(joined(found.checkpoint.optimizer, gradients), joined(wanted.checkpoint.optimizer, gradients));
}

/// A small layer's wrong gradient would be lost in the sum of all.
double worstLayerError(const Stop& found, const Stop& wanted) {
    std::map<std::string, std::array<std::vector<at::Tensor>, 2>> byLayer;
    for (const auto& [name, gradient] : wanted.checkpoint.optimizer) {
        if (name.starts_with(gradients)) { // biases and gains count as one layer, since some have next to none
            auto& [founds, wanteds] = byLayer[gradient.dim() == 4 ? name : ""];
            founds.push_back(found.checkpoint.optimizer.at(name).flatten());
            wanteds.push_back(gradient.flatten());
        }
    }
    std::vector<double> errors;
    errors.reserve(byLayer.size());
    for (const auto& [layer, both] : byLayer) {
        errors.push_back(relativeError(at::cat(both[0]), at::cat(both[1])));
    }
    return at::tensor(errors).max().item<double>(); // NaN if any is
}

void compare(const Lesson& lesson, const CheckedEyes& eyes, const Processor& gpu, Findings& findings) {
    const auto add = [&](std::string_view what, double difference, double limit) {
        findings.add(std::format("{}: {}", lesson.name, what), difference, limit);
    };
    const Processor exactCpu;
    const Processor exactGpu{gpu.device, true, false};
    const Stop cpuFirst = stepsOf(lesson, eyes, exactCpu, 1);
    const Stop gpuFirst = stepsOf(lesson, eyes, exactGpu, 1);
    add("first loss", std::abs(gpuFirst.loss / cpuFirst.loss - 1), 1e-4);
    add("first gradient, worst layer", worstLayerError(gpuFirst, cpuFirst), 0.05);
    if (gpu.hasBfloat16) {
        // Its eight bits tip many choices between pixels and members, each of which sends a gradient elsewhere.
        const Stop rounded = stepsOf(lesson, eyes, gpu, 1);
        add("first loss in bfloat16", std::abs(rounded.loss / cpuFirst.loss - 1), 0.02);
        add("first gradient in bfloat16", gradientError(rounded, cpuFirst), 0.5);
    }

    const auto movementOn = [&](const Processor& processor, const Stop& first) {
        const Stop last = stepsOf(lesson, eyes, processor, allSteps - 1, &first);
        return joined(last.checkpoint.network, "weight") - joined(first.checkpoint.network, "weight");
    };
    const at::Tensor wanted = movementOn(exactCpu, cpuFirst);
    add("weights' movement, from the CPU to the GPU", relativeError(movementOn(exactGpu, cpuFirst), wanted), 0.25);
    add("weights' movement, from the GPU to the CPU", relativeError(movementOn(exactCpu, gpuFirst), wanted), 0.25);
}

} // namespace

void compareTraining(const CheckedEyes& eyes, const Processor& gpu, Findings& findings) {
    std::cout << "Training, as relative errors against the CPU in float32\n";
    for (const Lesson& lesson : lessonsOn(eyes)) {
        compare(lesson, eyes, gpu, findings);
    }
}

} // namespace retinacast
