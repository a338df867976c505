#pragma once

#include "archive/Archive.h"
#include "archive/Packing.h"
#include "progression/Matches.h"

// Registrations between visits. They belong to their two series, and so follow them when they are moved.
namespace retinacast {

/// Those whose two series are now of one eye of this patient.
std::vector<Match> storedMatches(const Archive& archive, PatientKey patient);
std::vector<Match> personsMatches(const Archive& archive, PatientKey patient); ///< only people's

/// Keeps what the program found. It can be found again, so a read-only archive or a failure to write is ignored.
void keepMatches(const Archive& archive, std::span<const Match> found);

/// A person's landmarks between two series, in the pixels of their views; nothing where the program's match counts.
using OwnLandmarks = std::optional<std::vector<Landmark>>;

/// Stores and logs a person's landmarks, or gives them up. Throws EditConflict unless the two series are of one eye and
/// still have the landmarks `before`.
void replaceLandmarks(const Archive& archive, SeriesKey fixed, SeriesKey moving, const OwnLandmarks& before,
                      const OwnLandmarks& after);

void fields(auto& io, Either<Landmark> auto& landmark) {
    io(landmark.fixed, landmark.moving);
}

void fields(auto& io, Either<Registration> auto& registration) {
    static_assert(Registration::Source{1} == Registration::Source::Landmarks);
    io(registration.source, registration.movingToFixed, registration.failure, registration.landmarks,
       registration.residualsUm);
}

namespace storage {
const char* tableOfMatches();
const char* indexOfMatches();
} // namespace storage

} // namespace retinacast
