#pragma once

#include "base/Message.h"

#include <ATen/core/Tensor.h>

#include <filesystem>
#include <map>
#include <string>

namespace torch::nn {
class Module;
}

namespace retinacast {

using NamedTensors = std::map<std::string, at::Tensor>;

/// A safetensors file. Reading one runs no code.
struct ModelFile {
    std::string card; ///< JSON, from the metadata key `card`
    NamedTensors tensors;
};

inline constexpr std::uintmax_t largestModelBytes = std::uintmax_t{2} << 30U;

/// Of the tensors' names and bytes, in the order of the names.
std::string checksumOf(const NamedTensors& tensors);

/// Throws InputError unless the file is whole, has a card, holds only finite numbers and matches any checksum in it.
ModelFile readModelFile(const std::filesystem::path& file);

/// The file appears whole or not at all.
void writeModelFile(const std::filesystem::path& file, const ModelFile& model);

/// A network's parameters and buffers themselves, named as in PyTorch.
NamedTensors stateOf(const torch::nn::Module& network);

/// On the CPU. Kernels get the given type; biases and statistics are small and stay as they are.
NamedTensors copiesOf(NamedTensors state, at::ScalarType kernelType = at::kFloat);

/// Copies the tensors into `state`. Throws InputError, naming `file`, unless they have exactly its names and sizes.
void loadTensors(const NamedTensors& state, const NamedTensors& tensors, const std::filesystem::path& file);

/// Fills the network from a model file of this kind and format 1, and returns its card. Throws InputError, with
/// `otherKind` as the cause for a model of another kind.
std::string loadNetwork(torch::nn::Module& network, const std::filesystem::path& file, std::string_view kind,
                        const Message& otherKind);

} // namespace retinacast
