#pragma once

#include "archive/Database.h"
#include "archive/ServerAddress.h"

class QSqlDriver;
class QSqlError;
class QSqlQuery;

namespace retinacast::storage {

class Watchdog;

/// One of Qt's drivers with its prepared statements, for one thread at a time. Everything throws ArchiveFailure.
class Connection {
public:
    explicit Connection(std::filesystem::path file);
    explicit Connection(const ServerAddress& address);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    std::vector<Row> execute(const std::string& sql, const QVariantList& arguments = {});

    /// Ends an open transaction, and says whether the connection is worth keeping.
    bool reset() noexcept;

private:
    QSqlQuery& prepared(const std::string& sql);
    [[noreturn]] void fail(const QSqlError& error) const;

    std::filesystem::path m_place;
    std::string m_user;
    std::map<std::string, std::unique_ptr<QSqlQuery>> m_prepared;
    std::unique_ptr<QSqlDriver> m_driver;
    std::unique_ptr<Watchdog> m_watchdog; ///< only with a server
};

} // namespace retinacast::storage
