#include "report/TrendChart.h"

#include "report/Drawing.h"
#include "wording/Colours.h"
#include "wording/Wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace retinacast {
namespace {

constexpr double lineHeight = 9;

enum class Symbol { Approved, Unapproved, Bound, Apart, Projection, Ensemble };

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

class TrendChart {
    Q_DECLARE_TR_FUNCTIONS(TrendChart)

public:
    TrendChart(Page& page, const EyeHistory& eye, Measure measure, const ChartStyle& style)
        : m_page(page), m_painter(page.painter()), m_trend(eye.progression.trend(measure)), m_style(style),
          m_small{.points = 6.5, .colour = style.quiet} {
        for (const TrendPoint& point : m_trend.points) {
            addVisit(point);
        }
        if (style.outlook && !m_trend.points.empty()) {
            addOutlook(eye);
        }
    }

    void draw(const QRectF& box, const Calendar& calendar) {
        m_painter.save();
        const QString title = m_trend.estimated ? tr("%1, mm² (estimated)") : tr("%1, mm²");
        m_page.text({box.left(), box.top(), box.width(), 10}, title.arg(titleOf(m_trend.measure)),
                    {.points = 7.5, .bold = true, .colour = m_style.ink});
        if (m_trend.points.empty()) {
            m_page.text(box, tr("not measured"), m_small.aligned(Qt::AlignCenter));
        } else {
            const double legendTop = drawLegend(box);
            m_plot = QRectF(QPointF(box.left() + 20, box.top() + 16), QPointF(box.right() - 7, legendTop - 22));
            drawAxes(tr("years since %1").arg(calendar(m_trend.points.front().date)));
            drawData();
        }
        m_painter.restore();
    }

private:
    struct Dot {
        QPointF at; ///< years and mm²
        Symbol symbol;
        bool filled = true;
        QColor colour = {};
    };

    double yearsTo(std::chrono::sys_days day) const { return yearsBetween(m_trend.points.front().date, day); }

    void addVisit(const TrendPoint& point) {
        const Value area = point.compared.value_or(point.own);
        const QPointF at(yearsTo(point.date), area.number);
        if (!point.compared) {
            m_dots.push_back({at, Symbol::Apart});
            m_labels[Symbol::Apart] = tr("not registered");
            return;
        }
        m_measured << at;
        const Symbol plain = point.approved ? Symbol::Approved : Symbol::Unapproved;
        m_dots.push_back({at, area.lowerBound ? Symbol::Bound : plain, point.approved, m_style.ink});
        m_labels[plain] = point.approved ? tr("approved") : tr("not approved");
        if (area.lowerBound) {
            m_labels[Symbol::Bound] = tr("lower bound");
        }
    }

    void addOutlook(const EyeHistory& eye) {
        if (const Prognosed& projection = eye.prognosis; projection && projection->measure == m_trend.measure) {
            for (int months = 0; months <= projectedMonths; ++months) {
                m_projected << QPointF(yearsTo(projection->start.date) + months / 12.0,
                                       projection->areaMm2After(months).expected);
            }
            m_labels[Symbol::Projection] = tr("expected");
        }
        // A wild forecast must not flatten the measurements; its figure stands beside the chart.
        const double highestShownMm2 = 3 * std::max(1.0, m_trend.points.back().own.number);
        for (const Forecast* forecast : forecastsBeside(eye, m_trend.measure)) {
            if (forecast->areaMm2 > highestShownMm2) {
                continue;
            }
            const double years =
                yearsTo(eye.latestScan->scan().acquisition.acquired->date) + forecast->card.months / 12.0;
            m_dots.push_back(
                {{years, forecast->areaMm2}, Symbol::Ensemble, true, colours::ofHorizon(forecast->card.months)});
            m_labels[Symbol::Ensemble] = ensembleName(*forecast);
        }
    }

