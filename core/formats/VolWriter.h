#pragma once

#include "eye/Scan.h"

namespace retinacast {

/// Writes a Heidelberg .vol file, whole or not at all. readScan gives back the same grey, valid pixels, spacing,
/// pattern, localizer, tracks, device lines, eye, patient identifier (up to 20 Latin-1 letters), birth date, date and
/// simulation mark. The format has no place for a name or for the CS line; ORPE is stored as Bruch's membrane.
/// Throws InputError for a scan without a spacing.
void writeVol(const std::filesystem::path& file, const Scan& scan);

} // namespace retinacast
