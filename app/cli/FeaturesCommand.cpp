#include "cli/ScanOptions.h"
#include "cli/Terminal.h"
#include "export/Publication.h"
#include "export/ResultFiles.h"

namespace retinacast {
namespace {

class FeaturesCommand {
public:
    void describe(Options& options) {
        m_scan.describe(options);
        addOutFolder(options, m_out);
    }

    void run() const {
        ProgressLine line("Mapping features");
        const Progress progress = line.progress();
        Publication out(m_out);
        const Analysis analysis =
            m_scan.open(progress.part(0, 0.1)).segmented(m_scan.models(), progress.part(0.1, 0.9));
        writeFeatureMaps(analysis.scan(), *analysis.featureMaps(), out.path());
        progress.report(1);
        out.commit();
    }

private:
    ScanOptions m_scan;
    std::filesystem::path m_out;
};

} // namespace

void addFeaturesCommand(CommandLine& commands) {
    commands.add<FeaturesCommand>("features", "Write a scan's 52 en face feature maps");
}

} // namespace retinacast
