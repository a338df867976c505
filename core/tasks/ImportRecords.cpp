#include "tasks/ImportRecords.h"

#include "archive/ClinicalRecord.h"
#include "base/Naming.h"
#include "formats/Table.h"

#include <QRegularExpression>

#include <format>
#include <ranges>

namespace retinacast {
namespace {

/// A Snellen equivalent is often rounded to a line, and centres give counting fingers different values.
constexpr double widestAcuityGapLogMar = 0.21;

struct AcuityColumn {
    const char* name;
    const char* unit; ///< of a bare number in it
};

/// Where a row has several, the first is kept.
constexpr std::array<AcuityColumn, 8> acuityColumns{{{"acuity", ""},
                                                     {"letters", "letters"},
                                                     {"ETDRS letters", "letters"},
                                                     {"logMAR", "logMAR"},
                                                     {"Snellen", ""},
                                                     {"decimal", "decimal"},
                                                     {"BCVA", ""},
                                                     {"VA", ""}}};

/// The entries in one row. It notes the columns that it looks at.
class RecordRow {
public:
    RecordRow(const TableRow& row, const Patient& patient, std::set<std::string>& columns)
        : m_row(row), m_patient(patient), m_columns(columns) {}

    std::vector<Observation> entries() {
        using enum ObservationKind;
        if (const auto born = dateIn({"birthDate"}); born && m_patient.birthDate && born != m_patient.birthDate) {
            throw m_row.error(Message("The archive has another date of birth for %1.", m_patient.id));
        }
        const Eye eye = eyeOfRow();
        const auto date = dateIn({"date"});
        addAcuity("", eye, date);
        addAcuity(" OD", Eye::Right, date);
        addAcuity(" OS", Eye::Left, date);
        addVariants();
        if (const auto column = filledOf({"onset", "age at onset"})) {
            add({.kind = OnsetAge, .text = textWithUnit(*column, "years")});
        }
        const auto start = dateIn({"start", "treatment start"});
        const auto until = dateIn({"until", "end", "treatment end"});
        if (filledOf({"treatment"})) {
            add({Treatment, eye, start ? start : date, until, textIn("treatment")});
        }
        if (const auto column = filledOf({"note", "notes"})) {
            add({Note, eye, date, {}, textIn(*column)});
        }
        return std::move(m_entries);
    }

private:
    using Day = std::optional<std::chrono::year_month_day>;

    /// The first of these columns that says something.
    std::optional<std::string> filledOf(const std::vector<std::string>& names) {
        static const QRegularExpression nothing(R"(^(#?n/?a|nan|null|none|no|unknown|[-–—.?]+)$)",
                                                QRegularExpression::CaseInsensitiveOption);
        m_columns.insert(names.begin(), names.end());
        const auto found = std::ranges::find_if(names, [&](const std::string& name) {
            return m_row.has(name) && !QString::fromStdString(m_row.text(name)).contains(nothing);
        });
        return found == names.end() ? std::nullopt : std::optional(*found);
    }

    Day dateIn(const std::vector<std::string>& names) {
        return filledOf(names).transform([&](const std::string& name) { return m_row.date(name); });
    }

    Eye eyeOfRow() {
        static const QRegularExpression both("^(ou|be|both( eyes)?)$", QRegularExpression::CaseInsensitiveOption);
        return filledOf({"eye"}) && !QString::fromStdString(m_row.text("eye")).contains(both) ? m_row.eye("eye")
                                                                                              : Eye::Unknown;
    }

    /// Without the apostrophes by which an export keeps a spreadsheet from running text as a formula.
    std::string textIn(const std::string& column) const {
        static const QRegularExpression guard(R"((?:^|[;\t\r\n])[ "]*\K'(?=[-=+@]))");
        return QString::fromStdString(m_row.text(column)).remove(guard).toStdString();
    }

    std::string textWithUnit(const std::string& column, std::string_view unit) const {
        static const QRegularExpression bareNumber(R"(^[-+−]?[\d.,]+([eE][-+]?\d+)?$)");
        return !unit.empty() && QString::fromStdString(m_row.text(column))
                                    .normalized(QString::NormalizationForm_KC)
                                    .contains(bareNumber)
                   ? std::format("{} {}", m_row.number(column), unit)
                   : textIn(column);
    }

    Observation checkedInRow(const Observation& typed) const {
        try {
            return checked(typed, m_patient);
        } catch (const InputError& error) {
            throw m_row.error(error.cause());
        }
    }

    void add(const Observation& typed) { m_entries.push_back(checkedInRow(typed)); }

    void addAcuity(const std::string& suffix, Eye eye, Day date) {
        std::optional<Observation> kept;
        for (const auto& [name, unit] : acuityColumns) {
            if (!filledOf({name + suffix})) {
                continue;
            }
            const Observation read =
                checkedInRow({ObservationKind::Acuity, eye, date, {}, textWithUnit(name + suffix, unit)});
            if (!kept) {
                kept = read;
            } else if (kept->number && read.number && std::abs(*kept->number - *read.number) > widestAcuityGapLogMar) {
                throw m_row.error(Message("The acuities \"%1\" and \"%2\" disagree.", kept->text, read.text));
            }
        }
        if (kept) {
            m_entries.push_back(*kept);
        }
    }

    void addVariants() {
        std::vector<std::string> variants;
        for (const char* name : {"variant", "variants", "variant 1", "variant 2", "variant 3"}) {
            if (!filledOf({name})) {
                continue;
            }
            // Or the second allele would pass for a double of the first.
            if (const auto same = std::ranges::find(variants, textIn(name)); same != variants.end()) {
                *same += " (homozygous)";
            } else {
                variants.push_back(textIn(name));
            }
        }
        for (const std::string& variant : variants) {
            add({.kind = ObservationKind::Variant, .text = variant});
        }
    }

    const TableRow& m_row;
    const Patient& m_patient;
    std::set<std::string>& m_columns;
    std::vector<Observation> m_entries;
};

} // namespace

ImportedRecords importRecords(const Archive& archive, const std::filesystem::path& table) {
    const std::vector<TableRow> rows = readTable(table, {"patient"});
    std::set<std::string> columns{"patient", "code", "name", "simulated", "kind", "day", "untilDay"}; // of an export
    std::map<std::string, std::optional<PatientRecord>> patients;
    std::vector<std::pair<PatientKey, Observation>> entries;
    for (const TableRow& row : rows) {
        const std::string identifier = row.text("patient");
        if (!patients.contains(identifier)) {
            patients[identifier] = archive.patientWithId(identifier);
        }
        const std::optional<PatientRecord>& patient = patients[identifier];
        if (!patient) {
            throw row.error(Message("The archive has no patient with the identifier %1.", identifier));
        }
        for (Observation& entry : RecordRow(row, patient->patient, columns).entries()) {
            entries.emplace_back(patient->key, std::move(entry));
        }
    }
    if (entries.empty()) {
        throw InputError(table, Message("has nothing in the columns acuity, logMAR, letters, variant, onset, treatment "
                                        "or note."));
    }
    ImportedRecords result;
    result.added = naming(table, [&] { return addToRecords(archive, entries); });
    result.known = static_cast<int>(entries.size()) - result.added;
    for (const std::string& column : rows.front().columnsOtherThan(columns | std::ranges::to<std::vector>())) {
        result.warnings.push_back(Message("The column \"%1\" was not imported.", column));
    }
    return result;
}

} // namespace retinacast
