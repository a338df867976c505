#include "kit/TextTable.h"

#include "kit/Icons.h"
#include "kit/Queries.h"
#include "kit/Sentences.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace retinacast {
namespace {

constexpr int rowsPerFetch = 200; // more than any screen shows
constexpr int widestColumnCharacters = 38;

} // namespace

class TextTable::Model : public QAbstractTableModel {
public:
    Model(QStringList headings, int iconColumn, QObject* parent)
        : QAbstractTableModel(parent), m_headings(std::move(headings)), m_iconColumn(iconColumn) {}

    const std::vector<Row>& rows() const { return m_rows; }

    void replace(std::vector<Row> rows) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }

    void append(const std::vector<Row>& more) {
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(more.size()) - 1);
        m_rows.append_range(more);
        endInsertRows();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    int columnCount(const QModelIndex&) const override { return static_cast<int>(m_headings.size()); }

    QVariant headerData(int section, Qt::Orientation, int role) const override {
        return role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Row& row = m_rows.at(static_cast<std::size_t>(index.row()));
        const QString text = row.cells.value(index.column());
        if (role == Qt::ToolTipRole && text.size() > widestColumnCharacters / 2) {
            return toolTipOf(text);
        }
        if (role == Qt::DecorationRole && index.column() == m_iconColumn && row.icon != nullptr) {
            return icon(row.icon);
        }
        return role == Qt::DisplayRole ? text : QVariant();
    }

private:
    QStringList m_headings;
    int m_iconColumn;
    std::vector<Row> m_rows;
};

TextTable::TextTable(const QString& name, const QString& accessibleName, const QStringList& headings, int wideColumn)
    : m_model(new Model(headings, wideColumn, this)), m_wideColumn(wideColumn) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    QTreeView::setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(rowsPerFetch);
    header()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &TextTable::selectedChanged);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int place) {
        if (place > 0 && place == verticalScrollBar()->maximum() && !signalsBlocked() && m_hasMore) {
            fetch({m_model->rowCount({}), rowsPerFetch}); // not by Qt's fetchMore, which a tree calls at every layout
        }
    });
    connect(this, &QTreeView::doubleClicked, this, &TextTable::chosen);
}

void TextTable::setSource(Source source, const QString& whenEmpty) {
    m_source = std::move(source);
    m_whenEmpty = whenEmpty;
    m_shownWhenEmpty.clear();
    m_model->replace({});
    fetch({0, rowsPerFetch});
    Q_EMIT selectedChanged();
}

void TextTable::refresh() {
    if (m_source) {
        fetch({0, std::max(m_model->rowCount({}), rowsPerFetch)});
    }
}

void TextTable::fetch(Excerpt excerpt) {
    m_hasMore = false;
    const auto answer = [this, excerpt, number = ++m_lastFetch](std::vector<Row> rows, const QString& whenEmpty) {
        if (number == m_lastFetch) {
            m_shownWhenEmpty = whenEmpty;
            take(std::move(rows), excerpt);
        }
    };
    Queries::ask(
        this, std::bind_front(m_source, excerpt),
        [this, answer](std::vector<Row> rows) { answer(std::move(rows), m_whenEmpty); },
        [answer](const QString& problem) { answer({}, problem); });
}

void TextTable::take(std::vector<Row> rows, Excerpt excerpt) {
    m_hasMore = std::ssize(rows) == excerpt.limit;
    if (excerpt.offset > 0) {
        if (!rows.empty()) {
            m_model->append(rows);
        }
        return;
    }
    const std::optional<std::int64_t> key = selectedRow() != nullptr ? std::optional(selectedRow()->key) : std::nullopt;
    const int place = verticalScrollBar()->value();
    {
        const QSignalBlocker quiet(this);
        m_model->replace(std::move(rows));
        fitColumns();
        if (!(key && selectNow(*key)) && m_selectsFirst && !m_model->rows().empty()) {
            selectNow(m_model->rows().front().key);
        }
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(place);
    }
    Q_EMIT selectedChanged();
}

void TextTable::whenFetched(const std::function<void()>& then) {
    const auto answered = [this, then, number = m_lastFetch](bool) {
        number == m_lastFetch ? then() : whenFetched(then);
    };
    Queries::ask(this, [] { return true; }, answered, [](const QString&) {});
}

void TextTable::fitColumns() {
    const int character = fontMetrics().averageCharWidth();
    for (int column = 0; column < header()->count(); ++column) {
        if (column != m_wideColumn) {
            const int wanted = std::max(sizeHintForColumn(column) + character, header()->sectionSizeHint(column));
            setColumnWidth(column, std::min(wanted, widestColumnCharacters * character));
        }
    }
}

const TextTable::Row* TextTable::selectedRow() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : &m_model->rows().at(static_cast<std::size_t>(rows.front().row()));
}

bool TextTable::selectNow(std::int64_t key) {
    const auto row = std::ranges::find(m_model->rows(), key, &Row::key);
    if (row == m_model->rows().end()) {
        return false;
    }
    selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(row - m_model->rows().begin()), 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    return true;
}

void TextTable::select(std::int64_t key, const std::function<void()>& otherwise) {
    whenFetched([=, this] { selectNow(key) ? void() : otherwise(); });
}

void TextTable::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (m_model->rows().empty()) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().marginsRemoved({24, 8, 24, 8}), Qt::AlignCenter | Qt::TextWordWrap,
                         m_shownWhenEmpty);
    }
}

void TextTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QTreeView::keyPressEvent(event);
    } else {
        whenFetched([this] { // what was typed just before may still be searched for
            if (selectedRow() != nullptr) {
                Q_EMIT chosen();
            }
        });
    }
}

bool TextTable::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && !isAncestorOf(qobject_cast<QWidget*>(watched))) {
        auto* press = static_cast<QKeyEvent*>(event);
        if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_Return, Qt::Key_Enter}.contains(press->key())) {
            keyPressEvent(press);
            return true;
        }
    }
    return QTreeView::eventFilter(watched, event);
}

} // namespace retinacast
