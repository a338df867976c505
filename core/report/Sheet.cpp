#include "report/Sheet.h"

#include "report/Bullseye.h"
#include "report/Closeup.h"
#include "report/Figures.h"
#include "report/HistoryFigures.h"
#include "report/PageParts.h"
#include "report/SheetWords.h"
#include "report/TrendChart.h"
#include "wording/Colours.h"
#include "wording/LeadingFigures.h"
#include "wording/PrognosisWording.h"
#include "wording/RecordWording.h"
#include "wording/Wording.h"

#include <QCoreApplication>
#include <QDate>

namespace retinacast {
namespace {

constexpr QColor navy{0x17, 0x37, 0x57};
constexpr QColor tileTint{0xEE, 0xF2, 0xF6};
constexpr QColor warningTint{0xFD, 0xF0, 0xD2};
constexpr QColor warningInk{0xB8, 0x6E, 0x00};

constexpr double betweenEyes = 15;
constexpr double commentWidth = 350;
constexpr double tallestComment = 54;
constexpr double tileHeight = 25;
constexpr double warningIndent = 15;
constexpr TextStyle commentStyle{.points = 7.5};
constexpr TextStyle warningStyle{.points = 7};
constexpr TextStyle finePrint{.points = 6, .colour = quietInk};

/// Words stack down from the top and up from the foot, level across the eyes. Pictures and charts share what is left.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    Sheet(Page& page, const PatientHistory& history, const Calendar& calendar)
        : m_page(page), m_history(history), m_calendar(calendar),
          m_width(history.eyes.size() > 1 ? (Page::width - betweenEyes) / 2 : Page::width) {}

    void draw(const PatientReportOptions& options) {
        drawHead(options);
        drawEyeHeads();
        drawTexts({.points = isAlone() ? 10 : 8.25}, 84,
                  [&](const EyeHistory& eye) { return conclusionOf(eye, m_calendar).join(u'\n'); });
        drawWarnings();
        drawTiles();
        const double bottom = m_rest.bottom();
        m_rest.setBottom(bottom - closingHeight(options.comment) - 104);
        drawPicturesAndCharts();
        m_rest.setBottom(bottom);
        inColumns(100, [&](const EyeHistory& eye, const QRectF& box) { drawCentre(eye, box); });
        drawClosing(options.comment);
    }

    static QString patient(const PatientHistory& history) {
        return tr("De-identified patient %1").arg(QString::fromStdString(history.code()));
    }
    static QString simulated() { return tr("Simulated eyes, not a patient"); }

private:
    using TextOf = std::function<QString(const EyeHistory&)>;

    bool isAlone() const { return m_history.eyes.size() == 1; }

    QRectF take(double height, double gap = 4) {
        const QRectF band(0, m_rest.top(), Page::width, height);
        m_rest.setTop(band.bottom() + (height > 0 ? gap : 0));
        return band;
    }

    void inColumns(double height, const std::function<void(const EyeHistory&, const QRectF&)>& draw, double gap = 4) {
        QRectF box(take(height, gap).topLeft(), QSizeF(m_width, height));
        for (const EyeHistory& eye : m_history.eyes) {
            draw(eye, box);
            box.translate(m_width + betweenEyes, 0);
        }
    }

    double greatest(const std::function<double(const EyeHistory&)>& of) const {
        double most = 0;
        for (const EyeHistory& eye : m_history.eyes) {
            most = std::max(most, of(eye));
        }
        return most;
    }

    double heightOf(const TextStyle& style, double most, const TextOf& text) const {
        return std::min(most,
                        greatest([&](const EyeHistory& eye) { return Page::textHeight(text(eye), m_width, style); }));
    }

    void drawTexts(const TextStyle& style, double most, const TextOf& text) {
        inColumns(heightOf(style, most, text),
                  [&](const EyeHistory& eye, const QRectF& box) { m_page.text(box, text(eye), style); });
    }

