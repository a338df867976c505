#include "export/Arrays.h"

#include "base/WholeFile.h"
#include "export/ResultFiles.h"
#include "formats/Nrrd.h"
#include "formats/Pictures.h"
#include "image/Pixelwise.h"
#include "report/Drawing.h"
#include "report/Figures.h"
#include "workflow/FafResults.h"

#include <QBuffer>

#include <ostream>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

GreyImage pictureOfLoss(const BandLoss& loss) {
    return combined(loss.mask, loss.judged,
                    [](bool lost, bool judged) -> std::uint8_t { return judged ? (lost ? 255 : 0) : 128; });
}

/// 0 where missing, and 1 to 255 over the display range.
GreyImage pictureOfMap(const Map& map) {
    const Range range = displayRange(map);
    return transformed(map, [&](float value) {
        const double share = std::clamp((value - range.low) / (range.high - range.low), 0.0, 1.0);
        return static_cast<std::uint8_t>(std::isnan(value) ? 0 : 1 + 254 * share);
    });
}

void writeLinesPicture(const fs::path& file, const Analysis& analysis) {
    constexpr double pixelsPerPoint = 3;
    const QRectF box(0, 0, Page::width, 200);
    QImage image((box.size() * pixelsPerPoint).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    {
        Page page(image, pixelsPerPoint);
        drawBScan(page, box, analysis);
    }
    QBuffer bytes;
    image.save(&bytes, "PNG");
    streamWhole(file, [&](std::ostream& stream) { stream.write(bytes.data().constData(), bytes.size()); });
}

void writeScanArrays(const Analysis& analysis, const fs::path& folder) {
    const Scan& scan = analysis.scan();
    const bool simulated = scan.acquisition.simulated;
    writeLayers(folder / "layers.nrrd", gradableLayers(*analysis.segmentation()), scan, analysis.segmentation()->fovea);
    writeLinesPicture(folder / "lines.png", analysis);
    writePng(folder / "ez-loss.png", pictureOfLoss(analysis.measurements()->ezLoss), simulated);
    writePng(folder / "rpe-loss.png", pictureOfLoss(analysis.measurements()->rpeLoss), simulated);
    for (const auto& [name, map] : namedRetinaMaps) {
        writePng(folder / (std::string(name) + ".png"), pictureOfMap(*analysis.retinaMaps().*map), simulated);
    }
    writeFeatureMaps(scan, *analysis.featureMaps(), folder / "maps");
    for (const Slab slab : allSlabs) {
        for (const Feature feature : featuresOf(slab)) {
            writePng(folder / "maps" / nameOf(slab) / (std::string(nameOf(feature)) + ".png"),
                     pictureOfMap((*analysis.featureMaps())[slab][feature]), simulated);
        }
    }
}

} // namespace

void writeArrays(const Analysis& analysis, const fs::path& folder) {
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    if (analysis.measurements()) {
        writeResultArrays(analysis, folder);
        writeScanArrays(analysis, folder);
    } else if (faf != nullptr) {
        writeFafResults(*faf, folder);
    }
    if (faf != nullptr && faf->grades()) {
        const auto labelOf = [](bool judged, Grade grade) { return judged ? static_cast<float>(grade) : missing; };
        writeMap(folder / "faf-grades.nrrd", combined(faf->judged(), *faf->grades(), labelOf), faf->picture().pixelSize,
                 faf->fundus().acquisition.simulated);
    }
}

Layers gradableLayers(const Segmentation& segmentation) {
    Layers layers = segmentation.layers;
    for (int bscan = 0; const bool ungradable : segmentation.ungradable) {
        if (ungradable) {
            std::ranges::for_each(layers, [&](Map& depths) { std::ranges::fill(depths.row(bscan), missing); });
        }
        ++bscan;
    }
    return layers;
}

} // namespace retinacast
