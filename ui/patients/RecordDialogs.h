#pragma once

#include "state/Navigator.h"

// Dialogs that correct the archive's records.
namespace retinacast {

void askToCorrectPatient(Navigator& navigator, const PatientRecord& before, QWidget* window);
void askToDeletePatient(Navigator& navigator, const PatientRecord& record, QWidget* window);

/// To another patient, eye or date: the whole visit, or one of its series.
void askToMove(Navigator& navigator, const PatientRecord& patient, const VisitRecord& visit, QWidget* window);

/// Which of a visit's scans and pictures are analysed.
void askForSeries(Navigator& navigator, const VisitRecord& visit, QWidget* window);

/// For the open visit's scan and FAF. A device's scale can be replaced too, since an export may state it wrongly.
void askForScale(Navigator& navigator, QWidget* window);

} // namespace retinacast
