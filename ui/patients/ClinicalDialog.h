#pragma once

#include "state/Navigator.h"

namespace retinacast {

/// Lists a patient's acuities, variants, treatments and notes, to add to, correct and remove.
void showClinicalRecord(Navigator& navigator, const PatientRecord& patient, QWidget* window);

/// Asks for a CSV file, and adds its entries to the records of the patients that it names.
void askToImportRecords(Session& session, QWidget* window);

} // namespace retinacast
