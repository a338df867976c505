#pragma once

#include "archive/ClinicalRecord.h"

#include <functional>

class QWidget;

namespace retinacast {

/// Asks for an entry of the clinical record, starting from this one. One without a text is new, and a new acuity is
/// asked for both eyes at once. `confirmed` gets only what the archive would take.
void askForEntry(const Observation& entry, const Patient& patient, QWidget* parent,
                 std::function<void(const std::vector<Observation>&)> confirmed);

} // namespace retinacast
