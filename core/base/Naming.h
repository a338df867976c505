#pragma once

#include "base/Message.h"

namespace retinacast {

/// Runs `work`, and names `file` in any InputError that names none.
template <class Work>
auto naming(const std::filesystem::path& file, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(error.file().value_or(file), error.cause());
    }
}

} // namespace retinacast
