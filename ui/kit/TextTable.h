#pragma once

#include "archive/Records.h"

#include <QTreeView>

#include <any>
#include <functional>

namespace retinacast {

/// Rows of plain text, of which one can be selected. Only those that are scrolled to are fetched, so a long list opens
/// as fast as a short one.
class TextTable : public QTreeView {
    Q_OBJECT

public:
    struct Row {
        std::int64_t key = 0;
        QStringList cells;
        std::any record = {};
        const char* icon = nullptr; ///< before the text of the wide column
    };

    /// It runs as a query, so it must own what it uses.
    using Source = std::function<std::vector<Row>(Excerpt)>;

    /// `wideColumn` takes the space that the others leave.
    TextTable(const QString& name, const QString& accessibleName, const QStringList& headings, int wideColumn);

    /// Starts at the top with nothing selected. What the source throws is shown in place of the rows.
    void setSource(Source source, const QString& whenEmpty);

    /// Fetches the rows again, and keeps the selection and the place.
    void refresh();

    /// Null when no row is selected. Valid until the next rows arrive.
    template <class Record>
    const Record* selected() const {
        return selectedRow() != nullptr ? std::any_cast<Record>(&selectedRow()->record) : nullptr;
    }

    /// Once the rows have arrived. `otherwise` is called if the key is not among them.
    void select(std::int64_t key, const std::function<void()>& otherwise = [] {});

    /// From now on, whenever rows arrive and none is selected.
    void selectFirst() { m_selectsFirst = true; }

    /// Has Up, Down and Return in a search field act on the table.
    void steerFrom(QWidget* field) { field->installEventFilter(this); }

Q_SIGNALS:
    void selectedChanged(); ///< also when its row was fetched again
    void chosen();          ///< the selected row, by a double click or Return

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;

    const Row* selectedRow() const;
    bool selectNow(std::int64_t key);
    void whenFetched(const std::function<void()>& then);
    void fetch(Excerpt excerpt);
    void take(std::vector<Row> rows, Excerpt excerpt);
    void fitColumns();

    Model* m_model;
    int m_wideColumn;
    Source m_source;
    int m_lastFetch = 0;
    bool m_hasMore = false;
    bool m_selectsFirst = false;
    QString m_whenEmpty;
    QString m_shownWhenEmpty;
};

/// A row for each record.
template <class Record, class MakeRow>
std::vector<TextTable::Row> rowsOf(const std::vector<Record>& records, MakeRow makeRow) {
    std::vector<TextTable::Row> rows;
    for (const Record& record : records) {
        rows.emplace_back(makeRow(record)).record = record;
    }
    return rows;
}

} // namespace retinacast
