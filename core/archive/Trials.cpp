#include "archive/Patients.h"
#include "archive/StoredSeries.h"
#include "archive/TrialRows.h"
#include "registration/Margins.h"

#include <QRandomGenerator>

namespace retinacast {
using namespace storage;
namespace {

bool isUsableName(const std::string& name) {
    constexpr std::size_t longestBytes = 63; // as a role's on PostgreSQL
    const QString text = QString::fromStdString(name);
    return !name.empty() && name.size() <= longestBytes && text == text.simplified() && text.toStdString() == name;
}

/// A role that can read a table, or become one that can, would not be masked.
void requireRoleWithoutRights(Database& database, const std::string& role) {
    if (!database.finds("SELECT 1 FROM pg_roles WHERE rolname = ?", role)) {
        throw InputError(Message("The server has no role %1.", role));
    }
    if (database.finds(R"(SELECT 1 FROM pg_roles r, pg_class c WHERE c.relnamespace = 'public'::regnamespace
            AND c.relkind IN ('r', 'v') AND pg_has_role(CAST(? AS name), r.oid, 'MEMBER')
            AND (r.rolsuper OR has_any_column_privilege(r.oid, c.oid, 'SELECT')) LIMIT 1)",
                       role)) {
        throw InputError(Message("The role %1 can read the archive, so it cannot be masked. Have the archive's owner "
                                 "dismiss it, or name another.",
                                 role));
    }
}

std::string nameOfOpenTrial(Database& database, TrialKey trial) {
    const auto name = database.first<std::string>("SELECT name FROM trials WHERE key = ? AND is_open = 1", trial);
    return name ? *name : throw InputError(Message("The trial is closed."));
}

std::vector<std::string> gradersOf(Database& database, TrialKey trial) {
    return database.column<std::string>("SELECT name FROM trial_members WHERE trial = ? AND place > 0 ORDER BY place",
                                        trial);
}

/// Each pair of graders in turn. One pair reads all of a patient's visits, so that no change is one of graders.
void enrolPatient(Change& change, TrialKey trial, PatientKey patient, const std::string& trialName) {
    if (change.finds("SELECT 1 FROM trial_patients WHERE trial = ? AND patient = ?", trial, patient)) {
        return;
    }
    const std::vector<std::string> graders = gradersOf(change, trial);
    std::vector<std::pair<std::string, std::string>> pairs;
    for (std::size_t apart = 1; apart < graders.size(); ++apart) {
        for (std::size_t first = 0; first + apart < graders.size(); ++first) {
            pairs.emplace_back(graders[first], graders[first + apart]);
        }
    }
    const auto count = change.first<std::size_t>("SELECT count(*) FROM trial_patients WHERE trial = ?", trial).value();
    const auto& [first, second] = pairs.at(count % pairs.size());
    std::string code;
    while (code.empty() || change.finds("SELECT 1 FROM trial_patients WHERE trial = ? AND code = ?", trial, code)) {
        code = 'M' + QString::fromStdString(randomDigits()).first(5).toUpper().toStdString();
    }
    change.run("INSERT INTO trial_patients VALUES (?, ?, ?, ?, ?)", trial, patientRecord(change, patient).key, code,
               first, second);
    change.log(Message("Enrolled the patient in the trial %1.", trialName), patient);
}

bool isCase(Database& database, TrialKey trial, SeriesKey series) {
    return database.finds("SELECT 1 FROM trial_states WHERE series = ? AND trial = ? AND state <> 'withdrawn'", series,
                          trial);
}

/// A caption may name the patient and the day.
std::string contentWithoutLettering(const Archive& archive, const SeriesRecord& series) {
    if (!series.isScan()) {
        Fundus picture = archive.picture(series.key);
        picture.grey = withoutLettering(picture.grey);
        return contentOf(picture);
    }
    Scan scan = archive.scan(series.key);
    if (scan.localizer) {
        scan.localizer->grey = withoutLettering(scan.localizer->grey);
    }
    return contentOf(scan);
}

} // namespace

