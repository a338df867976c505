#include "cli/ScanOptions.h"

#include "workflow/LayerFile.h"

namespace retinacast {

void ScanOptions::describe(Options& options) {
    options.add("SCAN", m_scan, "A scanner file, or a folder of B-scan pictures").required();
    options.add("--layers", m_layers, "A layers.nrrd whose lines are taken as they are").shownAs("FILE");
    addLayerFile(options, m_layerModel);
    m_reading.describe(options);
    m_device.describe(options);
}

Models ScanOptions::models(std::vector<std::filesystem::path> ensembleFiles,
                           std::optional<std::filesystem::path> fafFile) const {
    return Models(m_device.device(), std::move(ensembleFiles), m_layerModel, std::move(fafFile));
}

Analysis ScanOptions::open(const Progress& progress) const {
    Analysis analysis(m_reading.scan(m_scan, progress));
    const Scan& scan = analysis.scan();
    if (!scan.spacing) {
        throw InputError(m_scan, Message("has no scale; give it with --spacing-um AXIAL,LATERAL,BETWEEN."));
    }
    if (!m_layers) {
        return analysis;
    }
    return analysis.withSegmentation(readSegmentation(*m_layers, scan), Author::File);
}

} // namespace retinacast
