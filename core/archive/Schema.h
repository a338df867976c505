#pragma once

#include "archive/Database.h"

namespace retinacast::storage {

/// The statements that lead from one version of the format to the next.
using Migration = std::vector<const char*>;

/// Step n makes version n + 1. A released step is never changed.
const std::vector<Migration>& migrations();

/// 0 for an empty database. Throws ArchiveFailure for another program's, and for a version above `newest`.
int versionOf(Database& database, std::size_t newest = migrations().size());

/// Throws ArchiveFailure for a version above `newest`.
void requireKnownVersion(const Database& database, int version, std::size_t newest = migrations().size());

/// Runs the steps that the database lacks, all or none.
void migrate(Database& database, const std::vector<Migration>& steps = migrations());

/// Makes an archive in a server's empty database, all or nothing. `fill` gives the tables their rows before the rules
/// hold. Throws InputError unless it is empty.
void setUpServer(Database& database, const std::function<void()>& fill);

} // namespace retinacast::storage
