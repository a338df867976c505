#include "archive/Confirmations.h"
#include "archive/Moving.h"
#include "cli/ArchiveOptions.h"
#include "cli/SharedOptions.h"
#include "export/Publication.h"
#include "formats/Values.h"
#include "workflow/Models.h"
#include "workflow/StoredVisit.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

namespace fs = std::filesystem;

/// SERIES and --archive.
struct SeriesOption {
    fs::path folder;
    int number = 0;

    void describe(Options& options) {
        options.add("SERIES", number, "Its number in `list`").required();
        addArchiveOption(options, folder);
    }

    SeriesKey key() const { return SeriesKey{number}; }
    VisitRecord visitIn(const Archive& archive) const { return archive.visit(archive.series(key()).visit); }
};

struct Move {
    SeriesOption series;
    std::optional<std::string> patient;
    bool isNew = false;
    std::string eye;
    std::string date;
    bool wholeVisit = false;

    void describe(Options& options) {
        series.describe(options);
        options.add("--patient", patient, "The patient whose it is").shownAs("ID");
        options.flag("--new", isNew, "Adds that patient");
        options.add("--eye", eye, "The eye that it shows").oneOf({"OD", "OS"});
        options.add("--date", date, "The day on which it was taken").shownAs("YYYY-MM-DD");
        options.flag("--whole-visit", wholeVisit, "Moves the other series of its visit too");
    }

    void run() const {
        const auto day = dateGiven("--date", date);
        if (!patient && (isNew || (eye.empty() && !day))) {
            throw UsageError(isNew ? "--new needs --patient" : "--patient, --eye or --date is required");
        }
        const Archive archive = Archive::open(series.folder);
        const VisitRecord from = series.visitIn(archive);
        Place to{from.patientKey, eye.empty() ? from.eye : formats::eyeNamed(eye), day ? day : from.date};
        VisitKey joined{};
        if (patient && isNew) {
            joined = moveToNewPatient(archive, from, wholeVisit ? std::nullopt : std::optional(series.key()),
                                      {*patient, {}, {}}, to);
        } else {
            to.patient = patient ? patientNamed(archive, *patient).key : to.patient;
            joined = wholeVisit ? archive.move(from, to) : archive.move(from, series.key(), to);
        }
        std::cout << std::format("Series {} is now under {}\n", series.number, titleOf(archive.visit(joined)));
    }
};

struct Choose {
    SeriesOption series;

    void describe(Options& options) { series.describe(options); }

    void run() const {
        const Archive archive = Archive::open(series.folder);
        archive.choose(series.visitIn(archive), series.key());
    }
};

struct Confirm {
    SeriesOption series;
    bool undo = false;

    void describe(Options& options) {
        series.describe(options);
        options.flag("--undo", undo, "Takes that back");
    }

    void run() const {
        const Archive archive = Archive::open(series.folder);
        setConfirmed(archive, series.visitIn(archive), std::array{series.key()}, !undo);
    }
};

struct Scale {
    SeriesOption series;
    std::vector<double> spacingUm;
    std::optional<double> pixelUm;

    void describe(Options& options) {
        series.describe(options);
        options
            .add("--spacing-um", spacingUm, "A scan's spacing in µm: down an A-scan, along a B-scan, between B-scans")
            .list(3)
            .within(0, 1e4)
            .shownAs("AXIAL,LATERAL,BETWEEN");
        options.add("--pixel-um", pixelUm, "A picture's pixel size in µm").within(0.5, 500).shownAs("S");
    }

    void run() const {
        if (pixelUm.has_value() == (spacingUm.size() == 3)) {
            throw UsageError("Either --spacing-um or --pixel-um is required");
        }
        const Archive archive = Archive::open(series.folder);
        const VisitRecord visit = series.visitIn(archive);
        if (pixelUm) {
            archive.setPixelSize(visit, series.key(), {*pixelUm, *pixelUm});
            return;
        }
        if (visit.scan != series.key()) {
            throw InputError(
                Message("Series %1 is not the scan that its visit analyses; `choose` it first.", series.number));
        }
        const bool raster = visit.find(visit.scan)->pattern == ScanPattern::Raster;
        const auto spacing = formats::plausibleSpacing(spacingUm[0], spacingUm[1], raster ? spacingUm[2] : 0);
        if (!spacing || (raster && spacing->betweenUm == 0)) {
            throw InputError(Message(
                "No scan has that spacing; give it in micrometres, in the order axial, lateral, between B-scans."));
        }
        const Models models;
        StoredVisit stored(archive, visit.key, models, StoredVisit::Purpose::Measuring);
        stored.save(stored.analysis().withSpacing(*spacing), models);
    }
};

struct Originals {
    SeriesOption series;
    fs::path out;

    void describe(Options& options) {
        series.describe(options);
        addOutFolder(options, out);
    }

    void run() const {
        const Archive archive = Archive::open(series.folder);
        Publication folder(out);
        if (archive.copyOriginals(series.key(), folder.path()).empty()) {
            throw InputError(series.folder, Message("has no original file of series %1.", series.number));
        }
        folder.commit();
        archive.note(Message("Exported the original files of series %1.", series.number),
                     archive.visit(archive.series(series.key()).visit).patientKey);
    }
};

struct Delete {
    fs::path folder;
    std::string patient;
    bool confirmed = false;

    void describe(Options& options) {
        addArchiveOption(options, folder);
        options.add("--patient", patient, "The patient to delete").required().shownAs("ID");
        options.flag("--yes", confirmed, "Confirms it; without this, the command only says whom it would delete");
    }

    void run() const {
        const Archive archive = Archive::open(folder);
        const PatientRecord record = patientNamed(archive, patient);
        if (!confirmed) {
            const std::string& name = record.patient.name;
            throw InputError(Message("Nothing was deleted; add --yes to delete %1, their clinical record and all their "
                                     "visits for good (days with visits: %2).",
                                     record.patient.id + (name.empty() ? "" : " (" + name + ")"), record.visits));
        }
        archive.deletePatient(record.key);
    }
};

} // namespace

void addFilingCommands(CommandLine& commands) {
    commands.add<Move>("move", "Move an archived series to another patient, eye or date");
    commands.add<Choose>("choose", "Make an archived series the scan or the FAF that its visit analyses");
    commands.add<Confirm>("confirm", "Say that an archived series shows the eye under which it is filed");
    commands.add<Scale>("scale", "Give an archived series its scale");
    commands.add<Originals>("originals", "Copy an archived series' original files out");
    commands.add<Delete>("delete", "Delete a patient from an archive completely");
}

} // namespace retinacast
