#include "cohort/EyeModel.h"

#include "kit/Sentences.h"

namespace retinacast {

EyeModel::EyeModel(QObject* parent) : QAbstractTableModel(parent), m_columns(eyeColumns()) {
    // The remarks come before the figures that they qualify, or a small screen would show only the figures.
    const auto remarks = std::ranges::find(m_columns, "remarks", &EyeColumn::name);
    std::rotate(std::ranges::find(m_columns, "measure", &EyeColumn::name), remarks, remarks + 1);
}

void EyeModel::show(ShownEyes eyes, int sortedColumn, Qt::SortOrder order) {
    if (sortedColumn >= 0) {
        sortRows(eyes.rows, m_columns.at(static_cast<std::size_t>(sortedColumn)), eyes.judged(),
                 order == Qt::DescendingOrder);
    }
    beginResetModel();
    m_shown = std::move(eyes);
    endResetModel();
}

int EyeModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_shown.rows.size());
}

int EyeModel::columnCount(const QModelIndex&) const {
    return static_cast<int>(m_columns.size());
}

QVariant EyeModel::headerData(int section, Qt::Orientation, int role) const {
    return role == Qt::DisplayRole ? m_columns.at(static_cast<std::size_t>(section)).title : QVariant();
}

QVariant EyeModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const EyeRow& row = *m_shown.rows.at(static_cast<std::size_t>(index.row()));
    const QString text = m_columns.at(static_cast<std::size_t>(index.column())).cellOf(row, m_shown.judged()).text;
    if (role == Qt::ToolTipRole) {
        return text.size() > 20 ? toolTipOf(text) : QVariant();
    }
    return text.isEmpty() ? QStringLiteral("–") : text;
}

} // namespace retinacast
