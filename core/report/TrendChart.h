#pragma once

#include "report/Page.h"
#include "wording/TrendWording.h"

namespace retinacast {

struct ChartStyle {
    QColor ink{0, 0, 0};
    QColor quiet = quietInk;
    QColor grid{0xE2, 0xE4, 0xE8};
    QColor paper{0xFF, 0xFF, 0xFF};
};

/// A measure is shown by itself, except that EZ and RPE loss go together.
inline bool areShownTogether(Measure first, Measure second) {
    return first == second || (kindOf(first) == ViewKind::Oct && kindOf(second) == ViewKind::Oct);
}

/// What a chart shows beyond the measurements.
enum class ChartOutlook { None, Prognosis, PrognosisAndEnsemble };

/// The forecasts that may stand on the chart of a measure: those that start from that measure's latest point, and whose
/// scan holds all of its lesion.
std::vector<const Forecast*> forecastsOnChart(const EyeHistory& eye, Measure measure);

/// Charts of area against time that share their axes and one legend.
class TrendCharts {
public:
    using Subject = std::pair<const EyeHistory*, Measure>;

    TrendCharts(const PatientHistory& history, std::span<const Subject> subjects, const Calendar& calendar,
                ChartOutlook outlook);

    void draw(Page& page, const QRectF& box, std::size_t subject, const ChartStyle& style = {}) const;

    /// Where a day lies across a chart in this box.
    double xOf(std::chrono::sys_days day, const QRectF& box) const;

    double legendHeight(double width) const;
    void drawLegend(Page& page, const QRectF& box, const ChartStyle& style = {}) const;

private:
    enum class Symbol { Line, Approved, Unapproved, Bound, Apart, Expected, Band, Ensemble, Treatment };

    // A place on a chart has days since 1970 as x, and mm² as y.
    struct Dot {
        QPointF at;
        Symbol symbol;
        QColor colour = {}; ///< the ink unless given
        bool filled = true;
    };

    struct Chart {
        QString title;
        std::map<Measure, QPolygonF> lines;
        std::vector<Dot> dots;
        QPolygonF expected;
        QPolygonF band;
        QString expectedLabel;
        std::vector<std::pair<int, Range>> treatments; ///< their numbers and days
    };

    struct Key {
        Symbol symbol;
        QString label;
        QColor colour = {};
    };

    void addKey(const Key& key);
    void addTrend(Chart& chart, const Trend& trend);
    void addPrognosis(Chart& chart, const Prognosis& prognosis);
    void addEnsemble(Chart& chart, const EyeHistory& eye, Measure measure);
    void fitAxes();
    std::vector<std::pair<double, QString>> timeTicks(double width) const;
    std::vector<QRectF> legendPlaces(double width) const;
    QPointF onPage(QPointF value, const QRectF& box) const;
    void drawAxes(Page& page, const QRectF& box, const ChartStyle& style) const;
    void drawTreatments(Page& page, const QRectF& box, const Chart& chart) const;
    static void drawSymbol(Page& page, const Dot& dot, const ChartStyle& style);

    std::optional<std::chrono::sys_days> m_dayZero; ///< where no date may be told
    std::vector<Chart> m_charts;
    std::vector<Key> m_keys;
    Range m_days;
    double m_mostMm2 = 0.5;
};

} // namespace retinacast
