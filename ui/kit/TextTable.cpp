#include "kit/TextTable.h"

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
    const QString& problem() const { return m_problem; }

    void setSource(Source source) {
        m_source = std::move(source);
        reload(0);
    }

    void reload(int atLeast) {
        beginResetModel();
        m_rows = fetch({0, std::max(atLeast, rowsPerFetch)});
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    int columnCount(const QModelIndex&) const override { return static_cast<int>(m_headings.size()); }

    // Not Qt's fetchMore, which a tree view calls at every layout.
    void fetchNext() {
        if (!m_hasMore) {
            return;
        }
        const int count = rowCount({});
        if (const std::vector<Row> more = fetch({count, rowsPerFetch}); !more.empty()) {
            beginInsertRows({}, count, count + static_cast<int>(more.size()) - 1);
            m_rows.append_range(more);
            endInsertRows();
        }
    }

    QVariant headerData(int section, Qt::Orientation, int role) const override {
        return role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Row& row = m_rows.at(static_cast<std::size_t>(index.row()));
        const QString text = row.cells.value(index.column());
        if (role == Qt::ToolTipRole && text.size() > widestColumnCharacters / 2) {
            return toolTipOf(text);
        }
        if (role == Qt::DecorationRole && index.column() == m_iconColumn && !row.icon.isNull()) {
            return row.icon;
        }
        return role == Qt::DisplayRole ? text : QVariant();
    }

private:
    std::vector<Row> fetch(Excerpt excerpt) {
        std::vector<Row> rows;
        m_problem.clear();
        try {
            rows = m_source ? m_source(excerpt) : rows;
        } catch (const std::exception& error) {
            m_problem = sentenceOf(error);
        }
        m_hasMore = std::ssize(rows) == excerpt.limit;
        return rows;
    }

    QStringList m_headings;
    int m_iconColumn;
    Source m_source;
    std::vector<Row> m_rows;
    bool m_hasMore = false;
    QString m_problem;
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
        if (place > 0 && place == verticalScrollBar()->maximum() && !signalsBlocked()) {
            m_model->fetchNext();
        }
    });
    connect(this, &QTreeView::doubleClicked, this, &TextTable::chosen);
}

void TextTable::setSource(Source source, const QString& whenEmpty) {
    m_whenEmpty = whenEmpty;
    m_model->setSource(std::move(source));
    fitColumns();
    scrollToTop();
    Q_EMIT selectedChanged();
}

void TextTable::refresh() {
    const std::optional<std::int64_t> key = selectedKey();
    const int place = verticalScrollBar()->value();
    {
        const QSignalBlocker quiet(this);
        m_model->reload(m_model->rowCount({}));
        fitColumns();
        if (key) {
            select(*key);
        }
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(place);
    }
    if (selectedKey() != key) {
        Q_EMIT selectedChanged();
    }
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

std::optional<std::int64_t> TextTable::selectedKey() const {
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt
                          : std::optional(m_model->rows().at(static_cast<std::size_t>(rows.front().row())).key);
}

bool TextTable::select(std::int64_t key) {
    const auto row = std::ranges::find(m_model->rows(), key, &Row::key);
    if (row == m_model->rows().end()) {
        return false;
    }
    selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(row - m_model->rows().begin()), 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    return true;
}

void TextTable::selectFirstIfNone() {
    if (!selectedKey() && !m_model->rows().empty()) {
        select(m_model->rows().front().key);
    }
}

void TextTable::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (m_model->rows().empty()) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().marginsRemoved({24, 8, 24, 8}), Qt::AlignCenter | Qt::TextWordWrap,
                         m_model->problem().isEmpty() ? m_whenEmpty : m_model->problem());
    }
}

void TextTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QTreeView::keyPressEvent(event);
    } else if (selectedKey()) {
        Q_EMIT chosen();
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
