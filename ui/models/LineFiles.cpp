#include "models/LineFiles.h"

#include "eye/Message.h"
#include "formats/Nrrd.h"
#include "layers/GivenLayers.h"

namespace retinacast {

void saveLines(const std::filesystem::path& file, const Segmentation& segmentation, const Scan& scan) {
    Layers layers = segmentation.layers;
    for (Map& depths : layers) {
        for (int bscan = 0; bscan < depths.rows(); ++bscan) {
            if (segmentation.ungradable[static_cast<std::size_t>(bscan)]) {
                std::ranges::fill(depths.row(bscan), missing);
            }
        }
    }
    writeLayers(file, layers, scan, segmentation.fovea);
}

Segmentation loadLines(const std::filesystem::path& file, const Scan& scan) {
    if (layersAreOfAnotherScan(file, scan)) {
        throw InputError(file, Message("holds the lines of another scan."));
    }
    Segmentation segmentation = segmentationFrom(scan, readLayers(file, scan));
    for (int bscan = 0; bscan < scan.bscanCount(); ++bscan) {
        const auto isBlank = [bscan](const Map& depths) {
            return std::ranges::all_of(depths.row(bscan), [](float depth) { return std::isnan(depth); });
        };
        segmentation.ungradable[static_cast<std::size_t>(bscan)] =
            !scan.bscan(bscan).isAbsent() && std::ranges::all_of(segmentation.layers, isBlank);
    }
    if (const auto fovea = readFovea(file)) {
        segmentation.fovea = fovea;
    }
    return segmentation;
}

} // namespace retinacast
