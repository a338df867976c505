#include "learning/Checkpoint.h"

#include "eye/WholeFile.h"

#include <torch/serialize/archive.h>

#include <fstream>

namespace retinacast {
namespace {

// Stored before the recipe. It is raised with any change to what the tensors mean, and such a run then starts again.
constexpr std::string_view revision = "2:";

c10::IValue packed(const NamedTensors& tensors) {
    c10::Dict<std::string, at::Tensor> dictionary;
    for (const auto& [name, tensor] : tensors) {
        dictionary.insert(name, tensor);
    }
    return dictionary;
}

NamedTensors unpacked(const c10::IValue& dictionary) {
    NamedTensors tensors;
    for (const auto& entry : dictionary.toGenericDict()) {
        tensors[entry.key().toStringRef()] = entry.value().toTensor();
    }
    return tensors;
}

} // namespace

void writeCheckpoint(const std::filesystem::path& file, const Checkpoint& checkpoint) {
    torch::serialize::OutputArchive archive;
    archive.write("recipe", c10::IValue(std::string(revision) + checkpoint.recipe));
    archive.write("finishedSteps", c10::IValue(checkpoint.finishedSteps));
    archive.write("network", packed(checkpoint.network));
    archive.write("optimizer", packed(checkpoint.optimizer));
    streamWhole(file, [&](std::ostream& stream) { archive.save_to(stream); });
}

std::optional<Checkpoint> readCheckpoint(const std::filesystem::path& file,
                                         const std::optional<std::string>& recipe) try {
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        return std::nullopt;
    }
    torch::serialize::InputArchive archive;
    archive.load_from(stream, c10::kCPU);
    const auto field = [&](const char* name) {
        c10::IValue value;
        archive.read(name, value);
        return value;
    };
    const std::string stored = field("recipe").toStringRef();
    if (!stored.starts_with(revision) || (recipe && stored.substr(revision.size()) != *recipe)) {
        return std::nullopt;
    }
    return Checkpoint{stored.substr(revision.size()), static_cast<int>(field("finishedSteps").toInt()),
                      unpacked(field("network")), unpacked(field("optimizer"))};
} catch (const c10::Error& error) {
    // The CPU's allocator has no class of error to itself.
    if (error.msg().contains("can't allocate memory")) {
        throw std::bad_alloc();
    }
    throw InputError(file, Message("is a damaged checkpoint; delete it to train from the start."));
}

std::filesystem::path checkpointOf(std::filesystem::path modelFile) {
    return modelFile += ".checkpoint";
}

} // namespace retinacast
