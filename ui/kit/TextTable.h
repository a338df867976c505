#pragma once

#include "archive/Records.h"

#include <QTreeView>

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
        QIcon icon = {}; ///< before the text of the wide column
    };
    using Source = std::function<std::vector<Row>(Excerpt)>;

    /// `wideColumn` takes the space that the others leave.
    TextTable(const QString& name, const QString& accessibleName, const QStringList& headings, int wideColumn);

    /// Starts at the top with nothing selected. What the source throws is shown in place of the rows.
    void setSource(Source source, const QString& whenEmpty);

    /// Fetches the rows again, and keeps the selection and the place.
    void refresh();

    template <class Key>
    std::optional<Key> selected() const {
        return selectedKey().transform([](std::int64_t key) { return Key{key}; });
    }

    /// False if the key is not among the rows that were fetched.
    bool select(std::int64_t key);
    void selectFirstIfNone();

    /// Has Up, Down and Return in a search field act on the table.
    void steerFrom(QWidget* field) { field->installEventFilter(this); }

Q_SIGNALS:
    void selectedChanged();
    void chosen(); ///< the selected row, by a double click or Return

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;

    std::optional<std::int64_t> selectedKey() const;
    void fitColumns();

    Model* m_model;
    int m_wideColumn;
    QString m_whenEmpty;
};

/// A row for each record.
template <class Record, class MakeRow>
std::vector<TextTable::Row> rowsOf(const std::vector<Record>& records, MakeRow makeRow) {
    std::vector<TextTable::Row> rows;
    std::ranges::transform(records, std::back_inserter(rows), makeRow);
    return rows;
}

} // namespace retinacast
