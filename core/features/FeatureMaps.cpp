#include "features/FeatureMaps.h"

#include "base/Message.h"
#include "base/Parallel.h"

#include <numeric>

namespace retinacast {
namespace {

constexpr double ezHalfWidthUm = 5 * 3.87167; // five rows of a Spectralis

using Statistics = std::array<double, allFeatures.size() - 1>; ///< in the order of Feature, without the thickness

/// Describes runs of grey values through their histogram, so that nothing is sorted.
class GreyStatistics {
public:
    explicit GreyStatistics(int longestRun) : m_entropyGain(static_cast<std::size_t>(longestRun)) {
        for (double count = 0; double& gain : m_entropyGain) {
            gain = (count + 1) * std::log2(count + 1) - count * std::log2(std::max(count, 1.0));
            ++count;
        }
    }

    Statistics of(std::span<const std::uint8_t> run) {
        const int size = static_cast<int>(run.size());
        const double n = size;
        int sum = 0;
        std::uint8_t lowest = 255;
        std::uint8_t highest = 0;
        double countLogCounts = 0;
        for (const std::uint8_t grey : run) {
            sum += grey;
            lowest = std::min(lowest, grey);
            highest = std::max(highest, grey);
            countLogCounts += m_entropyGain[static_cast<std::size_t>(m_counts[grey]++)];
        }

        const double mean = sum / n;
        const int pivot = sum / size;
        int belowPivot = 0;
        double squares = 0;
        double cubes = 0;
        double fourths = 0;
        for (const std::uint8_t grey : run) {
            const double centred = grey - mean;
            const double squared = centred * centred;
            squares += squared;
            cubes += squared * centred;
            fourths += squared * squared;
            belowPivot += grey < pivot ? 1 : 0;
        }
        const double median = (ranked((size - 1) / 2, pivot, belowPivot) + ranked(size / 2, pivot, belowPivot)) / 2.0;
        std::fill(m_counts.begin() + lowest, m_counts.begin() + highest + 1, 0);

        const bool constant = lowest == highest;
        const double variance = squares / n;
        return {mean,
                std::sqrt(squares / std::max(n - 1, 1.0)),
                static_cast<double>(highest),
                static_cast<double>(lowest),
                median,
                constant ? 0 : fourths / (squares * variance),
                constant ? 0 : cubes / (squares * std::sqrt(variance)),
                constant ? 0 : std::log2(n) - countLogCounts / n};
    }

private:
    /// The value of this rank. The walk starts at `grey`, which has `below` values under it and is near the median.
    int ranked(int rank, int grey, int below) const {
        const int* counts = m_counts.data();
        while (below > rank) {
            below -= counts[--grey];
        }
        while (below + counts[grey] <= rank) {
            below += counts[grey++];
        }
        return grey;
    }

    std::array<int, 256> m_counts{};
    std::vector<double> m_entropyGain; ///< how c log c grows when the count c does
};

int nearestRow(float depth) {
    return static_cast<int>(std::floor(std::clamp(depth, -1e6F, 1e6F) + 0.5F));
}

/// Fills one B-scan's row of all the maps.
class RowMapper {
public:
    RowMapper(const Scan& scan, const Layers& layers, int bscan)
        : m_picture(scan.bscan(bscan)), m_layers(layers), m_bscan(bscan), m_axialUm(scan.spacing->axialUm),
          m_statistics(scan.rows()), m_run(static_cast<std::size_t>(scan.rows())) {}

    void fill(SlabMaps& maps, Slab slab, int ascan) {
        const auto run = greysIn(slab, ascan);
        if (run.empty()) {
            return;
        }
        for (std::size_t index = 0; const double value : m_statistics.of(run)) {
            maps[allFeatures[index++]](m_bscan, ascan) = static_cast<float>(value);
        }
        if (Map& thickness = maps[Feature::Thickness]; !thickness.empty()) {
            const auto [top, bottom] = depthsOf(slab, ascan);
            thickness(m_bscan, ascan) = static_cast<float>(std::max(bottom - top, 0.0F) * m_axialUm);
        }
    }

