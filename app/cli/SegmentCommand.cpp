#include "cli/ReadingOptions.h"
#include "cli/SharedOptions.h"
#include "cli/Terminal.h"
#include "export/Publication.h"
#include "formats/Nrrd.h"
#include "workflow/Models.h"

namespace retinacast {
namespace {

struct Segment {
    std::filesystem::path file;
    std::filesystem::path out;
    std::optional<std::filesystem::path> layerModel;
    ReadingOptions reading;
    DeviceOption device;

    void describe(Options& options) {
        options.add("SCAN", file, "A scan or a single B-scan: a file or a folder").required();
        reading.describe(options);
        addLayerFile(options, layerModel);
        device.describe(options);
        addOutFolder(options, out);
    }

    void run() const {
        const Scan scan = reading.scan(file);
        Publication folder(out);
        ProgressLine line("Finding the layers");
        const Segmentation found = Models(device.device(), {}, layerModel).segmenter().segment(scan, line.progress());
        writeLayers(folder / "layers.nrrd", found.layers, scan, found.fovea);
        writeLayers(folder / "confidence.nrrd", found.confidence, scan);
        folder.commit();
    }
};

} // namespace

void addSegmentCommand(CommandLine& commands) {
    commands.add<Segment>("segment", "Find the six boundaries, and how sure each one is");
}

} // namespace retinacast
