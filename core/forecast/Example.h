#pragma once

#include "base/Fingerprint.h"
#include "forecast/FramedMaps.h"

#include <set>

namespace retinacast {

/// One scan, and what became of its eye one horizon later.
struct Example {
    std::string patient;
    std::string scanFingerprint; ///< of its pixels
    bool simulated = false;
    FramedMaps maps;

    // The share of each pixel that is atrophic, 128 x 128 over the scanned area; missing where it was not graded.
    Map baseline; ///< at the scan's visit
    Map outcome;  ///< at the follow-up

    Map prognosis = {}; ///< the lesion that the eye's prognosis expected then; empty where no cohort has given one
};

using Examples = std::vector<const Example*>;

Examples allOf(std::span<const Example> examples);
CohortSize sizeOf(const Examples& examples);

/// One simulated eye makes it a simulation.
DataOrigin originOf(const Examples& examples);

struct Split {
    Examples training;
    Examples heldOut;
};

/// Holds out the patients none of whose scans is among `trainingScans`.
Split splitBySeenScans(const Examples& examples, const std::vector<std::string>& trainingScans);

/// Holds out this share of the patients, chosen by the seed and never one with a scan among `seenScans`.
Split splitByPatient(const Examples& examples, double heldOutShare, std::uint64_t seed,
                     const std::vector<std::string>& seenScans = {});

/// Of each B-scan's middle A-scan, in any order, so that a scan is recognised in another file too.
std::string fingerprintOf(const Scan& scan);

/// Examples of one slab with a note, in a safetensors file: the cache of a cohort, or a job for another machine.
struct ExampleFile {
    std::string note;
    std::vector<Example> examples;
};

// These throw InputError.
void writeExampleFile(const std::filesystem::path& file, const std::string& note, const Examples& examples);
ExampleFile readExampleFile(const std::filesystem::path& file);

} // namespace retinacast
