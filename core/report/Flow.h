#pragma once

#include "report/Page.h"

#include <QStringList>

namespace retinacast {

/// Stacks blocks down as many sheets as they need, for drawing later.
class Flow {
public:
    using Draw = std::function<void(Page& page, const QRectF& box)>;
    using Sheet = std::vector<std::function<void(Page&)>>;

    struct Table {
        std::vector<double> weights; ///< of the columns' widths
        QStringList header;
        std::vector<QStringList> rows;            ///< the last cell of a short row takes the rest of its width
        Qt::Alignment alignment = Qt::AlignRight; ///< of all columns but the first
    };

    static constexpr double top = 34;                   ///< leaves room for a running head
    static constexpr double bottom = Page::height - 26; ///< and for a foot

    /// Begins a sheet. `title` heads it, and each that continues it.
    void startPart(const QString& title);

    /// Stays on one sheet with the block that follows.
    void addHeading(const QString& text) { m_heading = text; }
    void add(double height, const Draw& draw);
    void addText(const QString& text, const TextStyle& style);
    void addTable(const Table& table); ///< its header is repeated on each sheet

    const std::vector<Sheet>& sheets() const { return m_sheets; }
    const QStringList& titles() const { return m_titles; } ///< one per sheet

private:
    /// Returns whether that took a new sheet.
    bool makeRoom(double height);
    void place(double height, const Draw& draw);

    std::vector<Sheet> m_sheets;
    QStringList m_titles;
    QString m_heading;
    double m_y = top;
};

} // namespace retinacast
