#pragma once

namespace retinacast {

/// While it lives, the buffers that one stage of the work frees stay in the process for the next. glibc would give them
/// back to the system, and fetching them again takes up to a fifth of the time. It does nothing with another C library.
class KeptMemory {
public:
    KeptMemory();
    ~KeptMemory();
    KeptMemory(const KeptMemory&) = delete;
    KeptMemory& operator=(const KeptMemory&) = delete;
};

} // namespace retinacast
