#pragma once

#include "cli/ReadingOptions.h"
#include "cli/SharedOptions.h"
#include "cohort/ExampleSource.h"
#include "forecast/Recipe.h"

namespace retinacast {

/// COHORT, and how its visits become examples.
class CohortOptions {
public:
    void describe(Options& options);

    Device device() const { return m_device.device(); }

    /// Maps the scans that these horizons need. Every unusable row or visit is printed on the way.
    ExampleSource open(const std::vector<int>& horizons, Slab slab) const;

private:
    std::optional<std::filesystem::path> m_file;
    std::optional<std::filesystem::path> m_archive;
    std::optional<std::filesystem::path> m_cache;
    std::optional<std::filesystem::path> m_layerModel;
    int m_windowDays = defaultWindowDays;
    ReadingOptions m_reading;
    DeviceOption m_device;
};

/// What `train` and `study` both let the user choose.
class RecipeOptions {
public:
    void describe(Options& options);

    /// Without horizon and members. `inheritedWidth` is that of a model that is fine-tuned.
    Recipe recipe(std::optional<int> inheritedWidth = {}) const;

    /// Each once, earliest first.
    std::vector<int> horizons(std::vector<int> otherwise = {6, 12}) const;

private:
    std::string m_preset = "default";
    std::vector<int> m_months;
    std::optional<int> m_width;
    Recipe m_recipe;
};

std::vector<std::string> slabNames();

} // namespace retinacast
