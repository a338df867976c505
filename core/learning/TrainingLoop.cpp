#include "learning/TrainingLoop.h"

#include "learning/Checkpoint.h"
#include "learning/KeptMemory.h"

#include <torch/nn/module.h>

namespace retinacast {
namespace {

using Clock = std::chrono::steady_clock;

/// Gives the network these tensors on the device. Unlike Module::to, it reads nothing from a GPU that has failed.
void place(torch::nn::Module& network, const NamedTensors& tensors, c10::Device device) {
    for (const auto& [name, tensor] : stateOf(network)) {
        tensor.set_data(tensors.at(name).to(device, tensor.scalar_type(), false, true));
        tensor.mutable_grad().reset();
    }
}

/// The plan on one processor.
class Run {
public:
    Run(torch::nn::Module& network, const TrainingPlan& plan, const Processor& processor)
        : m_network(network), m_plan(plan), m_processor(processor), m_optimizer(network, plan.optimization) {}

    void resume(const Checkpoint& checkpoint) {
        loadTensors(stateOf(m_network), checkpoint.network, m_plan.checkpoint);
        loadTensors(m_optimizer.state(), checkpoint.optimizer, m_plan.checkpoint);
        m_finishedSteps = checkpoint.finishedSteps;
    }

    void finish(const Progress& progress) {
        m_network.train();
        BatchesAhead batches(m_plan.batch, m_processor, m_finishedSteps, m_plan.steps);
        Clock::time_point lastSaved = Clock::now();
        while (m_finishedSteps < m_plan.steps) {
            takeStep(batches.next());
            if (!m_processor.isGpu || m_finishedSteps % gpuStepsPerWait == 0) {
                readLosses();
            }
            try {
                progress.report(static_cast<double>(m_finishedSteps) / m_plan.steps);
            } catch (const Cancelled&) {
                save();
                throw;
            }
            if (Clock::now() - lastSaved >= m_plan.checkpointInterval) {
                save();
                lastSaved = Clock::now();
            }
        }
        readLosses();
    }

private:
    void takeStep(const BatchTensors& batch) {
        const at::Tensor loss = m_plan.loss(m_finishedSteps, batch, m_processor);
        loss.backward();
        m_optimizer.step(m_plan.learningRate(m_finishedSteps++));
        m_unreadLosses.push_back(loss.detach());
    }

    void readLosses() {
        if (m_unreadLosses.empty()) {
            return;
        }
        int step = m_finishedSteps - static_cast<int>(m_unreadLosses.size());
        for (const at::Tensor& loss : at::stack(std::exchange(m_unreadLosses, {})).cpu().unbind()) {
            if (!std::isfinite(loss.item<double>())) {
                throw InputError(
                    Message("Training diverged at step %1: the loss is no longer a finite number.", step + 1));
            }
            if (m_plan.afterStep) {
                m_plan.afterStep(step, loss.item<double>());
            }
            ++step;
        }
    }

    void save() {
        readLosses(); // a run that has diverged must not replace a sound checkpoint
        if (!m_plan.checkpoint.empty()) {
            writeCheckpoint(m_plan.checkpoint, {m_plan.recipe, m_finishedSteps, copiesOf(stateOf(m_network)),
                                                copiesOf(m_optimizer.state())});
        }
    }

    torch::nn::Module& m_network;
    const TrainingPlan& m_plan;
    Processor m_processor;
    Optimizer m_optimizer;
    int m_finishedSteps = 0;
    std::vector<at::Tensor> m_unreadLosses;
};

} // namespace

void runTraining(torch::nn::Module& network, const TrainingPlan& plan, const Progress& progress) {
    const KeptMemory keptMemory;
    const NamedTensors start = copiesOf(stateOf(network));
    runOn(plan.device, [&](const Processor& processor) {
        const std::optional<Checkpoint> checkpoint = readCheckpoint(plan.checkpoint, plan.recipe);
        place(network, start, processor.device);
        Run run(network, plan, processor);
        if (checkpoint) {
            run.resume(*checkpoint);
        }
        run.finish(progress);
        network.to(c10::kCPU);
    });
    network.eval();
}

double warmHoldDecay(int step, int steps) {
    const double climb = (step + 1.0) / std::clamp(0.05 * steps, 1.0, 200.0);
    return std::min({climb, 1.0, 2.0 * (steps - step) / steps});
}

} // namespace retinacast