void checkPlan(const TrialPlan& plan, const std::string& lead) {
    if (!isUsableName(plan.name)) {
        throw InputError(Message("Give the trial a name of at most 63 letters."));
    }
    std::set<std::string> members(plan.graders.begin(), plan.graders.end());
    members.insert(plan.adjudicator);
    if (plan.graders.size() < 2 || members.size() != plan.graders.size() + 1 ||
        !std::ranges::all_of(members, isUsableName)) {
        throw InputError(Message("Name at least two graders and an adjudicator, all of them different people."));
    }
    if (members.contains(lead)) {
        throw InputError(Message("%1 leads the trial and sees all of it, so cannot grade or adjudicate.", lead));
    }
    if (plan.measures.empty() || !std::ranges::all_of(plan.measures, isArea)) {
        throw InputError(Message("Choose at least one area to be read."));
    }
    if (!std::isfinite(plan.limitPercent + plan.limitMm2) || plan.limitPercent < 0 || plan.limitMm2 < 0) {
        throw InputError(Message("The limit of disagreement cannot be negative."));
    }
    if (plan.frozen.darkness.qdaf > plan.frozen.darkness.ddaf) {
        throw InputError(Message("The least darkness of QDAF cannot be above that of DDAF."));
    }
}

std::vector<Trial> trialsOf(const Archive& archive) {
    Snapshot snapshot(archive);
    std::vector<Trial> trials;
    for (Row& row : snapshot.run(R"(SELECT key, t.name, m.name, limit_percent, limit_mm2, ddaf_darkness, qdaf_darkness,
            faf_model, layer_model, is_open, (SELECT count(*) FROM trial_patients p WHERE p.trial = t.key)
            FROM trials t JOIN trial_members m ON m.trial = t.key AND place = 0 ORDER BY key DESC)")) {
        Trial& trial = trials.emplace_back();
        TrialPlan& plan = trial.plan;
        row.takeInto(trial.key, plan.name, plan.adjudicator, plan.limitPercent, plan.limitMm2,
                     plan.frozen.darkness.ddaf, plan.frozen.darkness.qdaf, plan.frozen.fafModel, plan.frozen.layerModel,
                     trial.isOpen, trial.patients);
        plan.graders = gradersOf(snapshot, trial.key);
        plan.measures = snapshot.column<Measure>("SELECT measure FROM trial_measures WHERE trial = ?", trial.key);
        std::ranges::sort(plan.measures);
    }
    return trials;
}

std::vector<PatientKey> patientsOf(const Archive& archive, TrialKey trial) {
    return Snapshot(archive).column<PatientKey>("SELECT patient FROM trial_patients WHERE trial = ? ORDER BY patient",
                                                trial);
}

std::vector<TrialCase> casesOf(const Archive& archive, TrialKey trial) {
    Snapshot snapshot(archive);
    auto readings = readingsIn(snapshot,
                               "trial_readings LEFT JOIN trial_values ON reading = key WHERE signed_at IS NOT NULL AND "
                               "task IN (SELECT c.key FROM trial_cases c WHERE c.trial = ?)",
                               {variantOf(trial)});
    std::vector<TrialCase> cases;
    for (Row& row : snapshot.run(R"(SELECT identifier, name, born, q.key, patient, code, eye, date, part,
            scale_source = 'nominal', simulated, first_grader, second_grader, state, first_reading, second_reading,
            third_reading FROM trial_states q JOIN patients p ON p.key = patient WHERE trial = ?
            ORDER BY identifier, eye, date, q.key)",
                                 trial)) {
        TrialCase& read = cases.emplace_back();
        read.patient = patientIn(row);
        row.takeInto(read.key, read.patientKey, read.code, read.eye, read.date, read.part, read.isEstimated,
                     read.isSimulated, read.graders[0], read.graders[1], read.state, read.counting[0], read.counting[1],
                     read.counting[2]);
        read.readings = std::move(readings[read.key]);
    }
    return cases;
}

