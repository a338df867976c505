#include "archive/Server.h"

#include <format>
#include <thread>

namespace retinacast::storage {
namespace {

/// A patient's visits are read on all cores, and a connection takes longer to make than a visit's queries.
std::size_t mostKeptConnections() {
    return std::clamp(std::thread::hardware_concurrency(), 3U, 8U);
}

/// Whatever the server or the role has as defaults. Someone who is not staff finds the schema `masked` first, whose
/// views can thereby stand in for tables.
std::string settingsFor(const ServerAddress& address) {
    return std::format(
        "SET statement_timeout = '{}s'; SET lock_timeout = 0; SET bytea_output = hex; SET extra_float_digits = 3; "
        "SET jit = off; SET default_transaction_isolation = 'read committed'; "
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'; "
        "SELECT set_config('search_path', CASE WHEN has_table_privilege(to_regclass('public.patients'), 'SELECT') "
        "IS FALSE THEN 'masked, ' ELSE '' END || 'public, pg_temp', false)",
        address.patience().count());
}

} // namespace

Server::Server(ServerAddress address)
    : m_address(std::move(address)),
      m_cache(DeskCache::usualFolder(), std::format("{}:{}/{}", m_address.host, m_address.port, m_address.database)) {
    m_address.password = m_address.knownPassword();
    m_kept.reserve(mostKeptConnections());
    keep(connectAgain());
}

std::unique_ptr<Connection> Server::take() {
    if (const std::scoped_lock lock(m_guard); !m_kept.empty()) {
        std::unique_ptr<Connection> kept = std::move(m_kept.back());
        m_kept.pop_back();
        return kept;
    }
    return connectAgain();
}

void Server::keep(std::unique_ptr<Connection> connection) noexcept {
    if (connection && connection->reset()) {
        if (const std::scoped_lock lock(m_guard); m_kept.size() < mostKeptConnections()) {
            m_kept.push_back(std::move(connection));
        }
    }
}

std::unique_ptr<Connection> Server::connectAgain() {
    {
        const std::scoped_lock lock(m_guard);
        m_kept.clear();
    }
    auto connection = std::make_unique<Connection>(m_address);
    connection->execute(settingsFor(m_address));
    return connection;
}

} // namespace retinacast::storage