    void drawHead(const PatientReportOptions& options) {
        const QRectF top = take(12, 2);
        const QString title = m_calendar.tellsDates()
                                  ? dateText(options.day.value_or(QDate::currentDate().toStdSysDays()))
                                  : tr("days count from the first visit");
        const TextStyle quiet{.points = 7.5, .colour = quietInk, .alignment = Qt::AlignVCenter};
        const QString heading = PatientReport::title() + u" · " + title;
        m_page.text(top, heading, quiet);
        m_page.text(top.adjusted(Page::textWidth(heading, quiet) + 12, -4, 0, 4), options.clinic,
                    {8.5, true, navy, Qt::AlignRight | Qt::AlignVCenter});
        const QString who = reportedPatientText(m_history, options.deidentified);
        const double room = m_history.patient.simulated ? Page::width - 172 : Page::width;
        const TextStyle large{13, true, navy, Qt::AlignVCenter};
        const QRectF name = take(Page::textWidth(who, large) > 1.6 * room ? 28 : 17, 2);
        m_page.text({name.topLeft(), QSizeF(room, name.height())}, who, large);
        if (m_history.patient.simulated) {
            drawSimulatedBanner(m_page, name.top() + 2, simulated());
        }
        QStringList facts{options.deidentified ? QString() : backgroundText(m_history.record)};
        if (isAlone()) {
            facts << (m_history.eyes.front().eye == Eye::Right ? tr("The left eye has no measured visit.")
                                                               : tr("The right eye has no measured visit."));
        }
        facts.removeAll(QString());
        const QString line = facts.join(QStringLiteral(" · "));
        m_page.text(take(std::min(20.0, Page::textHeight(line, Page::width, quiet)), 0), line, quiet);
        take(1);
    }

    void drawEyeHeads() {
        inColumns(
            17,
            [&](const EyeHistory& eye, const QRectF& box) {
                const TextStyle title{9.5, true, Qt::white, Qt::AlignVCenter};
                m_page.painter().fillRect(box, navy);
                m_page.text(box.adjusted(5, 0, 0, 0), titleOf(eye.eye), title);
                const QString acuity = acuityLine(m_history, eye.eye, m_calendar);
                m_page.text(box.adjusted(Page::textWidth(titleOf(eye.eye), title) + 12, 0, -5, 0),
                            acuity.isEmpty() ? tr("No acuity is recorded") : acuity,
                            {7, false, Qt::white, Qt::AlignRight | Qt::AlignVCenter});
            },
            5);
    }

    double heightOfWarnings(const QString& text) const {
        return text.isEmpty() ? 0 : Page::textHeight(text, m_width - warningIndent - 3, warningStyle) + 5;
    }

    /// As many as have room, and always the first.
    QString warningsOf(const EyeHistory& eye) const {
        constexpr double room = 66;
        const QStringList all = allWarningsOn(m_history, eye, m_calendar);
        QString text = all.join(u' ');
        for (qsizetype count = all.size() - 1; count > 0 && heightOfWarnings(text) > room; --count) {
            text = all.first(count).join(u' ') + u' ' +
                   tr("Further warnings, in the report's appendix: %1.").arg(all.size() - count);
        }
        return text;
    }

    void drawWarnings() {
        const double height =
            std::min(80.0, greatest([&](const EyeHistory& eye) { return heightOfWarnings(warningsOf(eye)); }));
        inColumns(height, [&](const EyeHistory& eye, QRectF box) {
            if (const QString text = warningsOf(eye); !text.isEmpty()) {
                box.setHeight(std::min(height, heightOfWarnings(text)));
                const QRectF sign(box.topLeft(), QSizeF(warningIndent - 4, box.height()));
                m_page.painter().fillRect(box, warningTint);
                m_page.painter().fillRect(sign, warningInk);
                m_page.text(sign, QStringLiteral("!"), {9, true, Qt::white, Qt::AlignCenter});
                m_page.text(box.adjusted(warningIndent, 2.5, -3, -2), text, warningStyle);
            }
        });
    }

    /// What stands in brackets is set smaller than the figure.
    void drawTile(const QRectF& tile, const KeyFigure& figure) {
        m_page.painter().fillRect(tile, tileTint);
        const QRectF inner = tile.adjusted(4, 2, -2, -1);
        m_page.text({inner.topLeft(), QSizeF(inner.width(), 8.5)}, figure.label, smallPrint);
        const QString number = figure.value.section(QStringLiteral(" ("), 0, 0);
        const QString range = figure.value.sliced(number.size());
        TextStyle large{9.5, true, navy, Qt::AlignBottom};
        TextStyle small{7, false, quietInk, Qt::AlignBottom};
        const double shrink =
            std::min(1.0, (inner.width() - 2) / (Page::textWidth(number, large) + Page::textWidth(range, small)));
        large.points *= shrink;
        small.points *= shrink;
        m_page.text(inner.adjusted(0, 9, 2, 0), number, large);
        m_page.text(inner.adjusted(Page::textWidth(number, large), 9, 2, -0.6 * shrink), range, small);
    }

