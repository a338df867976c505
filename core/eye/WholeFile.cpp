#include "eye/WholeFile.h"

#include "eye/Message.h"

#include <cerrno>
#include <fstream>
#include <random>

namespace retinacast {

void writeWhole(const std::filesystem::path& file, const std::function<void(const std::filesystem::path&)>& write) {
    // The file's own name may identify a patient, so the temporary one does not repeat it.
    std::filesystem::path temporary = file.parent_path() / (".partial-" + std::to_string(std::random_device()()));
    temporary += file.extension();
    std::error_code ignored;
    try {
        write(temporary);
        std::filesystem::rename(temporary, file);
    } catch (const std::system_error& error) {
        std::filesystem::remove(temporary, ignored);
        throw InputError(file, Message("cannot be written (%1).", error.code().message()));
    } catch (...) {
        std::filesystem::remove(temporary, ignored);
        throw;
    }
}

void streamWhole(const std::filesystem::path& file, const std::function<void(std::ostream&)>& write) {
    writeWhole(file, [&](const std::filesystem::path& temporary) {
        std::ofstream stream(temporary, std::ios::binary);
        if (stream) {
            write(stream);
            stream.close();
        }
        if (!stream) {
            throw std::system_error(errno, std::generic_category());
        }
    });
}

} // namespace retinacast
