#pragma once

#include "archive/Work.h"
#include "workflow/Analysis.h"

// The parts of an Analysis as the archive holds them, and the way back.
namespace retinacast {

/// The share of the A-scans in which a line is doubtful, in the B-scans that are worth a look.
double doubtOf(const Segmentation& lines);

/// A part without its content, its provenance and the lines' doubt. Nothing when there is nothing to store.
std::optional<Work> summaryOf(const Analysis& analysis, Part part);

/// Of a part that has a summary.
std::string contentOf(const Analysis& analysis, Part part);

/// True only if the contents are the same. It compares addresses, and so costs nothing.
bool sharesContent(const Analysis& first, const Analysis& second, Part part);

/// An analysis that has only its series so far, with these parts and those approvals whose figures still hold.
/// With `forTools`, it also finds what the editing tools need.
Analysis withStoredParts(const Analysis& bare, const std::map<Part, Work>& parts, const Models* forTools);

/// Without checking that its approval holds.
FafLesion storedLesion(const Work& work);

std::string packedReading(const FafReading& reading);
FafReading unpackedReading(const std::string& bytes);

/// Without their outlines, which are drawn again.
std::string packedForecasts(const std::vector<Forecast>& forecasts);
std::vector<Forecast> unpackedForecasts(const std::string& bytes);

} // namespace retinacast
