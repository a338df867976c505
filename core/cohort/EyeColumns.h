#pragma once

#include "cohort/Eligibility.h"

namespace retinacast {

/// The table under one set of entry criteria, or none.
struct JudgedTable {
    const EyeTable& table;
    const EntryCriteria* criteria = nullptr;

    std::optional<Eligibility> eligibilityOf(const EyeRow& row) const;
};

/// What a cell shows, translated, and the number that it sorts by. Without one it sorts by its text.
struct EyeCell {
    QString text = {}; ///< empty for what is missing
    std::optional<double> number = {};
};

struct EyeColumn {
    std::string_view name; ///< on the command line
    QString title;
    std::function<EyeCell(const EyeRow&, const JudgedTable&)> cellOf;
    bool needsCriteria = false;
};

/// In the order in which they are shown.
std::vector<EyeColumn> eyeColumns();

/// Rows that are alike keep their order, and those without a value come last in both directions.
void sortRows(std::vector<const EyeRow*>& rows, const EyeColumn& column, const JudgedTable& table, bool descending);

} // namespace retinacast
