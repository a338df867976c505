#include "validation/RealScans.h"

#include "formats/Reading.h"

#include <fstream>
#include <map>

namespace retinacast::test {
namespace {

/// A row per B-scan: its number, which rises towards superior, then a depth per A-scan.
Map readExpertLines(const std::filesystem::path& file) {
    std::map<float, std::vector<float>, std::greater<>> lines;
    std::ifstream stream(file);
    for (std::string text; std::getline(stream, text);) {
        std::istringstream cells(text);
        std::vector<float> values;
        for (std::string cell; std::getline(cells, cell, ',');) {
            values.push_back(std::stof(cell));
        }
        lines[values.front()] = {values.begin() + 1, values.end()};
    }
    Map map(static_cast<int>(lines.size()), static_cast<int>(lines.begin()->second.size()));
    for (int row = 0; const auto& [number, line] : lines) {
        std::ranges::copy(line, map.row(row++).begin());
    }
    return map;
}

} // namespace

Scan drusenScan() {
    const std::filesystem::path folder = *samplesFolder() / "spectralis-volume";
    ReadOptions options;
    options.spacing = {3.872, 11.182, 89.5};
    Scan scan = readScan(folder / "scans", options);
    scan.deviceLayers = uniformLayers(scan.bscanCount(), scan.ascans());
    (*scan.deviceLayers)[Boundary::Irpe] = readExpertLines(folder / "rpe.csv");
    (*scan.deviceLayers)[Boundary::Orpe] = readExpertLines(folder / "bm.csv");
    return scan;
}

} // namespace retinacast::test
