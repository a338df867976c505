#include "report/Page.h"

#include "base/WholeFile.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QPdfWriter>

#include <ostream>

namespace retinacast {
namespace {

// Fonts have whole pixel sizes, so text is laid out ten times too large and drawn scaled down.
constexpr double textScale = 10;
constexpr double smallestPoints = 4;

// In place of Qt's own, which has dates.
constexpr const char* emptyXmp = R"(<x:xmpmeta xmlns:x="adobe:ns:meta/">)"
                                 R"(<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"/></x:xmpmeta>)";

QFont fontOf(const TextStyle& style) {
    QFont font(QStringList{"DejaVu Sans", "Segoe UI", "Helvetica"});
    font.setPixelSize(static_cast<int>(std::lround(style.points * textScale)));
    font.setBold(style.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setFeature("liga", 0); // or a search for "Griffith" would not find it
    return font;
}

QTextOption wrapping(Qt::Alignment alignment) {
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

/// Qt offers no way to leave them out. Spaces take their place, so that every offset in the file stays right.
void blankDates(QByteArray& pdf) {
    for (const char* key : {"/CreationDate (", "/ModDate ("}) {
        if (const qsizetype from = pdf.indexOf(key); from >= 0) {
            std::fill(pdf.begin() + from, pdf.begin() + pdf.indexOf(')', from) + 1, ' ');
        }
    }
}

} // namespace

QPageSize pageSizeOf(Paper paper) {
    return {paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter};
}

Page::Page(QPaintDevice& surface, double pixelsPerPoint) : m_painter(&surface) {
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    m_painter.scale(pixelsPerPoint, pixelsPerPoint);
}

Page::Page(QPaintDevice& sheet) : Page(sheet, 1) {
    constexpr double leastMargin = 20;
    const double scale = std::min({sheet.logicalDpiX() / 72.0, sheet.width() / (width + 2 * leastMargin),
                                   sheet.height() / (height + 2 * leastMargin)}); // a printer's paper may be smaller
    m_painter.scale(scale, scale);
    m_painter.translate((sheet.width() / scale - width) / 2, std::min(36.0, (sheet.height() / scale - height) / 2));
}

double Page::text(const QRectF& box, const QString& text, const TextStyle& style) {
    const QRectF large(box.topLeft() * textScale, box.size() * textScale);
    const QTextOption option = wrapping(style.alignment);
    m_painter.save();
    m_painter.scale(1 / textScale, 1 / textScale);
    m_painter.setPen(style.colour);
    TextStyle fitted = style;
    double needed = 0;
    do {
        m_painter.setFont(fontOf(fitted));
        needed = m_painter.boundingRect(large, text, option).height();
        fitted.points -= 0.25;
    } while (needed > large.height() && fitted.points >= smallestPoints);
    m_painter.drawText(large, text, option);
    m_painter.restore();
    return box.top() + std::min(needed / textScale, box.height());
}

double Page::textWidth(const QString& text, const TextStyle& style) {
    return QFontMetricsF(fontOf(style)).horizontalAdvance(text) / textScale;
}

double Page::textHeight(const QString& text, double boxWidth, const TextStyle& style) {
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    painter.setFont(fontOf(style));
    const QRectF column(0, 0, boxWidth * textScale, 1e7);
    return text.isEmpty() ? 0
                          : std::ceil(painter.boundingRect(column, text, wrapping(Qt::AlignLeft)).height() / textScale);
}

void Page::picture(const QRectF& place, const QImage& image) {
    // Deflating a photograph takes ten times as long as Qt's JPEG, of quality 94. Overlays and tiny maps stay exact.
    constexpr int mostExactPixels = 100 * 100;
    m_painter.setRenderHint(QPainter::LosslessImageRendering,
                            image.hasAlphaChannel() || image.width() * image.height() <= mostExactPixels);
    m_painter.drawImage(place, image);
}

void Page::rule(double y) {
    m_painter.setPen(QPen(QColor(0xAA, 0xAA, 0xAA), 0.5));
    m_painter.drawLine(QPointF(0, y), QPointF(width, y));
}

void Page::startNextSheet() {
    dynamic_cast<QPagedPaintDevice&>(*m_painter.device()).newPage();
}

QByteArray pdfOf(const QString& title, Paper paper, Dated dated, const std::function<void(Page&)>& draw) {
    QByteArray pdf;
    {
        QBuffer bytes(&pdf);
        bytes.open(QIODevice::WriteOnly);
        QPdfWriter writer(&bytes);
        writer.setTitle(title);
        writer.setCreator(QStringLiteral("Retinacast"));
        if (dated == Dated::No) {
            writer.setDocumentXmpMetadata(emptyXmp);
        }
        writer.setResolution(72);
        writer.setPageSize(pageSizeOf(paper));
        writer.setPageMargins(QMarginsF());
        Page page(writer);
        draw(page);
    }
    if (dated == Dated::No) {
        blankDates(pdf);
    }
    return pdf;
}

void writePdf(const std::filesystem::path& file, const QByteArray& pdf) {
    streamWhole(file, [&](std::ostream& stream) { stream.write(pdf.constData(), pdf.size()); });
}

void writePdf(const std::filesystem::path& file, const QString& title, Paper paper,
              const std::function<void(Page&)>& draw) {
    writePdf(file, pdfOf(title, paper, Dated::Yes, draw));
}

} // namespace retinacast
