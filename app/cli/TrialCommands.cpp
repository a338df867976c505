#include "cli/ArchiveOptions.h"
#include "cli/SharedOptions.h"
#include "cli/Terminal.h"
#include "trial/Enrolment.h"
#include "trial/TrialWords.h"
#include "workflow/Models.h"

#include <format>
#include <iostream>

namespace retinacast {
namespace {

void printSentences(const std::vector<Message>& sentences, std::string_view indent = {}) {
    for (const Message& sentence : sentences) {
        std::cout << indent << withoutControls(sentence.text()) << '\n';
    }
}

struct NamedTrial {
    std::filesystem::path folder;
    std::string name;

    void describe(Options& options) {
        options.add("trial", name, "The trial's name").required().shownAs("NAME");
        addArchiveOption(options, folder);
    }

    Trial in(const Archive& archive) const {
        for (const Trial& trial : trialsOf(archive)) {
            if (trial.plan.name == name) {
                return trial;
            }
        }
        throw InputError(Message("The archive has no trial named %1.", name));
    }
};

struct TrialPatients {
    std::vector<std::string> identifiers;
    bool all = false;

    void describe(Options& options) {
        options.add("--patient", identifiers, "A patient's identifier; once for each").shownAs("ID ...");
        options.flag("--all-patients", all, "Takes all the archive's patients");
    }

    std::set<PatientKey> in(const Archive& archive) const {
        std::set<PatientKey> keys;
        for (const std::string& identifier : identifiers) {
            keys.insert(patientNamed(archive, identifier).key);
        }
        for (const PatientRecord& record : all ? archive.patients() : std::vector<PatientRecord>()) {
            keys.insert(record.key);
        }
        return keys;
    }
};

void enrolAndTell(const Archive& archive, const Trial& trial, const std::set<PatientKey>& patients) {
    ProgressLine line("Enrolling");
    const Enrolment enrolment = enrol(archive, trial, patients, line.progress());
    line.wipe();
    for (const Message& why : enrolment.leftOut) {
        warn(why);
    }
    std::cout << std::format("Cases added: {}.\n", enrolment.newCases);
}

struct BeginTrial {
    NamedTrial named;
    TrialPatients patients;
    TrialPlan plan;
    std::vector<std::string> measures{"ddaf"};
    ThresholdsOption darkness;
    std::optional<std::filesystem::path> layerFile;
    std::optional<std::filesystem::path> fafFile;

    void describe(Options& options) {
        std::vector<std::string> names;
        for (const Measure measure : areaMeasures()) {
            names.emplace_back(nameOf(measure));
        }
        named.describe(options);
        patients.describe(options);
        options.add("--graders", plan.graders, "Two or more login names or roles").required().list().shownAs("A,B");
        options.add("--adjudicator", plan.adjudicator, "A login name or role").required().shownAs("NAME");
        options.add("--measures", measures, "What is read").list().oneOf(names);
        options.add("--limit-percent", plan.limitPercent, "Readings disagree beyond this share of their mean")
            .within(0, 100);
        options.add("--limit-mm2", plan.limitMm2, "and beyond this area").within(0, 100);
        darkness.describe(options);
        addLayerFile(options, layerFile);
        addFafModelFile(options, fafFile);
    }

    void run() {
        if (patients.identifiers.empty() && !patients.all) {
            throw UsageError("name the patients with --patient or --all-patients");
        }
        plan.name = named.name;
        for (std::string& grader : plan.graders) { // as in "ann, ben"
            grader = QString::fromStdString(grader).trimmed().toStdString();
        }
        plan.frozen.darkness = darkness.value().value_or(DarknessThresholds());
        plan.measures = areaMeasures();
        std::erase_if(plan.measures,
                      [&](Measure measure) { return !std::ranges::contains(measures, nameOf(measure)); });
        const Archive archive = Archive::open(named.folder);
        const std::set<PatientKey> keys = patients.in(archive);
        enrolAndTell(archive, beginTrial(archive, plan, Models(Device::Cpu, {}, layerFile, fafFile)), keys);
    }
};

struct AddToTrial {
    NamedTrial named;
    TrialPatients patients;

    void describe(Options& options) {
        named.describe(options);
        patients.describe(options);
    }

    void run() const {
        const Archive archive = Archive::open(named.folder);
        enrolAndTell(archive, named.in(archive), patients.in(archive));
    }
};

struct ListTrials {
    std::filesystem::path folder;

    void describe(Options& options) { addArchiveOption(options, folder); }

    void run() const {
        const Archive archive = Archive::open(folder);
        if (worksAtDesk(archive)) {
            for (const DeskTask& task : tasksAtDesk(archive)) {
                std::cout << std::format("{} {} {} {}: {}\n", withoutControls(task.trial),
                                         caseCode(task.code, task.key), nameOf(task.eye), nameOf(task.part),
                                         wordsOn(task.state).text());
            }
            return;
        }
        for (const Trial& trial : trialsOf(archive)) {
            printSentences(summaryOf({trial, casesOf(archive, trial.key), {}}));
        }
    }
};

struct PrintAgreement : NamedTrial {
    void run() const {
        const Archive archive = Archive::open(folder);
        const TrialResults results = resultsOf(archive, in(archive).key);
        printSentences(summaryOf(results));
        for (const MeasureAgreement& agreement : results.agreements) {
            printSentences({headingOf(agreement)}, "\n");
            printSentences(sentencesOn(agreement), "  ");
        }
    }
};

struct ExportTrial {
    NamedTrial named;
    std::filesystem::path out;

    void describe(Options& options) {
        named.describe(options);
        addOutFolder(options, out);
    }

    void run() const {
        const Archive archive = Archive::open(named.folder);
        exportTrial(archive, named.in(archive).key, out);
    }
};

struct CloseTrial {
    NamedTrial named;
    bool unfinished = false;

    void describe(Options& options) {
        named.describe(options);
        options.flag("--unfinished", unfinished, "Closes it although some cases have no result");
    }

    void run() const {
        const Archive archive = Archive::open(named.folder);
        const Trial trial = named.in(archive);
        const int open = TrialResults{trial, casesOf(archive, trial.key), {}}.unfinished();
        if (open > 0 && !unfinished) {
            throw InputError(Message("Unfinished cases: %1. To close the trial all the same, add --unfinished.", open));
        }
        closeTrial(archive, trial.key);
    }
};

} // namespace

void addTrialCommands(CommandLine& commands) {
    commands.add<BeginTrial>("trial-begin", "Begin a trial, in which two masked graders read each picture");
    commands.add<AddToTrial>("trial-add", "Add patients and new visits to a trial");
    commands.add<ListTrials>("trial-list", "Print an archive's trials, or a grader's own tasks");
    commands.add<PrintAgreement>("trial-agreement", "Print how well a trial's graders agree");
    commands.add<ExportTrial>("trial-export", "Write a trial's results, signatures and agreement as tables");
    commands.add<CloseTrial>("trial-close", "Close a trial for good");
}

} // namespace retinacast