    /// Those of the prognosis. Foveal sparing, which only a FAF shows, is added where they do not tell of the fovea.
    std::vector<KeyFigure> tilesOf(const EyeHistory& eye) const {
        std::vector<KeyFigure> figures = prognosisFiguresOf(eye, m_calendar);
        const std::vector<TrendPoint>& ddaf = eye.progression.trend(Measure::Ddaf).points;
        const bool isTold = eye.prognosis && eye.prognosis->fovea && eye.prognosis->measure == Measure::Ddaf;
        if (!isTold && !ddaf.empty() && eye.visits[ddaf.back().visit].faf->fovea) {
            const VisitSummary& visit = eye.visits[ddaf.back().visit];
            const std::array states{tr("clear"), tr("spared"), tr("involved")};
            figures.push_back({tr("Fovea on FAF") + u", " + m_calendar(ddaf.back().date),
                               marked(states.at(std::to_underlying(*visit.faf->fovea)),
                                      foveaMarksOf(visit, Measure::Ddaf, ddaf.back().approved))});
        }
        return figures;
    }

    void drawTiles() {
        const int across = isAlone() ? 4 : 2;
        const double rows = std::ceil(
            greatest([&](const EyeHistory& eye) { return static_cast<double>(tilesOf(eye).size()) / across; }));
        inColumns(
            rows * (tileHeight + 2),
            [&](const EyeHistory& eye, const QRectF& box) {
                const double pitch = (box.width() + 3) / across;
                for (int index = 0; const KeyFigure& figure : tilesOf(eye)) {
                    const auto [row, column] = std::div(index++, across);
                    drawTile({box.left() + column * pitch, box.top() + row * (tileHeight + 2), pitch - 3, tileHeight},
                             figure);
                }
            },
            1);
    }

    QString treatmentsOf(const EyeHistory& eye) const {
        constexpr qsizetype mostTold = 2;
        QStringList lines = treatmentLines(m_history, eye, leadingMeasureOf(eye.progression), m_calendar);
        if (const qsizetype untold = lines.size() - mostTold; untold > 0) {
            lines = lines.last(mostTold) << tr("Earlier treatments, in the report's appendix: %1.").arg(untold);
        }
        return lines.join(u'\n');
    }

    void drawPicturesAndCharts() {
        std::vector<TrendCharts::Subject> subjects;
        subjects.reserve(m_history.eyes.size());
        for (const EyeHistory& eye : m_history.eyes) {
            subjects.emplace_back(&eye, leadingMeasureOf(eye.progression));
        }
        const TrendCharts charts(m_history, subjects, m_calendar, ChartOutlook::Prognosis);
        const TextOf treatments = std::bind_front(&Sheet::treatmentsOf, this);
        const TextOf basis = [&](const EyeHistory& eye) {
            return smallPrintOn(eye, leadingMeasureOf(eye.progression), m_calendar);
        };
        const TextStyle treatmentStyle{.points = 6.5};
        const double legend = charts.legendHeight(Page::width);
        const double room =
            m_rest.height() - legend - heightOf(treatmentStyle, 34, treatments) - heightOf(finePrint, 36, basis) - 30;
        const double pictures = std::min(0.56 * room, isAlone() ? 200 : 0.55 * m_width);
        const double sideUm =
            greatest([](const EyeHistory& eye) { return Closeup::sideUmOf(eye, leadingMeasureOf(eye.progression)); });
        inColumns(
            pictures,
            [&](const EyeHistory& eye, const QRectF& box) { drawThenAndNow(m_page, box, eye, sideUm, m_calendar); }, 0);
        drawThenAndNowLegend(m_page, take(12, 5).topLeft(), m_history);
        std::size_t index = 0;
        inColumns(room - pictures, [&](const EyeHistory&, const QRectF& box) { charts.draw(m_page, box, index++); }, 1);
        charts.drawLegend(m_page, take(legend));
        drawTexts(treatmentStyle, 34, treatments);
        drawTexts(finePrint, 36, basis);
        m_rest.setTop(m_rest.bottom());
    }

    static std::map<Measure, QString> scanFigures(const EyeHistory& eye) {
        std::map<Measure, QString> figures;
        for (const Trend& trend : eye.progression.trends) {
            const auto point = std::ranges::find(trend.points, eye.latestScanVisit, &TrendPoint::visit);
            if (kindOf(trend.measure) == ViewKind::Oct && point != trend.points.end()) {
                figures[trend.measure] =
                    titleOf(trend.measure) + u' ' + marked(areaText(point->own.number), marksOf(*point));
            }
        }
        return figures;
    }

