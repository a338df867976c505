#pragma once

class QMenu;
class QWidget;

namespace retinacast {

class FafEditor;
class ImageView;

/// Gives the step a sheet of the doubtful regions that were not seen yet, and the menu a way to each in `view`.
void leadThroughDoubtfulRegions(QWidget* step, FafEditor& editor, ImageView& view, QMenu* menu);

} // namespace retinacast
