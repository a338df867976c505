#include "archive/Surveys.h"
#include "archive/VisitLists.h"
#include "cli/ArchiveOptions.h"
#include "cli/Terminal.h"
#include "formats/Json.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

template <class Key>
Json numberOrNull(std::optional<Key> key) {
    return key ? Json(std::to_underlying(*key)) : Json();
}

std::string utcOf(const Signature& signature) {
    return std::format("{:%FT%TZ}", signature.time);
}

Json toJson(const SeriesRecord& series) {
    return {{"number", std::to_underlying(series.key)},
            {"kind", series.isScan() ? "oct" : "fundus"},
            {"modality", nameOf(series.modality)},
            {"eye", nameOf(series.acquisition.eye)},
            {"acquired", iso8601OrNull(series.acquisition.acquired)},
            {"scaleSource", nameOf(series.scaleSource)},
            {"simulated", series.acquisition.simulated},
            {"visit", std::to_underlying(series.visit)}};
}

Json toJson(const SurveyedVisit& surveyed) {
    const VisitRecord& visit = surveyed.record;
    Json json{{"number", std::to_underlying(visit.key)},
              {"eye", nameOf(visit.eye)},
              {"date", iso8601OrNull(visit.date)},
              {"scan", numberOrNull(visit.scan)},
              {"faf", numberOrNull(visit.faf)},
              {"review", nameOf(visit.review)},
              {"approvals", Json::object()},
              {"concerns", Json::array()},
              {"checked", surveyed.isCurrent},
              {"findings", Json::array()}};
    for (const auto& [part, signature] : visit.approvals) {
        json["approvals"][std::string(nameOf(part))] = {{"user", signature.user}, {"time", utcOf(signature)}};
    }
    for (const Concern concern : visit.concerns) {
        json["concerns"].push_back(explanationOf(concern).text());
    }
    for (const Finding& finding : surveyed.isCurrent ? surveyed.findings : std::vector<Finding>()) {
        json["findings"].push_back(Json{{"kind", nameOf(finding.suspicion)},
                                        {"text", finding.words.text()},
                                        {"series", numberOrNull(finding.series)},
                                        {"leftOut", finding.isLeftOut}});
    }
    return json;
}

Json toJson(const PatientRecord& record, const std::vector<SurveyedVisit>& visits) {
    Json json{{"id", record.patient.id},
              {"name", record.patient.name},
              {"birthDate", iso8601OrNull(record.patient.birthDate)},
              {"series", Json::array()},
              {"visits", Json::array()}};
    for (const SurveyedVisit& visit : visits) {
        json["visits"].push_back(toJson(visit));
        for (const SeriesRecord& series : visit.record.series) {
            json["series"].push_back(toJson(series));
        }
    }
    return json;
}

std::string lineOf(const SurveyedVisit& surveyed) {
    const VisitRecord& visit = surveyed.record;
    std::string line = std::format("  {:<7}  {:<10}  {:<12}", nameOf(visit.eye),
                                   visit.date ? iso8601(*visit.date) : "no date", nameOf(visit.review));
    for (const SeriesRecord& series : visit.series) {
        const bool analysed = series.key == visit.scan || series.key == visit.faf;
        line += std::format("  {}{} {}{}", analysed ? "" : "(",
                            series.modality == Modality::Unknown ? "picture" : nameOf(series.modality),
                            std::to_underlying(series.key), analysed ? "" : ")");
    }
    for (const Message& reason : reasonsOf(surveyed)) {
        line += "  " + reason.text();
    }
    return withoutControls(line);
}

void print(const PatientRecord& record, const std::vector<SurveyedVisit>& visits) {
    const auto& [id, name, born] = record.patient;
    std::cout << withoutControls(id + (name.empty() ? "" : ", " + name)) << (born ? ", born " + iso8601(*born) : "")
              << (record.simulated ? ", simulated\n" : "\n");
    for (const SurveyedVisit& visit : visits) {
        std::cout << lineOf(visit) << '\n';
    }
}

struct List {
    std::filesystem::path folder;
    std::string search;
    bool worklist = false;
    bool json = false;

