#pragma once

#include <cstddef>

namespace retinacast::test {

/// The most memory that `new` has held at once since this object was made. C libraries' malloc is not counted.
class HeapPeak {
public:
    HeapPeak();
    std::size_t bytes() const;

private:
    std::size_t m_start;
};

} // namespace retinacast::test
