#include "learning/KeptMemory.h"

#include <limits>
#include <mutex>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace retinacast {
namespace {

void countKeepers([[maybe_unused]] int change) {
#ifdef __GLIBC__
    static std::mutex guard;
    static int keepers = 0;
    const std::scoped_lock lock(guard);
    keepers += change;
    constexpr int usualBytes = 32 << 20; // as far as glibc raises the first by itself
    for (const int threshold : {M_MMAP_THRESHOLD, M_TRIM_THRESHOLD}) {
        mallopt(threshold, keepers > 0 ? std::numeric_limits<int>::max() : usualBytes);
    }
    if (keepers == 0) {
        malloc_trim(0);
    }
#endif
}

} // namespace

KeptMemory::KeptMemory() {
    countKeepers(1);
}

KeptMemory::~KeptMemory() {
    countKeepers(-1);
}

} // namespace retinacast
