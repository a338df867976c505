#include "report/ScanReport.h"

#include "eye/Days.h"
#include "report/Figures.h"
#include "report/PageParts.h"
#include "wording/Notes.h"
#include "wording/PrognosisWording.h"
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
    Report(Page& page, const Analysis& analysis, const Prognosed& prognosis)
        : m_page(page), m_analysis(analysis), m_prognosis(prognosis), m_scan(analysis.scan()),
          m_forecasts(freshForecasts(analysis)), m_estimated(analysis.measurements()->estimated),
          m_ensembleLeads(ensembleLeads(analysis)) {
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
        if (m_latest != nullptr) {
            drawMemberPanels(m_page, {0, panelsTop, Page::width, notesTop - panelsTop - 3}, m_analysis, *m_latest);
        }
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
            drawSimulatedBanner(m_page, 44, tr("Simulated eye, not a patient"));
        }
        m_page.rule(60);
    }

    /// Returns the room below the heading.
    QRectF drawHeading(double left, const QString& text) {
        m_page.text({left, columnsTop, halfWidth, 13}, text, heading);
        return {left, columnsTop + 16, halfWidth, mapsTop - columnsTop - 18};
    }

    static QRectF pictureBox(double left) { return {left, mapsTop, halfWidth, bscanTop - mapsTop - 6}; }

    void drawMeasured(double left) {
        const OctLesions& lesions = *m_analysis.measurements();
        QRectF rest = drawHeading(left, tr("Measured on OCT"));
        const auto drawRow = [&](const QString& label, const QString& value, bool leads = false) {
            const bool awaitsApproval = lesions.rpeLoss.areaMm2 && !m_analysis.areLinesApproved();
            drawKeyFigure(m_page, rest, {label, marked(value, {.approved = !awaitsApproval}), leads});
        };
        drawRow(tr("Atrophy (RPE loss)"), areaText(lesions.rpeLoss, m_estimated), !m_ensembleLeads);
        drawRow(titleOf(Measure::EzLoss), areaText(lesions.ezLoss, m_estimated));
        if (const auto& thickness = m_analysis.thickness(); thickness && thickness->retinaUm.front()) {
            drawRow(titleOf(Measure::CentralThickness), thicknessText(thickness->retinaUm.front(), m_estimated));
        }
        if (m_prognosis) {
            drawPrognosis(rest);
        }
        const auto drawSmallPrint = [&](const QString& text) {
            m_page.text(rest.adjusted(0, 2, 0, 0), text, smallPrint);
        };
        if (!lesions.rpeLoss.areaMm2) {
            drawSmallPrint(lesions.withheld ? translated(*lesions.withheld)
                                            : tr("Areas need a raster of B-scans in which the retina can be judged."));
            return;
        }
        drawSmallPrint(m_prognosis ? basisText(*m_prognosis, {}) : translated(m_prognosis.error()));
        drawMeasuredLesions(m_page, pictureBox(left), m_analysis);
    }

    void drawPrognosis(QRectF& rest) {
        const std::optional<Timestamp>& scanned = m_scan.acquisition.acquired;
        const bool isOfThisVisit = !scanned || areOfOneVisit(scanned->date, m_prognosis->start.date);
        const QString measure = titleOf(m_prognosis->measure);
        for (const int months : {6, projectedMonths}) {
            const QString label =
                isOfThisVisit
                    ? tr("%1 expected in %2 months").arg(measure).arg(months)
                    : tr("%1, %2 months after %3").arg(measure).arg(months).arg(dateText(m_prognosis->start.date));
            drawKeyFigure(m_page, rest, {label, expectedAreaText(*m_prognosis, months)});
        }
    }

    QString ensembleHeading() const {
        const auto isSimulated = [](const Forecast& f) { return f.card.trainedOn == DataOrigin::Simulation; };
        return std::ranges::any_of(m_forecasts, isSimulated) ? tr("Ensemble, trained on simulated eyes")
                                                             : tr("Ensemble forecast");
    }

    void drawEnsemble(double left) {
        QRectF rest = drawHeading(left, ensembleHeading());
        QStringList remarks;
        for (const Forecast& forecast : m_forecasts) {
            const bool fits = rest.height() > 32; // with room for the remarks
            if (fits) {
                drawKeyFigure(m_page, rest,
                              {tr("In %1 months").arg(forecast.card.months), forecastText(m_analysis, forecast),
                               m_ensembleLeads});
            }
            remarks << (fits ? caveatOn(forecast) : tr("Later horizons do not fit this page."));
        }
        remarks.removeDuplicates();
        if (m_forecasts.empty()) {
            remarks << tr("No forecast has been made from the present lines.");
        }
        m_page.text(rest.adjusted(0, 2, 0, 0), remarks.join(u' '));
        if (m_latest != nullptr) {
            drawForecastOutlines(m_page, pictureBox(left), m_analysis);
        }
    }

    void drawSources() {
        QRectF box(0, bscanTop, Page::width, panelsTop - bscanTop - 6);
        const FafAnalysis* faf = m_analysis.fafAnalysis().get();
        const bool graded = faf != nullptr && faf->grades();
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
        constexpr double footerTop = Page::height - 20;
        m_page.text({0, notesTop + 4, Page::width, footerTop - notesTop - 6}, paragraphs.join(u'\n'), {.points = 7});
        drawFoot(m_page);
    }

    Page& m_page;
    const Analysis& m_analysis;
    const Prognosed& m_prognosis;
    const Scan& m_scan;
    std::span<const Forecast> m_forecasts;
    const Forecast* m_latest = nullptr; ///< of those that were not withheld
    bool m_estimated;
    bool m_ensembleLeads;
};

} // namespace

void writeReport(const Analysis& analysis, const Prognosed& prognosis, const std::filesystem::path& file, Paper paper) {
    if (!analysis.segmentation()) {
        throw InputError(Message("A report needs the scan's layers; find them first."));
    }
    writePdf(file, Report::title(), paper, [&](Page& page) { Report(page, analysis, prognosis).draw(); });
}

} // namespace retinacast
