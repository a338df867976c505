#include "report/FirstPage.h"

#include "report/HistoryFigures.h"
#include "report/PageParts.h"
#include "report/TrendChart.h"
#include "wording/Wording.h"
#include "workflow/Headline.h"

#include <QCoreApplication>
#include <QDate>

namespace retinacast {
namespace {

constexpr double columnWidth = 252;
constexpr double secondColumn = Page::width - columnWidth;

// Where each band of the page begins.
constexpr double eyesTop = 70;
constexpr double picturesTop = 250;
constexpr double chartsTop = 482;
constexpr double commentTop = 644;
constexpr QRectF commentBox(0, commentTop + 14, 340, 54);

class FirstPage {
    Q_DECLARE_TR_FUNCTIONS(FirstPage)

public:
    FirstPage(Page& page, const PatientHistory& history, const Calendar& calendar)
        : m_page(page), m_history(history), m_calendar(calendar) {}

    static QString simulatedText() { return tr("Simulated eyes, not a patient"); }

    void drawHeader(const QString& patient, const QString& clinic) {
        m_page.text({0, 0, clinic.isEmpty() ? Page::width : 300, 22}, PatientReport::title(),
                    {.points = 15, .bold = true, .alignment = Qt::AlignVCenter});
        m_page.text({310, 0, Page::width - 310, 22}, clinic,
                    {.points = 9, .alignment = Qt::AlignRight | Qt::AlignVCenter});
        m_page.text({0, 23, Page::width, 25}, patient, {.points = 10, .alignment = Qt::AlignVCenter});
        QStringList facts{m_calendar.tellsDates()
                              ? tr("Report of %1").arg(dateText(QDate::currentDate().toStdSysDays()))
                              : tr("Days count from the first visit")};
        if (!m_history.leftOut.empty()) {
            facts << tr("Visits left out: %1 (see the last page)").arg(m_history.leftOut.size());
        }
        m_page.text({0, 50, 350, 11}, facts.join(QStringLiteral(" · ")));
        if (m_history.patient.simulated) {
            drawSimulatedBanner(m_page, 48, simulatedText());
        }
        m_page.rule(64);
    }

    void drawEyes() {
        if (m_history.eyes.size() == 1) {
            const EyeHistory& eye = m_history.eyes.front();
            const double end = eyesTop + 300;
            drawEye(eye, {0, eyesTop, columnWidth - 10, 260}, {columnWidth, eyesTop, Page::width - columnWidth, 290},
                    {0, end + 6, Page::width, commentTop - end - 16});
            m_page.text({0, end - 30, columnWidth - 10, 22}, eye.eye == Eye::Right
                                                                 ? tr("The left eye has no measured visit.")
                                                                 : tr("The right eye has no measured visit."));
            return;
        }
        for (double left = 0; const EyeHistory& eye : m_history.eyes) {
            drawEye(eye, {left, eyesTop, columnWidth, picturesTop - eyesTop - 3},
                    {left, picturesTop, columnWidth, chartsTop - picturesTop - 5},
                    {left, chartsTop, columnWidth, commentTop - chartsTop - 5});
            left = secondColumn;
        }
    }

    void drawSigning(const QString& comment) {
        m_page.rule(commentTop);
        m_page.text({0, commentTop + 4, commentBox.width(), 9}, tr("Comment"), smallPrint);
        m_page.text(commentBox, fitsFirstPage(comment) ? comment : tr("The comment is at the end of this report."));
        const QPointF line(commentBox.right() + 20, commentBox.bottom() - 14);
        m_page.painter().setPen(QPen(Qt::black, 0.5));
        m_page.painter().drawLine(line, QPointF(Page::width, line.y()));
        m_page.text({line.x(), line.y() + 2, Page::width - line.x(), 9}, tr("Date and signature"), smallPrint);
    }

private:
    void drawEye(const EyeHistory& eye, const QRectF& figures, const QRectF& picture, const QRectF& chart) {
        const Measure measure = leadingMeasureOf(eye.progression);
        m_page.text({figures.left(), figures.top(), figures.width(), 16}, titleOf(eye.eye),
                    {.points = 12, .bold = true});
        QRectF rest = figures.adjusted(0, 18, 0, 0);
        for (const KeyFigure& figure : keyFiguresOf(eye, measure, m_calendar)) {
            drawKeyFigure(m_page, rest, figure);
        }
        for (const KeyFigure& figure : otherFigures(eye, measure)) {
            drawKeyFigure(m_page, rest, figure);
        }
        m_page.text(rest.adjusted(0, 2, 0, 0), (remarksOn(eye, measure, m_calendar) + ensembleRemarks(eye)).join(u' '),
                    smallPrint);
        drawLatestPicture(m_page, picture, eye, measure, m_calendar);
        drawTrendChart(m_page, chart, eye, measure, m_calendar);
    }

    static QStringList ensembleRemarks(const EyeHistory& eye) {
        const auto isWithheld = [](const Forecast& forecast) { return forecast.withheld.has_value(); };
        return eye.latestScan && std::ranges::any_of(freshForecasts(*eye.latestScan), isWithheld)
                   ? QStringList{tr("A forecast is withheld; this eye's pages say why.")}
                   : QStringList();
    }

    std::vector<KeyFigure> otherFigures(const EyeHistory& eye, Measure leading) const {
        std::vector<KeyFigure> figures;
        const std::vector<TrendPoint>& led = eye.progression.trend(leading).points;
        const auto dated = [&](const QString& title, const TrendPoint& point) {
            const bool sameDay = !led.empty() && led.back().date == point.date;
            return sameDay ? title : QStringLiteral("%1, %2").arg(title, m_calendar(point.date));
        };
        for (const Trend& trend : eye.progression.trends) {
            if (trend.measure == leading || trend.points.empty()) {
                continue;
            }
            const TrendPoint& latest = trend.points.back();
            figures.push_back(
                {dated(titleOf(trend.measure), latest), marked(areaText(latest.own.number), marksOf(latest))});
        }
        const std::vector<TrendPoint>& ddaf = eye.progression.trend(Measure::Ddaf).points;
        if (!ddaf.empty() && eye.visits[ddaf.back().visit].faf->fovea) {
            const VisitSummary& visit = eye.visits[ddaf.back().visit];
            const std::array states{tr("clear"), tr("spared"), tr("involved")};
            figures.push_back(
                {dated(leading == Measure::Ddaf ? tr("Fovea") : tr("Fovea on FAF"), ddaf.back()),
                 marked(states.at(std::to_underlying(*visit.faf->fovea)),
                        {.estimated = visit.foveaSource == FoveaSource::Picture,
                         .approved = visit.record.review == Review::Approved && visit.isFafsFoveaApproved()})});
        }
        return figures;
    }

    Page& m_page;
    const PatientHistory& m_history;
    const Calendar& m_calendar;
};

} // namespace

void drawFirstPage(Page& page, const PatientHistory& history, const QString& patient,
                   const PatientReportOptions& options, const Calendar& calendar) {
    FirstPage first(page, history, calendar);
    first.drawHeader(patient, options.clinic);
    first.drawEyes();
    first.drawSigning(options.comment);
}

bool fitsFirstPage(const QString& comment) {
    return Page::textHeight(comment, commentBox.width(), {.points = 7}) <= commentBox.height();
}

QString simulatedPatientText() {
    return FirstPage::simulatedText();
}

} // namespace retinacast
