#include "archive/Database.h"

#include <QDate>
#include <QPluginLoader>
#include <QRandomGenerator>
#include <QSqlDriver>
#include <QSqlDriverPlugin>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

namespace retinacast::storage {
namespace {

/// QSqlDatabase would need an application object, and tie each connection to a name in a global list.
QSqlDriver* newDriver() {
    static QSqlDriverPlugin* const plugin =
        qobject_cast<QSqlDriverPlugin*>(QPluginLoader(QStringLiteral("sqldrivers/qsqlite")).instance());
    if (plugin == nullptr) {
        throw ArchiveFailure(Message("Qt's SQLite driver is missing; the installation is incomplete."));
    }
    return plugin->create(QStringLiteral("QSQLITE"));
}

Message causeOf(const QSqlError& error) {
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

} // namespace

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

Database::Database(std::filesystem::path file) : m_file(std::move(file)), m_driver(newDriver()) {
    if (!m_driver->open(QString::fromStdU16String(m_file.u16string()), {}, {}, {}, -1,
                        QStringLiteral("QSQLITE_BUSY_TIMEOUT=60000;QSQLITE_OPEN_URI"))) {
        throw ArchiveFailure(m_file, causeOf(m_driver->lastError()));
    }
    run("PRAGMA foreign_keys = ON");
    run("PRAGMA secure_delete = ON");
    run("PRAGMA temp_store = MEMORY"); // no names in the system's temporary folder
}

Database::~Database() = default;

std::vector<Row> Database::execute(const std::string& sql, const QVariantList& arguments) {
    auto prepared = m_prepared.find(sql);
    if (prepared == m_prepared.end()) {
        auto fresh = std::make_unique<QSqlQuery>(m_driver->createResult());
        fresh->setForwardOnly(true);
        if (!fresh->prepare(QString::fromStdString(sql))) {
            throw ArchiveFailure(m_file, causeOf(fresh->lastError()));
        }
        prepared = m_prepared.emplace(sql, std::move(fresh)).first;
    }
    QSqlQuery& query = *prepared->second;
    for (int index = 0; index < arguments.size(); ++index) {
        query.bindValue(index, arguments[index]);
    }
    std::vector<Row> rows;
    if (query.exec()) {
        const int columns = query.record().count();
        while (columns > 0 && query.next()) {
            QVariantList values;
            values.reserve(columns);
            for (int column = 0; column < columns; ++column) {
                values.append(query.isNull(column) ? QVariant() : query.value(column));
            }
            rows.emplace_back(std::move(values));
        }
    }
    const QSqlError error = query.lastError();
    query.finish();
    if (error.isValid()) {
        throw ArchiveFailure(m_file, causeOf(error));
    }
    return rows;
}

} // namespace retinacast::storage
