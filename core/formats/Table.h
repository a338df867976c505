#pragma once

#include "base/Message.h"
#include "eye/Eye.h"

#include <memory>

namespace retinacast {

struct TableLayout;

/// One row of a table that a person wrote. Column names are matched whatever their case, spaces, hyphens and
/// underscores. An empty or unreadable value throws an InputError that names the file, line, column and value.
class TableRow {
public:
    TableRow(std::shared_ptr<const TableLayout> layout, int line, std::vector<std::string> cells);

    int line() const { return m_line; } ///< from 1

    /// Whether the table has this column and the cell is not empty.
    bool has(std::string_view column) const;

    /// The table's columns but for these, as its header spells them.
    std::vector<std::string> columnsOtherThan(const std::vector<std::string>& known) const;

    std::string text(std::string_view column) const; ///< UTF-8, trimmed
    double number(std::string_view column) const;    ///< finite; with a decimal point or comma
    int integer(std::string_view column) const;
    Eye eye(std::string_view column) const; ///< OD, OS, R, L, RE, LE, right or left

    /// Year first, or with the month's name, or in the order of day and month that the whole column proves.
    std::chrono::year_month_day date(std::string_view column) const;

    /// Relative to the table's folder, with either kind of slash.
    std::filesystem::path path(std::string_view column) const;

    /// An error about this row, for the caller's own checks. `cause` is a whole sentence.
    InputError error(const Message& cause) const;

private:
    std::shared_ptr<const TableLayout> m_layout;
    int m_line;
    std::vector<std::string> m_cells;
};

/// The rows of a CSV file as spreadsheets save it, without the empty ones. The header is the first row that has all of
/// `requiredColumns`; rows above it are titles. Throws InputError.
std::vector<TableRow> readTable(const std::filesystem::path& file, const std::vector<std::string>& requiredColumns);

} // namespace retinacast
