#pragma once

#include "archive/Archive.h"
#include "cli/CommandLine.h"

namespace retinacast {

/// --archive DIR
void addArchiveOption(Options& options, std::filesystem::path& folder);
Option addOptionalArchive(Options& options, std::filesystem::path& folder);

/// Throws InputError when the archive has no such patient.
PatientRecord patientNamed(const Archive& archive, const std::string& identifier);

/// Nothing for an empty text. Throws UsageError, naming the option, unless it is a date that reads in only one way.
std::optional<std::chrono::year_month_day> dateGiven(const std::string& option, const std::string& text);

/// Such as "P-17 OD 2024-05-06".
std::string titleOf(const VisitRecord& visit);

} // namespace retinacast
