#pragma once

#include <string>

class QMenu;
class QString;
class QWidget;

namespace retinacast {

/// One of Language::codes(), or empty for the system's language.
std::string rememberedLanguage();

/// Says who made the translations.
QString translationNotice();

/// A choice takes effect at the next start, and says so.
void addLanguageMenu(QMenu* parent, QWidget* window);

} // namespace retinacast
