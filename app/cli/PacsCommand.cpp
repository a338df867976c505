#include "cli/ArchiveOptions.h"
#include "cli/ImportLines.h"
#include "cli/PdfOptions.h"
#include "cli/ReadingOptions.h"
#include "cli/SharedOptions.h"
#include "cli/Terminal.h"
#include "tasks/Analyse.h"
#include "tasks/Export.h"
#include "tasks/Fetch.h"
#include "tasks/Import.h"
#include "tasks/Send.h"
#include "workflow/Models.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

class PacsServerOptions {
public:
    void describe(Options& options) {
        options.add("--server", m_address, "The PACS's AE title, host and port").required().shownAs("TITLE@HOST:PORT");
        options.add("--title", m_server.ownTitle, "Our own AE title");
        options.add("--port", m_server.receiverPort, "Where a C-MOVE's images arrive");
        options.add("--method", m_method, "How to fetch; auto tries C-GET first").oneOf({"auto", "get", "move"});
        options.add("--timeout", m_server.timeoutSeconds, "The seconds of silence after which to give up")
            .within(1, longestPacsTimeoutSeconds);
        options.add("--tls", m_server.trustedCertificates, "Uses TLS, and trusts these certificates").shownAs("PEM");
        options.add("--tls-certificate", m_server.ownCertificate, "Our own certificate").shownAs("PEM");
        options.add("--tls-key", m_server.ownKey, "Its key").shownAs("PEM");
    }

    PacsServer server() const try {
        const PacsServer named = pacsServerAt(m_address);
        PacsServer server = m_server;
        std::tie(server.title, server.host, server.port) = std::tie(named.title, named.host, named.port);
        if (m_method != "auto") {
            server.method = m_method == "get" ? RetrieveBy::Get : RetrieveBy::Move;
        }
        requireUsable(server);
        return server;
    } catch (const InputError& error) {
        throw UsageError(error.what());
    }

private:
    std::string m_address;
    std::string m_method = "auto";
    PacsServer m_server;
};

class PacsCommand {
public:
    void describe(Options& options) {
        options.add("ACTION", m_action, "Tests the server, lists studies, imports them, or stores the report")
            .oneOf({"echo", "find", "fetch", "send"})
            .required();
        m_server.describe(options);
        options.add("--patient", m_search.patientId, "A patient's whole identifier").shownAs("ID");
        options.add("--study", m_search.studyUid, "One study; otherwise fetch takes all, and send the latest")
            .shownAs("UID");
        options.add("--archive", m_archive, "The archive, for fetch and send").shownAs("DIR");
        options.add("--name", m_search.name, "find, fetch: words of the patient's name").shownAs("TEXT");
        options.add("--from", m_from, "find, fetch: the earliest day of a study").shownAs("YYYY-MM-DD");
        options.add("--to", m_to, "find, fetch: the latest day").shownAs("YYYY-MM-DD");
        options.flag("--again", m_again, "fetch: also takes what was fetched before");
        options.add("--file-under", m_fileUnder, "fetch: files the series under this identifier").shownAs("ID");
        options.add("--clinic", m_clinic, "send: the clinic's name, for the report's head").shownAs("TEXT");
        options.add("--comment", m_comment, "send: a comment in place of the patient's stored one").shownAs("TEXT");
        options.flag("--brief", m_brief, "send: the sheet alone, without the appendix");
        m_paper.describe(options);
        m_language.describe(options);
        addEnsembleFiles(options, m_ensembles);
        addLayerFile(options, m_layerModel);
        addFafModelFile(options, m_fafModel);
        m_device.describe(options);
    }

    void run() {
        const PacsServer server = m_server.server();
        m_search.from = dateGiven("--from", m_from);
        m_search.to = dateGiven("--to", m_to);
        if (m_archive.empty() && (m_action == "fetch" || m_action == "send")) {
            throw UsageError("--archive is required");
        }
        if (m_action == "echo") {
            echoPacs(server);
            std::cout << server.address() << " answers.\n";
        } else if (m_action == "find") {
            find(server);
        } else if (m_action == "fetch") {
            fetch(server);
        } else {
            send(server);
        }
    }

private:
    static Message noMatchOn(const PacsServer& server) {
        return Message("%1 has no study that matches.", server.address());
    }

    void find(const PacsServer& server) const {
        const std::vector<PacsStudy> studies = findStudies(server, m_search);
        for (const Patient* last = nullptr; const PacsStudy& study : studies) {
            const auto& [id, name, born] = study.patient;
            if (last == nullptr || *last != study.patient) {
                std::cout << withoutControls(std::format("{}  {}{}", id, name, born ? "  born " + iso8601(*born) : ""))
                          << '\n';
            }
            last = &study.patient;
            std::cout << withoutControls(std::format("  {}  {}  {}  {}",
                                                     study.date ? iso8601(*study.date) : "(no date)", study.uid,
                                                     study.modalities, study.description))
                      << '\n';
        }
        if (studies.empty()) {
            warn(noMatchOn(server));
        }
    }

