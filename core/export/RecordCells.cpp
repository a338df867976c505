#include "export/RecordCells.h"

#include "formats/Json.h"

namespace retinacast {
namespace {

constexpr double oldestUnremarkableYears = 89; // as HIPAA has it

} // namespace

bool isExported(const Observation& entry, bool deidentified) {
    return !deidentified || entry.kind == ObservationKind::Acuity || entry.kind == ObservationKind::Treatment ||
           (entry.kind == ObservationKind::OnsetAge && entry.number <= oldestUnremarkableYears);
}

void addRecordCells(Json& row, const PatientHistory& history, const Observation& entry, bool deidentified) {
    using enum ObservationKind;
    using std::chrono::sys_days;
    // A patient without a dated visit counts from the record's first date.
    const auto dated = std::ranges::find_if(
        history.record.observations, [&](const Observation& each) { return each.date && isExported(each, true); });
    const auto firstDay = history.firstDay().or_else([&] {
        return dated == history.record.observations.end() ? std::nullopt : std::optional<sys_days>(*dated->date);
    });
    const auto addDate = [&](const char* dateKey, const char* dayKey, const auto& date) {
        if (!deidentified) {
            row[dateKey] = iso8601OrNull(date);
        }
        row[dayKey] = date && firstDay ? Json((sys_days(*date) - *firstDay).count()) : Json();
    };
    if (entry.eye == Eye::Unknown) {
        row["eye"] = entry.kind == Treatment ? Json("OU") : Json();
    }
    row["kind"] = nameOf(entry.kind);
    addDate("date", "day", entry.date);
    addDate("until", "untilDay", entry.until);
    row["acuity"] = entry.kind == Acuity ? Json(entry.text) : Json();
    row["logMar"] = entry.kind == Acuity ? orNull(entry.number) : Json();
    row["onset"] = entry.kind == OnsetAge ? orNull(entry.number) : Json();
    if (!deidentified) {
        for (const ObservationKind kind : {Variant, Treatment, Note}) {
            row[std::string(nameOf(kind))] = entry.kind == kind ? Json(entry.text) : Json();
        }
    }
}

} // namespace retinacast
