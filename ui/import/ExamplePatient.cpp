#include "import/ExamplePatient.h"

#include "simulation/SimulatedFundus.h"

namespace retinacast {

std::vector<ImportRequest> examplePatient() {
    std::vector<ImportRequest> requests;
    for (const Eye side : {Eye::Right, Eye::Left}) {
        const SimulatedEye eye = drawStargardtEye(examplePatientSeed, side);
        for (const int months : {0, 12, 24}) {
            requests.emplace_back().decoded = [=](const Progress& progress) {
                Scan scan = scanEye(eye, months, {}, progress).scan;
                addLocalizer(scan, eye, months);
                return scan;
            };
            requests.emplace_back().decoded = [=](const Progress&) { return photographFaf(eye, months).fundus; };
        }
    }
    return requests;
}

} // namespace retinacast
