#include "archive/Connection.h"

#include "archive/Watchdog.h"

#include <QPluginLoader>
#include <QScopeGuard>
#include <QSqlDriver>
#include <QSqlDriverPlugin>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QSqlResult>

#include <libpq-fe.h>

#ifdef _WIN32
#include <winsock2.h>
#else
#include <sys/socket.h>
#endif

namespace retinacast::storage {
namespace {

constexpr std::size_t mostPreparedStatements = 500;
constexpr int bothDirections = 2; // of a socket, on every system

QSqlDriverPlugin* pluginNamed(const char* name) {
    return qobject_cast<QSqlDriverPlugin*>(QPluginLoader(QStringLiteral("sqldrivers/") + name).instance());
}

// QSqlDatabase would need an application object, and tie each connection to a thread and a name in a global list.
QSqlDriver* newFileDriver() {
    static QSqlDriverPlugin* const plugin = pluginNamed("qsqlite");
    if (plugin == nullptr) {
        throw ArchiveFailure(Message("Qt's SQLite driver is missing; the installation is incomplete."));
    }
    return plugin->create(QStringLiteral("QSQLITE"));
}

QSqlDriver* newServerDriver() {
    static QSqlDriverPlugin* const plugin = pluginNamed("qsqlpsql");
    if (plugin == nullptr) {
        throw ArchiveFailure(Message("Qt's PostgreSQL driver is missing; the installation is incomplete."));
    }
    return plugin->create(QStringLiteral("QPSQL"));
}

/// libpq's own object behind a driver or a result.
template <class Handle>
Handle* handleIn(const QVariant& handle) {
    return *static_cast<Handle* const*>(handle.constData());
}

PGconn* handleOf(const QSqlDriver& driver) {
    return handleIn<PGconn>(driver.handle());
}

/// The further lines quote the statement, and with it patients' data.
std::string firstLineOf(const QSqlError& error) {
    return error.databaseText().section(u'\n', 0, 0).simplified().toStdString();
}

Message causeInFile(const QSqlError& error) {
    enum Code { Busy = 5, Corrupt = 11, Full = 13, NoDatabase = 26 };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
        return Message("has been kept busy by another program for a minute; try again.");
    case Corrupt:
    case NoDatabase:
        return Message("is damaged; restore the archive from a backup.");
    case Full:
        return Message("cannot be written, because the disk is full.");
    default:
        return Message("cannot be used (%1).", error.databaseText().toStdString());
    }
}

/// The codes are those of appendix A in PostgreSQL's manual.
Message causeOnServer(const QSqlError& error, const std::string& user) {
    const QString code = error.nativeErrorCode();
    if (code == u"57014" || code == u"55P03") {
        return Message("is kept busy by another program; try again.");
    }
    if (code == u"53100") {
        return Message("cannot be written, because the disk is full.");
    }
    if (code == u"42501") {
        return Message("does not allow this to %1, who is not admitted as staff or lacks a right (%2).", user,
                       firstLineOf(error));
    }
    return Message("cannot be used (%1).", firstLineOf(error));
}

/// As SQLite has it: NaN is NULL. PostgreSQL's text cannot hold a zero byte.
QVariant fitForServer(const QVariant& value) {
    if (value.typeId() == QMetaType::QString) {
        return value.toString().replace(QChar::Null, QChar::ReplacementCharacter);
    }
    return value.typeId() == QMetaType::Double && std::isnan(value.toDouble()) ? QVariant() : value;
}

/// Those of the last statement, where there were several.
std::vector<Row> rowsOf(QSqlQuery& query, bool isOnServer) {
    std::vector<Row> rows;
    do {
        rows.clear();
        // For a record, Qt would ask the server for the tables' names, and lose the results that follow.
        const int columns =
            isOnServer ? PQnfields(handleIn<PGresult>(query.result()->handle())) : query.record().count();
        while (columns > 0 && query.next()) {
            QVariantList values;
            values.reserve(columns);
            for (int column = 0; column < columns; ++column) {
                const QVariant value = query.isNull(column) ? QVariant() : query.value(column);
                values.append(value.typeId() == QMetaType::ULongLong ? QVariant(value.toLongLong()) : value);
            }
            rows.emplace_back(std::move(values));
        }
    } while (!query.lastError().isValid() && query.nextResult());
    return rows;
}

} // namespace

