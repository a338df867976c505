#include "DeviceCheck.h"

#include "forecast/Training.h"

#include <format>
#include <iostream>
#include <map>

// Needs nothing but LibTorch, for GPU servers. `retinacast-cli train --pack` has already settled every option.
namespace retinacast {
namespace {

constexpr std::string_view usage =
    "usage: retinacast-train JOB MODEL [auto|cpu|cuda]   trains a job of `retinacast-cli train --pack`\n"
    "       retinacast-train --check cuda|cpu            compares a device with the CPU, and times it\n";

void train(const std::filesystem::path& jobFile, const std::filesystem::path& modelFile, Device device) {
    if (std::error_code absent; std::filesystem::equivalent(jobFile, modelFile, absent)) {
        throw InputError(modelFile, Message("is the job itself; give the model another name."));
    }
    const ExampleFile job = readExampleFile(jobFile);
    TrainingOptions options;
    options.device = device;
    options.notify = [](const Message& message) { std::cerr << message.text() << '\n'; };
    options.afterStep = [](int step, int steps, double loss) {
        if ((step + 1) % 50 == 0) {
            std::cerr << std::format("Step {} of {}: loss {:.4f}\n", step + 1, steps, loss);
        }
    };
    if (const auto scores = trainEnsemble(parseRecipe(job.note, jobFile), allOf(job.examples), modelFile, options)) {
        std::cout << evaluationTable(*scores);
    }
}

int run(const std::vector<std::string>& words) {
    const std::map<std::string, Device> devices{
        {"auto", Device::Automatic}, {"cpu", Device::Cpu}, {"cuda", Device::Cuda}};
    if (words.size() == 2 && words[0] == "--check" && (words[1] == "cuda" || words[1] == "cpu")) {
        const bool onGpu = words[1] == "cuda"; // on the CPU, a small size only tries out the check
        return checkDevice(devices.at(words[1]), onGpu ? 64 : 2, onGpu ? 200 : 30) ? 0 : 1;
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
