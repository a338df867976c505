#include "archive/ClinicalRecord.h"
#include "cli/ArchiveOptions.h"
#include "cli/Terminal.h"
#include "tasks/ImportRecords.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

struct ShowRecord {
    std::filesystem::path folder;
    std::string patient;

    void describe(Options& options) {
        addArchiveOption(options, folder);
        options.add("--patient", patient, "The patient's identifier").required().shownAs("ID");
    }

    void run() const {
        const Archive archive = Archive::open(folder);
        const ClinicalRecord record = clinicalRecordOf(archive, patientNamed(archive, patient).key);
        for (const Observation& entry : record.observations) {
            const bool lacksLogMar =
                entry.kind == ObservationKind::Acuity && entry.number && !entry.text.contains("logMAR");
            std::cout << withoutControls(wordsOn(entry).text())
                      << (lacksLogMar ? std::format(" (logMAR {:.2f})\n", *entry.number) : "\n");
        }
        if (!record.comment.empty()) {
            std::cout << "comment: " << withoutControls(record.comment) << '\n';
        }
    }
};

struct ImportRecordTable {
    std::filesystem::path table;
    std::filesystem::path folder;

    void describe(Options& options) {
        options.add("table", table, "A CSV file with the column \"patient\"").required().shownAs("FILE");
        addArchiveOption(options, folder);
    }

    void run() const {
        const ImportedRecords imported = importRecords(Archive::open(folder), table);
        for (const Message& warning : imported.warnings) {
            warn(warning);
        }
        std::cout << std::format("Entries added: {}. Already there: {}.\n", imported.added, imported.known);
    }
};

} // namespace

void addRecordCommands(CommandLine& commands) {
    commands.add<ShowRecord>("record", "Print a patient's clinical record");
    commands.add<ImportRecordTable>("import-records", "Add acuities, variants, treatments and notes from a CSV file");
}

} // namespace retinacast
