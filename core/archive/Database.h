#pragma once

#include "archive/Archive.h"

#include <QVariant>

namespace retinacast::storage {

class Connection;

using Date = std::chrono::year_month_day;

std::string_view nameOf(Author author);

std::string randomDigits(); ///< 32 hexadecimal ones

/// A condition on the column `patient`, which always holds without one.
inline std::string ofPatient(std::optional<PatientKey> patient) {
    return patient ? "patient = " + std::to_string(std::to_underlying(*patient)) : "TRUE";
}

/// Such as "(1, 2)", for IN.
std::string listOf(const auto& keys) {
    std::string list;
    for (const auto key : keys) {
        list += (list.empty() ? "" : ", ") + std::to_string(std::to_underlying(key));
    }
    return list.empty() ? "(NULL)" : '(' + list + ')';
}

/// Enumerations with names are stored by them, so that their order is no part of the format.
template <class T>
inline constexpr int namedValues = 0;
template <>
inline constexpr int namedValues<Eye> = 3;
template <>
inline constexpr int namedValues<ScaleSource> = 4;
template <>
inline constexpr int namedValues<Modality> = 5;
template <>
inline constexpr int namedValues<ScanPattern> = 5;
template <>
inline constexpr int namedValues<Part> = allParts.size();
template <>
inline constexpr int namedValues<Review> = 3;
template <>
inline constexpr int namedValues<Measure> = measureTable.size();
template <>
inline constexpr int namedValues<Author> = 3;

template <class T>
QVariant variantOf(const T& value) {
    if constexpr (requires { value.has_value(); }) {
        return value ? variantOf(*value) : QVariant();
    } else if constexpr (std::same_as<T, QByteArray> || std::floating_point<T>) {
        return value;
    } else if constexpr (std::convertible_to<T, std::string_view>) {
        return QString::fromStdString(std::string(value));
    } else if constexpr (namedValues<T> > 0) {
        return variantOf(nameOf(value));
    } else if constexpr (std::same_as<T, Date>) {
        return variantOf(iso8601(value));
    } else if constexpr (std::same_as<T, std::chrono::sys_seconds>) {
        return variantOf(value.time_since_epoch());
    } else if constexpr (requires { value.count(); }) {
        return variantOf(value.count());
    } else {
        return static_cast<qlonglong>(value);
    }
}

Date dateOf(const QVariant& value);

template <class T>
T valueOf(const QVariant& value) {
    if constexpr (requires(T optional) { optional.has_value(); }) {
        return value.isNull() ? T() : T(valueOf<typename T::value_type>(value));
    } else if constexpr (std::same_as<T, std::string>) {
        return value.toString().toStdString();
    } else if constexpr (std::same_as<T, QByteArray>) {
        return value.toByteArray();
    } else if constexpr (namedValues<T> > 0) {
        for (int number = 0; number < namedValues<T>; ++number) {
            if (nameOf(static_cast<T>(number)) == valueOf<std::string>(value)) {
                return static_cast<T>(number);
            }
        }
        throw ArchiveFailure(
            Message("The archive is damaged: it holds the unknown word \"%1\".", valueOf<std::string>(value)));
    } else if constexpr (std::same_as<T, Date>) {
        return dateOf(value);
    } else if constexpr (std::same_as<T, std::chrono::sys_seconds>) {
        return T(std::chrono::seconds(value.toLongLong()));
    } else if constexpr (std::floating_point<T>) {
        return value.toDouble();
    } else {
        return static_cast<T>(value.toLongLong());
    }
}

/// Its columns are taken from left to right.
class Row {
public:
    explicit Row(QVariantList values) : m_values(std::move(values)) {}

    template <class T>
    T take() {
        return valueOf<T>(m_values.at(m_next++));
    }

    template <class... T>
    void takeInto(T&... values) {
        ((values = take<T>()), ...);
    }

    const QVariantList& values() const { return m_values; }

private:
    QVariantList m_values;
    qsizetype m_next = 0;
};

/// One connection to SQLite or PostgreSQL, for one thread. Values reach SQL only as bound arguments. Everything throws
/// ArchiveFailure, and an open transaction ends with this object.
class Database {
public:
    explicit Database(std::filesystem::path file);
    explicit Database(std::shared_ptr<Server> server);
    explicit Database(const Archive& archive);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    const std::filesystem::path& file() const { return m_file; } ///< or the server's address
    bool isOnServer() const { return m_server != nullptr; }
    Server* server() const { return m_server.get(); }

    /// Runs a transaction's first statement, on a new connection if the kept one was lost.
    void begin(const std::string& sql);

    std::vector<Row> run(const std::string& sql, const auto&... arguments) {
        return execute(sql, QVariantList{variantOf(arguments)...});
    }

    template <class T>
    std::vector<T> column(const std::string& sql, const auto&... arguments) {
        std::vector<T> values;
        for (Row& row : run(sql, arguments...)) {
            values.push_back(row.take<T>());
        }
        return values;
    }

    template <class T>
    std::optional<T> first(const std::string& sql, const auto&... arguments) {
        std::vector<Row> rows = run(sql, arguments...);
        return rows.empty() ? std::nullopt : std::optional(rows.front().take<T>());
    }

    bool finds(const std::string& sql, const auto&... arguments) { return !run(sql, arguments...).empty(); }

    std::vector<Row> execute(const std::string& sql, const QVariantList& arguments);

private:
    void connect();

    std::filesystem::path m_file;
    std::shared_ptr<Server> m_server;
    std::unique_ptr<Connection> m_connection;
};

} // namespace retinacast::storage
