#include "tasks/ImportTable.h"

#include "archive/Identity.h"
#include "base/WholeFile.h"
#include "export/Tables.h"
#include "formats/Table.h"
#include "formats/Values.h"
#include "tasks/Proposals.h"
#include "workflow/FafResults.h"
#include "workflow/Models.h"
#include "workflow/StoredVisit.h"

#include <format>
#include <ostream>
#include <ranges>

namespace retinacast {
namespace {

const std::vector<std::string> pixelColumns{"pixel um", "pixel", "pixel size", "pixel size um"};
const std::vector<std::string> maskColumns{"mask", "masks", "mask file"};
const std::vector<std::string> eyeColumns{"eye", "laterality"};

/// The first of a column's names under which the row has a cell.
std::optional<std::string> filled(const TableRow& row, const std::vector<std::string>& names) {
    const auto found = std::ranges::find_if(names, [&](const std::string& name) { return row.has(name); });
    return found == names.end() ? std::nullopt : std::optional(*found);
}

void readKind(const TableRow& row, ImportSource& source) {
    const std::string kind = folded(row.text("kind"));
    if (kind == "oct") {
        source.kind = SeriesKind::Oct;
    } else if (std::ranges::contains(std::array{"faf", "baf"}, kind)) {
        source.kind = SeriesKind::Fundus;
    } else {
        throw row.error(Message("Its kind is \"%1\"; write OCT or FAF, or nothing if the file says which it is.",
                                row.text("kind")));
    }
}

void readScale(const TableRow& row, ReadOptions& options) {
    if (const auto column = filled(row, pixelColumns)) {
        options.pixelUm = row.number(*column);
    }
    if (row.has("axial um") || row.has("lateral um") || row.has("between um")) {
        options.spacing = {row.number("axial um"), row.number("lateral um"),
                           row.has("between um") ? row.number("between um") : 0};
    }
    if (options.pixelUm && !formats::plausiblePixelSize(*options.pixelUm, *options.pixelUm)) {
        throw row.error(
            Message("A picture cannot have pixels of %1 µm; give their size in micrometres.", *options.pixelUm));
    }
}

ImportSource sourceOf(const TableRow& row, const ReadOptions& usual) {
    ImportSource source{row.path("file"), usual};
    if (row.has("patient")) {
        source.patient = {row.text("patient"), row.has("name") ? row.text("name") : "",
                          row.has("born") ? std::optional(row.date("born")) : std::nullopt};
    }
    if (const auto column = filled(row, eyeColumns)) {
        source.options.eye = row.eye(*column);
    }
    if (row.has("date")) {
        source.options.date = row.date("date");
    }
    if (row.has("series")) {
        source.options.series = row.integer("series");
    }
    if (row.has("kind")) {
        readKind(row, source);
    }
    if (const auto column = filled(row, maskColumns)) {
        source.mask = row.path(*column);
    }
    readScale(row, source.options);
    return source;
}

/// What to name in a table so that it means this series alone: a file or a folder, and where needed a number in it.
std::pair<std::filesystem::path, std::string> placeOf(const Series& series,
                                                      std::map<std::filesystem::path, Listing>& listed) {
    std::filesystem::path path = series.shownSource();
    while (!std::filesystem::exists(path) && path.has_parent_path()) { // out of a ZIP
        path = path.parent_path();
    }
    if (!listed.contains(path)) {
        listed[path] = listSeries(path);
    }
    std::vector<Series>& all = listed[path].series;
    const auto same = std::ranges::find_if(all, [&](const Series& other) {
        return other.shownSource() == series.shownSource() && other.shape() == series.shape() &&
               other.format == series.format && other.isLocalizer == series.isLocalizer &&
               other.acquisition == series.acquisition;
    });
    if (same == all.end() || std::ranges::count_if(all, isWorthImporting) == 1) {
        return {path, ""};
    }
    same->format.clear(); // so that its twin finds its own number
    return {path, std::to_string(same - all.begin())};
}

/// A spreadsheet would drop a number's leading zeros.
std::string identifierCell(const std::string& id) {
    const bool isPadded = id.starts_with('0') && id.find_first_not_of("0123456789") == std::string::npos;
    return isPadded ? std::format(R"(="{}")", id) : csvCell(id);
}

} // namespace

std::vector<ImportSource> readImportTable(const std::filesystem::path& file, const ReadOptions& usual,
                                          std::vector<InputError>& refused, FileWarnings& warnings) {
    const std::vector<TableRow> rows = readTable(file, {"file"});
    if (rows.empty()) {
        throw InputError(file, Message("lists no files."));
    }
    std::vector<std::string> known{"file", "series",   "patient",    "name",       "born",     "date",
                                   "kind", "axial um", "lateral um", "between um", "proposed", "shows"};
    for (const auto* names : {&pixelColumns, &maskColumns, &eyeColumns}) {
        known.append_range(*names);
    }
    for (const std::string& column : rows.front().columnsOtherThan(known)) {
        warnings.push_back({file, Message("The column \"%1\" was not imported.", column)});
    }
    std::vector<ImportSource> sources;
    for (const TableRow& row : rows) {
        try {
            sources.push_back(sourceOf(row, usual));
        } catch (const InputError& error) {
            refused.push_back(error);
        }
    }
    return sources;
}

void writeImportTable(const std::filesystem::path& file, std::span<const Series> series, const Progress& progress) {
    if (std::filesystem::exists(file)) {
        throw InputError(file, Message("exists already, and may hold answers; name another file."));
    }
    const std::vector<NameHints> proposals = proposalsFor(series, progress);
    std::map<std::filesystem::path, Listing> listed;
    std::vector<std::string> rows;
    for (const auto& [each, proposed] : std::views::zip(series, proposals)) {
        if (formats::lowerCase(formats::utf8(each.shownSource().stem())).ends_with("mask")) {
            continue;
        }
        const Acquisition& stated = each.acquisition;
        const Eye eye = stated.eye != Eye::Unknown ? stated.eye : proposed.eye;

        std::string date = stated.acquired ? iso8601(stated.acquired->date) : "";
        for (const std::chrono::year_month_day choice : proposed.dates) {
            date += (date.empty() ? "" : " or ") + iso8601(choice);
        }
        const std::string guessed =
            std::string(proposed.patientId.empty() ? "" : " patient") + (proposed.eye == Eye::Unknown ? "" : " eye") +
            (proposed.dates.empty() ? "" : " date") + (proposed.modality == Modality::Faf ? " kind" : "");
        const auto [path, number] = placeOf(each, listed);
        const std::filesystem::path named =
            "." / std::filesystem::proximate(path, std::filesystem::absolute(file).parent_path());
        rows.push_back(std::format(
            "{},{},{},{},{},{},,,,,,{},{}", csvCell(formats::utf8(named)), number, identifierCell(proposed.patientId),
            eye == Eye::Unknown ? "" : nameOf(eye), date, proposed.modality == Modality::Faf ? "FAF" : "",
            guessed.substr(guessed.empty() ? 0 : 1),
            csvCell(number.empty() || each.files.empty() ? "" : formats::utf8(each.files.front().filename()))));
    }
    streamWhole(file, [&](std::ostream& stream) {
        stream << "\xEF\xBB\xBF"
               << "file,series,patient,eye,date,kind,pixel_um,axial_um,lateral_um,between_um,mask,proposed,shows\r\n";
        for (const std::string& row : rows) {
            stream << row << "\r\n";
        }
    });
}

void requireFiledAsAsked(const ImportSource& source, const Archive& archive, const Imported& imported) {
    const SeriesRecord series = archive.series(imported.series);
    const auto& [patient, eye, acquired, simulated] = series.acquisition;
    const ReadOptions& asked = source.options;
    const bool hasOtherScale = series.scaleSource == ScaleSource::User &&
                               (series.isScan() ? asked.spacing && asked.spacing->lateralUm != series.spacing->lateralUm
                                                : asked.pixelUm && *asked.pixelUm != series.pixelSize->xUm);
    if (!imported.isNew &&
        (hasOtherScale ||
         (source.patient && archive.patientWithId(source.patient->id).transform([](const PatientRecord& record) {
             return record.key;
         }) != imported.patient) ||
         (asked.eye != Eye::Unknown && asked.eye != eye) ||
         (asked.date && (!acquired || acquired->date != *asked.date)))) {
        throw InputError(
            source.path,
            Message(
                "is series %1 already, with another patient, eye, date or scale; change that with `move` or `scale`.",
                std::to_underlying(imported.series)));
    }
}

void attachMask(const std::filesystem::path& mask, const Archive& archive, const Imported& faf) {
    const Models models;
    StoredVisit visit(archive, faf.visit, models, StoredVisit::Purpose::Measuring);
    if (visit.record().faf != faf.series || !visit.analysis().fafAnalysis()) {
        throw InputError(
            mask, Message("was not attached: its picture has no scale, or is not the FAF that its visit analyses. Mend "
                          "that, or run `batch` if a scan can give the scale, and import again."));
    }
    const FafAnalysis& present = *visit.analysis().fafAnalysis();
    const FafAnalysis graded = withGradesFrom(present, mask);
    if (present.gradesAuthor() == Author::File && *present.grades() == *graded.grades()) {
        return;
    }
    if (present.gradesAuthor() == Author::Person || present.areGradesApproved()) {
        throw InputError(mask, Message("was not attached, because a person has corrected or approved that lesion."));
    }
    visit.save(visit.analysis().withFafAnalysis(graded), models);
}

} // namespace retinacast
