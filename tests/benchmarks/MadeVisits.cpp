#include "benchmarks/MadeVisits.h"

namespace retinacast::test {

SimulatedVisit visitOf(const SimulatedEye& eye, int months, const RasterProtocol& protocol) {
    SimulatedVisit visit = scanEye(eye, months, protocol);
    addLocalizer(visit.scan, eye, months, protocol);
    return visit;
}

PatientKey addVisits(const Archive& archive, const SimulatedEye& eye, const std::vector<int>& months,
                     const RasterProtocol& protocol) {
    VisitKey visit{};
    for (const int month : months) {
        visit = archive.add(visitOf(eye, month, protocol).scan).visit;
        archive.add(photographFaf(eye, month).fundus, {.visit = visit});
    }
    return archive.visit(visit).patientKey;
}

PatientKey addSixVisits(const Archive& archive) {
    constexpr std::uint64_t seed = 2301;
    addVisits(archive, drawStargardtEye(seed, Eye::Right), {0, 12, 24}, usualRaster);
    return addVisits(archive, drawStargardtEye(seed, Eye::Left), {0, 12, 24}, usualRaster);
}

} // namespace retinacast::test
