#pragma once

#include "archive/Archive.h"

namespace retinacast {

struct ImportListener {
    std::function<void(const ImportRequest&, const Imported&)> imported;
    std::function<void(const ImportRequest&, const IdentityQuestion&)> unclear;
    std::function<void(const InputError&)> refused;
};

/// Imports each series with what comes after it, and goes on past one that cannot be used. Throws ArchiveFailure,
/// EditConflict and Cancelled.
void importAll(const Archive& archive, std::span<const ImportRequest> requests, const ImportListener& listener,
               const Progress& progress = {});

/// Imports a visit that is in memory with its originals and its work, as they are when the import runs.
ImportRequest requestToImport(const Archive& memory, const VisitRecord& visit);

} // namespace retinacast
