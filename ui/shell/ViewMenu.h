#pragma once

class QMenu;
class QWidget;

namespace retinacast {

class Session;

/// Adds what can be done to any view of `window`, and the choice of theme. An entry for one view takes the one with
/// the keyboard's focus, or else the largest. The switches are remembered, but for the one that hides the overlays.
void fillViewMenu(QMenu* menu, Session& session, QWidget* window);

/// The frequent entries of that menu, as a narrow column of icons.
QWidget* makeViewTools(const QMenu* viewMenu);

} // namespace retinacast
