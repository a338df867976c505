#pragma once

class QWidget;

namespace retinacast {

class BScanView;

/// Notes the B-scans that `view` shows as seen, and gives the step a sheet for the doubtful ones that it did not show.
void leadThroughDoubtfulBScans(QWidget* step, BScanView& view);

} // namespace retinacast
