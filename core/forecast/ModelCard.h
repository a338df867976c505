#pragma once

#include "features/Features.h"
#include "image/Geometry.h"

#include <filesystem>
#include <string>
#include <vector>

namespace retinacast {

enum class DataOrigin { Simulation, Patients };

std::string_view nameOf(DataOrigin origin); ///< simulation or patients

/// The name of the optional member that receives the baseline FAF lesion. The others are named after their feature.
inline constexpr std::string_view lesionMember = "faf-lesion";

/// One network of the ensemble. It receives (map - centre) / scale.
struct MemberCard {
    std::string name;
    double centre = 0;
    double scale = 1;
    std::optional<Range> familiar; ///< a scan whose median of this map lies outside is unlike the training scans
};

struct CohortSize {
    int patients = 0;
    int eyes = 0;
};

/// The chief scores on patients that the model was not trained on.
struct Validation {
    DataOrigin testedOn = DataOrigin::Simulation;
    CohortSize size;
    std::optional<double> medianDice;
    std::optional<double> medianGrowthDice;        ///< on the new atrophy alone
    std::optional<double> uniformMedianGrowthDice; ///< the same for an edge that moves evenly, which it must beat
    std::optional<Range> rootAreaErrorMm;          ///< 5th to 95th percentile of true minus forecast square-root area

    /// The patients on whom its absolute area error was significantly below the prognosis's; 0 when it was not.
    int patientsBeatingPrognosis = 0;
};

inline constexpr int fewestPatientsToLead = 30;

/// What an ensemble's model file says about itself.
struct ModelCard {
    int months = 0;
    Slab slab = Slab::ElmIrpe;
    int width = 0;
    std::vector<MemberCard> members;
    DataOrigin trainedOn = DataOrigin::Simulation;
    std::optional<CohortSize> trainingSize;
    std::vector<std::string> trainingScans; ///< fingerprints of their pixels, to keep them out of any evaluation
    std::optional<Validation> validation;   ///< none for an unvalidated model
    std::string json;                       ///< the whole card, with the recipe and all scores

    bool hasLesionMember() const;

    bool wasTestedOnPatients() const { return validation && validation->testedOn == DataOrigin::Patients; }

    /// Only such a model may lead a result.
    bool hasBeatenPrognosis() const {
        return wasTestedOnPatients() && validation->patientsBeatingPrognosis >= fewestPatientsToLead;
    }
};

inline constexpr int longestHorizonMonths = 120;
inline constexpr int largestWidth = 256;

/// Throws InputError, naming `file`, unless the JSON is the card of an ensemble.
ModelCard parseCard(const std::string& json, const std::filesystem::path& file);

} // namespace retinacast
