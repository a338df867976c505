#include "DeviceCheck.h"

#include "forecast/Training.h"

#include <atomic>
#include <format>
#include <iostream>
#include <map>

// Needs nothing but LibTorch, for GPU servers. `retinacast-cli train --pack` has already settled every option.
namespace retinacast {
namespace {

constexpr std::string_view usage =
    "usage: retinacast-train JOB MODEL [auto|cpu|cuda]   trains a job of `retinacast-cli train --pack`\n"
    "       retinacast-train --check cuda|cpu            compares the GPU with the CPU and times it; cpu rehearses\n";

void printNotice(const Message& message) {
    std::cerr << message.text() << '\n';
}

void train(const std::filesystem::path& jobFile, const std::filesystem::path& modelFile, Device device) {
    if (std::error_code absent; std::filesystem::equivalent(jobFile, modelFile, absent)) {
        throw InputError(modelFile, Message("is the job itself; give the model another name."));
    }
    const GpuListener listener(printNotice);
    const ExampleFile job = readExampleFile(jobFile);
    TrainingOptions options;
    options.device = device;
    options.afterStep = [](int step, int steps, double loss) {
        if ((step + 1) % 50 == 0) {
            std::cerr << std::format("Step {} of {}: loss {:.4f}\n", step + 1, steps, loss);
        }
    };
    if (const auto scores = trainEnsemble(parseRecipe(job.note, jobFile), allOf(job.examples), modelFile, options)) {
        std::cout << evaluationTable(*scores);
    }
}

/// True if all agrees and the GPU lasted, since the CPU's results and times must not pass for the GPU's.
bool checkGpu(bool isRehearsal) {
    std::atomic<bool> isGivenUp = false;
    const GpuListener listener([&](const Message& why) {
        isGivenUp = true;
        printNotice(why);
    });
    Processor gpu = processorFor(isRehearsal ? Device::Cpu : Device::Cuda);
    if (isGivenUp) {
        return false;
    }
    gpu.isGpu = true;
    std::cout << std::unitbuf << (isRehearsal ? "Rehearsing the GPU's paths on the CPU" : "Checking the GPU")
              << ", with simulated eyes\n";
    const CheckedEyes eyes(isRehearsal);
    Findings findings;
    compareOutputs(eyes, gpu, findings);
    compareTraining(eyes, gpu, findings);
    printTimes(eyes, gpu);
    return findings.allPass() && !isGivenUp;
}

int run(const std::vector<std::string>& words) {
    const std::map<std::string, Device> devices{
        {"auto", Device::Automatic}, {"cpu", Device::Cpu}, {"cuda", Device::Cuda}};
    if (words.size() == 2 && words[0] == "--check" && (words[1] == "cuda" || words[1] == "cpu")) {
        const bool passed = checkGpu(words[1] == "cpu");
        std::cout << (passed ? "The check passed.\n" : "The check FAILED.\n");
        return passed ? 0 : 1;
    }
    const auto device = devices.find(words.size() == 3 ? words[2] : "auto");
    if (words.size() < 2 || words.size() > 3 || words[0].starts_with('-') || device == devices.end()) {
        std::cerr << usage;
        return 2;
    }
    train(words[0], words[1], device->second);
    return 0;
}

} // namespace
} // namespace retinacast

int main(int argc, char** argv) {
    try {
        return retinacast::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "retinacast-train: " << error.what() << '\n';
        return 1;
    }
}
