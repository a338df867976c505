#include "cli/ArchiveOptions.h"
#include "cli/ImportLines.h"
#include "cli/ReadingOptions.h"
#include "cli/Terminal.h"
#include "tasks/Import.h"
#include "tasks/ImportTable.h"

#include <format>
#include <iostream>
#include <ranges>

namespace retinacast {
namespace {

namespace fs = std::filesystem;

/// Whether a patient that was given for them would join files that tell of different people. What a file leaves out
/// is no difference.
bool wouldJoinSeveral(const std::vector<ImportRequest>& requests, const std::string& given) {
    std::set<std::string> identifiers, names, births;
    for (const ImportRequest& request : requests) {
        if (request.destination.patient && request.destination.patient->id == given) {
            const Patient& patient = request.series.acquisition.patient;
            identifiers.insert(patient.id);
            names.insert(patient.name);
            births.insert(patient.birthDate ? iso8601(*patient.birthDate) : "");
        }
    }
    return std::ranges::any_of(std::array{identifiers, names, births},
                               [](const auto& values) { return values.size() - values.count("") > 1; });
}

InputError withHowToAnswer(const IdentityQuestion& question, const Series& series) {
    const std::string& id = question.stated().id;
    if (id.empty()) {
        return InputError(
            series.shownSource(),
            Message("names no patient identifier; say whose it is with --patient ID or a table's patient column."));
    }
    return InputError(series.shownSource(),
                      Message("has the identifier %1, which the archive knows with another name, birth date or "
                              "spelling; give --patient %2 if it is that person, or --patient with an unused "
                              "identifier if it is another.",
                              id, question.candidates().at(0).patient.id));
}

class Import {
public:
    void describe(Options& options) {
        options.add("PATH", m_paths, "Files and folders");
        addOptionalArchive(options, m_archive);
        options.add("--table", m_table, "A table of files with their patients, eyes, dates and masks").shownAs("CSV");
        options.add("--propose", m_proposed, "Writes such a table for PATH, to be checked, and imports nothing")
            .shownAs("CSV");
        m_reading.describe(options);
        options.add("--date", m_date, "The day, when the file does not say or holds several").shownAs("YYYY-MM-DD");
        options.flag("--treat-as-faf", m_treatAsFaf, "Takes the pictures as FAF, whatever their files say");
        options.add("--patient", m_patient, "Files the series under this identifier, whatever they say").shownAs("ID");
        options.add("--name", m_name, "The name of a new patient, with --patient").shownAs("NAME");
        options.add("--born", m_born, "The birth date of a new patient, with --patient").shownAs("YYYY-MM-DD");
    }

    void run() {
        ProgressLine line("Importing");
        const std::vector<ImportRequest> requests = requestsFor(sources(), line);
        if (m_proposed && !requests.empty()) {
            writeImportTable(*m_proposed,
                             requests | std::views::transform(&ImportRequest::series) | std::ranges::to<std::vector>(),
                             line.progress());
        } else if (!requests.empty()) {
            importFound(Archive::openOrCreate(m_archive), requests, line);
        }
        line.wipe();
        if (m_failures.size() == 1) {
            throw InputError(m_failures.front());
        }
        for (const InputError& failure : m_failures) {
            warn(failure.message());
        }
        if (!m_failures.empty()) {
            throw InputError(Message("%1 files or series were not imported, for the causes above.", m_failures.size()));
        }
    }

private:
    std::vector<ImportSource> sources() {
        if (m_paths.empty() != m_table.has_value()) {
            throw UsageError("Either PATH or --table is required");
        }
        if (m_archive.empty() != m_proposed.has_value() || (m_table && (m_proposed || m_patient))) {
            throw UsageError(m_table && !m_archive.empty() ? "--table cannot go with --patient or --propose"
                                                           : "Either --archive is required, or --propose with PATH");
        }
        ReadOptions options = m_reading.values();
        options.date = dateGiven("--date", m_date);
        options.isFaf = m_treatAsFaf ? std::optional(true) : std::nullopt;
        if (options.series && m_paths.size() > 1) {
            throw UsageError("--series needs a single PATH");
        }
        if ((dateGiven("--born", m_born) || !m_name.empty()) && !m_patient) {
            throw UsageError("--name and --born need --patient");
        }
        if (m_proposed && (m_patient || options.date || options.eye != Eye::Unknown || m_treatAsFaf ||
                           options.pixelUm || options.spacing)) {
            throw UsageError("--propose takes no patient, eye, date, kind or scale; write them into its table");
        }
        FileWarnings warnings;
        std::vector<ImportSource> sources =
            m_table ? readImportTable(*m_table, options, m_failures, warnings) : std::vector<ImportSource>();
        warn(warnings);
        for (const fs::path& path : m_paths) {
            sources.push_back({path, options, m_patient.transform([&](const std::string& id) {
                                   return Patient{id, m_name, dateGiven("--born", m_born)};
                               })});
        }
        return sources;
    }

