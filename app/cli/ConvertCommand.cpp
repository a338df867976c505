#include "cli/ReadingOptions.h"
#include "cli/SharedOptions.h"
#include "cli/Terminal.h"
#include "export/Publication.h"
#include "formats/Nrrd.h"

namespace retinacast {
namespace {

struct Convert {
    std::filesystem::path file;
    std::filesystem::path out;
    ReadingOptions reading;

    void describe(Options& options) {
        options.add("FILE", file, "A scan or a fundus picture: a file or a folder").required();
        reading.describe(options);
        addOutFolder(options, out);
    }

    void run() const {
        const ReadOptions options = reading.values();
        ProgressLine line("Converting");
        const Listing listing = listSeries(file, line.progress().part(0, 0.1));
        // A bare picture is a B-scan only when it is given a scan's spacing.
        const auto kind = options.spacing ? std::optional(SeriesKind::Oct) : std::nullopt;
        const Series& series = chooseSeries(listing, file, kind, options);
        FileWarnings warnings = listing.warnings;
        Publication folder(out);
        if (kind.value_or(series.kind) == SeriesKind::Oct) {
            const Scan scan = loadScan(series, options, &warnings, line.progress().part(0.1, 1));
            writeVolume(folder / "volume.nrrd", scan);
            folder.supersede("device-layers.nrrd");
            if (scan.deviceLayers) {
                writeLayers(folder / "device-layers.nrrd", *scan.deviceLayers, scan);
            }
        } else {
            writeFundus(folder / "fundus.nrrd", loadFundus(series, options, &warnings));
        }
        folder.commit();
        line.wipe();
        warn(warnings);
    }
};

} // namespace

void addConvertCommand(CommandLine& commands) {
    commands.add<Convert>("convert", "Write a scan or a fundus picture as NRRD");
}

} // namespace retinacast
