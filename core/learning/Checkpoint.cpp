#include "learning/Checkpoint.h"

#include "base/WholeFile.h"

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

std::string checksumOf(const Checkpoint& checkpoint) {
    return std::to_string(checkpoint.finishedSteps) + retinacast::checksumOf(checkpoint.network) +
           retinacast::checksumOf(checkpoint.optimizer);
}

/// Throws c10::Error if it is damaged.
std::optional<Checkpoint> checkpointIn(std::istream& stream, const std::optional<std::string>& recipe) {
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
    Checkpoint checkpoint{stored.substr(revision.size()), static_cast<int>(field("finishedSteps").toInt()),
                          unpacked(field("network")), unpacked(field("optimizer"))};
    if (field("checksum").toStringRef() != checksumOf(checkpoint)) {
        throw c10::Error("the checksum differs");
    }
    return checkpoint;
}

} // namespace

void writeCheckpoint(const std::filesystem::path& file, const Checkpoint& checkpoint) {
    torch::serialize::OutputArchive archive;
    archive.write("recipe", c10::IValue(std::string(revision) + checkpoint.recipe));
    archive.write("finishedSteps", c10::IValue(checkpoint.finishedSteps));
    archive.write("network", packed(checkpoint.network));
    archive.write("optimizer", packed(checkpoint.optimizer));
    archive.write("checksum", c10::IValue(checksumOf(checkpoint)));
    streamWhole(file, [&](std::ostream& stream) { archive.save_to(stream); });
}

std::optional<Checkpoint> readCheckpoint(const std::filesystem::path& file, const std::optional<std::string>& recipe) {
    if (std::error_code unreachable; !std::filesystem::exists(file, unreachable)) {
        return std::nullopt;
    }
    std::ifstream stream(file, std::ios::binary);
    try {
        return checkpointIn(stream, recipe);
    } catch (const c10::Error& error) {
        if (error.msg().contains("can't allocate memory")) { // the CPU's allocator has no class of error to itself
            throw std::bad_alloc();
        }
        throw InputError(file, !stream.is_open() || stream.bad()
                                   ? Message("cannot be read.")
                                   : Message("is a damaged checkpoint; delete it to train from the start."));
    }
}

std::filesystem::path checkpointOf(std::filesystem::path modelFile) {
    return modelFile += ".checkpoint";
}

} // namespace retinacast
