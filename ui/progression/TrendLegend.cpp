#include "progression/TrendLegend.h"

#include "report/Closeup.h"
#include "report/Overlays.h"

namespace retinacast {
namespace {

constexpr double legendRow = 9.5;

} // namespace

void TrendLegend::display(std::shared_ptr<const TrendCharts> charts) {
    m_charts = std::move(charts);
    updateGeometry();
    update();
}

int TrendLegend::heightForWidth(int width) const {
    const double scale = pixelsPerPointOf(*this);
    return m_charts ? qCeil(scale * (legendRow + m_charts->legendHeight(width / scale))) : 0;
}

void TrendLegend::paintEvent(QPaintEvent*) {
    if (!m_charts) {
        return;
    }
    const ChartStyle style = chartStyleOf(*this);
    const TextStyle print{.points = 6.5, .colour = style.quiet, .alignment = Qt::AlignVCenter};
    Page page(*this, pixelsPerPointOf(*this));
    QRectF sample(0, 2, 12, legendRow - 4);
    const auto explain = [&](const QString& label) {
        const double width = Page::textWidth(label, print) + 2;
        page.text({sample.right() + 2, 0, width, legendRow}, label, print);
        sample.translate(width + 20, 0);
    };
    QLinearGradient ramp(sample.topLeft(), sample.topRight());
    ramp.setStops(stopsOfTime());
    page.painter().fillRect(sample, ramp);
    explain(tr("rings of growth, from the first visit to the latest"));
    for (const auto& [months, colour] : expectedRings) {
        page.painter().fillRect(sample, Qt::darkGray);
        page.painter().fillRect(sample, colour);
        explain(tr("expected in %1 months").arg(months));
    }
    overlays::drawCross(page, sample.center());
    explain(tr("fovea"));
    m_charts->drawLegend(page, {0, legendRow, width() / pixelsPerPointOf(*this), 0}, style);
}

} // namespace retinacast
