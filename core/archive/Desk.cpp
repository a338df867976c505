#include "archive/Desk.h"

#include "archive/Packing.h"
#include "archive/StoredSeries.h"
#include "archive/Transactions.h"
#include "archive/TrialRows.h"
#include "archive/TrialSchema.h"

namespace retinacast {
using namespace storage;
namespace {

EditConflict changedTask() {
    return EditConflict(Message("This task has changed since you opened it: it was worked on at another desk or "
                                "withdrawn, a reading of it has changed, or its trial was closed."));
}

std::vector<DeskTask> tasksWhere(Database& database, const std::string& user, const std::string& condition) {
    std::vector<DeskTask> tasks;
    for (Row& row : database.run(R"(SELECT task, trial_name, code, eye, part, first_reading, signatures, latest,
            latest_content, counting_content FROM desk_tasks WHERE viewer = ? AND )" +
                                     condition + " ORDER BY task",
                                 user)) {
        DeskTask& task = tasks.emplace_back();
        bool isBegun = false;
        std::string latest;
        std::string counting;
        row.takeInto(task.key, task.trial, task.code, task.eye, task.part, task.adjudicates, task.needsReason, isBegun,
                     latest, counting);
        if (counting.empty()) {
            task.state = isBegun ? TaskState::Begun : TaskState::New;
        } else {
            task.state = latest == counting ? TaskState::Signed : TaskState::ChangedSinceSigned;
        }
    }
    return tasks;
}

/// Takes the columns from eye to content.
Decoded seriesOfTask(const Archive& archive, Part part, Row& row) {
    Acquisition acquisition;
    ScanSpacing scale;
    ScaleSource source{};
    row.takeInto(acquisition.eye, acquisition.simulated, scale.axialUm, scale.lateralUm, scale.betweenUm, source);
    const std::shared_ptr<const std::string> content = readStored(archive, row.take<std::string>());
    if (part == Part::Lesion) {
        Fundus picture{acquisition, Modality::Faf, {}, scale.enFace(), source};
        unpack(*content, picture.grey);
        return picture;
    }
    Scan scan = scanIn(*content);
    scan.acquisition = acquisition;
    scan.spacing = scale;
    scan.scaleSource = source;
    if (scan.localizer) {
        scan.localizer->acquisition = acquisition;
    }
    return scan;
}

Work workOfReading(const Archive& archive, const TrialReading& reading) {
    Work work;
    work.author = reading.author;
    work.content = readStored(archive, reading.hash);
    return work;
}

void writeAtDesk(Change& change, const DeskWrite& write, const auto&... arguments) {
    std::string marks = "?";
    for (std::size_t count = 1; count < sizeof...(arguments); ++count) {
        marks += ", ?";
    }
    if (change.isOnServer()) {
        if (!change.first<bool>("SELECT " + write.name + '(' + marks + ')', arguments...).value()) {
            throw changedTask();
        }
        return;
    }
    for (const std::string& statement : write.statements) {
        const bool changes = change.finds(write.withGiven("?, ?, 0, " + marks, statement) + " RETURNING 1",
                                          change.signature().user, change.signature().time, arguments...);
        if (!changes && &statement == write.statements.data()) {
            throw changedTask();
        }
    }
}

/// Stores a draft and, with a verdict, signs it.
void storeReading(const Archive& archive, const OpenedTask& opened, const Work& work, const Verdict* verdict) {
    std::optional<Incoming> incoming; // a server takes the bytes with the draft, since a grader may store no file
    const std::string hash = archive.isOnServer() ? std::string() : incoming.emplace(archive).add(work.content);
    Change change(archive, incoming ? &*incoming : nullptr, Access::Desk);
    const CaseKey task = opened.task.key;
    for (const std::string& earlier : change.column<std::string>(
             "SELECT content FROM desk_readings WHERE viewer = ? AND task = ? AND signed_at IS NULL", archive.user(),
             task)) {
        change.release(earlier);
    }
    const auto basis = [&](std::size_t seat) {
        return opened.disputed.empty() ? ReadingKey() : opened.disputed.at(seat).first.key;
    };
    const auto draft = [&](const auto& content) {
        writeAtDesk(change, draftWrite(), task, opened.latest, opened.opening, basis(0), basis(1), work.author,
                    work.provenance.version, content);
    };
    archive.isOnServer() ? draft(QByteArray::fromStdString(*work.content)) : draft(hash);
    if (verdict != nullptr) {
        for (const auto& [measure, value] : work.values) {
            writeAtDesk(change, valueWrite(), task, measure, value.number, value.lowerBound);
        }
        writeAtDesk(change, signatureWrite(), task, verdict->ungradable, verdict->reason,
                    packedOutlinesOf(verdict->outlines));
    }
    change.commit();
}

} // namespace

