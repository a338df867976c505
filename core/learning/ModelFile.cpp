#include "learning/ModelFile.h"

#include "base/Fingerprint.h"
#include "base/Message.h"
#include "base/WholeFile.h"

#include <nlohmann/json.hpp>
#include <torch/nn/module.h>

#include <bit>
#include <fstream>

namespace retinacast {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors is little-endian");

constexpr std::uint64_t largestHeaderBytes = 16U << 20U;
constexpr std::array<std::pair<std::string_view, at::ScalarType>, 3> typeNames{
    {{"F32", at::kFloat}, {"F16", at::kHalf}, {"I64", at::kLong}}};

struct Body {
    std::istream& stream;
    std::uint64_t offset;
    std::uint64_t unclaimedBytes; ///< so that overlapping tensors cannot ask for more memory than the file has
};

at::Tensor readTensor(const std::filesystem::path& file, const std::string& name, const nlohmann::json& entry,
                      Body& body) {
    const auto typeName = entry.at("dtype").get<std::string>();
    const auto type = std::ranges::find(typeNames, typeName, [](const auto& pair) { return pair.first; });
    if (type == typeNames.end()) {
        throw InputError(file, Message("holds %1 as %2; save it as float32 or float16.", name, typeName));
    }
    const auto shape = entry.at("shape").get<std::vector<std::int64_t>>();
    const auto [begin, end] = entry.at("data_offsets").get<std::pair<std::uint64_t, std::uint64_t>>();
    auto bytes = static_cast<double>(at::elementSize(type->second));
    for (const std::int64_t extent : shape) {
        bytes *= static_cast<double>(std::max<std::int64_t>(extent, 0));
    }
    if (end <= begin || end > largestModelBytes || end - begin > body.unclaimedBytes ||
        bytes != static_cast<double>(end - begin)) {
        throw InputError(file, Message("is cut short or damaged at %1.", name));
    }
    body.unclaimedBytes -= end - begin;
    at::Tensor tensor = at::empty(shape, type->second);
    body.stream.seekg(static_cast<std::streamoff>(body.offset + begin));
    if (!body.stream.read(static_cast<char*>(tensor.data_ptr()), static_cast<std::streamsize>(end - begin))) {
        throw InputError(file, Message("is cut short or damaged at %1.", name));
    }
    if (!tensor.isfinite().all().item<bool>()) {
        throw InputError(file, Message("holds numbers that are not finite in %1.", name));
    }
    // What gives away a blanked stretch in a file without a checksum, as PyTorch and version 0.3.0 write them.
    if ((name.ends_with("conv.weight") || name.ends_with("running_var")) && !tensor.any().item<bool>()) {
        throw InputError(file, Message("is cut short or damaged at %1.", name));
    }
    return tensor;
}

} // namespace

std::string checksumOf(const NamedTensors& tensors) {
    Fingerprint checksum;
    for (const auto& [name, tensor] : tensors) {
        const at::Tensor plain = tensor.cpu().contiguous();
        checksum.add(name).add(std::span(static_cast<const std::byte*>(plain.const_data_ptr()), plain.nbytes()));
    }
    return checksum.text();
}

ModelFile readModelFile(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t fileBytes = std::filesystem::file_size(file, error);
    std::ifstream stream(file, std::ios::binary);
    if (error || !stream) {
        throw InputError(file, Message("cannot be opened as a model file."));
    }
    if (fileBytes > largestModelBytes) {
        throw InputError(file, Message("is larger than the 2 GiB that a model file may have."));
    }
    std::uint64_t headerBytes = 0;
    if (!stream.read(reinterpret_cast<char*>(&headerBytes), sizeof headerBytes) ||
        headerBytes > std::min<std::uint64_t>(largestHeaderBytes, fileBytes - sizeof headerBytes)) {
        throw InputError(file, Message("is not a safetensors model file."));
    }
    std::string text(headerBytes, ' ');
    stream.read(text.data(), std::ssize(text));
    Body body{stream, sizeof headerBytes + headerBytes, fileBytes - sizeof headerBytes - headerBytes};
    try {
        const auto header = nlohmann::json::parse(text).get<nlohmann::json::object_t>();
        ModelFile model;
        std::string checksum;
        for (const auto& [name, entry] : header) {
            if (name == "__metadata__") {
                model.card = entry.value("card", "");
                checksum = entry.value("checksum", "");
            } else {
                model.tensors[name] = readTensor(file, name, entry, body);
            }
        }
        if (model.card.empty()) {
            throw InputError(file, Message("has no card: its metadata lacks the key \"card\"."));
        }
        if (!checksum.empty() && checksum != checksumOf(model.tensors)) {
            throw InputError(file, Message("is damaged: its numbers do not match its checksum."));
        }
        return model;
    } catch (const nlohmann::json::exception&) {
        throw InputError(file, Message("is not a safetensors model file."));
    }
}

