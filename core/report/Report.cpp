#include "report/Report.h"

#include "report/Figures.h"
#include "wording/Notes.h"
#include "wording/Wording.h"
#include "workflow/Headline.h"

#include <QCoreApplication>

namespace retinacast {
namespace {

constexpr double halfWidth = 252;
constexpr TextStyle heading{.points = 10, .bold = true};

// Where each band of the page begins.
constexpr double columnsTop = 66;
constexpr double mapsTop = 172;
constexpr double bscanTop = 382;
constexpr double panelsTop = 500;
constexpr double notesTop = 662;

class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(Page& page, const Analysis& analysis)
        : m_page(page), m_analysis(analysis), m_scan(analysis.scan()), m_forecasts(freshForecasts(analysis)),
          m_estimated(analysis.measurements()->estimated), m_ensembleLeads(headlineOf(analysis).fromEnsemble) {
        for (const Forecast& forecast : m_forecasts) {
            m_latest = forecast.withheld ? m_latest : &forecast;
        }
    }

    static QString title() { return tr("Retinacast atrophy report"); }

    void draw() {
        drawHeader();
        constexpr double second = Page::width - halfWidth;
        drawMeasured(m_ensembleLeads ? second : 0);
        drawEnsemble(m_ensembleLeads ? 0 : second);
        drawSources();
        drawPanels();
        drawNotes();
    }

private:
    void drawHeader() {
        m_page.text({0, 0, 340, 20}, title(), {.points = 15, .bold = true});
        m_page.text({340, 0, Page::width - 340, 20}, titleOf(m_scan.acquisition.eye),
                    {.points = 15, .bold = true, .alignment = Qt::AlignRight});
        m_page.text({0, 22, Page::width, 22}, patientText(m_scan.acquisition.patient),
                    {.points = 10, .alignment = Qt::AlignVCenter});
        m_page.text({0, 46, 350, 11}, dateText(m_scan.acquisition.acquired) + QStringLiteral(" · ") + scanText(m_scan));
        if (m_scan.acquisition.simulated) {
            const QRectF banner(Page::width - 165, 44, 165, 13);
            m_page.painter().fillRect(banner, Qt::black);
            m_page.text(banner, tr("Simulated eye, not a patient"),
                        {.bold = true, .colour = Qt::white, .alignment = Qt::AlignCenter});
        }
        m_page.rule(60);
    }

    /// Returns where the next row begins, which is the same place if there was no room for this one.
    double drawRow(QPointF at, const QString& label, const QString& value, bool leading = false) {
        const TextStyle style{.points = leading ? 11 : 8.5, .bold = leading};
        TextStyle right = style;
        right.alignment = Qt::AlignRight;
        const double valueWidth = Page::textWidth(value, style) + 4;
        const double height = style.points * 1.45;
        if (at.y() + height < mapsTop - 18) { // room for the small print
            m_page.text({at.x(), at.y(), halfWidth - valueWidth, height}, label, style);
            m_page.text({at.x() + halfWidth - valueWidth, at.y(), valueWidth, height}, value, right);
            return at.y() + height;
        }
        return at.y();
    }

    void drawSmallPrint(double left, double top, const QString& text) {
        m_page.text({left, top + 2, halfWidth, mapsTop - top - 4}, text, smallPrint);
    }

    static QRectF pictureBox(double left) { return {left, mapsTop, halfWidth, bscanTop - mapsTop - 6}; }

    void drawMeasured(double left) {
        const OctLesions& lesions = *m_analysis.measurements();
        m_page.text({left, columnsTop, halfWidth, 13}, tr("Measured on OCT"), heading);
        double y = columnsTop + 16;
        y = drawRow({left, y}, tr("Atrophy (RPE loss)"), areaText(lesions.rpeLoss, m_estimated), !m_ensembleLeads);
        if (lesions.rpeLoss.areaMm2 >= smallestProjectedMm2) {
            const std::vector<Outlook> outlooks = projectionsOf(m_analysis);
            for (const Outlook& outlook : std::span(outlooks).first(std::min<std::size_t>(outlooks.size(), 3))) {
                y = drawRow({left, y}, tr("Projected in %1 months").arg(outlook.months),
                            areaText(outlook.areaMm2, outlook.lowerBound, m_estimated));
            }
        }
        y = drawRow({left, y}, tr("EZ loss"), areaText(lesions.ezLoss, m_estimated));
        if (const auto& thickness = m_analysis.thickness(); thickness && thickness->retinaUm.front()) {
            y = drawRow({left, y}, tr("Central subfield thickness"),
                        thicknessText(thickness->retinaUm.front(), m_estimated));
        }
        if (!lesions.rpeLoss.areaMm2) {
            drawSmallPrint(left, y,
                           lesions.withheld ? translated(*lesions.withheld)
                                            : tr("Areas need a raster of B-scans in which the retina can be judged."));
            return;
        }
        drawSmallPrint(left, y,
                       *lesions.rpeLoss.areaMm2 < smallestProjectedMm2
                           ? tr("There is no lesion large enough to project.")
                           : tr("Projected at %1 mm a year in square-root area, derived from ProgStar's mean growth on "
                                "autofluorescence. Single eyes differ widely from it.")
                                 .arg(decimalText(publishedRootGrowthMmPerYear)));
        drawMeasuredLesions(m_page, pictureBox(left), m_analysis);
    }

