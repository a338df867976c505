#include "forecast/Example.h"

#include "forecast/Lot.h"

#include <format>

namespace retinacast {
namespace {

using Patients = std::set<std::string>;

Split holdingOut(const Patients& patients, const Examples& examples) {
    Split split;
    for (const Example* example : examples) {
        (patients.contains(example->patient) ? split.heldOut : split.training).push_back(example);
    }
    return split;
}

Patients unseenPatients(const Examples& examples, const std::vector<std::string>& seenScans) {
    const std::set<std::string> seen(seenScans.begin(), seenScans.end());
    Patients patients;
    for (const Example* example : examples) {
        patients.insert(example->patient);
    }
    for (const Example* example : examples) {
        if (seen.contains(example->scanFingerprint)) {
            patients.erase(example->patient);
        }
    }
    return patients;
}

} // namespace

Examples allOf(std::span<const Example> examples) {
    Examples all;
    for (const Example& example : examples) {
        all.push_back(&example);
    }
    return all;
}

CohortSize sizeOf(const Examples& examples) {
    Patients patients;
    std::set<std::pair<std::string, Eye>> eyes;
    for (const Example* example : examples) {
        patients.insert(example->patient);
        eyes.emplace(example->patient, example->maps.eye);
    }
    return {static_cast<int>(patients.size()), static_cast<int>(eyes.size())};
}

DataOrigin originOf(const Examples& examples) {
    return std::ranges::any_of(examples, &Example::simulated) ? DataOrigin::Simulation : DataOrigin::Patients;
}

Split splitBySeenScans(const Examples& examples, const std::vector<std::string>& trainingScans) {
    return holdingOut(unseenPatients(examples, trainingScans), examples);
}

Split splitByPatient(const Examples& examples, double heldOutShare, std::uint64_t seed,
                     const std::vector<std::string>& seenScans) {
    std::set<std::pair<std::uint64_t, std::string>> lots;
    for (const std::string& patient : unseenPatients(examples, seenScans)) {
        lots.emplace(lotOf(patient, seed), patient);
    }
    const int all = sizeOf(examples).patients;
    const int wanted = heldOutShare > 0 ? std::max(1, static_cast<int>(std::lround(heldOutShare * all))) : 0;
    Patients heldOut;
    for (const auto& [lot, patient] : lots) {
        if (std::ssize(heldOut) < std::min(wanted, all - 1)) {
            heldOut.insert(patient);
        }
    }
    return holdingOut(heldOut, examples);
}

std::string fingerprintOf(const Scan& scan) {
    std::uint64_t sum = 0;
    for (const BScan& bscan : scan.bscans) {
        Fingerprint column;
        for (int row = 0; row < scan.rows(); ++row) {
            column.add(std::as_bytes(std::span(&bscan.grey(row, scan.ascans() / 2), 1)));
        }
        sum += column.number();
    }
    return std::format("{:016x}", sum);
}

} // namespace retinacast
