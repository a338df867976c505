#include "cli/ArchiveOptions.h"
#include "cli/SharedOptions.h"
#include "cli/Terminal.h"
#include "cohort/EyeExport.h"
#include "cohort/SampleSize.h"
#include "tasks/CohortFigures.h"

#include <QLocale>

#include <format>
#include <iostream>

namespace retinacast {
namespace {

void printLine(const QString& text) {
    std::cout << withoutControls(text.toStdString()) << '\n';
}

const EntryCriteria* criteriaNamed(const std::vector<EntryCriteria>& all, const std::string& name) {
    const auto found = std::ranges::find(all, name, &EntryCriteria::name);
    return found == all.end() ? nullptr : &*found;
}

InputError noCriteriaNamed(const std::string& name) {
    return InputError(Message("The archive has no entry criteria with the name %1.", name));
}

/// Which eyes of which archive.
class EyeOptions {
public:
    void describe(Options& options) {
        addArchiveOption(options, m_folder);
        options.add("--search", m_search, "Words of the name, ID, birth date, variants or treatments").shownAs("TEXT");
        options.add("--criteria", m_criteria, "Marks each eye by these entry criteria").shownAs("NAME");
        options.add("--only", m_verdicts, "Keeps the eyes with these marks")
            .list()
            .oneOf({"eligible", "borderline", "not-eligible"});
        addLayerFile(options, m_layerModel);
        addFafModelFile(options, m_fafModel);
        m_device.describe(options);
    }

    /// Brings the table up to date, and hands `use` the archive, the chosen rows and the table.
    void withRows(const auto& use) const {
        if (!m_verdicts.empty() && !m_criteria) {
            throw UsageError("--only needs --criteria");
        }
        const Archive archive = Archive::open(m_folder);
        const Models models(m_device.device(), {}, m_layerModel, m_fafModel);
        EyeTable table = eyeTableOf(archive, models);
        (void)judged(table); // a wrong name is refused before long work
        if (const std::vector<PatientKey> stale = table.stalePatients(); !stale.empty()) {
            ProgressLine line("Working out");
            table = eyeTableOf(archive, models, updateFigures(archive, stale, models, line.progress()));
        }
        std::vector<const EyeRow*> rows = rowsMatching(table, m_search);
        const JudgedTable marked = judged(table);
        std::erase_if(rows, [&](const EyeRow* row) {
            return !m_verdicts.empty() &&
                   !std::ranges::contains(m_verdicts, nameOf(marked.eligibilityOf(*row)->verdict));
        });
        use(archive, rows, marked);
    }

private:
    JudgedTable judged(const EyeTable& table) const {
        const EntryCriteria* criteria = m_criteria ? criteriaNamed(table.criteria, *m_criteria) : nullptr;
        if (m_criteria && criteria == nullptr) {
            throw noCriteriaNamed(*m_criteria);
        }
        return {table, criteria};
    }

    std::filesystem::path m_folder;
    std::string m_search;
    std::optional<std::string> m_criteria;
    std::vector<std::string> m_verdicts;
    std::optional<std::filesystem::path> m_layerModel;
    std::optional<std::filesystem::path> m_fafModel;
    DeviceOption m_device;
};

class CohortCommand {
public:
    void describe(Options& options) {
        m_eyes.describe(options);
        std::vector<std::string> names;
        std::ranges::transform(m_columns, std::back_inserter(names),
                               [](const EyeColumn& each) { return std::string(each.name); });
        options.add("--sort", m_sort, "The column to sort by; what is missing comes last").oneOf(names);
        options.flag("--descending", m_descending, "Puts the largest first");
        options.flag("--json", m_json, "Prints the rows as JSON");
        options.add("--out", m_out, "Writes eyes.csv into this folder").shownAs("DIR");
        options.flag("--deidentify", m_deidentified, "Leaves identifiers, names and calendar dates out of both");
    }

    void run() const {
        QLocale::setDefault(QLocale::c()); // what commands print is the same everywhere
        if (m_deidentified && !m_json && !m_out) {
            throw UsageError("--deidentify needs --json or --out");
        }
        m_eyes.withRows([this](const Archive& archive, std::vector<const EyeRow*>& rows, const JudgedTable& table) {
            if (m_sort) {
                sortRows(rows, *std::ranges::find(m_columns, *m_sort, &EyeColumn::name), table, m_descending);
            }
            if (m_out) {
                exportEyes(archive, rows, table, m_deidentified, *m_out);
            }
            if (m_json) {
                std::cout << eyesJson(rows, table, m_deidentified);
            } else if (!m_out) {
                print(rows, table);
            }
        });
    }

private:
    void print(EyeRows rows, const JudgedTable& table) const {
        QStringList lines(std::ssize(rows) + 1);
        for (const EyeColumn& column : m_columns) {
            if (column.needsCriteria && table.criteria == nullptr) {
                continue;
            }
            QStringList cells{column.title.simplified()};
            for (const EyeRow* row : rows) {
                const QString text = column.cellOf(*row, table).text;
                cells << (text.isEmpty() ? QStringLiteral("-") : text);
            }
            const qsizetype width =
                &column == &m_columns.back() ? 0 : std::ranges::max(cells, {}, &QString::size).size() + 2;
            for (qsizetype line = 0; line < lines.size(); ++line) {
                lines[line] += cells[line].leftJustified(width);
            }
        }
        std::ranges::for_each(lines << marksLegend(), printLine);
    }

