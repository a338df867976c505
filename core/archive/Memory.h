#pragma once

#include "archive/Records.h"
#include "formats/Series.h"

#include <map>
#include <mutex>

namespace retinacast::storage {

/// What stands for the files of an archive in memory, under the paths that they would have.
class Memory {
public:
    std::optional<std::string> find(const std::filesystem::path& file) const {
        const std::scoped_lock lock(m_guard);
        return m_files.contains(file) ? std::optional(m_files.at(file)) : std::nullopt;
    }

    void put(const std::filesystem::path& file, std::string content) {
        const std::scoped_lock lock(m_guard);
        m_files[file] = std::move(content);
    }

    void remove(const std::filesystem::path& file) {
        const std::scoped_lock lock(m_guard);
        m_files.erase(file);
    }

    /// The files that a series was read from, and what they state.
    Series origin(SeriesKey series) const {
        const std::scoped_lock lock(m_guard);
        return m_origins.at(series);
    }

    void noteOrigin(SeriesKey series, Series origin) {
        const std::scoped_lock lock(m_guard);
        m_origins[series] = std::move(origin);
    }

private:
    mutable std::mutex m_guard;
    std::map<std::filesystem::path, std::string> m_files;
    std::map<SeriesKey, Series> m_origins;
};

} // namespace retinacast::storage
