#include "report/PageParts.h"

#include <QCoreApplication>

namespace retinacast {

void drawSimulatedBanner(Page& page, double top, const QString& text) {
    const QRectF banner(Page::width - 165, top, 165, 13);
    page.painter().fillRect(banner, Qt::black);
    page.text(banner, text, {.bold = true, .colour = Qt::white, .alignment = Qt::AlignCenter});
}

void drawKeyFigure(Page& page, QRectF& rest, const KeyFigure& figure) {
    const TextStyle style{.points = figure.leads ? 9.5 : 8, .bold = figure.leads, .alignment = Qt::AlignVCenter};
    const double valueWidth = std::min(Page::textWidth(figure.value, style) + 4, 0.7 * rest.width());
    const QRectF row(rest.topLeft(), QSizeF(rest.width(), style.points * 1.42));
    page.text(row.adjusted(0, 0, -valueWidth, 0), figure.label, style);
    page.text(row.adjusted(row.width() - valueWidth, 0, 0, 0), figure.value,
              style.aligned(Qt::AlignRight | Qt::AlignVCenter));
    rest.setTop(row.bottom());
}

void drawFoot(Page& page) {
    page.text({0, Page::height - 20, Page::width, 10}, marksLegend(), smallPrint);
    page.text({0, Page::height - 9, Page::width - 70, 9},
              QCoreApplication::translate("Sheets", "Retinacast %1 is research software, not a cleared medical device.")
                  .arg(RETINACAST_VERSION),
              smallPrint);
}

} // namespace retinacast
