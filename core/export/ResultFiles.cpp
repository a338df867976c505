#include "export/ResultFiles.h"

#include "base/WholeFile.h"
#include "formats/Nrrd.h"
#include "formats/Pictures.h"
#include "image/Pixelwise.h"
#include "workflow/FafResults.h"
#include "workflow/Headline.h"

#include <ostream>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

void writeEnFace(const fs::path& file, const Map& map, const Scan& scan) {
    const double betweenUm = scan.spacing->betweenUm > 0 ? scan.spacing->betweenUm : missing;
    writeNrrd(file, {{map.rows(), map.columns()}, {betweenUm, scan.spacing->lateralUm}, scan.acquisition.simulated},
              map.values());
}

void writeForecast(const Forecast& forecast, const fs::path& folder, bool simulated) {
    std::vector<float> inputs;
    std::vector<float> activations;
    for (const MemberOutput& member : forecast.members) {
        inputs.append_range(member.input.values());
        activations.append_range(member.background.values());
        activations.append_range(member.atrophy.values());
    }
    const std::vector<fs::path> files = forecastFiles(forecast.card.months);
    makeFolder(folder / files[0].parent_path());
    const int members = static_cast<int>(forecast.members.size());
    const auto [xUm, yUm] = forecast.frame.pixelSize();
    writeNrrd(folder / files[0], {{members, framePixels, framePixels}, {missing, yUm, xUm}, simulated}, inputs);
    writeNrrd(folder / files[1], {{members, 2, framePixels, framePixels}, {missing, missing, yUm, xUm}, simulated},
              activations);
    const PixelSize scanned = forecast.frame.scannedPixelSize();
    writeMap(folder / files[2], forecast.probability, scanned, simulated);
    writeMap(folder / files[3], asMap(forecast.mask, forecast.known), scanned, simulated);
}

} // namespace

std::vector<fs::path> forecastFiles(int months) {
    const fs::path folder = "forecast-" + std::to_string(months) + "m";
    return {folder / "input.nrrd", folder / "activations.nrrd", folder / "probability.nrrd", folder / "outline.nrrd",
            folder / "outline-on-faf.png"};
}

void writeResultArrays(const Analysis& analysis, const fs::path& folder) {
    const Scan& scan = analysis.scan();
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    if (analysis.measurements()) {
        const OctLesions& lesions = *analysis.measurements();
        writeEnFace(folder / "ez-loss.nrrd", asMap(lesions.ezLoss.mask, lesions.ezLoss.judged), scan);
        writeEnFace(folder / "rpe-loss.nrrd", asMap(lesions.rpeLoss.mask, lesions.rpeLoss.judged), scan);
        for (const auto& [name, map] : namedRetinaMaps) {
            writeEnFace(folder / (std::string(name) + ".nrrd"), *analysis.retinaMaps().*map, scan);
        }
    }
    for (const Forecast& forecast : freshForecasts(analysis)) {
        if (!forecast.withheld) {
            writeForecast(forecast, folder, scan.acquisition.simulated);
            if (const auto outline = faf != nullptr ? outlineOnFaf(*faf, forecast) : std::nullopt) {
                writeMaskPng(folder / forecastFiles(forecast.card.months).back(), *outline, scan.acquisition.simulated);
            }
        }
    }
    if (faf != nullptr) {
        writeFafResults(*faf, folder);
    }
}

void writeResultJson(const Analysis& analysis, const Prognosed& prognosis, const fs::path& folder) {
    streamWhole(folder / "result.json", [&](std::ostream& stream) { stream << resultJson(analysis, prognosis); });
}

void writeFeatureMaps(const Scan& scan, const FeatureMaps& maps, const fs::path& folder) {
    for (const Slab slab : allSlabs) {
        makeFolder(folder / nameOf(slab));
        for (const Feature feature : featuresOf(slab)) {
            writeEnFace(folder / nameOf(slab) / (std::string(nameOf(feature)) + ".nrrd"), maps[slab][feature], scan);
        }
    }
}

} // namespace retinacast