    void fetch(const PacsServer& server) const {
        if (m_search.isEmpty()) {
            throw UsageError("fetch needs --patient, --name, --from, --to or --study");
        }
        ProgressLine line("Fetching");
        const std::vector<PacsStudy> studies = findStudies(server, m_search, line.progress().part(0, 0));
        if (studies.empty()) {
            throw PacsError(noMatchOn(server));
        }
        const auto isAnother = [&](const PacsStudy& study) { return study.patient != studies.front().patient; };
        if (m_fileUnder && std::ranges::any_of(studies, isAnother)) {
            throw InputError(Message("The studies name several people, and --file-under would join them; choose one "
                                     "with --study."));
        }
        const Archive archive = Archive::openOrCreate(m_archive);
        const Fetched fetched = fetchStudies(server, studies, archive, m_again ? FetchWhat::All : FetchWhat::New,
                                             line.progress().part(0, 0.7));
        line.wipe();
        warn(fetched.listing.warnings);
        const std::optional<Message> leftOut = importFetched(fetched, archive, line);
        if (fetched.failure || leftOut) {
            throw PacsError(fetched.failure ? *fetched.failure : *leftOut);
        }
        if (fetched.listing.series.empty()) {
            std::cout << "There is no new scan or picture.\n";
        }
    }

    std::vector<ImportRequest> requestsFor(const Fetched& fetched, const Archive& archive) const {
        std::vector<ImportRequest> requests;
        const std::optional<PatientRecord> known = m_fileUnder ? archive.patientWithId(*m_fileUnder) : std::nullopt;
        for (const Series& series : fetched.listing.series) {
            if (isWorthImporting(series)) {
                const Patient& stated = series.acquisition.patient;
                requests.emplace_back(series).destination.patient = m_fileUnder.transform([&](const std::string& id) {
                    return known ? known->patient : Patient{id, stated.name, stated.birthDate};
                });
            }
        }
        fetched.noteWhenImported(requests);
        return requests;
    }

    /// Returns why some were not imported, if so.
    std::optional<Message> importFetched(const Fetched& fetched, const Archive& archive, ProgressLine& line) const {
        std::optional<Message> question;
        const auto imported = [&](const ImportRequest& request, const Imported& result) {
            line.wipe();
            tellImported(archive.visit(result.visit), result, request.series);
        };
        const auto unclear = [&](const ImportRequest&, const IdentityQuestion& asked) {
            question =
                Message("Series of %1, born %2, were left out, because the identifier \"%3\" does not tell whose "
                        "they are in the archive; fetch them with --file-under and that patient's identifier, "
                        "or an unused one.",
                        asked.stated().name, asked.stated().birthDate, asked.stated().id);
        };
        int failures = 0;
        const auto refused = [&](const InputError& error) {
            line.wipe();
            warn(error.message());
            ++failures;
        };
        importAll(archive, requestsFor(fetched, archive), {imported, unclear, refused}, line.progress().part(0.7, 1));
        line.wipe();
        if (!question && failures > 0) {
            return Message("%1 files or series were not imported, for the causes above.", failures);
        }
        return question;
    }

    void send(const PacsServer& server) const {
        if (!m_search.patientId || !m_search.name.empty() || m_search.from || m_search.to) {
            throw UsageError("send needs --patient, and takes no --name, --from or --to");
        }
        const PatientReportOptions options{m_paper.paper(), QString::fromStdString(m_clinic),
                                           QString::fromStdString(m_comment), false, !m_brief};
        const Archive archive = Archive::open(m_archive);
        requireSendable(archive, options);
        const PatientRecord patient = patientNamed(archive, *m_search.patientId);
        const Fonts fonts(m_language);
        ProgressLine line("Sending");
        const PacsStudy study = studyForReport(server, patient.patient, m_search.studyUid, line.progress().part(0, 0));
        const Models models(m_device.device(), m_ensembles, m_layerModel, m_fafModel);
        const auto history = std::make_shared<const PatientHistory>(
            analysedHistoryOf(archive, patient.key, models, line.progress().part(0, 0.7)));
        const Message outcome =
            sendReport(server, study, archive, history, withCommentOf(*history, options), line.progress().part(0.7, 1));
        line.wipe();
        std::cout << outcome.text() << '\n';
        for (const std::vector<Message>& warnings : {warningsOn(*history), cautionsOnSending(*history, study)}) {
            for (const Message& warning : warnings) {
                warn(warning);
            }
        }
    }

    std::string m_action;
    PacsServerOptions m_server;
    PacsSearch m_search;
    std::string m_from;
    std::string m_to;
    std::filesystem::path m_archive;
    bool m_again = false;
    std::optional<std::string> m_fileUnder;
    std::string m_clinic;
    std::string m_comment;
    bool m_brief = false;
    PaperOption m_paper;
    LanguageOption m_language;
    std::vector<std::filesystem::path> m_ensembles;
    std::optional<std::filesystem::path> m_layerModel;
    std::optional<std::filesystem::path> m_fafModel;
    DeviceOption m_device;
};

} // namespace

void addPacsCommand(CommandLine& commands) {
    commands.add<PacsCommand>("pacs", "Fetch scans from the hospital's PACS, and send it the report");
}

} // namespace retinacast
