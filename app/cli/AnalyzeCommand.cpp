#include "base/Naming.h"
#include "cli/PdfOptions.h"
#include "cli/ScanOptions.h"
#include "cli/Terminal.h"
#include "export/Publication.h"
#include "export/ResultFiles.h"
#include "report/ScanReport.h"
#include "workflow/FafResults.h"
#include "workflow/History.h"
#include "workflow/Settlement.h"

namespace retinacast {
namespace {

class AnalyzeCommand {
public:
    void describe(Options& options) {
        m_scan.describe(options);
        options.add("--faf", m_faf, "A FAF picture of the same eye").shownAs("FILE");
        options.add("--faf-series", m_fafSeries, "Its number in the list of `info`, when several fit")
            .within(0, 1e6)
            .shownAs("N");
        options.flag("--treat-as-faf", m_treatAsFaf, "Takes that picture as a FAF, whatever its file says");
        options.add("--faf-landmarks", m_fafLandmarks, "Registers the FAF by these pairs, as `register` does")
            .shownAs("CSV");
        options.add("--faf-mask", m_fafMask, "The FAF's lesion as a picture: DDAF white, QDAF mid-grey")
            .shownAs("FILE");
        m_fafThresholds.describe(options);
        addFafModelFile(options, m_fafModel);
        addEnsembleFiles(options, m_models);
        m_paper.describe(options);
        m_language.describe(options);
        addOutFolder(options, m_out);
    }

    void run() const {
        checkFafOptions();
        ProgressLine line("Analysing");
        const Progress progress = line.progress();
        Publication out(m_out);
        Analysis analysis = m_scan.open(progress.part(0, 0.1));
        const Models models = m_scan.models(m_models, m_fafModel);
        if (m_faf) {
            analysis = withGrading(settled(withFaf(analysis), models, progress.part(0.1, 0.1)));
        }
        if (m_fafLandmarks) { // they are placed on a picture that may need the lines
            analysis = analysis.segmented(models, progress.part(0.1, 0.8)).withFafCompleted(models);
            analysis = analysis.withFafAnalysis(withLandmarksFrom(*analysis.fafAnalysis(), *m_fafLandmarks));
        }
        analysis = analysis.completed(models, progress.part(m_fafLandmarks ? 0.8 : 0.1, 0.9));
        writeResultArrays(analysis, out.path());
        const Prognosed prognosis = lonePrognosisOf(analysis);
        writeResultJson(analysis, prognosis, out.path());
        const Fonts fonts(m_language);
        writeReport(analysis, prognosis, out / "report.pdf", m_paper.paper());
        for (int months = 1; months <= longestHorizonMonths; ++months) {
            for (const std::filesystem::path& file : forecastFiles(months)) {
                out.supersede(file);
            }
        }
        for (const std::filesystem::path& file : fafFiles()) {
            out.supersede(file);
        }
        progress.report(1);
        out.commit();
        for (const Message& caveat : fafCaveatsOf(analysis)) {
            warn(caveat);
        }
        if (const std::optional<Message>& reason = analysis.measurements()->withheld) {
            warn(Message("The areas of loss and the forecasts are withheld. %1", *reason));
            return;
        }
        for (const Forecast& forecast : *analysis.forecasts()) {
            if (forecast.withheld) {
                warn(Message("The %1-month forecast is withheld. %2", forecast.card.months, *forecast.withheld));
            }
        }
    }

private:
    void checkFafOptions() const {
        if (!m_faf && (m_fafLandmarks || m_fafMask || m_fafThresholds.value())) {
            throw UsageError("--faf-landmarks, --faf-mask and --faf-thresholds need --faf");
        }
        if (m_fafThresholds.value() && m_fafMask) {
            throw UsageError("--faf-thresholds cannot go with --faf-mask");
        }
    }

    /// Landmarks are placed on the series as they are.
    Analysis settled(const Analysis& given, const Models& models, const Progress& progress) const {
        if (m_fafLandmarks || !maySettle(given)) {
            return given;
        }
        const Analysis analysis = given.segmented(models, progress).withFafCompleted(models, progress);
        const auto [faf, scan] = settlementOf(analysis, progress);
        if (faf) {
            warn(Message("The FAF takes its scale from the scan: %1 µm a pixel.", faf->pixelSize->xUm));
        }
        if (scan) {
            warn(Message("The FAF shows that the B-scans lie in the other order, so they were reversed."));
        }
        return faf || scan ? (scan ? Analysis(*scan) : analysis).withFaf(faf.value_or(*analysis.faf())) : analysis;
    }

    Analysis withGrading(const Analysis& analysis) const {
        if (!m_fafLandmarks && !m_fafMask && !m_fafThresholds.value()) {
            return analysis;
        }
        if (!analysis.fafAnalysis()) {
            throw InputError(*m_faf, Message("has no scale; give --pixel-um."));
        }
        const FafAnalysis& faf = *analysis.fafAnalysis();
        if (m_fafMask) {
            return analysis.withFafAnalysis(withGradesFrom(faf, *m_fafMask));
        }
        return analysis.withFafAnalysis(faf.withProtocol(m_fafThresholds.value().value_or(DarknessThresholds())));
    }

    Analysis withFaf(const Analysis& analysis) const {
        ReadOptions options;
        options.series = m_fafSeries;
        options.eye = analysis.scan().acquisition.eye;
        options.pixelUm = m_scan.reading().pixelUm;
        if (m_treatAsFaf) {
            options.isFaf = true;
        }
        Fundus faf = ReadingOptions::fundusWithWarnings(*m_faf, options);
        return naming(*m_faf, [&] { return analysis.withFaf(std::move(faf)); });
    }

    ScanOptions m_scan;
    std::optional<std::filesystem::path> m_faf;
    std::optional<std::filesystem::path> m_fafLandmarks;
    std::optional<std::filesystem::path> m_fafMask;
    ThresholdsOption m_fafThresholds;
    std::optional<std::filesystem::path> m_fafModel;
    std::optional<int> m_fafSeries;
    bool m_treatAsFaf = false;
    std::vector<std::filesystem::path> m_models;
    PaperOption m_paper;
    LanguageOption m_language;
    std::filesystem::path m_out;
};

} // namespace

void addAnalyzeCommand(CommandLine& commands) {
    commands.add<AnalyzeCommand>("analyze", "Measure a scan's atrophy, forecast it, and write a report");
}

} // namespace retinacast
