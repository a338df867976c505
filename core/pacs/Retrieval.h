#pragma once

#include "pacs/Studies.h"

#include <set>
#include <span>

namespace retinacast {

/// The `images` of one series, and the folder that they go to.
struct PacsOrder {
    std::string patientId;
    std::string studyUid;
    PacsSeries series;
    std::filesystem::path folder;

    std::filesystem::path fileOf(const std::string& uid) const { return folder / (uid + ".dcm"); }
};

struct PacsDelivery {
    std::set<std::string> arrived;  ///< the UIDs of the objects that are in their folders
    std::optional<Message> failure; ///< why the others are not
};

/// By C-GET, or by C-MOVE if that brings nothing. It keeps only objects that say themselves that they are what was
/// ordered, and goes on past a series that fails. Throws Cancelled, and InputError for a full disk.
PacsDelivery retrieve(const PacsServer& server, std::span<const PacsOrder> orders, const Progress& progress = {});

} // namespace retinacast
