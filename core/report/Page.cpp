#include "report/Page.h"

#include "eye/WholeFile.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QPdfWriter>

#include <ostream>

namespace retinacast {
namespace {

// Fonts have whole pixel sizes, so text is laid out ten times too large and drawn scaled down.
constexpr double textScale = 10;
constexpr double smallestPoints = 4;

} // namespace

Page::Page(QPdfWriter& writer) : m_writer(writer), m_painter(&writer) {
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    m_painter.translate((writer.width() - width) / 2, std::min(36.0, (writer.height() - height) / 2));
}

void Page::setFont(const TextStyle& style) {
    QFont font(QStringList{"DejaVu Sans", "Segoe UI", "Helvetica"});
    font.setPixelSize(static_cast<int>(std::lround(style.points * textScale)));
    font.setBold(style.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    m_painter.setFont(font);
}

double Page::text(const QRectF& box, const QString& text, const TextStyle& style) {
    const QRectF large(box.topLeft() * textScale, box.size() * textScale);
    QTextOption option(style.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_painter.save();
    m_painter.scale(1 / textScale, 1 / textScale);
    m_painter.setPen(style.colour);
    TextStyle fitted = style;
    double needed = 0;
    do {
        setFont(fitted);
        needed = m_painter.boundingRect(large, text, option).height();
        fitted.points -= 0.25;
    } while (needed > large.height() && fitted.points >= smallestPoints);
    m_painter.drawText(large, text, option);
    m_painter.restore();
    return box.top() + std::min(needed / textScale, box.height());
}

double Page::textWidth(const QString& text, const TextStyle& style) {
    setFont(style);
    return QFontMetricsF(m_painter.font(), &m_writer).horizontalAdvance(text) / textScale;
}

void Page::rule(double y) {
    m_painter.setPen(QPen(QColor(0xAA, 0xAA, 0xAA), 0.5));
    m_painter.drawLine(QPointF(0, y), QPointF(width, y));
}

void Page::startNextSheet() {
    m_writer.newPage();
}

void writePdf(const std::filesystem::path& file, const QString& title, Paper paper,
              const std::function<void(Page&)>& draw) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&bytes);
        writer.setTitle(title);
        writer.setCreator(QStringLiteral("Retinacast"));
        writer.setResolution(72);
        writer.setPageSize(QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
        writer.setPageMargins(QMarginsF());
        Page page(writer);
        draw(page);
    }
    streamWhole(file, [&](std::ostream& stream) { stream.write(bytes.data().constData(), bytes.size()); });
}

} // namespace retinacast
