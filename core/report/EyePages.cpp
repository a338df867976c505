#include "report/EyePages.h"

#include "report/Figures.h"
#include "report/HistoryFigures.h"
#include "report/SheetWords.h"
#include "report/TrendChart.h"
#include "report/TrendTables.h"
#include "wording/ForecastWording.h"
#include "wording/Notes.h"
#include "wording/PrognosisWording.h"
#include "wording/RecordWording.h"
#include "wording/Wording.h"
#include "workflow/Headline.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

constexpr TextStyle body{.points = 7.5};

class EyePages {
    Q_DECLARE_TR_FUNCTIONS(EyePages)

public:
    EyePages(Flow& flow, const PatientHistory& history, const EyeHistory& eye, const Calendar& calendar)
        : m_flow(flow), m_history(history), m_eye(eye), m_calendar(calendar) {}

    void add() {
        m_flow.startPart(tr("Appendix: %1").arg(titleOf(m_eye.eye)));
        addLines(tr("Warnings"), allWarningsOn(m_history, m_eye, m_calendar));
        addPrognosis();
        m_flow.addHeading(tr("Visits"));
        m_flow.addTable(visitsTable(m_eye, m_calendar));
        m_flow.addText(cellLegend() + u' ' + tr("The last three columns are the registrations' residuals."),
                       smallPrint);
        if (m_eye.visits.size() > 1) {
            m_flow.addHeading(tr("Growth"));
            m_flow.addTable(growthTable(m_eye, m_calendar));
            m_flow.addText(tr("These are the eye's own measured slopes, with 95 % intervals. The prognosis also weighs "
                              "how other eyes grow."),
                           smallPrint);
            addCharts();
            addOutlines();
        }
        addLines(tr("Treatments"), treatmentLines(m_history, m_eye, leadingMeasureOf(m_eye.progression), m_calendar));
        addAcuities();
        addEtdrsFields();
        if (m_eye.latestScan) {
            addScan(*m_eye.latestScan);
            addForecasts(*m_eye.latestScan);
        }
        m_flow.addHeading(tr("Who approved what"));
        m_flow.addTable(approvalsTable(m_eye, m_calendar));
    }

private:
    void addLines(const QString& heading, const QStringList& lines) {
        if (!lines.isEmpty()) {
            m_flow.addHeading(heading);
        }
        for (const QString& line : lines) {
            m_flow.addText(line, body);
        }
    }

    void addPrognosis() {
        if (!m_eye.prognosis) {
            return;
        }
        Flow::Table table{{1, 1}, {tr("Figure"), tr("Value (90 % interval)")}, {}};
        for (const auto& figures : {prognosisFiguresOf(m_eye, m_calendar), prognosisDetailsOf(m_eye, m_calendar)}) {
            for (const KeyFigure& figure : figures) {
                table.rows.push_back({figure.label, figure.value});
            }
        }
        m_flow.addHeading(tr("Prognosis"));
        m_flow.addTable(table);
        m_flow.addText(smallPrintOn(m_eye, m_eye.prognosis->measure, m_calendar), smallPrint);
    }

    void addAcuities() {
        QStringList all;
        for (const Observation& acuity : m_history.record.all(ObservationKind::Acuity, m_eye.eye)) {
            all << m_calendar(*acuity.date) + u": " + acuityText(acuity);
        }
        if (!all.isEmpty()) {
            addLines(titleOf(ObservationKind::Acuity), {all.join(QStringLiteral(" · "))});
        }
    }

    std::vector<Measure> followed(std::span<const Measure> measures) const {
        std::vector<Measure> found;
        std::ranges::copy_if(measures, std::back_inserter(found),
                             [&](Measure measure) { return m_eye.progression.trend(measure).points.size() > 1; });
        return found;
    }

    void addCharts() {
        std::vector<TrendCharts::Subject> subjects;
        for (const Measure measure : followed(std::array{Measure::Ddaf, Measure::Qdaf, Measure::RpeLoss})) {
            subjects.emplace_back(&m_eye, measure);
        }
        if (subjects.empty()) {
            return;
        }
        const TrendCharts charts(m_history, subjects, m_calendar, ChartOutlook::None);
        m_flow.add(
            116 + charts.legendHeight(Page::width), [charts, count = subjects.size()](Page& page, const QRectF& box) {
                const double pitch = (box.width() + 8) / static_cast<double>(count);
                for (std::size_t index = 0; index < count; ++index) {
                    charts.draw(page, {pitch * static_cast<double>(index), box.top() + 8, pitch - 8, 106}, index);
                }
                charts.drawLegend(page, box.adjusted(0, 116, 0, 0));
            });
    }

    void addOutlines() {
        const std::vector<Measure> measures = followed(std::array{Measure::Ddaf, Measure::RpeLoss, Measure::EzLoss});
        if (measures.empty()) {
            return;
        }
        constexpr double side = 169;
        m_flow.addHeading(tr("Rings of growth, by the date of first sight"));
        m_flow.add(side + 12, [=, &eye = m_eye, calendar = m_calendar](Page& page, const QRectF& box) {
            for (QRectF place(0, box.top(), side, box.height()); const Measure measure : measures) {
                drawRingsOfGrowth(page, place, eye, measure, calendar);
                place.translate(side + 8, 0);
            }
        });
    }

    void addEtdrsFields() {
        const Flow::Table table = etdrsTable(m_eye, m_calendar);
        m_flow.addHeading(tr("ETDRS fields, mm²"));
        if (table.rows.empty()) {
            m_flow.addText(tr("The fovea was not located."), body);
        } else {
            m_flow.addTable(table);
        }
    }

    QString scanDay() const { return m_calendar(m_eye.latestScan->scan().acquisition.acquired->date); }

    void addScan(const Analysis& analysis) {
        m_flow.addHeading(bscanHeading(analysis, scanDay()));
        m_flow.add(140, [&analysis, hidden = !m_calendar.tellsDates()](Page& page, const QRectF& box) {
            drawBScan(page, box, analysis, hidden);
        });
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
    const PatientHistory& m_history;
    const EyeHistory& m_eye;
    Calendar m_calendar;
};

} // namespace

void addEyePages(Flow& flow, const PatientHistory& history, const EyeHistory& eye, const Calendar& calendar) {
    EyePages(flow, history, eye, calendar).add();
}

} // namespace retinacast