Trial addTrial(const Archive& archive, const TrialPlan& plan) {
    checkPlan(plan, archive.user());
    Change change(archive);
    if (change.finds("SELECT 1 FROM trials WHERE name = ?", plan.name)) {
        throw InputError(Message("The archive has a trial named %1 already.", plan.name));
    }
    const FrozenSettings& frozen = plan.frozen;
    const TrialKey key = change
                             .first<TrialKey>("INSERT INTO trials (name, limit_percent, limit_mm2, ddaf_darkness, "
                                              "qdaf_darkness, faf_model, layer_model, is_open) "
                                              "VALUES (?, ?, ?, ?, ?, ?, ?, 1) RETURNING key",
                                              plan.name, plan.limitPercent, plan.limitMm2, frozen.darkness.ddaf,
                                              frozen.darkness.qdaf, frozen.fafModel, frozen.layerModel)
                             .value();
    std::vector members{plan.adjudicator};
    members.append_range(plan.graders);
    for (int place = 0; const std::string& member : members) {
        if (change.isOnServer()) {
            requireRoleWithoutRights(change, member);
        }
        change.run("INSERT INTO trial_members VALUES (?, ?, ?)", key, member, place++);
    }
    for (const Measure measure : std::set(plan.measures.begin(), plan.measures.end())) {
        change.run("INSERT INTO trial_measures VALUES (?, ?, ?)", key, measure, factsOf(measure).part);
    }
    change.log(Message("Began the trial %1.", plan.name));
    change.commit();
    return {key, plan};
}

int addCases(const Archive& archive, TrialKey trial, PatientKey patient, std::span<const SeriesRecord> series) {
    std::vector<SeriesRecord> lacking(series.begin(), series.end());
    std::erase_if(lacking, [&, snapshot = std::make_shared<Snapshot>(archive)](const SeriesRecord& each) {
        return isCase(*snapshot, trial, each.key);
    });
    std::ranges::shuffle(lacking, *QRandomGenerator::global()); // so that the cases' numbers do not tell their order
    Incoming incoming(archive);
    std::map<SeriesKey, std::string> contents;
    for (const SeriesRecord& each : lacking) {
        contents[each.key] = incoming.add(std::make_shared<const std::string>(contentWithoutLettering(archive, each)));
    }
    Change change(archive, &incoming);
    const std::string name = nameOfOpenTrial(change, trial);
    enrolPatient(change, trial, patient, name);
    int added = 0;
    for (const SeriesRecord& each : lacking) {
        change.release(contents.at(each.key));
        if (isCase(change, trial, each.key)) { // another lead was quicker
            continue;
        }
        // With the scale that the pixels were copied at, so that a change meanwhile withdraws the case.
        const ScanSpacing scale =
            each.isScan() ? each.spacing.value() : ScanSpacing{0, each.pixelSize.value().xUm, each.pixelSize->yUm};
        const auto key = change.first<std::int64_t>(
            "INSERT INTO trial_cases (trial, patient, series, part, eye, date, axial_um, x_um, y_um, scale_source, "
            "simulated, content) VALUES (?, ?, ?, ?, ?, (SELECT date FROM visits WHERE key = ?), ?, ?, ?, ?, ?, ?) "
            "RETURNING key",
            trial, patient, each.key, each.isScan() ? Part::Lines : Part::Lesion, each.acquisition.eye, each.visit,
            scale.axialUm, scale.lateralUm, scale.betweenUm, each.scaleSource, each.acquisition.simulated,
            contents.at(each.key));
        change.log(Message("Made series %1 case %2 of the trial %3.", std::to_underlying(each.key), key, name),
                   each.visit);
        ++added;
    }
    change.commit();
    return added;
}

void closeTrial(const Archive& archive, TrialKey trial) {
    Change change(archive);
    change.log(Message("Closed the trial %1.", nameOfOpenTrial(change, trial)));
    change.run("INSERT INTO trial_withdrawals SELECT key FROM trial_states WHERE trial = ? AND state = 'withdrawn'",
               trial);
    change.run("UPDATE trials SET is_open = 0 WHERE key = ?", trial);
    change.commit();
}

} // namespace retinacast
