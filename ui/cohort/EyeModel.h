#pragma once

#include "cohort/EyeColumns.h"

#include <QAbstractTableModel>

namespace retinacast {

/// Some rows of a table under one set of criteria. It keeps the table alive, so a job or a dialog can hold a copy.
struct ShownEyes {
    std::shared_ptr<const EyeTable> table = std::make_shared<EyeTable>();
    const EntryCriteria* criteria = nullptr; ///< one of the table's
    std::vector<const EyeRow*> rows = {};

    JudgedTable judged() const { return {*table, criteria}; }
};

/// A cell is worded only when it is drawn.
class EyeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit EyeModel(QObject* parent);

    const ShownEyes& shown() const { return m_shown; }
    const std::vector<EyeColumn>& columns() const { return m_columns; }

    /// Without a column, the rows keep their order.
    void show(ShownEyes eyes, int sortedColumn, Qt::SortOrder order);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<EyeColumn> m_columns;
    ShownEyes m_shown;
};

} // namespace retinacast
