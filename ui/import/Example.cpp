#include "import/Example.h"

#include "simulation/SimulatedVisit.h"

namespace retinacast {

Analysis exampleAnalysis(const Progress& progress) {
    return Analysis(scanEye(drawStargardtEye(examplePatientSeed, Eye::Right), 0, {}, progress).scan);
}

} // namespace retinacast
