#include "benchmarks/HeapPeak.h"

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

constexpr std::size_t prefixSize = alignof(std::max_align_t); // holds the block's size
std::atomic<std::size_t> held;
std::atomic<std::size_t> peak;

} // namespace

void* operator new(std::size_t size) {
    auto* block = static_cast<char*>(std::malloc(prefixSize + size));
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    std::memcpy(block, &size, sizeof size);
    const std::size_t now = held += size;
    for (std::size_t seen = peak; seen < now && !peak.compare_exchange_weak(seen, now);) {
    }
    return block + prefixSize;
}

void operator delete(void* memory) noexcept {
    if (memory != nullptr) {
        char* block = static_cast<char*>(memory) - prefixSize;
        std::size_t size = 0;
        std::memcpy(&size, block, sizeof size);
        held -= size;
        std::free(block);
    }
}

void operator delete(void* memory, std::size_t) noexcept {
    operator delete(memory);
}

namespace retinacast::test {

HeapPeak::HeapPeak() : m_start(held) {
    peak = m_start;
}

std::size_t HeapPeak::bytes() const {
    return peak - m_start;
}

} // namespace retinacast::test
