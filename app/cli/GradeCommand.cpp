#include "base/Naming.h"
#include "base/WholeFile.h"
#include "cli/ReadingOptions.h"
#include "cli/SharedOptions.h"
#include "cli/Terminal.h"
#include "export/Publication.h"
#include "workflow/FafResults.h"
#include "workflow/Models.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

std::string areaText(const LesionFigures& lesion, const Fundus& faf) {
    return std::format("{}{}{:.2f} mm²", lesion.lowerBound ? "≥ " : "",
                       faf.scaleSource == ScaleSource::Nominal ? "≈ " : "", lesion.areaMm2);
}

struct Grading {
    std::filesystem::path file;
    ReadingOptions reading;
    bool treatAsFaf = false;
    ThresholdsOption thresholds;
    std::optional<std::filesystem::path> model;
    DeviceOption device;
    std::filesystem::path out;

    void describe(Options& options) {
        options.add("FAF", file, "A blue autofluorescence picture").required();
        reading.describeForPictures(options);
        options.flag("--treat-as-faf", treatAsFaf, "Takes the picture as a FAF, whatever its file says");
        thresholds.describe(options);
        addFafModelFile(options, model);
        device.describe(options);
        addOutFolder(options, out);
    }

    Analysis graded(DarknessThresholds protocol) const {
        ReadOptions options = reading.values();
        if (treatAsFaf) {
            options.isFaf = true;
        }
        const Analysis bare = Analysis::ofFafAlone(ReadingOptions::fundusWithWarnings(file, options));
        if (!bare.fafAnalysis()) {
            throw InputError(Message("has no scale; give --pixel-um."));
        }
        const Models models(device.device(), {}, {}, model);
        return bare.withFafAnalysis(bare.fafAnalysis()->withProtocol(protocol).read(models).proposedAgain());
    }

    void run() const {
        const DarknessThresholds protocol = thresholds.value().value_or(DarknessThresholds());
        Publication folder(out);
        const Analysis analysis = naming(file, [&] { return graded(protocol); });
        const FafAnalysis& faf = *analysis.fafAnalysis();
        streamWhole(folder / "lesion.json", [&](std::ostream& stream) { stream << lesionFileJson(analysis); });
        if (faf.grades()) {
            saveGrades(faf, folder / "faf-grades.png");
        }
        folder.supersede("faf-grades.png");
        folder.commit();
        if (const FafMeasurements* measured = faf.measurements().get()) {
            std::cout << std::format("DDAF {}, QDAF {}{}\n", areaText(measured->ddaf, faf.fundus()),
                                     areaText(measured->qdaf, faf.fundus()),
                                     faf.fundus().acquisition.simulated ? " (a simulated eye)" : "");
        }
        for (const Message& caveat : lesionCaveatsOf(faf)) {
            warn(caveat);
        }
    }
};

} // namespace

void addGradeCommand(CommandLine& commands) {
    commands.add<Grading>("grade", "Outline and measure the lesion in one FAF picture");
}

} // namespace retinacast
