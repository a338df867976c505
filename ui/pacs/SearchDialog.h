#pragma once

#include "pacs/Studies.h"
#include "state/Session.h"

namespace retinacast {

/// Searches the PACS by identifier, name or date. `chosen` takes the studies that the user wants fetched.
void askForStudies(Session& session, QWidget* window, const PacsServer& server,
                   std::function<void(const std::vector<PacsStudy>&)> chosen);

} // namespace retinacast
