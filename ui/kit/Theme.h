#pragma once

namespace retinacast {

/// Dark is for the reading room. Each is the same on every system, and pictures lie on black in both.
enum class Theme { Dark, Light };

/// Dark, until the user chooses another.
Theme rememberedTheme();
void rememberTheme(Theme theme);

/// Also changes the windows that are open.
void applyTheme(Theme theme = rememberedTheme());

} // namespace retinacast
