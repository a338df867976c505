#include "import/Example.h"

#include "simulation/SimulatedFundus.h"

namespace retinacast {
namespace {

Scan exampleScan(const SimulatedEye& eye, int months, const Progress& progress) {
    Scan scan = scanEye(eye, months, {}, progress).scan;
    addLocalizer(scan, eye, months);
    return scan;
}

} // namespace

Analysis exampleAnalysis(const Progress& progress) {
    const SimulatedEye eye = drawStargardtEye(examplePatientSeed, Eye::Right);
    return Analysis(exampleScan(eye, 0, progress)).withFaf(photographFaf(eye, 0).fundus);
}

std::vector<Imported> addExamplePatient(const Archive& archive, const Progress& progress) {
    constexpr std::array visits{0, 12, 24};
    constexpr double share = 1.0 / (2 * visits.size());
    std::vector<Imported> added;
    double done = 0;
    for (const Eye side : {Eye::Right, Eye::Left}) {
        const SimulatedEye eye = drawStargardtEye(examplePatientSeed, side);
        for (const int months : visits) {
            added.push_back(archive.add(exampleScan(eye, months, progress.part(done, done + share))));
            added.push_back(archive.add(photographFaf(eye, months).fundus));
            done += share;
        }
    }
    return added;
}

} // namespace retinacast
