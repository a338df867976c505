#pragma once

#include "forecast/Example.h"
#include "forecast/Recipe.h"

namespace retinacast {

/// Writes a recipe and its examples for retinacast-train on another machine. Numbers stand in for the patients'
/// identifiers, and give the same split and scores. Throws InputError.
void writeJob(const std::filesystem::path& file, const Recipe& recipe, std::vector<Example> examples);

} // namespace retinacast
