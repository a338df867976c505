#include "archive/Copies.h"
#include "cli/ArchiveOptions.h"
#include "cli/Terminal.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

namespace fs = std::filesystem;

struct Verify {
    fs::path folder;

    void describe(Options& options) { addArchiveOption(options, folder); }

    void run() const {
        ProgressLine line("Verifying");
        const Verification found = Archive::open(folder).verify(line.progress());
        line.wipe();
        for (const Message& problem : found.problems) {
            std::cout << withoutControls(problem.text()) << '\n';
        }
        if (!found.problems.empty()) {
            throw InputError(
                folder, Message("is damaged (problems found: %1). %2", found.problems.size(), found.problems.front()));
        }
        std::cout << std::format("The database and all stored files ({}) are sound.\n", found.files);
    }
};

/// The copy is made all the same, but a script must not take it for complete.
void refuseIfLacking(ProgressLine& line, const fs::path& copy, const std::vector<Message>& lacking) {
    line.wipe();
    for (const Message& problem : lacking) {
        warn(problem);
    }
    if (!lacking.empty()) {
        throw InputError(copy, Message("holds all but the files named above (%1). Importing their originals again "
                                       "repairs an archive.",
                                       lacking.size()));
    }
}

struct Backup {
    fs::path folder;
    fs::path out;

    void describe(Options& options) {
        addArchiveOption(options, folder);
        options.add("--out", out, "A new or empty folder for the copy, or an empty database's address")
            .required()
            .shownAs("DIR");
    }

    void run() const {
        ProgressLine line("Copying");
        refuseIfLacking(line, out, backUpArchive(folder, out, line.progress()));
    }
};

struct Restore {
    fs::path backup;
    fs::path folder;

    void describe(Options& options) {
        options.add("BACKUP", backup, "The folder that `backup` made").required();
        options.add("--archive", folder, "A new or empty folder for the archive, or an empty database's address")
            .required()
            .shownAs("DIR");
    }

    void run() const {
        ProgressLine line("Copying");
        refuseIfLacking(line, folder, Archive::restore(backup, folder, Archive::systemUser(), line.progress()));
    }
};

} // namespace

void addUpkeepCommands(CommandLine& commands) {
    commands.add<Verify>("verify", "Check an archive's database, and each of its files against its hash");
    commands.add<Backup>("backup", "Copy an archive, even while it is in use");
    commands.add<Restore>("restore", "Make an archive from a backup");
}

} // namespace retinacast
