#include "import/Example.h"

#include "simulation/SimulatedFundus.h"

namespace retinacast {

Analysis exampleAnalysis(const Progress& progress) {
    const SimulatedEye eye = drawStargardtEye(examplePatientSeed, Eye::Right);
    Scan scan = scanEye(eye, 0, {}, progress).scan;
    addLocalizer(scan, eye, 0);
    return Analysis(std::move(scan)).withFaf(photographFaf(eye, 0).fundus);
}

} // namespace retinacast
