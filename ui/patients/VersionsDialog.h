#pragma once

class QWidget;

namespace retinacast {

class Navigator;

/// Lists the kept versions of the open visit's work, shows each, and restores one.
void showVersions(Navigator& navigator, QWidget* window);

} // namespace retinacast