    void describe(Options& options) {
        addArchiveOption(options, folder);
        options.add("--search", search, "Only patients with these words in their identifier, name or birth date")
            .shownAs("TEXT");
        options.flag("--worklist", worklist,
                     "Only the visits that need review: the worst eye first, each in order of time");
        options.flag("--json", json, "Print JSON");
    }

    void printWorklist(const Archive& archive) const {
        std::vector<VisitRecord> visits = archive.worklist(Review::NeedsReview);
        if (!search.empty()) {
            const std::vector<PatientRecord> found = archive.patients(search);
            std::erase_if(visits, [&](const VisitRecord& visit) {
                return !std::ranges::contains(found, visit.patientKey, &PatientRecord::key);
            });
        }
        Json all = Json::array();
        for (const SurveyedVisit& visit : withFindings(archive, std::move(visits))) {
            if (json) {
                all.emplace_back(toJson(visit))["patient"] = visit.record.patient.id;
            } else {
                std::cout << withoutControls(visit.record.patient.id) << lineOf(visit) << '\n';
            }
        }
        if (json) {
            std::cout << textOf(Json{{"worklist", all}});
        }
    }

    void run() const {
        const Archive archive = Archive::open(folder);
        if (worklist) {
            printWorklist(archive);
            return;
        }
        const std::vector<PatientRecord> found = archive.patients(search);
        std::vector<PatientKey> keys;
        std::ranges::transform(found, std::back_inserter(keys), &PatientRecord::key);
        std::map<PatientKey, std::vector<SurveyedVisit>> byPatient;
        for (SurveyedVisit& visit : withFindings(archive, visitsOfPatients(archive, keys))) {
            byPatient[visit.record.patientKey].push_back(std::move(visit));
        }
        Json patients = Json::array();
        for (const PatientRecord& record : found) {
            const std::vector<SurveyedVisit>& visits = byPatient[record.key];
            if (json) {
                patients.push_back(toJson(record, visits));
            } else {
                print(record, visits);
            }
        }
        if (json) {
            std::cout << textOf(Json{{"patients", patients}});
        }
    }
};

struct Log {
    std::filesystem::path folder;
    std::optional<std::string> patient;
    std::optional<int> last;
    bool json = false;

    void describe(Options& options) {
        addArchiveOption(options, folder);
        options.add("--patient", patient, "Only this patient's entries").shownAs("ID");
        options.add("--last", last, "Only this many of the newest").within(1, 1e9).shownAs("N");
        options.flag("--json", json, "Print JSON");
    }

    void run() const {
        const Archive archive = Archive::open(folder);
        const auto key = patient.transform([&](const std::string& id) { return patientNamed(archive, id).key; });
        std::vector<LogEntry> entries = archive.log(key, {0, last.value_or(Excerpt().limit)});
        std::ranges::reverse(entries);
        Json all = Json::array();
        for (const LogEntry& entry : entries) {
            if (json) {
                all.push_back(Json{{"number", entry.number},
                                   {"time", utcOf(entry.signature)},
                                   {"user", entry.signature.user},
                                   {"patient", entry.patientKey ? Json(entry.patient.id) : Json()},
                                   {"eye", entry.visit ? Json(nameOf(entry.eye)) : Json()},
                                   {"date", iso8601OrNull(entry.date)},
                                   {"what", entry.what.text()}});
            } else {
                const std::string place = entry.patient.id + (entry.visit ? ' ' + std::string(nameOf(entry.eye)) : "") +
                                          (entry.date ? ' ' + iso8601(*entry.date) : "");
                std::cout << withoutControls(std::format("{}  {}  {}{}", utcOf(entry.signature), entry.signature.user,
                                                         place.empty() ? "" : place + ": ", entry.what.text()))
                          << '\n';
            }
        }
        if (json) {
            std::cout << textOf(Json{{"entries", all}});
        }
    }
};

} // namespace

void addListCommands(CommandLine& commands) {
    commands.add<List>("list", "List an archive's patients, visits and series");
    commands.add<Log>("log", "Show who changed what in an archive, and when");
}

} // namespace retinacast
