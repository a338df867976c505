#pragma once

class QMainWindow;
class QMenu;

namespace retinacast {

/// Adds the user guide, the sheet of keys, which is made from the window's menus, and the About box.
void fillHelpMenu(QMenu* menu, QMainWindow* window);

} // namespace retinacast
