#pragma once

#include "kit/Controls.h"
#include "views/ImageView.h"

namespace retinacast {

/// This step has too many views to give each an OpenGL context.
inline ImageView* paintedView(const QString& name, const QString& accessibleName) {
    return named(new ImageView(nullptr, ImageView::Renderer::Painter), name, accessibleName);
}

} // namespace retinacast
