#pragma once

#include "base/Progress.h"

#include <atomic>
#include <exception>
#include <mutex>

namespace retinacast {

/// Calls `work(index)` for 0 to count - 1 on all cores. The first exception ends the loop and is thrown again here.
template <class Work>
void parallelFor(int count, Work work, const Progress& progress = {}) {
    std::mutex guard;
    std::exception_ptr failure;
    std::atomic<bool> failed = false;
    int finished = 0;
#pragma omp parallel for schedule(dynamic)
    for (int index = 0; index < count; ++index) {
        if (failed) {
            continue;
        }
        try {
            work(index);
            const std::scoped_lock lock(guard);
            progress.report(static_cast<double>(++finished) / count);
        } catch (...) {
            if (!failed.exchange(true)) {
                failure = std::current_exception();
            }
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace retinacast
