#include "faf/FafExamples.h"

#include "image/Resampling.h"
#include "simulation/Random.h"
#include "simulation/TrainingFaf.h"

#include <bit>

namespace retinacast {

GradedFaf::GradedFaf(const Map& grey, const Map& ddaf, const Map& qdaf, PixelSize size, bool simulated)
    : m_grey(onNetworkPixels(grey, size)), m_ddaf(onNetworkPixels(ddaf, size)), m_qdaf(onNetworkPixels(qdaf, size)),
      m_simulated(simulated) {}

std::uint64_t GradedFaf::fingerprint() const {
    std::uint64_t hash = 0;
    for (const Map* map : {&m_grey, &m_ddaf, &m_qdaf}) {
        for (const float value : map->values()) {
            hash = scrambled(hash + 1 + std::bit_cast<std::uint32_t>(value));
        }
    }
    return hash;
}

LabelledFaf GradedFaf::drawPiece(int rows, int columns, Random& random) const {
    const double step = random.logUniform(0.85, 1.18);
    const auto axis = [&](int count, int available) {
        return AxisSampling{count, step, random.uniform() * (available - count * step)};
    };
    const AxisSampling down = axis(rows, m_grey.rows());
    const AxisSampling across = axis(columns, m_grey.columns());
    const bool mirrored = random.chance(0.5);
    const auto piece = [&](const Map& map) {
        Map cut = resampled(map, down, across);
        return mirrored ? mirroredLeftRight(std::move(cut)) : cut;
    };
    LabelledFaf faf;
    faf.grey = piece(m_grey);
    faf.ddaf = piece(m_ddaf);
    faf.qdaf = piece(m_qdaf);
    faf.dark = faf.blurred = faf.foreign = 0;
    return faf;
}

} // namespace retinacast
