#pragma once

#include "archive/Connection.h"
#include "archive/DeskCache.h"

#include <mutex>

namespace retinacast::storage {

/// One person's connections to one database, which are kept between uses. Safe to use from several threads.
class Server {
public:
    /// Signs in. Throws ArchiveFailure.
    explicit Server(ServerAddress address);

    const ServerAddress& address() const { return m_address; }
    const DeskCache& cache() const { return m_cache; }

    /// A kept connection, which may have been lost since, or else a new one.
    std::unique_ptr<Connection> take();
    void keep(std::unique_ptr<Connection> connection) noexcept;

    /// Gives up the kept ones too, since what ended one has mostly ended all.
    std::unique_ptr<Connection> connectAgain();

private:
    ServerAddress m_address;
    DeskCache m_cache;
    std::mutex m_guard;
    std::vector<std::unique_ptr<Connection>> m_kept;
};

} // namespace retinacast::storage
