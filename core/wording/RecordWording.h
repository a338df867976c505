#pragma once

#include "archive/ClinicalRecord.h"

#include <QString>

// The clinical record in words, translated. All are plain text.
namespace retinacast {

QString titleOf(ObservationKind kind);

/// Such as "20/200 (logMAR 1.00)", without its eye and date. It identifies nobody.
QString acuityText(const Observation& acuity);

/// Its name and dates, such as "Gildeuretinol, since 01/03/2024", without its eye. Both may identify the patient.
QString treatmentText(const Observation& treatment);

/// Any entry without its kind, eye and dates.
QString valueText(const Observation& entry);

/// The age at onset and the variants on one line, or nothing. They may identify the patient.
QString backgroundText(const ClinicalRecord& record);

} // namespace retinacast
