#pragma once

#include <QIcon>

namespace retinacast {

/// resources/icons/NAME.svg, sharp at any scale. What it draws in `currentColor` takes the theme's colour for text.
QIcon icon(const QString& name);

} // namespace retinacast
