#include "support/TestDatabase.h"

#include <QProcess>

#include <libpq-fe.h>

#include <format>
#include <iostream>
#include <thread>

namespace retinacast::test {
namespace {

constexpr int longestStartMs = 180'000;

/// postgres.py
class Supervisor {
public:
    static Supervisor& instance() {
        static Supervisor supervisor;
        return supervisor;
    }

    void order(const char* line) {
        m_process.write(QByteArray(line) + '\n');
        answer();
    }

    std::string port;
    std::string certificate;

private:
    Supervisor() {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(RETINACAST_ENVIRONMENT "/bin/python",
                        {"-B", RETINACAST_POSTGRES_SCRIPT, RETINACAST_ENVIRONMENT,
                         QString::fromStdString(TestDatabase::passwordOf("postgres"))});
        const QString line = answer();
        port = line.section(u' ', 0, 0).toStdString();
        certificate = line.section(u' ', 1).toStdString();
    }

    ~Supervisor() {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    QString answer() {
        while (!m_process.canReadLine()) {
            if (!m_process.waitForReadyRead(longestStartMs)) {
                throw std::runtime_error("the tests' PostgreSQL did not start");
            }
        }
        return QString::fromUtf8(m_process.readLine()).trimmed();
    }

    QProcess m_process;
};

SqlAnswer runSql(const std::string& database, const std::string& role, const std::string& statements) {
    const std::string options =
        std::format("host=127.0.0.1 hostaddr=127.0.0.1 port={} sslmode=disable gssencmode=disable dbname={} user='{}' "
                    "password='{}' options='-c client_min_messages=error -c synchronous_commit=local'",
                    Supervisor::instance().port, database, role, TestDatabase::passwordOf(role));
    const std::unique_ptr<PGconn, decltype(&PQfinish)> connection(PQconnectdb(options.c_str()), PQfinish);
    const std::unique_ptr<PGresult, decltype(&PQclear)> result(PQexec(connection.get(), statements.c_str()), PQclear);
    SqlAnswer answer{{}, PQerrorMessage(connection.get())};
    for (int row = 0; row < PQntuples(result.get()); ++row) {
        std::string& text = answer.rows.emplace_back();
        for (int column = 0; column < PQnfields(result.get()); ++column) {
            text += std::format("{}{}", column > 0 ? "|" : "", PQgetvalue(result.get(), row, column));
        }
    }
    return answer;
}

std::vector<std::string> rowsOrThrow(const SqlAnswer& answer) {
    if (!answer.error.empty()) {
        throw std::runtime_error(answer.error);
    }
    return answer.rows;
}

std::vector<std::string> administer(const std::string& statements) {
    return rowsOrThrow(runSql("postgres", "postgres", statements));
}

void provideRole(const std::string& role) {
    administer(std::format(
        R"(DO $$ BEGIN CREATE ROLE "{}" LOGIN PASSWORD '{}'; EXCEPTION WHEN duplicate_object THEN NULL; END $$)", role,
        TestDatabase::passwordOf(role)));
}

int databasesMade = 0;
int databasesAlive = 0;

} // namespace

TestDatabase::TestDatabase()
    : m_name(std::format("test{}", ++databasesMade)), m_formerCache(qgetenv("XDG_CACHE_HOME").toStdString()) {
    provideRole("owner");
    administer(std::format("CREATE DATABASE {} OWNER owner STRATEGY FILE_COPY", m_name));
    ++databasesAlive;
    qputenv("XDG_CACHE_HOME", m_cache.path().string());
}

TestDatabase::~TestDatabase() {
    qputenv("XDG_CACHE_HOME", m_formerCache);
    try {
        thawServer(); // whatever a test that failed has left
        startServer();
        administer(std::format("DROP DATABASE {} (FORCE)", m_name));
        if (--databasesAlive == 0) {
            administer("DROP ROLE " + administer("SELECT string_agg(quote_ident(rolname), ', ') FROM pg_roles WHERE "
                                                 "rolname !~ '^(pg_|postgres$)'")
                                          .front());
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
}

std::string TestDatabase::addressWithoutPassword(const std::string& role) const {
    provideRole(role);
    return std::format("postgresql://{}@127.0.0.1:{}/{}",
                       QByteArray::fromStdString(role).toPercentEncoding().toStdString(), Supervisor::instance().port,
                       m_name);
}

std::string TestDatabase::address(const std::string& role) const {
    std::string text = addressWithoutPassword(role);
    return text.insert(text.find('@'), ':' + passwordOf(role));
}

std::string TestDatabase::admit(const std::string& role) const {
    provideRole(role);
    rowsOrThrow(sql("owner", std::format("CALL admit('{}')", role)));
    return address(role);
}

SqlAnswer TestDatabase::sql(const std::string& role, const std::string& statements) const {
    provideRole(role);
    return runSql(m_name, role, statements);
}

void TestDatabase::withholdAnswersToCommits() const {
    administer(std::format("ALTER DATABASE {} SET synchronous_commit = on", m_name));
    administer(
        std::format("SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{}'", m_name));
}

void TestDatabase::killServerDuringCommit() const {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (administer("SELECT 1 FROM pg_stat_activity WHERE wait_event = 'SyncRep'").empty()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("no commit came");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    administer(std::format("ALTER DATABASE {} RESET synchronous_commit", m_name));
    killServer();
}

void killServer() {
    Supervisor::instance().order("kill");
}

void startServer() {
    Supervisor::instance().order("start");
}

void freezeServer() {
    Supervisor::instance().order("freeze");
}

void thawServer() {
    Supervisor::instance().order("thaw");
}

std::filesystem::path serverCertificate() {
    return Supervisor::instance().certificate;
}

} // namespace retinacast::test
