#pragma once

#include "archive/Archive.h"

#include <functional>

class QWidget;

namespace retinacast {

/// Asks whose the first of these series is. It and those that state the same patient, unless they state none, get the
/// answer as their destination and go to `then` as `answered`; after a refusal they are in neither list.
void askForIdentity(
    const Archive& archive, const std::vector<PatientRecord>& candidates, std::vector<ImportRequest> unclear,
    QWidget* window,
    const std::function<void(std::vector<ImportRequest> answered, std::vector<ImportRequest> unclear)>& then);

} // namespace retinacast
