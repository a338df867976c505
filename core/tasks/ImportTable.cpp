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

void readKind(const TableRow& row, ReadOptions& options) {
    const std::string kind = folded(row.text("kind"));
    if (kind == "oct") {
        options.picturesAre =
            options.series ? std::nullopt : std::optional(SeriesKind::Oct); // a number is of the usual listing
    } else if (std::ranges::contains(std::array{"faf", "baf"}, kind)) {
        options.picturesAre = options.series ? std::nullopt : std::optional(SeriesKind::Fundus);
        options.isFaf = true;
    } else {
        throw row.error(Message("Its kind is \"%1\"; write OCT or FAF, or nothing if the file says which it is.",
                                row.text("kind")));
    }
}

void readScale(const TableRow& row, ReadOptions& options) {
    if (row.has("pixel um")) {
        options.pixelUm = row.number("pixel um");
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
    if (row.has("eye")) {
        source.options.eye = row.eye("eye");
    }
    if (row.has("date")) {
        source.options.date = row.date("date");
    }
    if (row.has("series")) {
        source.options.series = row.integer("series");
    }
    if (row.has("kind")) {
        readKind(row, source.options);
    }
    if (row.has("mask")) {
        source.mask = row.path("mask");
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

} // namespace

std::vector<ImportSource> readImportTable(const std::filesystem::path& file, const ReadOptions& usual,
                                          std::vector<InputError>& refused) {
    const std::vector<TableRow> rows = readTable(file, {"file"});
    if (rows.empty()) {
        throw InputError(file, Message("lists no files."));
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
        rows.push_back(std::format("{},{},{},{},{},{},,,,,,{}", csvCell(formats::utf8(named)), number,
                                   csvCell(proposed.patientId), eye == Eye::Unknown ? "" : nameOf(eye), date,
                                   proposed.modality == Modality::Faf ? "FAF" : "",
                                   guessed.substr(guessed.empty() ? 0 : 1)));
    }
    streamWhole(file, [&](std::ostream& stream) {
        stream << "\xEF\xBB\xBF"
               << "file,series,patient,eye,date,kind,pixel_um,axial_um,lateral_um,between_um,mask,proposed\r\n";
        for (const std::string& row : rows) {
            stream << row << "\r\n";
        }
    });
}

void attachMask(const std::filesystem::path& mask, const Archive& archive, const Imported& faf) {
    const Models models;
    StoredVisit visit(archive, faf.visit, models, StoredVisit::Purpose::Measuring);
    if (visit.record().faf != faf.series || !visit.analysis().fafAnalysis()) {
        throw InputError(
            mask, Message("was not attached: its picture has no scale, or is not the FAF that its visit analyses."));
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
