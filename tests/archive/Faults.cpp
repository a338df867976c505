#include "archive/Faults.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

namespace retinacast::test {
namespace {

Fault armed = Fault::None;
long strikesAt = 0;
long operations = 0;

bool strikes() {
    return ++operations >= strikesAt && armed != Fault::None;
}

template <class Result, class... Arguments>
Result real(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

int noSpace() {
    errno = ENOSPC;
    return -1;
}

template <class... Arguments>
int operate(const char* name, bool needsSpace, Arguments... arguments) {
    const bool struck = strikes();
    if (struck && armed == Fault::Kill) {
        raise(SIGKILL);
    }
    return struck && needsSpace ? noSpace() : real<int>(name, arguments...);
}

template <class Write>
ssize_t writeOrFail(int file, size_t size, off64_t offset, Write write) {
    struct stat status{};
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode) || !strikes()) {
        return write(size);
    }
    if (armed == Fault::Kill) {
        write(size / 2);
        raise(SIGKILL);
    }
    return offset + static_cast<off64_t>(size) > status.st_size ? noSpace() : write(size);
}

} // namespace

void arm(Fault fault, long operation) {
    armed = fault;
    strikesAt = operation;
    operations = 0;
}

long operationsSoFar() {
    return operations;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved ones
extern "C" {

ssize_t write(int file, const void* bytes, size_t size) {
    return writeOrFail(file, size, lseek(file, 0, SEEK_CUR),
                       [&](size_t part) { return real<ssize_t>("write", file, bytes, part); });
}

// Streams write a large piece together with what they had buffered. They go on after a part of it.
ssize_t writev(int file, const iovec* pieces, int count) {
    const iovec* piece = std::find_if(pieces, pieces + count - 1, [](const iovec& each) { return each.iov_len > 0; });
    return write(file, piece->iov_base, piece->iov_len);
}

ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t offset) {
    return writeOrFail(file, size, offset,
                       [&](size_t part) { return real<ssize_t>("pwrite64", file, bytes, part, offset); });
}

ssize_t pwrite(int file, const void* bytes, size_t size, off_t offset) {
    return pwrite64(file, bytes, size, offset);
}

// A killed program's writes reach the file with or without a sync, so these only count.
int fsync(int file) {
    return operate("fcntl", false, file, F_GETFD) < 0 ? -1 : 0;
}

int fdatasync(int file) {
    return fsync(file);
}

int rename(const char* from, const char* to) noexcept {
    return operate("rename", false, from, to);
}

int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept {
    return operate("linkat", false, fromFolder, from, toFolder, to, flags);
}

int unlink(const char* path) noexcept {
    return operate("unlink", false, path);
}

int unlinkat(int folder, const char* path, int flags) noexcept {
    return operate("unlinkat", false, folder, path, flags);
}

int remove(const char* path) noexcept {
    return operate("remove", false, path);
}

int mkdir(const char* path, mode_t mode) noexcept {
    return operate("mkdir", true, path, mode);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

} // namespace retinacast::test
