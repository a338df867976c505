#include "cli/ArchiveOptions.h"
#include "cli/ReadingOptions.h"
#include "cli/Terminal.h"
#include "tasks/Import.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

namespace fs = std::filesystem;

/// Whether the files tell of more than one person. What a file leaves out is no difference.
bool nameSeveralPatients(const std::vector<Series>& found) {
    std::set<std::string> identifiers, names, births;
    for (const Series& series : found) {
        const Patient& patient = series.acquisition.patient;
        identifiers.insert(patient.id);
        names.insert(patient.name);
        births.insert(patient.birthDate ? iso8601(*patient.birthDate) : "");
    }
    return std::ranges::any_of(std::array{identifiers, names, births},
                               [](const auto& values) { return values.size() - values.count("") > 1; });
}

InputError withHowToAnswer(const IdentityQuestion& question, const Series& series) {
    const std::string& id = question.stated().id;
    if (id.empty()) {
        return InputError(series.source, Message("names no patient identifier; say whose it is with --patient ID."));
    }
    return InputError(series.source,
                      Message("has the identifier %1, which the archive knows with another name, birth date or "
                              "spelling; give --patient %2 if it is that person, or --patient with an unused "
                              "identifier if it is another.",
                              id, question.candidates().at(0).patient.id));
}

class Import {
public:
    void describe(Options& options) {
        options.add("PATH", m_paths, "Files and folders").required();
        addArchiveOption(options, m_archive);
        m_reading.describe(options);
        options.add("--date", m_date, "The day, when the file does not say or holds several").shownAs("YYYY-MM-DD");
        options.flag("--treat-as-faf", m_treatAsFaf, "Takes the pictures as FAF, whatever their files say");
        options.add("--patient", m_patient, "Files the series under this identifier, whatever they say").shownAs("ID");
        options.add("--name", m_name, "The name of a new patient, with --patient").shownAs("NAME");
        options.add("--born", m_born, "The birth date of a new patient, with --patient").shownAs("YYYY-MM-DD");
    }

    void run() {
        const ReadOptions options = readOptions();
        ProgressLine line("Importing");
        const std::vector<Series> found = findSeries(options, line);
        if (m_patient && nameSeveralPatients(found)) {
            throw InputError(Message("The files are of several patients, and --patient would join them; import each "
                                     "patient's files apart, or choose with --series."));
        }
        if (!found.empty()) {
            importFound(Archive::openOrCreate(m_archive), found, options, line);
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
    ReadOptions readOptions() const {
        ReadOptions options = m_reading.values();
        options.date = dateGiven("--date", m_date);
        options.isFaf = m_treatAsFaf ? std::optional(true) : std::nullopt;
        if (options.series && m_paths.size() > 1) {
            throw UsageError("--series needs a single PATH");
        }
        if ((dateGiven("--born", m_born) || !m_name.empty()) && !m_patient) {
            throw UsageError("--name and --born need --patient");
        }
        return options;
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

    std::vector<Series> findSeries(const ReadOptions& options, ProgressLine& line) {
        std::vector<Series> found;
        for (const fs::path& path : m_paths) {
            try {
                const Listing listing = listSeries(path, line.progress().part(0, 0));
                line.wipe();
                warn(listing.warnings);
                found.append_range(seriesIn(listing, path, options));
            } catch (const InputError& error) {
                m_failures.push_back(error);
            }
        }
        return found;
    }

    std::optional<Patient> answerFor(const Archive& archive, const Patient& stated) const {
        if (!m_patient) {
            return std::nullopt;
        }
        const auto born = dateGiven("--born", m_born);
        const std::optional<PatientRecord> known = archive.patientWithId(*m_patient);
        const Patient& rest = known ? known->patient : stated;
        return Patient{*m_patient, m_name.empty() ? rest.name : m_name, born ? born : rest.birthDate};
    }

    void importFound(const Archive& archive, const std::vector<Series>& found, const ReadOptions& options,
                     ProgressLine& line) {
        std::vector<ImportRequest> requests;

        const bool severalScans = std::ranges::count(found, SeriesKind::Oct, &Series::kind) > 1;
        for (const Series& series : found) {
            ImportRequest& request = requests.emplace_back(ImportRequest{.series = series, .options = options});
            request.destination.patient = answerFor(archive, series.acquisition.patient);
            if (severalScans && series.scaleSource == ScaleSource::Device) {
                request.options.spacing.reset(); // it is meant for those that lack one
            }
            if (found.size() == 1 && options.spacing && series.decodeScan) {
                request.kind = SeriesKind::Oct; // a bare picture is then a B-scan
            }
        }
        const auto imported = [&](const ImportRequest& request, const Imported& result) {
            line.wipe();
            tell(archive.visit(result.visit), result, request.series);
        };
        const auto unclear = [&](const ImportRequest& request, const IdentityQuestion& question) {
            m_failures.push_back(m_patient ? InputError(question) : withHowToAnswer(question, request.series));
        };
        importAll(archive, requests, {imported, unclear, [&](const InputError& error) { m_failures.push_back(error); }},
                  line.progress());
    }

    /// A line on stdout confirms that the series is on the disk.
    static void tell(const VisitRecord& visit, const Imported& imported, const Series& source) {
        const SeriesRecord* series = visit.find(imported.series);
        const auto number = std::to_underlying(imported.series);
        std::cout << std::format("{} series {}: {}\n", imported.isNew ? "Imported" : "Already there as", number,
                                 titleOf(visit))
                  << std::flush;
        warn(imported.warnings);
        if (series == nullptr) {
            return;
        }
        if (visit.eye == Eye::Unknown || !visit.date) {
            warn(Message("%1: lacks an eye or a date; give it with `move %2`.", source.source, number));
        }
        if (series->modality == Modality::Unknown) {
            warn(Message("%1: does not say that it is a FAF; if it is one, say so with `choose %2`.", source.source,
                         number));
        }
        if (series->scaleSource == ScaleSource::Unknown && series->modality != Modality::Infrared &&
            series->modality != Modality::Other) {
            warn(Message("%1: has no scale; give it with `scale %2`.", source.source, number));
        }
    }

    std::vector<fs::path> m_paths;
    fs::path m_archive;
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
