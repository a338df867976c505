#pragma once

#include <QPainter>

#include <filesystem>
#include <functional>

class QPdfWriter;

namespace retinacast {

enum class Paper { A4, Letter };

struct TextStyle {
    double points = 8;
    bool bold = false;
    QColor colour{0, 0, 0};
    Qt::Alignment alignment = Qt::AlignLeft;
};

inline constexpr QColor quietInk{0x55, 0x55, 0x55};

/// A sheet of a PDF, measured in points from the top left of an area that fits both kinds of paper.
class Page {
public:
    static constexpr double width = 523;
    static constexpr double height = 736;

    explicit Page(QPdfWriter& writer);

    /// Plain text, wrapped, and set smaller if it would not fit the box. Returns the lower edge of the last line.
    double text(const QRectF& box, const QString& text, const TextStyle& style = {});
    double textWidth(const QString& text, const TextStyle& style = {});

    void rule(double y);
    QPainter& painter() { return m_painter; }
    void startNextSheet();

private:
    void setFont(const TextStyle& style);

    QPdfWriter& m_writer;
    QPainter m_painter;
};

/// The file appears whole or not at all. Throws InputError.
void writePdf(const std::filesystem::path& file, const QString& title, Paper paper,
              const std::function<void(Page&)>& draw);

} // namespace retinacast