    QString ensembleHeading() const {
        const auto isSimulated = [](const Forecast& f) { return f.card.trainedOn == DataOrigin::Simulation; };
        return std::ranges::any_of(m_forecasts, isSimulated) ? tr("Ensemble, trained on simulated eyes")
                                                             : tr("Ensemble forecast");
    }

    QString forecastText(const Forecast& forecast) const {
        if (forecast.withheld) {
            return tr("withheld");
        }
        QString area = areaText(forecast.areaMm2, forecast.lowerBound, m_estimated);
        // Errors on simulated eyes would suggest a precision that no patient has shown.
        if (const auto& range = forecast.areaRangeMm2; range && forecast.card.wasTestedOnPatients()) {
            return tr("%1 (%2–%3)").arg(area, decimalText(range->low, 1), decimalText(range->high, 1));
        }
        return area;
    }

    void drawEnsemble(double left) {
        m_page.text({left, columnsTop, halfWidth, 13}, ensembleHeading(), heading);
        double y = columnsTop + 16;
        QStringList remarks;
        for (const Forecast& forecast : m_forecasts) {
            const double above = y;
            y = drawRow({left, y}, tr("In %1 months").arg(forecast.card.months), forecastText(forecast),
                        m_ensembleLeads);
            if (y == above) {
                remarks << tr("Later horizons do not fit this page.");
            } else if (forecast.withheld) {
                remarks << translated(*forecast.withheld);
            } else if (!forecast.card.wasTestedOnPatients()) {
                remarks << tr("Not tested on patients. These figures show what the model does, and are no prognosis.");
            } else if (forecast.areaRangeMm2) {
                remarks << tr("The range held the true area for nine in ten held-out eyes.");
            }
        }
        remarks.removeDuplicates();
        if (m_forecasts.empty()) {
            remarks << tr("No forecast has been made from the present lines.");
        }
        m_page.text({left, y + 2, halfWidth, mapsTop - y - 4}, remarks.join(u' '));
        if (m_latest != nullptr) {
            drawForecastOutlines(m_page, pictureBox(left), m_analysis);
        }
    }

    void drawSources() {
        QRectF box(0, bscanTop, Page::width, panelsTop - bscanTop - 6);
        const FafAnalysis* faf = m_analysis.fafAnalysis().get();
        const bool graded = faf != nullptr && faf->grades().isFresh();
        const double fundusWidth = graded ? 192 : 100;
        const QRectF fundusBox(Page::width - fundusWidth, bscanTop, fundusWidth, box.height());
        if (graded) {
            drawGradedFaf(m_page, fundusBox, *faf, m_latest);
        } else if (m_analysis.faf()) {
            drawFundus(m_page, fundusBox, *m_analysis.faf(),
                       tr("FAF, %1").arg(dateText(m_analysis.faf()->acquisition.acquired)));
        } else if (m_scan.localizer) {
            drawFundus(m_page, fundusBox, *m_scan.localizer, tr("Localizer"));
        }
        if (m_analysis.faf() || m_scan.localizer) {
            box.setRight(fundusBox.left() - 6);
        }
        drawBScan(m_page, box, m_analysis);
    }

    void drawPanels() {
        if (m_latest == nullptr) {
            return;
        }
        m_page.text(
            {0, panelsTop, Page::width, 13},
            tr("What the %1-month model sees in %2").arg(m_latest->card.months).arg(titleOf(m_latest->card.slab)),
            heading);
        m_page.text(
            {0, panelsTop + 13, Page::width, 9},
            tr("Each feature's map, the probability of atrophy from it alone (white is certain), and its Shapley "
               "share of the area."),
            smallPrint);
        drawMemberPanels(m_page, {0, panelsTop + 25, Page::width, notesTop - panelsTop - 28}, *m_latest);
    }

    void drawNotes() {
        m_page.rule(notesTop);
        QStringList notes = notesOn(m_analysis);
        if (m_analysis.segmentation()->fovea) {
            notes << tr("The cross marks the fovea.");
        }
        QStringList paragraphs{notes.join(u' ')};
        for (const Forecast& forecast : m_forecasts) {
            paragraphs << tr("%1-month model: %2").arg(forecast.card.months).arg(provenanceText(forecast.card));
        }
        constexpr double footerTop = Page::height - 9;
        m_page.text({0, notesTop + 4, Page::width, footerTop - notesTop - 6}, paragraphs.join(u'\n'), {.points = 7});
        m_page.text({0, footerTop, Page::width, 9},
                    tr("Retinacast %1 is research software, not a cleared medical device.").arg(RETINACAST_VERSION),
                    smallPrint);
    }

    Page& m_page;
    const Analysis& m_analysis;
    const Scan& m_scan;
    std::span<const Forecast> m_forecasts;
    const Forecast* m_latest = nullptr; ///< of those that were not withheld
    bool m_estimated;
    bool m_ensembleLeads;
};

} // namespace

void writeReport(const Analysis& analysis, const std::filesystem::path& file, const ReportOptions& options) {
    if (!analysis.segmentation().isFresh()) {
        throw InputError(Message("A report needs the scan's layers; find them first."));
    }
    writePdf(file, Report::title(), options.paper, [&](Page& page) { Report(page, analysis).draw(); });
}

} // namespace retinacast