    static std::vector<Series> seriesIn(const Listing& listing, const fs::path& path, const ReadOptions& options) {
        if (options.series) {
            return {chooseSeries(listing, path, std::nullopt, options)};
        }
        std::vector<Series> wanted = listing.series;
        std::erase_if(wanted, std::not_fn(isWorthImporting));
        std::vector<Series> fitting = wanted;
        std::erase_if(fitting, [&](const Series& series) {
            const auto& [patient, eye, acquired, simulated] = series.acquisition;
            return (options.eye != Eye::Unknown && eye != Eye::Unknown && eye != options.eye) ||
                   (options.date && acquired && acquired->date != *options.date);
        });
        if (fitting.empty()) {
            throw InputError(path, Message("holds no series of that eye and date."));
        }
        if (fitting.size() < wanted.size()) {
            warn(Message("%1: holds %2 series of another eye or date, which were left out.", path,
                         wanted.size() - fitting.size()));
        }
        return fitting;
    }

    std::vector<ImportRequest> requestsFor(const std::vector<ImportSource>& sources, ProgressLine& line) {
        std::vector<ImportRequest> requests;
        for (ImportSource source : sources) {
            try {
                Listing listing = listSeries(source.path, line.progress().part(0, 0));
                if (source.kind && !source.options.series &&
                    !std::ranges::contains(listing.series, *source.kind, &Series::kind)) {
                    source.options.picturesAre = source.kind;
                }
                if (const auto kind = !source.kind && sources.size() == 1
                                          ? kindInsistedOn(listing.series, source.options)
                                          : source.options.picturesAre) {
                    listing = listSeries(source.path, line.progress().part(0, 0), kind);
                }
                line.wipe();
                warn(listing.warnings);
                addRequests(requests, source, seriesIn(listing, source.path, source.options));
            } catch (const InputError& error) {
                m_failures.push_back(error);
            }
        }
        if (std::ranges::count(requests, SeriesKind::Oct, &ImportRequest::kind) > 1) {
            for (ImportRequest& request : requests) { // it is meant for those that lack one
                if (request.series.scaleSource == ScaleSource::Device &&
                    request.options.spacing == m_reading.values().spacing) {
                    request.options.spacing.reset();
                }
            }
        }
        for (const ImportSource& source : sources) {
            if (source.patient && wouldJoinSeveral(requests, source.patient->id)) {
                throw InputError(m_table
                                     ? Message("The files of patient %1 name several people, so nothing was imported.",
                                               source.patient->id)
                                     : Message("The files are of several patients, and --patient would join them; "
                                               "import each patient's files apart, or choose with --series."));
            }
        }
        return requests;
    }

    void addRequests(std::vector<ImportRequest>& requests, const ImportSource& source,
                     const std::vector<Series>& found) const {
        if (source.mask && std::ranges::count(found, SeriesKind::Fundus, &Series::kind) != 1) {
            throw InputError(source.path, Message("is not one fundus picture, so no mask can be attached to it."));
        }
        for (const Series& series : found) {
            ImportRequest& request = requests.emplace_back(ImportRequest{.series = series, .options = source.options});
            request.destination.patient = source.patient;
            if (source.kind == SeriesKind::Fundus && series.kind == SeriesKind::Fundus) {
                if (series.modality == Modality::Unknown) {
                    request.options.isFaf = true;
                } else if (series.modality != Modality::Faf && !m_treatAsFaf) {
                    warn(Message("%1: says that it is no blue autofluorescence, so it is not taken as FAF.",
                                 series.shownSource()));
                }
            }
            if (m_table) {
                request.afterwards = [source, hasMask = source.mask && series.kind == SeriesKind::Fundus](
                                         const Archive& archive, const Imported& imported) {
                    requireFiledAsAsked(source, archive, imported);
                    if (hasMask) {
                        attachMask(*source.mask, archive, imported);
                    }
                };
            }
        }
    }

    void importFound(const Archive& archive, std::vector<ImportRequest> requests, ProgressLine& line) {
        for (ImportRequest& request : requests) {
            if (std::optional<Patient>& given = request.destination.patient) {
                const std::optional<PatientRecord> known = archive.patientWithId(given->id);
                const Patient& rest = known ? known->patient : request.series.acquisition.patient;
                given = {given->id, given->name.empty() ? rest.name : given->name,
                         given->birthDate ? given->birthDate : rest.birthDate};
            }
        }
        const auto imported = [&](const ImportRequest& request, const Imported& result) {
            line.wipe();
            tellImported(archive.visit(result.visit), result, request.series);
        };
        const auto unclear = [&](const ImportRequest& request, const IdentityQuestion& question) {
            m_failures.push_back(request.destination.patient ? InputError(question)
                                                             : withHowToAnswer(question, request.series));
        };
        importAll(archive, requests, {imported, unclear, [&](const InputError& error) { m_failures.push_back(error); }},
                  line.progress());
    }

    std::vector<fs::path> m_paths;
    fs::path m_archive;
    std::optional<fs::path> m_table;
    std::optional<fs::path> m_proposed;
    ReadingOptions m_reading;
    std::string m_date;
    bool m_treatAsFaf = false;
    std::optional<std::string> m_patient;
    std::string m_name;
    std::string m_born;
    std::vector<InputError> m_failures;
};

} // namespace

void addImportCommand(CommandLine& commands) {
    commands.add<Import>("import", "Add scans and fundus pictures to an archive, which is made if there is none");
}

} // namespace retinacast