Connection::Connection(std::filesystem::path file) : m_place(std::move(file)), m_driver(newFileDriver()) {
    if (!m_driver->open(QString::fromStdU16String(m_place.u16string()), {}, {}, {}, -1,
                        QStringLiteral("QSQLITE_BUSY_TIMEOUT=60000;QSQLITE_OPEN_URI"))) {
        fail(m_driver->lastError());
    }
}

Connection::Connection(const ServerAddress& address)
    : m_place(address.place()), m_user(address.user), m_driver(newServerDriver()) {
    QStringList options;
    for (const auto& [name, value] : address.connectionOptions()) {
        options << QString::fromStdString(name) + u"='" +
                       QString::fromStdString(value).replace(u'\\', "\\\\").replace(u'\'', "\\'") + u'\'';
    }
    if (!m_driver->open({}, {}, QString::fromStdString(address.password.value_or("")), {}, -1, options.join(u';'))) {
        // Qt passes on no code for a connection that failed.
        const std::string cause = firstLineOf(m_driver->lastError());
        if (cause.contains("no password supplied") || cause.contains("password authentication failed")) {
            throw ArchiveFailure(m_place, Message("needs the right password for %1.", m_user));
        }
        throw ConnectionLost(m_place, Message("cannot be reached (%1).", cause));
    }
    PGconn* const handle = handleOf(*m_driver);
    PQsetNoticeProcessor(handle, [](void*, const char*) {}, nullptr);
    // The server's own time-out comes first. This one is for a server that hangs while its machine still answers.
    m_watchdog = std::make_unique<Watchdog>(address.patience() + std::chrono::seconds(2),
                                            [socket = PQsocket(handle)] { shutdown(socket, bothDirections); });
}

Connection::~Connection() {
    if (m_watchdog) { // first, so that the statements are not taken back one by one from a server that may be gone
        m_watchdog.reset();
        m_driver.reset();
    }
    m_prepared.clear();
}

void Connection::fail(const QSqlError& error) const {
    if (!m_watchdog) {
        throw ArchiveFailure(m_place, causeInFile(error));
    }
    const QString code = error.nativeErrorCode();
    if (PQstatus(handleOf(*m_driver)) != CONNECTION_OK || code.isEmpty() || code.startsWith(u"08") ||
        code.startsWith(u"57P") || code == u"25P03") {
        throw ConnectionLost(m_place, Message("cannot be reached, since the connection was lost."));
    }
    throw ArchiveFailure(m_place, causeOnServer(error, m_user));
}

QSqlQuery& Connection::prepared(const std::string& sql) {
    if (!m_prepared.contains(sql)) {
        auto fresh = std::make_unique<QSqlQuery>(m_driver->createResult());
        fresh->setForwardOnly(true);
        if (!fresh->prepare(QString::fromStdString(sql))) {
            fail(fresh->lastError());
        }
        m_prepared.emplace(sql, std::move(fresh));
    }
    return *m_prepared.at(sql);
}

std::vector<Row> Connection::execute(const std::string& sql, const QVariantList& arguments) {
    if (!m_driver->isOpen()) {
        fail({});
    }
    const auto watch = [this](bool isUnderWay) { m_watchdog ? m_watchdog->watch(isUnderWay) : void(); };
    watch(true);
    const auto unwatch = qScopeGuard([&] { watch(false); });
    std::optional<QSqlQuery> direct; // a server prepares only the statements on rows
    QSqlQuery& query = m_watchdog && arguments.isEmpty() ? direct.emplace(m_driver->createResult()) : prepared(sql);
    for (int index = 0; index < arguments.size(); ++index) {
        query.bindValue(index, m_watchdog ? fitForServer(arguments[index]) : arguments[index]);
    }
    const bool hasRun = direct ? query.exec(QString::fromStdString(sql)) : query.exec();
    std::vector<Row> rows = hasRun ? rowsOf(query, m_watchdog != nullptr) : std::vector<Row>();
    const QSqlError error = query.lastError();
    query.finish();
    if (!hasRun || error.isValid()) {
        fail(error);
    }
    return rows;
}

bool Connection::reset() noexcept try {
    if (PQtransactionStatus(handleOf(*m_driver)) != PQTRANS_IDLE) {
        execute("ROLLBACK");
    }
    return m_prepared.size() <= mostPreparedStatements;
} catch (const std::exception&) {
    return false;
}

} // namespace retinacast::storage