    std::vector<EyeColumn> m_columns = eyeColumns();
    EyeOptions m_eyes;
    std::optional<std::string> m_sort;
    std::optional<std::filesystem::path> m_out;
    bool m_descending = false;
    bool m_json = false;
    bool m_deidentified = false;
};

class SampleSizeCommand {
public:
    void describe(Options& options) {
        m_eyes.describe(options);
        options.add("--slowing", m_slowingPercent, "Of the growth of the area's root, in percent").within(1, 100);
        options.add("--months", m_design.months, "The trial's duration").within(1, 120);
        options.add("--visits", m_design.visits, "Evenly spaced, with the first").within(2, 60);
        options.add("--power", m_powerPercent, "In percent").within(50, 99);
        options.add("--measure", m_measure, "The trial's endpoint").oneOf({"ddaf", "rpeLoss"});
        options.flag("--published", m_published, "Takes the published figures in place of these eyes' own");
    }

    void run() const {
        QLocale::setDefault(QLocale::c());
        const TrialDesign design{m_slowingPercent / 100, m_design.months, m_design.visits, m_powerPercent / 100};
        const Measure measure = m_measure == "ddaf" ? Measure::Ddaf : Measure::RpeLoss;
        const auto print = [&](const Population& population) {
            std::ranges::for_each(sampleSizeText(population, measure, design), printLine);
        };
        if (m_published) {
            print({});
        } else {
            m_eyes.withRows(
                [&](const Archive&, EyeRows rows, const JudgedTable&) { print(populationOfEyes(rows, measure)); });
        }
    }

private:
    EyeOptions m_eyes;
    TrialDesign m_design;
    double m_slowingPercent = 100 * m_design.slowing;
    double m_powerPercent = 100 * m_design.power;
    std::string m_measure = "ddaf";
    bool m_published = false;
};

class CriteriaCommand {
public:
    void describe(Options& options) {
        addArchiveOption(options, m_folder);
        options.add("--name", m_name, "The criteria to save or remove; without it, all are listed").shownAs("NAME");
        options.add("--date", m_date, "Of the protocol or its amendment").shownAs("YYYY-MM-DD");
        for (const Criterion criterion : allCriteria) {
            auto& [least, most] = m_limits[criterion];
            const std::string help = criterion == Criterion::Acuity ? "In logMAR, so 20/200 is the larger beside 20/40"
                                                                    : titleOf(criterion).text();
            options.add(std::format("--min-{}", nameOf(criterion)), least, help).shownAs("LIMIT");
            options.add(std::format("--max-{}", nameOf(criterion)), most, help).shownAs("LIMIT");
        }
        options.flag("--remove", m_remove, "Removes the named criteria");
    }

    void run() const {
        std::map<Criterion, EntryLimits> limits;
        for (const auto& [criterion, typed] : m_limits) {
            if (!typed.first.empty() || !typed.second.empty()) {
                limits[criterion] = {limitIn(criterion, typed.first), limitIn(criterion, typed.second)};
            }
        }
        const auto date = dateGiven("--date", m_date);
        if (m_name && !m_remove ? !date : date || !limits.empty() || m_remove != m_name.has_value()) {
            throw UsageError("give --name with --date and all the limits, or --name with --remove, or neither");
        }
        const Archive archive = Archive::open(m_folder);
        if (m_name) {
            const std::vector<EntryCriteria> all = entryCriteriaOf(archive);
            const auto after = m_remove ? std::nullopt : std::optional(checked(EntryCriteria{*m_name, *date, limits}));
            const EntryCriteria* before = criteriaNamed(all, after ? after->name : *m_name);
            if (m_remove && before == nullptr) {
                throw noCriteriaNamed(*m_name);
            }
            changeCriteria(archive, before != nullptr ? std::optional(*before) : std::nullopt, after);
        }
        for (const EntryCriteria& criteria : entryCriteriaOf(archive)) {
            std::cout << withoutControls(wordsOn(criteria).text()) << '\n';
        }
    }

private:
    std::filesystem::path m_folder;
    std::optional<std::string> m_name;
    std::string m_date;
    std::map<Criterion, std::pair<std::string, std::string>> m_limits;
    bool m_remove = false;
};

} // namespace

void addCohortCommands(CommandLine& commands) {
    commands.add<CohortCommand>("cohort", "Print or export one table of all eyes in an archive");
    commands.add<CriteriaCommand>("criteria", "List, save or remove the entry criteria of trials");
    commands.add<SampleSizeCommand>("sample-size", "Work out a trial's size from the growth of an archive's eyes");
}

} // namespace retinacast
