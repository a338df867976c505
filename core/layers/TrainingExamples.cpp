#include "layers/TrainingExamples.h"

#include "base/Message.h"
#include "layers/BScanFrame.h"
#include "simulation/SimulatedBScan.h"
#include "simulation/TrainingFaf.h"

#include <bit>

namespace retinacast {
namespace {

LayerExample onNetworkGrid(const LabelledBScan& labelled) {
    const GreyImage& grey = labelled.bscan.grey;
    const BScanFrame frame(grey.rows(), grey.columns(), labelled.spacing);
    LayerExample example{frame.picture(grey), Map(boundaryCount, frame.columns()),
                         Map(boundaryCount + 3, frame.columns())};
    int verdict = 0;
    const auto addVerdict = [&](const std::vector<float>& values) {
        std::ranges::copy(frame.toColumns(values), example.verdicts.row(verdict++).begin());
    };
    for (const Boundary boundary : allBoundaries) {
        std::ranges::transform(frame.toColumns(labelled.depthRows[boundary]), example.depthRows.row(verdict).begin(),
                               [&](float row) { return frame.toFrameRow(row); });
        addVerdict(labelled.visible[boundary]);
    }
    addVerdict(labelled.ezPresent);
    addVerdict(labelled.rpePresent);
    addVerdict(labelled.foveaNearness);
    return example;
}

Map window(const Map& map, int top, int left, int rows, int columns, float outside) {
    Map part(rows, columns, outside);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (map.contains(top + row, left + column)) {
                part(row, column) = map(top + row, left + column);
            }
        }
    }
    return part;
}

LayerExample cropped(const LayerExample& whole, int top, int left, int rows, int columns) {
    LayerExample piece{window(whole.picture, top, left, rows, columns, 0),
                       window(whole.depthRows, 0, left, boundaryCount, columns, missing),
                       window(whole.verdicts, 0, left, whole.verdicts.rows(), columns, missing)};
    for (int boundary = 0; boundary < boundaryCount; ++boundary) {
        for (int column = 0; column < columns; ++column) {
            float& depth = piece.depthRows(boundary, column);
            depth -= static_cast<float>(top);
            if (depth < 0 || depth > static_cast<float>(rows - 1)) {
                depth = missing;
                piece.verdicts(boundary, column) = 0;
            }
        }
    }
    for (int column = 0; column < columns; ++column) {
        if (piece.verdicts(std::to_underlying(Boundary::Orpe), column) == 0) {
            piece.verdicts(boundaryCount, column) = piece.verdicts(boundaryCount + 1, column) = missing;
        }
    }
    return piece;
}

bool isKnown(float value) {
    return !std::isnan(value);
}

LabelledBScan labelledBScan(const CorrectedScan& corrected, int bscan, double gamma) {
    const auto rowOf = [&](const Map& map) { return std::vector(map.row(bscan).begin(), map.row(bscan).end()); };
    LabelledBScan labelled;
    labelled.bscan.grey = transformed(corrected.scan.bscan(bscan).grey, [=](std::uint8_t grey) {
        return static_cast<std::uint8_t>(std::lround(255 * std::pow(grey / 255.0, gamma)));
    });
    labelled.spacing = *corrected.scan.spacing;
    for (const Boundary boundary : allBoundaries) {
        labelled.depthRows[boundary] = rowOf(corrected.segmentation.layers[boundary]);
        for (const float depth : labelled.depthRows[boundary]) {
            labelled.visible[boundary].push_back(isKnown(depth) ? 1 : missing);
        }
    }
    labelled.ezPresent = rowOf(corrected.segmentation.ezPresence);
    labelled.rpePresent = rowOf(corrected.segmentation.rpePresence);
    labelled.foveaNearness.assign(labelled.ezPresent.size(), missing);
    return labelled;
}

/// A picture that is no B-scan, in which no line can be seen.
LayerExample foreignExample(Random& random, int rows, int columns) {
    const Map picture = drawFundusOrNoEye(random, rows, columns);
    const BScanFrame frame(rows, columns, {BScanFrame::axialUm, BScanFrame::lateralUm});
    Map verdicts(boundaryCount + 3, columns, missing);
    std::ranges::fill(verdicts.values().first(static_cast<std::size_t>(boundaryCount) * columns), 0);
    const auto greyOf = [](float value) { return static_cast<std::uint8_t>(std::isnan(value) ? 0 : value); };
    return {frame.picture(transformed(picture, greyOf)), Map(boundaryCount, columns, missing), verdicts};
}

} // namespace

LayerExample simulatedExample(std::uint64_t seed, int rows, int columns) {
    if (Random random(seed, 12); random.chance(0.015)) {
        return foreignExample(random, rows, columns);
    }
    const LabelledBScan labelled = drawTrainingBScan(seed, columns * BScanFrame::lateralUm, rows * BScanFrame::axialUm);
    return cropped(onNetworkGrid(labelled), 0, 0, rows, columns);
}

CorrectedExamples::CorrectedExamples(std::span<const CorrectedScan> scans) {
    for (const CorrectedScan& corrected : scans) {
        BScanFrame::of(corrected.scan); // refuses a scan without a usable scale before any training
        const Layers& layers = corrected.segmentation.layers;
        for (int bscan = 0; bscan < corrected.scan.bscanCount(); ++bscan) {
            const auto hasLine = [&](const Map& line) { return std::ranges::any_of(line.row(bscan), isKnown); };
            if (std::ranges::any_of(layers, hasLine)) {
                m_bscans.emplace_back(&corrected, bscan);
            }
        }
        for (const Map& line : layers) {
            for (const float depth : line.values()) {
                m_fingerprint = scrambled(m_fingerprint + std::bit_cast<std::uint32_t>(depth));
            }
        }
    }
    if (!scans.empty() && m_bscans.empty()) {
        throw InputError(Message("None of the corrected scans has a line to learn from."));
    }
}

LayerExample CorrectedExamples::draw(Random& random, int rows, int columns) const {
    const auto [corrected, bscan] = m_bscans[random.integer(0, bscanCount() - 1)];
    LayerExample whole = onNetworkGrid(labelledBScan(*corrected, bscan, random.logUniform(0.75, 1.33)));
    if (random.chance(0.5)) {
        whole = {mirroredLeftRight(whole.picture), mirroredLeftRight(whole.depthRows),
                 mirroredLeftRight(whole.verdicts)};
    }
    std::vector<float> depths;
    std::ranges::copy_if(whole.depthRows.values(), std::back_inserter(depths), isKnown);
    const double centre = depths.empty() ? 0 : depths[random.integer(0, static_cast<int>(depths.size()) - 1)];
    const auto top = static_cast<int>(centre - rows * random.uniform(0.35, 0.65));
    const int left = random.integer(0, std::max(whole.picture.columns() - columns, 0));
    return cropped(whole, std::clamp(top, 0, std::max(whole.picture.rows() - rows, 0)), left, rows, columns);
}

} // namespace retinacast
