#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace retinacast {

/// The rows between two boundaries; Ez5 is the EZ line and 19 µm on either side.
enum class Slab { ElmEz, EzIrpe, IrpeOrpe, OrpeCs, ElmIrpe, Ez5 };

/// A statistic of a slab's grey values down one A-scan. docs/method.md defines each.
enum class Feature { Mean, Std, Max, Min, Median, Kurtosis, Skewness, Entropy, Thickness };

inline constexpr std::array allSlabs{Slab::ElmEz, Slab::EzIrpe, Slab::IrpeOrpe, Slab::OrpeCs, Slab::ElmIrpe, Slab::Ez5};
inline constexpr std::array allFeatures{Feature::Mean,     Feature::Std,     Feature::Max,
                                        Feature::Min,      Feature::Median,  Feature::Kurtosis,
                                        Feature::Skewness, Feature::Entropy, Feature::Thickness};

/// All nine, except that ORPE-CS and EZ5 have no thickness.
std::span<const Feature> featuresOf(Slab slab);

std::string_view nameOf(Slab slab);       ///< ELM-EZ, EZ-IRPE, IRPE-ORPE, ORPE-CS, ELM-IRPE or EZ5
std::string_view nameOf(Feature feature); ///< mean, std, max, min, median, kurtosis, skewness, entropy or thickness
std::optional<Slab> slabNamed(std::string_view name);
std::optional<Feature> featureNamed(std::string_view name);

} // namespace retinacast
