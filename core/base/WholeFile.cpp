#include "base/WholeFile.h"

#include "base/Message.h"

#include <cerrno>
#include <fstream>
#include <random>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace retinacast {
namespace {

void createPrivate([[maybe_unused]] const std::filesystem::path& file) {
#ifndef _WIN32 // there a file has the rights of its folder
    const int handle = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (handle < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    ::close(handle);
#endif
}

std::error_code syncToDisk([[maybe_unused]] const std::filesystem::path& path) {
    std::error_code error;
#ifndef _WIN32
    if (const int handle = ::open(path.c_str(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        if (::fsync(handle) != 0 && errno != EINVAL) { // which is how a network drive tells that it is full
            error.assign(errno, std::generic_category());
        }
        ::close(handle);
    }
#endif
    return error;
}

} // namespace

void syncFolder(const std::filesystem::path& folder) {
    [[maybe_unused]] const std::error_code unsupported = syncToDisk(folder);
}

void writeWhole(const std::filesystem::path& file, const std::function<void(const std::filesystem::path&)>& write) {
    // The file's own name may identify a patient, so the temporary one does not repeat it.
    std::filesystem::path temporary = file.parent_path() / (".partial-" + std::to_string(std::random_device()()));
    temporary += file.extension();
    std::error_code ignored;
    try {
        createPrivate(temporary);
        write(temporary);
        if (const std::error_code error = syncToDisk(temporary)) {
            throw std::system_error(error);
        }
        std::filesystem::rename(temporary, file);
    } catch (const std::system_error& error) {
        std::filesystem::remove(temporary, ignored);
        throw InputError(file, Message("cannot be written (%1).", error.code().message()));
    } catch (...) {
        std::filesystem::remove(temporary, ignored);
        throw;
    }
}

void makeFolder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw InputError(folder, Message("cannot be written (%1).", error.message()));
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
