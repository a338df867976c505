#include "formats/Table.h"

#include "base/Naming.h"
#include "formats/Bytes.h"
#include "formats/Limits.h"
#include "formats/TableValues.h"
#include "formats/Values.h"

#include <QRegularExpression>
#include <QTextStream>

#include <map>

namespace retinacast {

struct TableLayout {
    std::filesystem::path file;
    std::multimap<std::string, std::size_t> columns; ///< by key
    std::vector<formats::DateHabit> dateHabits;      ///< per column
    formats::NumberHabit numberHabit;
    std::vector<std::string> names;
};

namespace {

constexpr std::size_t mostTitleRows = 50;

struct Record {
    int line = 1;
    std::vector<std::string> cells;
    bool unclosed = false;
};

/// "Fixed X (px)" and "fixed_x" have the same key.
std::string keyOf(std::string_view name) {
    static const QRegularExpression decoration(R"(\(.*\)|\[.*\]|[^\p{L}\p{N}])");
    return QString::fromUtf8(QByteArrayView(name))
        .normalized(QString::NormalizationForm_KC)
        .remove(decoration)
        .toCaseFolded()
        .replace(u'μ', u'u')
        .toStdString();
}

/// Splits text into rows of trimmed cells, as RFC 4180 has it but with any separator and any line ending.
class Splitter {
public:
    Splitter(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    /// The next row that is neither empty nor a comment.
    std::optional<Record> next() {
        while (m_at < m_text.size()) {
            Record record{m_line, {}, false};
            do {
                record.cells.push_back(cell(record));
            } while (m_at < m_text.size() && take() == m_separator);
            while (!record.cells.empty() && record.cells.back().empty()) {
                record.cells.pop_back();
            }
            if (record.cells.size() > 1 || (record.cells.size() == 1 && !record.cells.front().starts_with('#'))) {
                return record;
            }
        }
        return std::nullopt;
    }

private:
    bool sees(QChar letter) const { return m_at < m_text.size() && m_text[m_at] == letter; }

    QChar take() {
        const QChar letter = m_text[m_at++];
        if (letter == u'\r' && sees(u'\n')) {
            ++m_at;
        }
        m_line += letter == u'\r' || letter == u'\n' ? 1 : 0;
        return letter;
    }

    std::string cell(Record& record) {
        QString text;
        while (sees(u' ')) {
            ++m_at;
        }
        if (m_text.sliced(m_at).startsWith(u"=\"")) { // how spreadsheets keep leading zeros
            ++m_at;
        }
        if (sees(u'"')) {
            record.unclosed = true;
            ++m_at;
        }
        while (record.unclosed && m_at < m_text.size()) {
            const QChar letter = take();
            record.unclosed = letter != u'"' || sees(u'"');
            if (record.unclosed) {
                text += letter == u'"' ? take() : letter;
            }
        }
        while (m_at < m_text.size() && !sees(m_separator) && !sees(u'\n') && !sees(u'\r')) {
            text += take();
        }
        return text.remove(QChar::Null).trimmed().toStdString(); // fixed-width exports pad with NUL
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    int m_line = 1;
};

struct Header {
    Record record;
    std::vector<std::string> lacking;
    QChar separator;
};

/// The row, under whichever separator, that lacks the fewest of the required columns.
Header findHeader(const QString& text, const std::vector<std::string>& required) {
    static const QRegularExpression declaration(R"(^"?sep=([^\r\n]))", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch declared = declaration.match(text);
    Header best{{}, required, u','};
    for (const QChar separator : declared.hasMatch() ? declared.captured(1) : QString(",;\t|")) {
        Splitter splitter(text, separator);
        for (std::size_t row = 0; row <= mostTitleRows; ++row) {
            const std::optional<Record> record = splitter.next();
            if (!record) {
                break;
            }
            std::vector<std::string> lacking = required;
            for (const std::string& cell : record->cells) {
                std::erase_if(lacking, [key = keyOf(cell)](const std::string& name) { return keyOf(name) == key; });
            }
            if (lacking.size() < best.lacking.size()) {
                best = {*record, lacking, separator};
            }
        }
    }
    return best;
}

QString readText(const std::filesystem::path& file) {
    formats::InputFile input(file);
    if (input.size() > formats::maxTableBytes) {
        throw InputError(Message("is larger than the limit of 16 MiB for a table."));
    }
    const formats::Bytes bytes = input.read(0, input.size());
    if (bytes.view().starts_with("PK\x03\x04") || bytes.view().starts_with("\xD0\xCF\x11\xE0")) {
        throw InputError(Message("is a workbook; save it as CSV."));
    }
    return QTextStream(QByteArrayView(bytes.view()).toByteArray()).readAll();
}

std::vector<TableRow> readRows(const std::filesystem::path& file, const std::vector<std::string>& required) {
    const QString text = readText(file);
    const Header header = findHeader(text, required);
    if (!header.lacking.empty()) {
        throw InputError(Message("has no header row with the column \"%1\".", header.lacking.front()));
    }
    const std::vector<std::string>& names = header.record.cells;
    const auto layout = std::make_shared<TableLayout>(file);
    layout->names = names;
    layout->dateHabits.resize(names.size());
    layout->numberHabit.semicolons = header.separator == u';';
    for (std::size_t column = 0; column < names.size(); ++column) {
        layout->columns.emplace(keyOf(names[column]), column);
    }
    std::vector<TableRow> rows;
    Splitter splitter(text, header.separator);
    while (std::optional<Record> record = splitter.next()) {
        if (record->line <= header.record.line || record->cells == names) {
            continue;
        }
        if (record->unclosed) {
            throw InputError(Message("line %1 opens a quotation that is never closed.", record->line));
        }
        if (record->cells.size() > names.size()) {
            throw InputError(Message("line %1 has %2 values, but the header names %3 columns.", record->line,
                                     record->cells.size(), names.size()));
        }
        for (std::size_t column = 0; column < record->cells.size(); ++column) {
            layout->dateHabits[column].learn(record->cells[column]);
            layout->numberHabit.learn(record->cells[column]);
        }
        rows.emplace_back(layout, record->line, std::move(record->cells));
    }
    return rows;
}

std::optional<std::size_t> indexOf(const TableLayout& layout, std::string_view column) {
    const auto [first, end] = layout.columns.equal_range(keyOf(column));
    if (std::distance(first, end) > 1) {
        throw InputError(layout.file, Message("has more than one column \"%1\".", column));
    }
    return first == end ? std::nullopt : std::optional(first->second);
}

template <class T>
T valueOf(const TableRow& row, std::string_view column, const std::expected<T, Message>& parsed) {
    if (!parsed) {
        throw row.error(Message("\"%1\" in the column \"%2\" %3", row.text(column), column, parsed.error()));
    }
    return *parsed;
}

} // namespace

TableRow::TableRow(std::shared_ptr<const TableLayout> layout, int line, std::vector<std::string> cells)
    : m_layout(std::move(layout)), m_line(line), m_cells(std::move(cells)) {}

bool TableRow::has(std::string_view column) const {
    const auto index = indexOf(*m_layout, column);
    return index && *index < m_cells.size() && !m_cells[*index].empty();
}

std::vector<std::string> TableRow::columnsOtherThan(const std::vector<std::string>& known) const {
    std::vector<std::string> others = m_layout->names;
    std::erase_if(others, [&](const std::string& name) {
        return name.empty() || std::ranges::contains(known, keyOf(name), keyOf);
    });
    return others;
}

std::string TableRow::text(std::string_view column) const {
    if (!has(column)) {
        throw error(Message("the column \"%1\" is empty.", column));
    }
    const std::string& cell = m_cells[*indexOf(*m_layout, column)];
    if (cell.contains("\uFFFD")) {
        throw error(Message("\"%1\" in the column \"%2\" is not UTF-8; save the table as CSV UTF-8.", cell, column));
    }
    return cell;
}

double TableRow::number(std::string_view column) const {
    return valueOf(*this, column, m_layout->numberHabit.parse(text(column)));
}

int TableRow::integer(std::string_view column) const {
    const double value = number(column);
    if (value != std::round(value) || std::abs(value) > std::numeric_limits<int>::max()) {
        return valueOf<int>(*this, column, std::unexpected(Message("is not a whole number.")));
    }
    return static_cast<int>(value);
}

Eye TableRow::eye(std::string_view column) const {
    const Eye eye = formats::eyeNamed(keyOf(text(column)));
    return eye != Eye::Unknown ? eye : valueOf<Eye>(*this, column, std::unexpected(Message("is neither OD nor OS.")));
}

std::chrono::year_month_day TableRow::date(std::string_view column) const {
    const std::string cell = text(column);
    return valueOf(*this, column, m_layout->dateHabits[*indexOf(*m_layout, column)].parse(cell));
}

std::filesystem::path TableRow::path(std::string_view column) const {
    std::string name = text(column);
    std::ranges::replace(name, '\\', '/');
    return m_layout->file.parent_path() / formats::pathOf(name);
}

InputError TableRow::error(const Message& cause) const {
    return {m_layout->file, Message("line %1: %2", m_line, cause)};
}

std::vector<TableRow> readTable(const std::filesystem::path& file, const std::vector<std::string>& requiredColumns) {
    return naming(file, [&] { return readRows(file, requiredColumns); });
}

} // namespace retinacast
