#pragma once

#include "state/Navigator.h"

// Dialogs that correct the archive's records. Each acts on the navigator's subject, and throws InputError if that is
// gone.
namespace retinacast {

void askToCorrectPatient(Navigator& navigator, QWidget* window);
void askToDeletePatient(Navigator& navigator, QWidget* window);

/// To another patient, eye or date: the whole visit, or one of its series.
void askToMove(Navigator& navigator, QWidget* window);

/// Which of a visit's scans and pictures are analysed.
void askForSeries(Navigator& navigator, QWidget* window);

/// For the open visit's scan and FAF, where the device gave none.
void askForScale(Navigator& navigator, QWidget* window);
bool lacksDeviceScale(const VisitRecord& visit);

} // namespace retinacast
