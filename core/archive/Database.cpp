#include "archive/Database.h"

#include "archive/Server.h"

#include <QDate>
#include <QRandomGenerator>

namespace retinacast::storage {

std::string_view nameOf(Author author) {
    constexpr std::array<std::string_view, 3> names{"program", "file", "person"};
    return names.at(static_cast<std::size_t>(author));
}

std::string randomDigits() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits).toHex().toStdString();
}

Date dateOf(const QVariant& value) {
    const QDate date = QDate::fromString(value.toString(), Qt::ISODate);
    return std::chrono::year(date.year()) / date.month() / date.day();
}

Database::Database(std::filesystem::path file) : m_file(std::move(file)) {
    connect();
}

Database::Database(std::shared_ptr<Server> server) : m_file(server->address().place()), m_server(std::move(server)) {
    connect();
}

Database::Database(const Archive& archive) : m_file(archive.databasePlace()), m_server(archive.server()) {
    connect();
}

void Database::connect() {
    if (m_server) {
        m_connection = m_server->take();
        return;
    }
    m_connection = std::make_unique<Connection>(m_file);
    run("PRAGMA foreign_keys = ON");
    run("PRAGMA secure_delete = ON");
    run("PRAGMA temp_store = MEMORY"); // no names in the system's temporary folder
}

Database::~Database() {
    if (m_server) {
        m_server->keep(std::move(m_connection));
    }
}

void Database::begin(const std::string& sql) {
    try {
        run(sql);
    } catch (const ConnectionLost&) {
        m_connection = m_server->connectAgain();
        run(sql);
    }
}

std::vector<Row> Database::execute(const std::string& sql, const QVariantList& arguments) {
    return m_connection->execute(sql, arguments);
}

} // namespace retinacast::storage
