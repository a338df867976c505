#pragma once

#include <QString>

#include <filesystem>
#include <functional>
#include <vector>

class QWidget;

// Each returns at once, and calls `chosen` only if the user chooses something. They begin in the folder last used.
namespace retinacast {

using Paths = std::vector<std::filesystem::path>;

enum class Choosing { OneFile, Files, Folder };

void chooseToRead(QWidget* window, const QString& title, Choosing what, const QString& filter,
                  std::function<void(const Paths&)> chosen);

/// The extension of `suggestedName` is added to a name without one.
void chooseToWrite(QWidget* window, const QString& title, const QString& filter, const QString& suggestedName,
                   std::function<void(const std::filesystem::path&)> chosen);

std::filesystem::path pathOf(const QString& text);

} // namespace retinacast
