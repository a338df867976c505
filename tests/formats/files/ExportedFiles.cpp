#include "formats/files/ExportedFiles.h"

#include "formats/files/OtherFiles.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

#include <random>

namespace retinacast::test {
namespace {

template <class Level>
GreyImage speckled(int seed, int rows, int columns, unsigned speckle, Level levelAt) {
    std::minstd_rand random(static_cast<unsigned>(seed) + 1);
    GreyImage grey(rows, columns);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const double level = levelAt(static_cast<double>(column) / columns, static_cast<double>(row) / rows);
            grey(row, column) = static_cast<std::uint8_t>(level + static_cast<double>(random() % speckle));
        }
    }
    return grey;
}

} // namespace

GreyImage paintedBScan(int seed, int rows, int columns) {
    return speckled(seed, rows, columns, 24, [=](double x, double y) {
        const double rpe = 0.5 + 0.1 * x + 0.005 * (seed % 9);
        const double ilm = rpe - 0.17 + 0.08 * std::exp(-std::pow((x - 0.4) / 0.08, 2));
        return y < ilm ? 0 : y < ilm + 0.03 ? 150 : y < rpe - 0.04 ? 70 : y < rpe ? 210 : 110 * std::exp((rpe - y) * 9);
    });
}

GreyImage paintedFundus(int seed, int rows, int columns) {
    return speckled(seed, rows, columns, 12, [=](double x, double y) {
        const double arcade = std::fmod(std::pow(y - 0.45, 2) / (1.05 - x), 0.09);
        const bool isLesion = std::hypot(x - 0.35 - 0.01 * (seed % 9), y - 0.4) < 0.12;
        return isLesion ? 20 : (arcade < 0.008 ? 0.6 : 1) * (170 - 40 * x - 20 * y);
    });
}

void letter(GreyImage& grey, int top, int left, int lines, int width, std::uint8_t ink) {
    for (int row = 0; row < 24 * lines; ++row) {
        for (int column = 0; column < width && row % 24 < 9; ++column) {
            if (column % 41 < 35 && (column % 7 == 0 || (column % 7 < 4 && (row + column / 7) % 4 == 0))) {
                grey(top + row, left + column) = ink;
            }
        }
    }
}

void paste(GreyImage& onto, const GreyImage& part, int top, int left) {
    for (int row = 0; row < part.rows(); ++row) {
        std::ranges::copy(part.row(row), &onto(top + row, left));
    }
}

GreyImage exported(const GreyImage& bscan, const ExportStyle& style) {
    const int beside = style.localizerSide > 0 ? style.localizerSide + style.gap : 0;
    const int top = style.frame + style.captionAbove;
    const int bottom = top + std::max(bscan.rows(), style.localizerSide);
    GreyImage page(bottom + style.captionBelow + style.frame, bscan.columns() + beside + 2 * style.frame, style.paper);
    paste(page,
          style.onWhite ? transformed(bscan, [](std::uint8_t grey) -> std::uint8_t { return 255 - grey; }) : bscan, top,
          style.frame + (style.localizerOnRight ? 0 : beside));
    paste(page, paintedFundus(0, style.localizerSide, style.localizerSide), top,
          style.frame + (style.localizerOnRight ? bscan.columns() + style.gap : 0));
    const std::uint8_t ink = style.paper < 128 ? 255 : 0;
    letter(page, style.frame + 8, style.frame + 8, style.captionAbove / 30, 120, ink);
    letter(page, bottom + 14, style.frame + 8, style.captionBelow / 30, 160, ink);
    return page;
}

std::string drawnFile(const GreyImage& grey, const char* format, std::optional<std::pair<Point, Point>> arrow) {
    QImage image = QImage(grey.values().data(), grey.columns(), grey.rows(), grey.columns(), QImage::Format_Grayscale8)
                       .convertToFormat(QImage::Format_RGB32);
    if (arrow) {
        QPainter painter(&image);
        painter.setPen(Qt::green);
        const QPointF tip(arrow->second.x, arrow->second.y);
        painter.drawLine(QPointF(arrow->first.x, arrow->first.y), tip);
        painter.drawPolyline(QPolygonF({tip + QPointF(-5, -4), tip, tip + QPointF(-5, 4)}));
    }
    QBuffer buffer;
    image.save(&buffer, format, QByteArray(format) == "jpeg" ? 90 : -1);
    return buffer.data().toStdString();
}

Buffer zipFile(const std::vector<ZipEntry>& entries) {
    using Word = std::uint16_t;
    const auto sizeIn = [](std::string_view bytes) { return static_cast<std::uint32_t>(bytes.size()); };
    Buffer file;
    Buffer directory;
    for (const ZipEntry& entry : entries) {
        // A gzip file is a header of ten bytes, the deflated data, its checksum and its size.
        const std::string gzip = gzipped(entry.bytes);
        const std::string data = gzip.substr(10, gzip.size() - 18);
        const Buffer facts =
            Buffer().add(Word{20}, entry.flags, Word{8}, 0, gzip.substr(gzip.size() - 8, 4), sizeIn(data),
                         entry.statedSize.value_or(sizeIn(entry.bytes)), static_cast<Word>(entry.name.size()), Word{0});
        directory.add("PK\1\2", Word{0x0314}, facts, 0, Word{0}, entry.unixMode << 16U, sizeIn(file), entry.name);
        file.add("PK\3\4", facts, entry.name, data);
    }
    const auto count = static_cast<Word>(entries.size());
    const std::uint32_t start = sizeIn(file);
    return file.add(directory, "PK\5\6", 0, count, count, sizeIn(directory), start, Word{0});
}

} // namespace retinacast::test
