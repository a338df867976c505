#include "cli/PdfOptions.h"
#include "cli/ResultFolder.h"
#include "cli/ScanOptions.h"
#include "cli/Terminal.h"
#include "report/Report.h"
#include "workflow/ResultFiles.h"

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
        options.add("--model", m_models, "An ensemble; those given replace all the bundled ones").shownAs("FILE ...");
        m_paper.describe(options);
        addOutFolder(options, m_out);
    }

    void run() const {
        ProgressLine line("Analysing");
        const Progress progress = line.progress();
        ResultFolder out(m_out);
        Analysis analysis = m_scan.open(progress.part(0, 0.1));
        if (m_faf) {
            analysis = withFaf(analysis);
        }
        analysis = analysis.completed(m_scan.models(m_models), progress.part(0.1, 0.9));
        writeResults(analysis, out.path());
        const Fonts fonts;
        writeReport(analysis, out / "report.pdf", {m_paper.paper()});
        for (int months = 1; months <= longestHorizonMonths; ++months) {
            for (const std::filesystem::path& file : forecastFiles(months)) {
                out.supersede(file);
            }
        }
        progress.report(1);
        out.commit();
        for (const Forecast& forecast : *analysis.forecasts()) {
            if (forecast.withheld) {
                warn(Message("The %1-month forecast is withheld. %2", forecast.card.months, *forecast.withheld));
            } else if (forecast.notice) {
                warn(*forecast.notice);
            }
        }
    }

private:
    Analysis withFaf(const Analysis& analysis) const {
        ReadOptions options;
        options.series = m_fafSeries;
        options.eye = analysis.scan().acquisition.eye;
        options.pixelUm = m_scan.reading().pixelUm;
        if (m_treatAsFaf) {
            options.isFaf = true;
        }
        Fundus faf = ReadingOptions::fundusWithWarnings(*m_faf, options);
        try {
            return analysis.withFaf(std::move(faf));
        } catch (const InputError& error) {
            throw InputError(*m_faf, error.cause());
        }
    }

    ScanOptions m_scan;
    std::optional<std::filesystem::path> m_faf;
    std::optional<int> m_fafSeries;
    bool m_treatAsFaf = false;
    std::vector<std::filesystem::path> m_models;
    PaperOption m_paper;
    std::filesystem::path m_out;
};

} // namespace

void addAnalyzeCommand(CommandLine& commands) {
    commands.add<AnalyzeCommand>("analyze", "Measures a scan's atrophy, forecasts it, and writes a report");
}

} // namespace retinacast
