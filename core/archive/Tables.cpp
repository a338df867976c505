#include "archive/Tables.h"

#include "archive/Schema.h"

#include <format>

namespace retinacast::storage {
namespace {

constexpr std::size_t rowsPerInsert = 100;

struct TableShape {
    std::string name;
    std::string columns; ///< between commas
    std::string counted; ///< the column whose keys the database gives out, if there is one
};

/// As the migrations make them, so that none can be forgotten here.
std::vector<TableShape> tableShapes() {
    Database model(":memory:");
    migrate(model);
    std::vector<TableShape> tables;
    for (Row& row : model.run(R"(SELECT t.name, group_concat('"' || c.name || '"', ', '),
            max(iif(c.pk = 1 AND t.sql LIKE '%AUTOINCREMENT%', c.name, ''))
            FROM sqlite_schema t JOIN pragma_table_info(t.name) c
            WHERE t.type = 'table' AND t.name <> 'sqlite_sequence' GROUP BY t.name)")) {
        TableShape& table = tables.emplace_back();
        row.takeInto(table.name, table.columns, table.counted);
    }
    return tables;
}

void copyRows(Database& from, Database& to, const TableShape& table) {
    const std::vector<Row> rows = from.run(std::format("SELECT {} FROM {}", table.columns, table.name));
    for (std::size_t first = 0; first < rows.size(); first += rowsPerInsert) {
        std::string sql = std::format("INSERT INTO {} ({}) VALUES ", table.name, table.columns);
        QVariantList values;
        for (const Row& row : std::span(rows).subspan(first, std::min(rowsPerInsert, rows.size() - first))) {
            sql += (values.isEmpty() ? "(?" : ", (?") +
                   QByteArray(", ?").repeated(row.values().size() - 1).toStdString() + ')';
            values += row.values();
        }
        to.execute(sql, values);
    }
}

std::int64_t lastKeyOf(Database& database, const TableShape& table) {
    if (!database.isOnServer()) {
        return database.first<std::int64_t>("SELECT seq FROM sqlite_sequence WHERE name = ?", table.name).value_or(0);
    }
    return table.name == "log" // its trigger numbers it
               ? database.first<std::int64_t>("SELECT max(number) FROM log").value()
               : database
                     .first<std::int64_t>("SELECT pg_sequence_last_value(pg_get_serial_sequence(?, ?))", table.name,
                                          table.counted)
                     .value();
}

void copyLastKey(Database& from, Database& to, const TableShape& table) {
    const std::int64_t last = table.counted.empty() ? 0 : lastKeyOf(from, table);
    if (last > 0 && to.isOnServer()) {
        to.run("SELECT setval(pg_get_serial_sequence(?, ?), ?)", table.name, table.counted, last);
    } else if (last > 0) {
        to.run("DELETE FROM sqlite_sequence WHERE name = ?", table.name);
        to.run("INSERT INTO sqlite_sequence VALUES (?, ?)", table.name, last);
    }
}

/// Lets rows come in any order and as they are, and returns the statements that end this.
std::vector<std::string> suspendRules(Database& database) {
    const char* pairs = database.isOnServer()
                            ? R"(SELECT start || ' DEFERRABLE INITIALLY DEFERRED', start || ' NOT DEFERRABLE' FROM (
                SELECT format('ALTER TABLE %s ALTER CONSTRAINT %I', conrelid::regclass, conname) AS start
                FROM pg_constraint WHERE contype = 'f' AND NOT condeferrable AND connamespace = 'public'::regnamespace) c)"
                            : "SELECT 'DROP TRIGGER ' || name, sql FROM sqlite_schema WHERE type = 'trigger'";
    std::vector<std::string> resuming;
    if (database.isOnServer()) {
        resuming.push_back("SET CONSTRAINTS ALL IMMEDIATE");
    } else {
        database.run("PRAGMA defer_foreign_keys = ON");
    }
    for (Row& row : database.run(pairs)) {
        database.run(row.take<std::string>());
        resuming.push_back(row.take<std::string>());
    }
    return resuming;
}

} // namespace

void copyTables(Database& from, Database& to) {
    const std::vector<TableShape> tables = tableShapes();
    const std::vector<std::string> resuming = suspendRules(to);
    for (const TableShape& table : tables) {
        to.run("DELETE FROM " + table.name);
    }
    for (const TableShape& table : tables) {
        copyRows(from, to, table);
        copyLastKey(from, to, table);
        if (to.isOnServer()) { // until the server has counted the rows, it plans the cohort's query as for a few
            to.run("ANALYZE " + table.name);
        }
    }
    for (const std::string& statement : resuming) {
        to.run(statement);
    }
}

} // namespace retinacast::storage
