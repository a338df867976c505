#include "report/TrendChart.h"

#include "report/SheetWords.h"
#include "wording/Colours.h"
#include "wording/PrognosisWording.h"
#include "wording/Wording.h"
#include "workflow/ForecastRate.h"

#include <QCoreApplication>
#include <QDate>
#include <QLocale>

namespace retinacast {
namespace {

using std::chrono::sys_days;

struct TrendChart {
    Q_DECLARE_TR_FUNCTIONS(TrendChart)
};

constexpr double legendLine = 9.5;
constexpr double daysInMonth = 365.25 / 12;
constexpr QMarginsF aroundPlot(19, 14, 4, 12);
constexpr QColor expectedInk{0xC8, 0x38, 0xB0};
constexpr QColor bandInk{0xE0, 0x50, 0xC8, 52};
constexpr QColor treatmentInk{0x2A, 0x80, 0xC0};

double numberOfDay(sys_days day) {
    return static_cast<double>(day.time_since_epoch().count());
}

/// The step of 1, 2 or 5 times a power of ten that cuts `span` into at most `parts`.
double tickStep(double span, double parts) {
    const double power = std::pow(10, std::floor(std::log10(span / parts)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power * parts >= span) {
            return factor * power;
        }
    }
    return 10 * power;
}

TextStyle chartPrint(const ChartStyle& style, Qt::Alignment alignment) {
    return {.points = 6.5, .colour = style.quiet, .alignment = alignment};
}

/// With an edge, without which yellow would not show on white.
void drawMeasured(QPainter& painter, const QPolygonF& line, const QColor& colour) {
    for (const QPen& pen : {QPen(colour.darker(170), 2.1), QPen(colour, 1.5)}) {
        painter.setPen(QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
}

QPen expectedPen() {
    return {expectedInk, 1.2, Qt::DashLine, Qt::FlatCap};
}

} // namespace

std::vector<const Forecast*> forecastsOnChart(const EyeHistory& eye, Measure measure) {
    std::vector<const Forecast*> forecasts = forecastsBeside(eye, measure);
    std::erase_if(forecasts, [&](const Forecast* forecast) {
        const std::optional<ForecastRate> rate = rateOf(*eye.latestScan, *forecast);
        const TrendPoint& latest = eye.progression.trend(measure).points.back();
        if (!rate || rate->withinScanOnly || rate->fromFaf != (measure == Measure::Ddaf)) {
            return true;
        }
        const double startMm = std::sqrt(forecast->areaMm2) - rate->rootMmPerYear * forecast->card.months / 12;
        return std::abs(startMm - std::sqrt(latest.compared.value_or(latest.own).number)) > outlineErrorRootMm;
    });
    return forecasts;
}

TrendCharts::TrendCharts(const PatientHistory& history, std::span<const Subject> subjects, const Calendar& calendar,
                         ChartOutlook outlook)
    : m_dayZero(calendar.tellsDates() ? std::nullopt : history.firstDay()) {
    for (const auto& [eye, chosen] : subjects) {
        Chart& chart = m_charts.emplace_back();
        QStringList names;
        bool estimated = false;
        for (const Measure measure : areaMeasures()) {
            if (!areShownTogether(measure, chosen)) {
                continue;
            }
            names << titleOf(measure);
            estimated = estimated || eye->progression.trend(measure).estimated;
            addTrend(chart, eye->progression.trend(measure));
            if (outlook == ChartOutlook::PrognosisAndEnsemble) {
                addEnsemble(chart, *eye, measure);
            }
            if (outlook != ChartOutlook::None && eye->prognosis && eye->prognosis->measure == measure) {
                addPrognosis(chart, *eye->prognosis);
            }
        }
        chart.title = (estimated ? TrendChart::tr("%1, mm² (estimated)") : TrendChart::tr("%1, mm²"))
                          .arg(QLocale().createSeparatedList(names));
        for (const auto& [number, treatment] : numberedTreatments(history, eye->eye)) {
            const double until =
                treatment.until ? numberOfDay(*treatment.until) : std::numeric_limits<double>::infinity();
            chart.treatments.emplace_back(number, Range{numberOfDay(*treatment.date), until});
            addKey({Symbol::Treatment, TrendChart::tr("treatment")});
        }
    }
    for (const auto& [eye, measure] : subjects) { // so that a visit without this measure has a place too
        for (const VisitSummary& visit : eye->visits) {
            const double day = numberOfDay(*visit.record.date);
            m_days = &visit == &subjects.front().first->visits.front()
                         ? Range{day, day}
                         : Range{std::min(m_days.low, day), std::max(m_days.high, day)};
        }
    }
    fitAxes();
    std::ranges::stable_sort(m_keys, {}, &Key::symbol);
}

void TrendCharts::addKey(const Key& key) {
    if (!std::ranges::contains(m_keys, key.label, &Key::label)) {
        m_keys.push_back(key);
    }
}

void TrendCharts::addTrend(Chart& chart, const Trend& trend) {
    for (const TrendPoint& point : trend.points) {
        const Value area = point.compared.value_or(point.own);
        const QPointF at(numberOfDay(point.date), area.number);
        addKey({Symbol::Line, titleOf(trend.measure), colours::of(trend.measure)});
        if (!point.compared) {
            chart.dots.push_back({at, Symbol::Apart});
            addKey({Symbol::Apart, TrendChart::tr("not registered")});
            continue;
        }
        chart.lines[trend.measure] << at;
        const Symbol plain = point.approved ? Symbol::Approved : Symbol::Unapproved;
        chart.dots.push_back({at, area.lowerBound ? Symbol::Bound : plain, {}, point.approved});
        addKey({plain, point.approved ? TrendChart::tr("approved") : TrendChart::tr("not approved")});
        if (area.lowerBound) {
            addKey({Symbol::Bound, TrendChart::tr("lower bound")});
        }
    }
}

void TrendCharts::addPrognosis(Chart& chart, const Prognosis& prognosis) {
    for (int months = 0; months <= prognosisMonths.back(); ++months) {
        const double day = numberOfDay(prognosis.start.date) + months * daysInMonth;
        const Prediction area = prognosis.areaMm2After(months);
        chart.expected << QPointF(day, area.expected);
        if (!prognosis.start.area.lowerBound) { // which has no upper limit
            chart.band.append(QPointF(day, area.interval.high));
            chart.band.prepend(QPointF(day, area.interval.low));
            addKey({Symbol::Band, TrendChart::tr("90 % interval")});
        }
    }
    chart.dots.push_back({chart.expected[projectedMonths], Symbol::Approved, expectedInk});
    chart.expectedLabel = markedNumber(chart.expected[projectedMonths].y(), marksOf(prognosis));
    addKey({Symbol::Expected, TrendChart::tr("expected, with a dot at %1 months").arg(projectedMonths)});
}

void TrendCharts::addEnsemble(Chart& chart, const EyeHistory& eye, Measure measure) {
    for (const Forecast* forecast : forecastsOnChart(eye, measure)) {
        // A wild forecast must not flatten the measurements; its figure stands in the Forecast step.
        if (forecast->areaMm2 <= 3 * std::max(1.0, eye.progression.trend(measure).points.back().own.number)) {
            const double scanned = numberOfDay(eye.latestScan->scan().acquisition.acquired->date);
            chart.dots.push_back(
                {{scanned + forecast->card.months * daysInMonth, forecast->areaMm2}, Symbol::Ensemble, {}, false});
            addKey({Symbol::Ensemble, ensembleName(*forecast)});
        }
    }
}

void TrendCharts::fitAxes() {
    for (const Chart& chart : m_charts) {
        QPolygonF all = chart.band + chart.expected;
        for (const Dot& dot : chart.dots) {
            all << dot.at;
        }
        for (const QPointF value : all) {
            m_days = {std::min(m_days.low, value.x()), std::max(m_days.high, value.x())};
            m_mostMm2 = std::max(m_mostMm2, 1.06 * value.y());
        }
    }
    const double margin = std::max(0.03 * (m_days.high - m_days.low), (200 - m_days.high + m_days.low) / 2);
    m_days = {m_days.low - margin, m_days.high + margin};
}

QPointF TrendCharts::onPage(QPointF value, const QRectF& box) const {
    const QRectF plot = box.marginsRemoved(aroundPlot);
    return {plot.left() + plot.width() * (value.x() - m_days.low) / (m_days.high - m_days.low),
            plot.bottom() - plot.height() * value.y() / m_mostMm2};
}

double TrendCharts::xOf(sys_days day, const QRectF& box) const {
    return onPage({numberOfDay(day), 0}, box).x();
}

std::vector<std::pair<double, QString>> TrendCharts::timeTicks(double width) const {
    const double pointsPerMonth = width * daysInMonth / (m_days.high - m_days.low);
    int step = 240;
    for (const int months : {120, 60, 24, 12, 6, 3, 1}) {
        step = months * pointsPerMonth >= (months < 12 || m_dayZero ? 48 : 26) ? months : step;
    }
    std::vector<std::pair<double, QString>> ticks;
    const int firstYear = QDate(1970, 1, 1).addDays(qRound(m_days.low)).year() / 20 * 20;
    for (int months = 0;; months += step) {
        const QDate date = QDate(firstYear, 1, 1).addMonths(months);
        // Ticks on New Year's Day would give a de-identified visit's season away.
        const double day =
            m_dayZero ? numberOfDay(*m_dayZero) + months * daysInMonth : numberOfDay(date.toStdSysDays());
        if (day > m_days.high) {
            return ticks;
        }
        if (day >= m_days.low) {
            ticks.emplace_back(day, m_dayZero ? TrendChart::tr("month %1").arg(months)
                                              : QLocale().toString(date, step < 12 ? u"MMM yyyy" : u"yyyy"));
        }
    }
}

void TrendCharts::drawAxes(Page& page, const QRectF& box, const ChartStyle& style) const {
    const QRectF plot = box.marginsRemoved(aroundPlot);
    const double areaStep = tickStep(m_mostMm2, std::max(3.0, plot.height() / 14));
    for (int tick = 0; tick * areaStep <= m_mostMm2; ++tick) {
        const double y = onPage({0, tick * areaStep}, box).y();
        page.painter().setPen(QPen(tick == 0 ? style.quiet : style.grid, 0.5));
        page.painter().drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        page.text({box.left() - 2, y - 4.5, aroundPlot.left() - 1, 9}, QLocale().toString(tick * areaStep),
                  chartPrint(style, Qt::AlignRight | Qt::AlignVCenter));
    }
    for (const auto& [day, label] : timeTicks(plot.width())) {
        const QPointF foot = onPage({day, 0}, box);
        page.painter().setPen(QPen(style.quiet, 0.5));
        page.painter().drawLine(foot, foot + QPointF(0, 2.5));
        const double width = Page::textWidth(label, chartPrint(style, {})) + 2;
        page.text({std::min(foot.x() - width / 2, box.right() - width), foot.y() + 3, width, 9}, label,
                  chartPrint(style, Qt::AlignHCenter));
    }
}

void TrendCharts::drawTreatments(Page& page, const QRectF& box, const Chart& chart) const {
    const QRectF plot = box.marginsRemoved(aroundPlot);
    double free = box.left();
    for (const auto& [number, days] : chart.treatments) {
        if (days.high < m_days.low || days.low > m_days.high) {
            continue;
        }
        const double left = onPage({std::max(days.low, m_days.low), 0}, box).x();
        const double right = onPage({std::min(days.high, m_days.high), 0}, box).x();
        page.painter().fillRect(QRectF(left, plot.bottom() - 2.5, right - left, 2.5), treatmentInk);
        if (days.low >= m_days.low) {
            page.painter().setPen(QPen(treatmentInk, 0.7));
            page.painter().drawLine(QPointF(left, plot.top()), QPointF(left, plot.bottom()));
        }
        if (left >= free) {
            const QString label = QString::number(number);
            const TextStyle print{6.5, true, Qt::white, Qt::AlignCenter};
            const QRectF flag(left, plot.bottom() - 11, Page::textWidth(label, print) + 5, 11);
            page.painter().fillRect(flag, treatmentInk);
            page.text(flag, label, print);
            free = flag.right() + 1;
        }
    }
}

void TrendCharts::draw(Page& page, const QRectF& box, std::size_t subject, const ChartStyle& style) const {
    const Chart& chart = m_charts.at(subject);
    QPainter& painter = page.painter();
    const TextStyle title{.points = 7, .bold = true, .colour = style.ink};
    const QRectF head(box.topLeft(), QSizeF(std::min(box.width(), Page::textWidth(chart.title, title) + 2), 9));
    painter.fillRect(head, style.paper);
    page.text(head, chart.title, title);
    if (chart.dots.empty()) {
        page.text(box, TrendChart::tr("not measured"), chartPrint(style, Qt::AlignCenter));
        return;
    }
    const auto placed = [&](QPolygonF values) {
        std::ranges::transform(values, values.begin(), [&](QPointF value) { return onPage(value, box); });
        return values;
    };
    painter.save();
    drawAxes(page, box, style);
    drawTreatments(page, box, chart);
    painter.setPen(Qt::NoPen);
    painter.setBrush(bandInk);
    painter.drawPolygon(placed(chart.band));
    painter.setPen(expectedPen());
    painter.drawPolyline(placed(chart.expected));
    for (const auto& [measure, line] : chart.lines) {
        drawMeasured(painter, placed(line), colours::of(measure));
    }
    for (Dot dot : chart.dots) {
        dot.at = onPage(dot.at, box);
        drawSymbol(page, dot, style);
    }
    if (!chart.expected.empty()) {
        page.text({onPage(chart.expected[projectedMonths], box) - QPointF(52, 13), QSizeF(60, 10)}, chart.expectedLabel,
                  {7, true, style.ink, Qt::AlignRight});
    }
    painter.restore();
}

void TrendCharts::drawSymbol(Page& page, const Dot& dot, const ChartStyle& style) {
    QPainter& painter = page.painter();
    const QColor colour = dot.colour.isValid() ? dot.colour : style.ink;
    painter.setPen(QPen(colour, 0.7));
    painter.setBrush(dot.filled ? colour : style.paper);
    const auto around = [&](const QPolygonF& shape) { return shape.translated(dot.at); };
    const QPolygonF stretch = around(QList{QPointF(-6, 0), QPointF(6, 0)});
    switch (dot.symbol) {
    case Symbol::Line:
        return drawMeasured(painter, stretch, colour);
    case Symbol::Approved:
    case Symbol::Unapproved:
        return painter.drawEllipse(dot.at, 2.0, 2.0);
    case Symbol::Bound:
        return painter.drawPolygon(around({{{0, -3}, {2.6, 1.7}, {-2.6, 1.7}}}));
    case Symbol::Apart:
        return painter.drawLines(around({{{-2, -2}, {2, 2}, {-2, 2}, {2, -2}}}));
    case Symbol::Expected:
        painter.setPen(expectedPen());
        return painter.drawPolyline(stretch);
    case Symbol::Band:
        return painter.fillRect(QRectF(dot.at - QPointF(5, 3), QSizeF(10, 6)), bandInk);
    case Symbol::Ensemble:
        return painter.drawPolygon(around({{{0, -2.8}, {2.8, 0}, {0, 2.8}, {-2.8, 0}}}));
    case Symbol::Treatment:
        painter.fillRect(QRectF(dot.at - QPointF(5, 3), QSizeF(4, 6)), treatmentInk);
        return painter.fillRect(QRectF(dot.at + QPointF(-5, 1.3), QSizeF(11, 1.7)), treatmentInk);
    }
}

std::vector<QRectF> TrendCharts::legendPlaces(double width) const {
    std::vector<QRectF> places;
    QPointF at;
    for (const Key& key : m_keys) {
        const double needed = std::min(width, Page::textWidth(key.label, chartPrint({}, {})) + 22);
        if (at.x() + needed > width) {
            at = {0, at.y() + legendLine};
        }
        places.emplace_back(at, QSizeF(needed, legendLine));
        at.rx() += needed;
    }
    return places;
}

double TrendCharts::legendHeight(double width) const {
    return m_keys.empty() ? 0 : legendPlaces(width).back().bottom();
}

void TrendCharts::drawLegend(Page& page, const QRectF& box, const ChartStyle& style) const {
    const std::vector<QRectF> places = legendPlaces(box.width());
    page.painter().save();
    for (auto place = places.begin(); const Key& key : m_keys) {
        const QRectF entry = place++->translated(box.topLeft());
        const bool filled = key.symbol == Symbol::Approved;
        drawSymbol(page, {{entry.left() + 6, entry.center().y()}, key.symbol, key.colour, filled}, style);
        page.text(entry.adjusted(14, 0, 0, 0), key.label, chartPrint(style, Qt::AlignVCenter));
    }
    page.painter().restore();
}

} // namespace retinacast