    void drawCentre(const EyeHistory& eye, const QRectF& box) {
        constexpr TextStyle title{.points = 7, .bold = true};
        constexpr double side = 78;
        const QRectF left(box.topLeft(), QSizeF(side + (isAlone() ? 40 : 8), box.height()));
        const Measure measure = leadingMeasureOf(eye.progression);
        const std::vector<TrendPoint>& points = eye.progression.trend(measure).points;
        m_page.text({left.topLeft(), QSizeF(left.width(), 10)}, tr("ETDRS fields"), title);
        std::optional<View> view;
        if (!points.empty()) {
            view = *eye.progression.visits[points.back().visit].of(kindOf(measure));
            const double correction =
                correctionOf(eye.progression.frame(kindOf(measure)).scaleConflicts, points.back().visit);
            view->pixelSize = {correction * view->pixelSize.xUm, correction * view->pixelSize.yUm};
            view->estimated = view->estimated || correction != 1;
        }
        if (const auto fields = view ? etdrsAreasOf(*view, measure) : std::nullopt) {
            Marks marks = foveaMarksOf(eye.visits[points.back().visit], measure, view->approved);
            marks.estimated |= view->estimated;
            drawBullseye(m_page, {left.left(), left.top() + 11, side, side}, *fields, eye.eye, colours::of(measure));
            m_page.text(left.adjusted(0, side + 13, 0, 0), marked(tr("% with %1").arg(titleOf(measure)), marks),
                        smallPrint);
        } else {
            m_page.text(left.adjusted(0, 12, -6, 0), tr("The fovea was not located."), smallPrint);
        }
        const QRectF right(left.topRight(), box.bottomRight());
        if (!eye.latestScan) {
            m_page.text({right.topLeft(), QSizeF(right.width(), 10)}, tr("B-scan through the fovea"), title);
            m_page.text(right.adjusted(0, 12, 0, 0), tr("This eye has no measured OCT scan."), smallPrint);
            return;
        }
        const QString day = m_calendar(eye.latestScan->scan().acquisition.acquired->date);
        m_page.text({right.topLeft(), QSizeF(right.width(), 10)}, bscanHeading(*eye.latestScan, day), title);
        drawLossesOnBScan(m_page, right.adjusted(0, 11, 0, 0), *eye.latestScan, scanFigures(eye),
                          !m_calendar.tellsDates());
    }

    static double heightOfComment(const QString& comment) {
        return fitsSheet(comment) ? std::max(20.0, Page::textHeight(comment, commentWidth, commentStyle)) : 20;
    }

    static double closingHeight(const QString& comment) {
        return 13 + heightOfComment(comment) + 4 + Page::textHeight(sheetAbbreviations(), Page::width, finePrint);
    }

    void drawClosing(const QString& comment) {
        m_page.rule(m_rest.top());
        m_page.text(take(12, 1).adjusted(0, 3, 0, 0), tr("Comment"), smallPrint);
        const QRectF band = take(heightOfComment(comment));
        m_page.text({band.topLeft(), QSizeF(commentWidth, band.height())},
                    fitsSheet(comment) ? comment : tr("The comment is at the end of this report."), commentStyle);
        const QPointF line(commentWidth + 20, band.bottom() - 9);
        m_page.painter().setPen(QPen(Qt::black, 0.5));
        m_page.painter().drawLine(line, QPointF(Page::width, line.y()));
        m_page.text({line.x(), line.y() + 1.5, Page::width - line.x(), 9}, tr("Date and signature"), smallPrint);
        m_page.text(m_rest.adjusted(0, 0, 0, 1), sheetAbbreviations(), finePrint);
    }

    Page& m_page;
    const PatientHistory& m_history;
    const Calendar& m_calendar;
    double m_width; ///< of an eye's column
    QRectF m_rest{0, 0, Page::width, Page::height - 22};
};

} // namespace

void drawSheet(Page& page, const PatientHistory& history, const PatientReportOptions& options,
               const Calendar& calendar) {
    Sheet(page, history, calendar).draw(options);
}

bool fitsSheet(const QString& comment) {
    return Page::textHeight(comment, commentWidth, commentStyle) <= tallestComment;
}

QString reportedPatientText(const PatientHistory& history, bool deidentified) {
    return deidentified ? Sheet::patient(history) : patientText(history.patient.patient);
}

QString simulatedPatientText() {
    return Sheet::simulated();
}

} // namespace retinacast
