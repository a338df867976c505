#include "workflow/LayerFile.h"

#include "base/Message.h"
#include "formats/Nrrd.h"
#include "layers/GivenLayers.h"

namespace retinacast {

Segmentation readSegmentation(const std::filesystem::path& file, const Scan& scan) {
    Layers layers = readLayers(file, scan);
    if (layersAreOfAnotherScan(file, scan)) {
        throw InputError(file, Message("was saved for another scan, or for these B-scans in another order."));
    }
    Segmentation segmentation;
    try {
        segmentation = segmentationFrom(scan, std::move(layers));
    } catch (const InputError& error) { // it blames the scan
        throw InputError(scan.spacing ? file : scan.source, error.cause());
    }
    for (int bscan = 0; bscan < scan.bscanCount(); ++bscan) {
        const auto isMissing = [&](const Map& line) {
            return std::ranges::all_of(line.row(bscan), [](float depth) { return std::isnan(depth); });
        };
        segmentation.ungradable[static_cast<std::size_t>(bscan)] =
            !scan.bscan(bscan).isAbsent() && std::ranges::all_of(segmentation.layers, isMissing);
    }
    if (const std::optional<Point> fovea = readFovea(file)) {
        segmentation.fovea = fovea;
    }
    return segmentation;
}

} // namespace retinacast