void writeModelFile(const std::filesystem::path& file, const ModelFile& model) {
    nlohmann::json header{{"__metadata__", {{"card", model.card}, {"checksum", checksumOf(model.tensors)}}}};
    std::size_t offset = 0;
    for (const auto& [name, tensor] : model.tensors) {
        const auto type = std::ranges::find(typeNames, tensor.scalar_type(), [](const auto& p) { return p.second; });
        if (type == typeNames.end()) {
            throw std::invalid_argument(name + " has a type that model files do not hold");
        }
        header[name] = {{"dtype", type->first},
                        {"shape", tensor.sizes().vec()},
                        {"data_offsets", {offset, offset + tensor.nbytes()}}};
        offset += tensor.nbytes();
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' '); // readers that map the file want the data aligned
    streamWhole(file, [&](std::ostream& stream) {
        const std::uint64_t headerBytes = text.size();
        stream.write(reinterpret_cast<const char*>(&headerBytes), sizeof headerBytes) << text;
        for (const auto& [name, tensor] : model.tensors) {
            const at::Tensor plain = tensor.cpu().contiguous();
            stream.write(static_cast<const char*>(plain.data_ptr()), static_cast<std::streamsize>(plain.nbytes()));
        }
    });
}

NamedTensors stateOf(const torch::nn::Module& network) {
    NamedTensors state;
    for (const auto& group : {network.named_parameters(), network.named_buffers()}) {
        for (const auto& item : group) {
            state[item.key()] = item.value();
        }
    }
    return state;
}

NamedTensors copiesOf(NamedTensors state, at::ScalarType kernelType) {
    for (auto& [name, tensor] : state) {
        tensor = tensor.detach().to(at::kCPU, tensor.dim() > 1 ? kernelType : tensor.scalar_type(), false, true);
    }
    return state;
}

void loadTensors(const NamedTensors& state, const NamedTensors& tensors, const std::filesystem::path& file) {
    for (const auto& [name, tensor] : tensors) {
        if (!state.contains(name)) {
            throw InputError(file, Message("holds %1, which the network of its card does not have.", name));
        }
    }
    const at::NoGradGuard noGradients;
    for (const auto& [name, target] : state) {
        const auto found = tensors.find(name);
        if (found == tensors.end() && name.ends_with("num_batches_tracked")) {
            continue; // a counter that affects no result, often dropped on saving
        }
        if (found == tensors.end() || found->second.sizes() != target.sizes()) {
            throw InputError(file, Message("lacks %1 in the size that its card calls for.", name));
        }
        target.copy_(found->second);
    }
}

std::string loadNetwork(torch::nn::Module& network, const std::filesystem::path& file, std::string_view kind,
                        const Message& otherKind) {
    const ModelFile model = readModelFile(file);
    nlohmann::json card = nlohmann::json::parse(model.card, nullptr, false);
    if (!card.is_object() || card["kind"] != kind) {
        throw InputError(file, otherKind);
    }
    if (card["format"] != 1) {
        throw InputError(file, Message("has a model format that this version does not know; update Retinacast."));
    }
    loadTensors(stateOf(network), model.tensors, file);
    return model.card;
}

} // namespace retinacast
