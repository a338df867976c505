#pragma once

#include "image/Geometry.h"
#include "image/Grid.h"

#include <array>
#include <optional>
#include <string_view>
#include <utility>

namespace retinacast {

/// From the vitreous down. docs/method.md says where each one lies.
enum class Boundary { Ilm, Elm, Ez, Irpe, Orpe, Cs };

inline constexpr std::array allBoundaries{Boundary::Ilm,  Boundary::Elm,  Boundary::Ez,
                                          Boundary::Irpe, Boundary::Orpe, Boundary::Cs};
inline constexpr int boundaryCount = static_cast<int>(allBoundaries.size());

std::string_view nameOf(Boundary boundary); ///< ILM, ELM, EZ, IRPE, ORPE or CS

template <class T>
struct PerBoundary : std::array<T, boundaryCount> {
    T& operator[](Boundary boundary) { return this->data()[std::to_underlying(boundary)]; }
    const T& operator[](Boundary boundary) const { return this->data()[std::to_underlying(boundary)]; }
};

/// For each boundary, a map [B-scan, A-scan] of its depth in rows; 0.0 is the centre of row 0.
using Layers = PerBoundary<Map>;

/// Six maps of one value.
Layers uniformLayers(int bscans, int ascans, float value = missing);

/// A line is shown as doubtful where its confidence is below this.
inline constexpr float doubtfulBelow = 0.5F;

/// What is known of a scan's retina. Every map is [B-scan, A-scan].
struct Segmentation {
    Layers layers;               ///< never crossing; a lost band's line rests on the next one below
    PerBoundary<Map> confidence; ///< 0 to 1; 0 where the line is missing, 1 where a person placed it
    Map ezPresence;              ///< 0 to 1; lost below one half; missing where it cannot be judged
    Map rpePresence;
    std::vector<bool> ungradable; ///< per B-scan, set by a person; such a B-scan counts as missing
    std::optional<Point> fovea;   ///< x is the A-scan and y the B-scan

    /// The line is there, and not doubtful.
    bool isSure(Boundary boundary, int bscan, int ascan) const {
        return !std::isnan(layers[boundary](bscan, ascan)) &&
               (confidence[boundary].empty() || confidence[boundary](bscan, ascan) >= doubtfulBelow);
    }

    bool isUngradable(int bscan) const { return !ungradable.empty() && ungradable.at(static_cast<std::size_t>(bscan)); }
};

} // namespace retinacast