    QPointF onPage(QPointF value) const {
        return {m_plot.left() + m_plot.width() * value.x() / m_most.x(),
                m_plot.bottom() - m_plot.height() * value.y() / m_most.y()};
    }

    void drawAxes(const QString& timeTitle) {
        m_most = {1, 0.5};
        QPolygonF all = m_projected;
        for (const Dot& dot : m_dots) {
            all << dot.at;
        }
        for (const QPointF value : all) {
            m_most = {std::max(m_most.x(), value.x()), std::max(m_most.y(), 1.05 * value.y())};
        }
        const double areaStep = tickStep(m_most.y(), std::max(2.0, m_plot.height() / 18));
        const int areaTicks = static_cast<int>(std::ceil(m_most.y() / areaStep));
        m_most.setY(areaTicks * areaStep);
        for (int tick = 0; tick <= areaTicks; ++tick) {
            const QPointF left = onPage({0, tick * areaStep});
            m_painter.setPen(QPen(tick == 0 ? m_style.quiet : m_style.grid, 0.5));
            m_painter.drawLine(left, QPointF(m_plot.right(), left.y()));
            m_page.text({left.x() - 21, left.y() - 4.5, 16, 9}, QLocale().toString(tick * areaStep),
                        m_small.aligned(Qt::AlignRight | Qt::AlignVCenter));
        }
        const double timeStep = std::max(0.5, tickStep(m_most.x(), std::max(2.0, m_plot.width() / 24)));
        m_painter.setPen(QPen(m_style.quiet, 0.5));
        for (int tick = 0; tick * timeStep <= m_most.x() + 0.01; ++tick) {
            const QPointF foot = onPage({tick * timeStep, 0});
            m_painter.drawLine(foot, foot + QPointF(0, 2));
            m_page.text({foot.x() - 12, foot.y() + 3, 24, 9}, QLocale().toString(tick * timeStep),
                        m_small.aligned(Qt::AlignHCenter));
        }
        m_page.text({m_plot.left() - 10, m_plot.bottom() + 11, m_plot.width() + 17, 9}, timeTitle,
                    m_small.aligned(Qt::AlignHCenter));
    }

    QPen projectionPen() const { return {m_style.ink, 1, Qt::DashLine, Qt::FlatCap}; }

