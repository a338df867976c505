#include "base/Naming.h"
#include "base/WholeFile.h"
#include "cli/ReadingOptions.h"
#include "cli/SharedOptions.h"
#include "cli/Terminal.h"
#include "export/Publication.h"
#include "registration/RegistrationFiles.h"
#include "workflow/Models.h"

#include <ostream>

namespace retinacast {
namespace {

struct FixedSide {
    Target target;
    Acquisition acquisition;
    ScaleSource scaleSource = ScaleSource::Unknown;
};

struct Register {
    std::filesystem::path fixed;
    std::filesystem::path moving;
    std::optional<std::filesystem::path> landmarks;
    std::filesystem::path out;
    std::optional<int> movingSeries;
    std::optional<double> movingPixelUm;
    ReadingOptions reading;
    DeviceOption device;

    void describe(Options& options) {
        options.add("FIXED", fixed, "A scan or a fundus picture").required();
        options.add("MOVING", moving, "The fundus picture to lay on it, or a scan with a localizer").required();
        options.add("--landmarks", landmarks, "Fit these pairs: fixed_x,fixed_y,moving_x,moving_y").shownAs("CSV");
        reading.describe(options);
        options.add("--moving-series", movingSeries, "As --series, for MOVING").within(0, 1e6).shownAs("N");
        options.add("--moving-pixel-um", movingPixelUm, "The pixel size of MOVING, when it is not --pixel-um")
            .within(0.5, 500)
            .shownAs("S");
        device.describe(options);
        addOutFolder(options, out);
    }

    FixedSide readFixed(FileWarnings& warnings, const Progress& progress) const {
        const ReadOptions options = reading.values();
        const Listing listing = listSeries(fixed, progress.part(0, 0.1));
        const Series& series = chooseSeries(listing, fixed, std::nullopt, options);
        warnings.append_range(listing.warnings);
        if (series.kind == SeriesKind::Fundus) {
            const Fundus fundus = loadFundus(series, options, &warnings);
            return {{Target::Kind::Fundus, pictureOf(fundus)}, fundus.acquisition, fundus.scaleSource};
        }
        const Scan scan = loadScan(series, options, &warnings, progress.part(0.1, 0.2));
        if (std::optional<Target> localizer = localizerTarget(scan)) {
            return {std::move(*localizer), scan.acquisition, scan.localizer->scaleSource};
        }
        Target target{Target::Kind::RasterMap, {{}, enFacePixelSize(scan)}};
        if (!landmarks) { // they need no picture, and so no lines
            target = meanMapTarget(scan, Models(device.device()).segmenter().segment(scan, progress.part(0.2, 1)));
        }
        return {std::move(target), scan.acquisition, scan.scaleSource};
    }

    Registration fit(const Target& target, const Picture& picture, const Progress& progress) const {
        if (!landmarks) {
            return registerPictures(target.picture, picture, progress);
        }
        return registerByLandmarks(withFixedFrame(readLandmarks(*landmarks, picture), target.toFrame.inverse()),
                                   target.picture.pixelSize, picture.pixelSize);
    }

    void run() const {
        Publication folder(out);
        ProgressLine line("Registering");
        FileWarnings warnings;
        ReadOptions options = reading.values();
        options.series = movingSeries;
        options.pixelUm = movingPixelUm ? movingPixelUm : options.pixelUm;
        const Fundus fundus = readFundus(moving, options, &warnings);
        const Picture picture = naming(moving, [&] { return pictureOf(fundus); });
        const FixedSide side = naming(fixed, [&] { return readFixed(warnings, line.progress().part(0, 0.7)); });

        const std::optional<Message> mismatch = mismatchOf(side.acquisition, fundus.acquisition);
        const Registration registration =
            mismatch ? failedRegistration(*mismatch) : fit(side.target, picture, line.progress().part(0.7, 1));
        const RegistrationNotes notes{.estimated = side.scaleSource == ScaleSource::Nominal ||
                                                   fundus.scaleSource == ScaleSource::Nominal,
                                      .simulated = side.acquisition.simulated || fundus.acquisition.simulated};
        streamWhole(folder / "registration.json", [&](std::ostream& stream) {
            stream << registrationJson(registration, side.target, picture.pixelSize, notes);
        });
        // Not "landmarks.csv": that is the likely name of a person's own file in this folder.
        if (!landmarks) {
            folder.supersede("proposed-landmarks.csv");
        }
        if (!landmarks && registration.ok()) {
            writeLandmarks(folder / "proposed-landmarks.csv",
                           withFixedFrame(registration.landmarks, side.target.toFrame));
        }
        folder.commit();
        line.wipe();
        warn(warnings);
        if (const std::optional<Message> caveat =
                caveatOf(registration, side.target.picture.pixelSize, picture.pixelSize)) {
            warn(*caveat);
        }
    }
};

} // namespace

void addRegisterCommand(CommandLine& commands) {
    commands.add<Register>("register", "Lay a fundus picture on a scan or on another picture");
}

} // namespace retinacast
