#include "simulation/Texture.h"

#include "simulation/Noise.h"
#include "simulation/Optics.h"

namespace retinacast {
namespace {

constexpr double deviationCells = 2;
constexpr double featureCells = 3 * deviationCells;

Map makeTable() {
    constexpr int side = Texture::side;
    constexpr int margin = 16; // as far as the blur reaches, so that the table's edges meet
    Random random(1);
    const Map white = grainyNoise(side, side, 0, random);
    Map tiled(side + 2 * margin, side + 2 * margin);
    for (int row = 0; row < tiled.rows(); ++row) {
        for (int column = 0; column < tiled.columns(); ++column) {
            tiled(row, column) = white(row % side, column % side);
        }
    }
    blur(tiled, deviationCells);
    const auto gain = static_cast<float>(2 * deviationCells * std::sqrt(std::numbers::pi));
    Map table(Texture::stride, Texture::stride);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            table(row, column) = gain * tiled(row + margin, column + margin);
        }
    }
    return table;
}

const float* sharedTable() {
    static const Map table = makeTable();
    return table.values().data();
}

} // namespace

Texture::Texture(Random& random, double sizeMm, double stretch) : m_table(sharedTable()) {
    constexpr double farCells = 1 << 20; // keeps every place positive, where a cast rounds down
    const Point axis = unitVector(random.angle()) * (featureCells / sizeMm);
    m_toTable = {axis.x / stretch, axis.y / stretch, farCells + random.uniform(0, side),
                 -axis.y,          axis.x,           farCells + random.uniform(0, side)};
}

} // namespace retinacast