bool worksAtDesk(const Archive& archive) {
    if (archive.isOnServer()) {
        return !archive.isStaff();
    }
    Snapshot snapshot(archive, Access::Desk);
    return trialGradedBy(snapshot, archive.user()).has_value();
}

std::vector<DeskTask> tasksAtDesk(const Archive& archive) {
    Snapshot snapshot(archive, Access::Desk);
    return tasksWhere(snapshot, archive.user(), "TRUE");
}

OpenedTask openTask(const Archive& archive, CaseKey key) {
    Snapshot snapshot(archive, Access::Desk);
    const std::string& user = archive.user();
    const std::vector<DeskTask> tasks = tasksWhere(snapshot, user, "task = " + std::to_string(std::to_underlying(key)));
    if (tasks.empty()) {
        throw EditConflict(Message("This is no longer a task of yours."));
    }
    OpenedTask opened;
    opened.task = tasks.front();
    opened.opening = randomDigits();
    opened.measures =
        snapshot.column<Measure>("SELECT measure FROM desk_measures WHERE viewer = ? AND task = ?", user, key);
    std::ranges::sort(opened.measures);
    Row row = snapshot
                  .run(R"(SELECT ddaf_darkness, qdaf_darkness, faf_model, layer_model, latest, first_reading, eye,
                      simulated, axial_um, x_um, y_um, scale_source, content FROM desk_tasks
                      WHERE viewer = ? AND task = ?)",
                       user, key)
                  .front();
    FrozenSettings& frozen = opened.frozen;
    row.takeInto(frozen.darkness.ddaf, frozen.darkness.qdaf, frozen.fafModel, frozen.layerModel, opened.latest);
    const auto first = row.take<ReadingKey>();
    opened.series = seriesOfTask(archive, opened.task.part, row);
    auto readings =
        readingsIn(snapshot, "desk_readings WHERE viewer = ? AND task = ?", {variantOf(user), variantOf(key)});
    for (const TrialReading& reading : readings[key]) {
        if (reading.grader != user) {
            opened.disputed.emplace(reading.key == first ? opened.disputed.begin() : opened.disputed.end(), reading,
                                    workOfReading(archive, reading));
        } else if (reading.signedAt) {
            opened.signedByUser.push_back(reading);
        }
        if (reading.key == opened.latest) {
            opened.ownWork = workOfReading(archive, reading);
        }
    }
    return opened;
}

void saveDraft(const Archive& archive, const OpenedTask& opened, const Work& work) {
    storeReading(archive, opened, work, nullptr);
}

void signReading(const Archive& archive, const OpenedTask& opened, const Verdict& verdict) {
    const QString ungradable = QString::fromStdString(verdict.ungradable).trimmed();
    const QString reason = QString::fromStdString(verdict.reason).trimmed();
    if (verdict.work.values.empty() == ungradable.isEmpty()) {
        throw InputError(Message("A reading needs either an area or the reason why it is ungradable."));
    }
    if (opened.task.needsReason && reason.isEmpty()) {
        throw InputError(Message("You have signed this case before, so give the reason for the change."));
    }
    if (std::max(ungradable.size(), reason.size()) > longestReason) {
        throw InputError(Message("A reason can have at most %1 characters.", longestReason));
    }
    storeReading(archive, opened, verdict.work, &verdict);
}

} // namespace retinacast
