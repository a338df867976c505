#include "report/Flow.h"

#include <numeric>

namespace retinacast {
namespace {

constexpr double headingHeight = 14;
constexpr double headingSpace = 9;
constexpr double gutter = 5;

struct Cell {
    QString text;
    double left = 0;
    double width = 0;
    Qt::Alignment alignment;
};

/// A row's height, and how to draw it.
std::pair<double, Flow::Draw> rowOf(const Flow::Table& table, const QStringList& texts, bool isHeader) {
    const TextStyle style{.points = 7, .bold = isHeader};
    const double unit = (Page::width + gutter) / std::reduce(table.weights.begin(), table.weights.end());
    std::vector<Cell> cells;
    double height = 9;
    for (double left = 0; const QString& text : texts) {
        const std::size_t column = cells.size();
        const bool spans = std::ssize(cells) + 1 == texts.size() && column + 1 < table.weights.size();
        const double width = spans ? Page::width - left : unit * table.weights.at(column) - gutter;
        cells.push_back({text, left, width, column == 0 ? Qt::AlignLeft : table.alignment});
        height = std::max(height, Page::textHeight(text, width, style));
        left += width + gutter;
    }
    return {height + 3, [=](Page& page, const QRectF& box) {
                for (const Cell& cell : cells) {
                    page.text({cell.left, box.top() + 1.5, cell.width, height + 1}, cell.text,
                              style.aligned(cell.alignment | (isHeader ? Qt::AlignBottom : Qt::AlignTop)));
                }
                page.painter().setPen(isHeader ? QPen(quietInk, 0.5) : QPen(QColor(0xDD, 0xDD, 0xDD), 0.4));
                page.painter().drawLine(box.bottomLeft(), box.bottomRight());
            }};
}

} // namespace

void Flow::startPart(const QString& title) {
    m_sheets.emplace_back();
    m_titles << title;
    m_y = top;
}

void Flow::place(double height, const Draw& draw) {
    m_sheets.back().emplace_back([draw, box = QRectF(0, m_y, Page::width, height)](Page& page) { draw(page, box); });
    m_y += height;
}

bool Flow::makeRoom(double height) {
    const double above = m_heading.isEmpty() ? 0 : headingSpace + headingHeight;
    const bool breaks = m_y > top && m_y + above + height > bottom;
    if (breaks) {
        startPart(QString(m_titles.back()));
    }
    if (!m_heading.isEmpty()) {
        m_y += m_y > top ? headingSpace : 0;
        place(headingHeight, [text = std::exchange(m_heading, {})](Page& page, const QRectF& box) {
            page.text(box, text, {.points = 9.5, .bold = true});
        });
    }
    return breaks;
}

void Flow::add(double height, const Draw& draw) {
    makeRoom(height);
    place(height, draw);
}

void Flow::addText(const QString& text, const TextStyle& style) {
    const double height = std::min(Page::textHeight(text, Page::width, style), bottom - top - 2 * headingHeight);
    add(height + 3, [=](Page& page, const QRectF& box) { page.text(box.adjusted(0, 2, 0, 0), text, style); });
}

void Flow::addTable(const Table& table) {
    const auto [headerHeight, drawHeader] = rowOf(table, table.header, true);
    makeRoom(headerHeight + 12 * static_cast<double>(std::min<std::size_t>(table.rows.size(), 6)));
    place(headerHeight, drawHeader);
    for (const QStringList& texts : table.rows) {
        const auto [height, draw] = rowOf(table, texts, false);
        if (makeRoom(height)) {
            place(headerHeight, drawHeader);
        }
        place(height, draw);
    }
    m_y += 2;
}

} // namespace retinacast
