#pragma once

#include <QPageSize>
#include <QPainter>

#include <filesystem>
#include <functional>

namespace retinacast {

enum class Paper { A4, Letter };

QPageSize pageSizeOf(Paper paper);

struct TextStyle {
    double points = 8;
    bool bold = false;
    QColor colour{0, 0, 0};
    Qt::Alignment alignment = Qt::AlignLeft;

    constexpr TextStyle aligned(Qt::Alignment other) const { return {points, bold, colour, other}; }
};

inline constexpr QColor quietInk{0x55, 0x55, 0x55};
inline constexpr TextStyle smallPrint{.points = 6.5, .colour = quietInk};

/// Something to draw on, measured in points.
class Page {
public:
    static constexpr double width = 523;
    static constexpr double height = 736;

    /// A whole sheet of a PDF, a printer or a picture. 0,0 is the top left of an area that fits both kinds of paper.
    explicit Page(QPaintDevice& sheet);

    /// All of a widget or a picture, from its own top left.
    Page(QPaintDevice& surface, double pixelsPerPoint);

    /// Plain text, wrapped, and set smaller if it would not fit the box. Returns the lower edge of the last line.
    double text(const QRectF& box, const QString& text, const TextStyle& style = {});
    static double textWidth(const QString& text, const TextStyle& style = {});
    static double textHeight(const QString& text, double boxWidth, const TextStyle& style = {});

    void picture(const QRectF& place, const QImage& image);
    void rule(double y);
    QPainter& painter() { return m_painter; }
    void startNextSheet(); ///< of a PDF or a printer

private:
    QPainter m_painter;
};

/// Whether a PDF's metadata says when it was made.
enum class Dated { Yes, No };

QByteArray pdfOf(const QString& title, Paper paper, Dated dated, const std::function<void(Page&)>& draw);

// The file appears whole or not at all. These throw InputError.
void writePdf(const std::filesystem::path& file, const QByteArray& pdf);
void writePdf(const std::filesystem::path& file, const QString& title, Paper paper,
              const std::function<void(Page&)>& draw);

} // namespace retinacast