    void drawData() {
        const auto drawLine = [&](QPolygonF values, const QPen& pen) {
            std::ranges::transform(values, values.begin(), [&](QPointF value) { return onPage(value); });
            m_painter.setPen(pen);
            m_painter.drawPolyline(values);
        };
        drawLine(m_measured, QPen(colours::of(m_trend.measure), 2.4, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        drawLine(m_measured, QPen(m_style.ink, 0.4));
        drawLine(m_projected, projectionPen());
        for (Dot dot : m_dots) {
            dot.at = onPage(dot.at);
            drawSymbol(dot);
        }
    }

    void drawSymbol(const Dot& dot) {
        m_painter.setPen(QPen(m_style.ink, 0.7));
        m_painter.setBrush(dot.filled ? dot.colour : m_style.paper);
        const auto around = [&](const QPolygonF& shape) { return shape.translated(dot.at); };
        if (dot.symbol == Symbol::Bound) {
            m_painter.drawPolygon(around({{{0, -3.2}, {2.8, 1.8}, {-2.8, 1.8}}}));
        } else if (dot.symbol == Symbol::Ensemble) {
            m_painter.drawPolygon(around({{{0, -3}, {3, 0}, {0, 3}, {-3, 0}}}));
        } else if (dot.symbol == Symbol::Apart) {
            m_painter.drawLines(around({{{-2, -2}, {2, 2}, {-2, 2}, {2, -2}}}));
        } else if (dot.symbol == Symbol::Projection) {
            m_painter.setPen(projectionPen());
            m_painter.drawLine(dot.at - QPointF(5, 0), dot.at + QPointF(5, 0));
        } else {
            m_painter.drawEllipse(dot.at, 2.2, 2.2);
        }
    }

    /// In as many rows as it needs, at the foot of the box. Returns its top.
    double drawLegend(const QRectF& box) {
        std::vector<QRectF> places;
        QPointF at;
        for (const auto& [symbol, label] : m_labels) {
            const double width = std::min(box.width(), Page::textWidth(label, m_small) + 18);
            if (at.x() + width > box.width()) {
                at = {0, at.y() + lineHeight};
            }
            places.emplace_back(at, QSizeF(width, lineHeight));
            at.rx() += width;
        }
        const double top = box.bottom() - at.y() - lineHeight;
        for (auto place = places.begin(); const auto& [symbol, label] : m_labels) {
            const QRectF entry = place++->translated(box.left(), top);
            const QColor colour = symbol == Symbol::Ensemble ? colours::ofHorizon(projectedMonths) : m_style.ink;
            const bool filled =
                std::ranges::any_of(m_dots, [&](const Dot& dot) { return dot.symbol == symbol && dot.filled; });
            drawSymbol({{entry.left() + 5, entry.center().y()}, symbol, filled, colour});
            m_page.text(entry.adjusted(12, 0, 0, 0), label, m_small.aligned(Qt::AlignVCenter));
        }
        return top;
    }

    Page& m_page;
    QPainter& m_painter;
    const Trend& m_trend;
    const ChartStyle& m_style;
    TextStyle m_small;
    std::vector<Dot> m_dots;
    QPolygonF m_measured;
    QPolygonF m_projected;
    std::map<Symbol, QString> m_labels;
    QRectF m_plot;
    QPointF m_most;
};

} // namespace

QColor colourOfTime(double share) {
    constexpr std::array<QColor, 4> stops{
        {{0x3B, 0x6F, 0xE0}, {0x2F, 0xB4, 0xC8}, {0x9B, 0xE5, 0x9B}, {0xFF, 0xFF, 0xD0}}};
    const double place = std::clamp(share, 0.0, 1.0) * 3;
    const auto below = std::min<std::size_t>(static_cast<std::size_t>(place), 2);
    const auto mixed = [&](auto channel) {
        return qRound(
            std::lerp((stops[below].*channel)(), (stops[below + 1].*channel)(), place - static_cast<double>(below)));
    };
    return {mixed(&QColor::red), mixed(&QColor::green), mixed(&QColor::blue)};
}

std::vector<QColor> coloursByDate(const Trend& trend) {
    std::vector<QColor> all;
    for (const TrendPoint& point : trend.points) {
        const double years = yearsBetween(trend.points.front().date, trend.points.back().date);
        all.push_back(colourOfTime(years > 0 ? yearsBetween(trend.points.front().date, point.date) / years : 1));
    }
    return all;
}

QRect regionOfOutlines(const Trend& trend, const CommonFrame& frame) {
    const QRect whole(0, 0, frame.columns, frame.rows);
    QRectF bounds;
    for (const TrendPoint& point : trend.points) {
        for (const QPolygonF& outline : outlinesOf(point.outline)) {
            bounds |= outline.boundingRect();
        }
    }
    if (bounds.isNull()) {
        return whole;
    }
    const int side = qRound(std::max({1.25 * bounds.width(), 1.25 * bounds.height(), 4000 / frame.pixelSize.xUm}));
    const QSize size = QSize(side, side).boundedTo(whole.size());
    const QPoint corner = bounds.center().toPoint() - QPoint(size.width() / 2, size.height() / 2);
    return {QPoint(std::clamp(corner.x(), 0, frame.columns - size.width()),
                   std::clamp(corner.y(), 0, frame.rows - size.height())),
            size};
}

void drawTrendChart(Page& page, const QRectF& box, const EyeHistory& eye, Measure measure, const Calendar& calendar,
                    const ChartStyle& style) {
    TrendChart(page, eye, measure, style).draw(box, calendar);
}

} // namespace retinacast