    /// The valid ones, until the next call. None where a boundary is missing.
    std::span<const std::uint8_t> greysIn(Slab slab, int ascan) {
        const auto [top, bottom] = depthsOf(slab, ascan);
        if (!std::isfinite(top + bottom)) {
            return {};
        }
        const int half = slab == Slab::Ez5 ? nearestRow(static_cast<float>(ezHalfWidthUm / m_axialUm)) : 0;
        const int rows = m_picture.grey.rows();
        const int first = std::clamp(nearestRow(top) - half, 0, rows - 1);
        const int end = nearestRow(bottom) + (slab == Slab::Ez5 ? half + 1 : 0);
        return validGreys(ascan, first, std::clamp(end, first + 1, rows)); // a collapsed slab keeps one row
    }

private:
    std::pair<float, float> depthsOf(Slab slab, int ascan) const {
        const auto [upper, lower] = boundariesOf(slab);
        return {m_layers[upper](m_bscan, ascan), m_layers[lower](m_bscan, ascan)};
    }

    std::span<const std::uint8_t> validGreys(int ascan, int first, int end) {
        const std::ptrdiff_t stride = m_picture.grey.columns();
        const std::uint8_t* grey = &m_picture.grey(first, ascan);
        const std::uint8_t* valid = m_picture.valid.empty() ? nullptr : &m_picture.valid(first, ascan);
        std::uint8_t* next = m_run.data();
        for (std::ptrdiff_t at = 0; at < (end - first) * stride; at += stride) {
            *next = grey[at];
            next += valid == nullptr || valid[at] != 0 ? 1 : 0;
        }
        return {m_run.data(), next};
    }

    const BScan& m_picture;
    const Layers& m_layers;
    int m_bscan;
    double m_axialUm;
    GreyStatistics m_statistics;
    std::vector<std::uint8_t> m_run;
};

void mapBScan(FeatureMaps& maps, const Scan& scan, const Segmentation& segmentation, int bscan) {
    for (const Slab slab : allSlabs) {
        for (const Feature feature : featuresOf(slab)) {
            std::ranges::fill(maps[slab][feature].row(bscan), missing);
        }
    }
    if (segmentation.isUngradable(bscan)) {
        return;
    }
    RowMapper mapper(scan, segmentation.layers, bscan);
    for (const Slab slab : allSlabs) {
        for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
            mapper.fill(maps[slab], slab, ascan);
        }
    }
}

} // namespace

std::pair<Boundary, Boundary> boundariesOf(Slab slab) {
    using enum Boundary;
    constexpr std::array<std::pair<Boundary, Boundary>, allSlabs.size()> pairs{
        {{Elm, Ez}, {Ez, Irpe}, {Irpe, Orpe}, {Orpe, Cs}, {Elm, Irpe}, {Ez, Ez}}};
    return pairs.at(std::to_underlying(slab));
}

FeatureMaps featureMaps(const Scan& scan, const Segmentation& segmentation, const Progress& progress) {
    FeatureMaps maps;
    for (const Slab slab : allSlabs) {
        for (const Feature feature : featuresOf(slab)) {
            maps[slab][feature] = Map(scan.bscanCount(), scan.ascans());
        }
    }
    std::vector<int> all(scan.bscans.size());
    std::iota(all.begin(), all.end(), 0);
    updateFeatureMaps(maps, scan, segmentation, all, progress);
    return maps;
}

Map meanMapOf(const Scan& scan, const Segmentation& segmentation, Slab slab) {
    Map means(scan.bscanCount(), scan.ascans(), missing);
    for (int bscan = 0; bscan < means.rows(); ++bscan) {
        RowMapper mapper(scan, segmentation.layers, bscan);
        for (int ascan = 0; !segmentation.isUngradable(bscan) && ascan < means.columns(); ++ascan) {
            if (const auto run = mapper.greysIn(slab, ascan); !run.empty()) {
                means(bscan, ascan) =
                    static_cast<float>(std::reduce(run.begin(), run.end(), 0) / static_cast<double>(run.size()));
            }
        }
    }
    return means;
}

void updateFeatureMaps(FeatureMaps& maps, const Scan& scan, const Segmentation& segmentation,
                       std::span<const int> bscans, const Progress& progress) {
    if (!scan.spacing) {
        throw InputError(scan.source, Message("has no scale, so its spacing must be given."));
    }
    for (const Map& line : segmentation.layers) {
        if (line.rows() != scan.bscanCount() || line.columns() != scan.ascans()) {
            throw std::invalid_argument("the lines are those of another scan");
        }
    }
    const auto work = [&](int index) { mapBScan(maps, scan, segmentation, bscans[static_cast<std::size_t>(index)]); };
    parallelFor(static_cast<int>(bscans.size()), work, progress);
}

} // namespace retinacast
