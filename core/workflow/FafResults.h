#pragma once

#include "workflow/Analysis.h"

namespace retinacast {

/// What must be said beside the lesion's figures, or in their place.
std::vector<Message> lesionCaveatsOf(const FafAnalysis& faf);

/// What must be said wherever the FAF's figures, or a forecast that used its lesion, are shown.
std::vector<Message> fafCaveatsOf(const Analysis& analysis);

/// Why a scan has no figures for its superior and inferior fields.
Message unknownOrder();

/// The text of the value of "faf" in result.json.
std::string fafJson(const Analysis& analysis);

/// The text of lesion.json, for a FAF alone: the picture's facts, and its lesion's fields or the reason for none.
std::string lesionFileJson(const Analysis& analysis);

/// The names of the files that writeFafResults may write.
std::vector<std::filesystem::path> fafFiles();

/// Writes the registration, the grades, and the DDAF on the scan's grid into an existing folder. Throws InputError.
void writeFafResults(const FafAnalysis& faf, const std::filesystem::path& folder);

/// A forecast's outline on the FAF's pixels. Nothing unless the FAF is registered.
std::optional<Mask> outlineOnFaf(const FafAnalysis& faf, const Forecast& forecast);

/// Landmark files hold the fixed points in the target's frame, as those of `register` do. These throw InputError.
FafAnalysis withLandmarksFrom(const FafAnalysis& faf, const std::filesystem::path& file);
void saveLandmarks(const FafAnalysis& faf, const std::filesystem::path& file);

/// A picture as gradesOfPicture reads it. These throw InputError.
FafAnalysis withGradesFrom(const FafAnalysis& faf, const std::filesystem::path& file);
void saveGrades(const FafAnalysis& faf, const std::filesystem::path& file);

} // namespace retinacast
