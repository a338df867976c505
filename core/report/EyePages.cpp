#include "report/EyePages.h"

#include "report/Figures.h"
#include "report/HistoryFigures.h"
#include "report/TrendChart.h"
#include "report/TrendTables.h"
#include "wording/ForecastWording.h"
#include "wording/Notes.h"
#include "wording/Wording.h"
#include "workflow/Headline.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

constexpr TextStyle body{.points = 7.5};

class EyePages {
    Q_DECLARE_TR_FUNCTIONS(EyePages)

public:
    EyePages(Flow& flow, const EyeHistory& eye, const Calendar& calendar)
        : m_flow(flow), m_eye(eye), m_calendar(calendar) {}

    void add() {
        m_flow.startPart(titleOf(m_eye.eye));
        m_flow.addHeading(tr("Visits"));
        m_flow.addTable(visitsTable(m_eye, m_calendar));
        m_flow.addText(cellLegend() + u' ' + tr("The last three columns are the registrations' residuals."),
                       smallPrint);
        if (m_eye.visits.size() > 1) {
            m_flow.addHeading(tr("Growth"));
            m_flow.addTable(growthTable(m_eye, m_calendar));
            addCharts();
            addOutlines();
        }
        addEtdrsFields();
        if (m_eye.latestScan) {
            addScan(*m_eye.latestScan);
            addForecasts(*m_eye.latestScan);
        }
        m_flow.addHeading(tr("Who approved what"));
        m_flow.addTable(approvalsTable(m_eye, m_calendar));
    }

private:
    std::vector<Measure> followed(std::span<const Measure> measures) const {
        std::vector<Measure> found;
        std::ranges::copy_if(measures, std::back_inserter(found),
                             [&](Measure measure) { return m_eye.progression.trend(measure).points.size() > 1; });
        return found;
    }

    void addCharts() {
        const std::vector<Measure> measures = followed(areaMeasures());
        if (measures.empty()) {
            return;
        }
        m_flow.add(128, [measures, &eye = m_eye, calendar = m_calendar](Page& page, const QRectF& box) {
            const double pitch = (box.width() + 8) / static_cast<double>(std::max<std::size_t>(measures.size(), 2));
            for (QRectF place(0, box.top() + 8, pitch - 8, box.height() - 8); const Measure measure : measures) {
                drawTrendChart(page, place, eye, measure, calendar, {.outlook = false});
                place.translate(pitch, 0);
            }
        });
    }

    void addOutlines() {
        const std::vector<Measure> measures = followed(std::array{Measure::Ddaf, Measure::RpeLoss, Measure::EzLoss});
        if (measures.empty()) {
            return;
        }
        const double side = measures.size() > 2 ? 169 : 200;
        m_flow.addHeading(tr("Outlines by date, in the first visit's frame"));
        m_flow.add(side + 12, [=, &eye = m_eye, calendar = m_calendar](Page& page, const QRectF& box) {
            for (QRectF place(0, box.top(), side, box.height()); const Measure measure : measures) {
                drawNestedOutlines(page, place, eye, measure, calendar);
                place.translate(side + 8, 0);
            }
        });
    }

    void addEtdrsFields() {
        const Flow::Table table = etdrsTable(m_eye, m_calendar);
        m_flow.addHeading(tr("ETDRS fields, mm²"));
        if (table.rows.empty()) {
            m_flow.addText(tr("The fields need a fovea, which is located on OCT."), body);
        } else {
            m_flow.addTable(table);
        }
    }

    QString scanDay() const { return m_calendar(m_eye.latestScan->scan().acquisition.acquired->date); }

    void addScan(const Analysis& analysis) {
        const QString heading =
            analysis.segmentation()->fovea ? tr("B-scan through the fovea, %1") : tr("Middle B-scan, %1");
        m_flow.addHeading(heading.arg(scanDay()));
        m_flow.add(140, [&analysis](Page& page, const QRectF& box) { drawBScan(page, box, analysis); });
        m_flow.addText(scanText(analysis.scan()) + u'\n' + notesOn(analysis).join(u' '), smallPrint);
    }

    static QString sentencesOn(const Analysis& analysis, const Forecast& forecast) {
        const QString rate = rateOf(analysis, forecast).transform(rateText).value_or(QString());
        return (rate + u' ' + caveatOn(forecast)).trimmed() + u'\n' +
               tr("Model: %1").arg(provenanceText(forecast.card));
    }

    void addForecasts(const Analysis& analysis) {
        const std::span<const Forecast> forecasts = freshForecasts(analysis);
        m_flow.addHeading(tr("Forecast from the scan of %1").arg(scanDay()));
        if (forecasts.empty()) {
            m_flow.addText(tr("No forecast has been made from the present lines."), body);
            return;
        }
        std::vector<const Forecast*> made;
        std::vector<LabelledFigure> texts;
        for (const Forecast& forecast : forecasts) {
            texts.push_back({tr("%1, %2 months: %3")
                                 .arg(ensembleName(forecast), QString::number(forecast.card.months),
                                      forecastText(analysis, forecast)),
                             sentencesOn(analysis, forecast)});
            if (!forecast.withheld) {
                made.push_back(&forecast);
            }
        }
        addForecastTexts(made.empty() ? nullptr : &analysis, texts);
        if (!made.empty()) {
            m_flow.add(166, [&analysis, &forecast = nearestToProjection(made)](Page& page, const QRectF& box) {
                drawMemberPanels(page, box.adjusted(0, 7, 0, 0), analysis, forecast);
            });
        }
    }

    /// Beside the outlines, when there is an analysis that has some.
    void addForecastTexts(const Analysis* outlined, const std::vector<LabelledFigure>& texts) {
        constexpr double side = 150;
        constexpr double titleHeight = 12;
        const double left = outlined != nullptr ? side + 10 : 0;
        double needed = 0;
        for (const LabelledFigure& text : texts) {
            needed += titleHeight + Page::textHeight(text.value, Page::width - left, body) + 6;
        }
        m_flow.add(std::max(needed, left + 2), [=](Page& page, const QRectF& box) {
            if (outlined != nullptr) {
                drawForecastOutlines(page, {0, box.top(), side, side + 12}, *outlined);
            }
            for (double y = box.top(); const LabelledFigure& text : texts) {
                page.text({left, y, Page::width - left, titleHeight}, text.label, {.points = 8, .bold = true});
                y = page.text(QRectF(QPointF(left, y + titleHeight), box.bottomRight()), text.value, body) + 6;
            }
        });
    }

    Flow& m_flow;
    const EyeHistory& m_eye;
    Calendar m_calendar;
};

} // namespace

void addEyePages(Flow& flow, const EyeHistory& eye, const Calendar& calendar) {
    EyePages(flow, eye, calendar).add();
}

} // namespace retinacast
