#include "archive/EntryCriteria.h"

#include "archive/Acuity.h"
#include "archive/StoredCohort.h"
#include "archive/Transactions.h"

#include <QRegularExpression>

namespace retinacast {
namespace storage {

template <>
inline constexpr int namedValues<Criterion> = allCriteria.size();

} // namespace storage

namespace {

constexpr qsizetype longestCriteriaName = 80;

/// Beyond these, a limit was typed in another unit.
constexpr std::array<Range, allCriteria.size()> plausibleLimits{
    {{0, 1000}, {0, 100}, {0, 30}, {0, 120}, {-0.5, 3}, {0, 10}}};

void requireSoundLimits(Criterion criterion, const EntryLimits& limits) {
    const auto [low, high] = plausibleLimits.at(std::to_underlying(criterion));
    const bool isWhole =
        criterion == Criterion::Lesions || criterion == Criterion::Age || criterion == Criterion::Variants;
    for (const std::optional<double>& limit : {limits.least, limits.most}) {
        if (limit && (std::isnan(*limit) || *limit < low || *limit > high)) {
            throw InputError(Message("%1: a limit must lie between %2 and %3.", titleOf(criterion), low, high));
        }
        if (limit && isWhole && *limit != std::floor(*limit)) {
            throw InputError(Message("%1: a limit must be a whole number.", titleOf(criterion)));
        }
    }
    if (limits.least && limits.most && *limits.least > *limits.most) {
        throw InputError(Message("%1: the lower limit is above the upper one.", titleOf(criterion)));
    }
}

} // namespace

std::vector<EntryCriteria> storage::criteriaIn(Database& database) {
    std::vector<EntryCriteria> all;
    for (Row& row : database.run("SELECT name, date, criterion, lowest, highest FROM entry_limits")) {
        EntryCriteria criteria;
        row.takeInto(criteria.name, criteria.date);
        const auto held = std::ranges::find(all, criteria.name, &EntryCriteria::name);
        EntryLimits& limits = (held != all.end() ? *held : all.emplace_back(criteria)).limits[row.take<Criterion>()];
        row.takeInto(limits.least, limits.most);
    }
    std::ranges::sort(all, {}, &EntryCriteria::name);
    return all;
}

std::string_view nameOf(Criterion criterion) {
    constexpr std::array<std::string_view, 6> names{"area", "lesions", "diameter", "age", "acuity", "variants"};
    return names.at(std::to_underlying(criterion));
}

Message titleOf(Criterion criterion) {
    const std::array titles{Message("Total DDAF, mm²"), Message("DDAF foci"),      Message("Largest diameter, mm"),
                            Message("Age, years"),      Message("Acuity, logMAR"), Message("ABCA4 variants")};
    return titles.at(std::to_underlying(criterion));
}

std::optional<double> limitIn(Criterion criterion, const std::string& typed) {
    QString text = QString::fromStdString(typed).trimmed();
    if (text.isEmpty()) {
        return std::nullopt;
    }
    if (criterion == Criterion::Acuity) {
        if (const std::optional<double> logMar = logMarOf(text.toStdString())) {
            return logMar;
        }
    } else if (static const QRegularExpression number(R"(^\d+([.,]\d+)?$)"); text.contains(number)) {
        return text.replace(u',', u'.').toDouble();
    }
    throw InputError(Message("%1: \"%2\" is no number.", titleOf(criterion), typed));
}

EntryCriteria checked(EntryCriteria criteria) {
    const QString name = QString::fromStdString(criteria.name).simplified().normalized(QString::NormalizationForm_C);
    if (name.isEmpty() || name.size() > longestCriteriaName) {
        throw InputError(Message("The criteria need a name of up to %1 characters.", longestCriteriaName));
    }
    if (!criteria.date.ok() || criteria.date.year() < std::chrono::year(1900)) {
        throw InputError(Message("The criteria need the date of their protocol, as year-month-day."));
    }
    criteria.name = name.toStdString();
    std::erase_if(criteria.limits, [](const auto& entry) { return entry.second == EntryLimits(); });
    if (criteria.limits.empty()) {
        throw InputError(Message("The criteria need at least one limit."));
    }
    for (const auto& [criterion, limits] : criteria.limits) {
        requireSoundLimits(criterion, limits);
    }
    return criteria;
}

Message wordsOn(const EntryCriteria& criteria) {
    Message words("%1 (%2)", criteria.name, criteria.date);
    for (const auto& [criterion, limits] : criteria.limits) {
        const auto& [least, most] = limits;
        const Message oneSided = least ? Message("at least %1", least) : Message("at most %1", most);
        words = Message("%1; %2: %3", words, titleOf(criterion),
                        least && most ? Message("%1 to %2", least, most) : oneSided);
    }
    return words;
}

std::vector<EntryCriteria> entryCriteriaOf(const Archive& archive) {
    storage::Snapshot snapshot(archive);
    return criteriaIn(snapshot);
}

void changeCriteria(const Archive& archive, const std::optional<EntryCriteria>& before,
                    const std::optional<EntryCriteria>& after) {
    const auto wanted = after.transform([](const EntryCriteria& typed) { return checked(typed); });
    storage::Change change(archive);
    if (before && !std::ranges::contains(criteriaIn(change), *before)) {
        throw EditConflict(Message("Someone else has changed these criteria meanwhile, so your change was not saved."));
    }
    if (wanted == before) {
        return;
    }
    if (before) {
        change.run("DELETE FROM entry_limits WHERE name = ?", before->name);
    }
    if (wanted && change.finds("SELECT 1 FROM entry_limits WHERE name = ?", wanted->name)) {
        throw InputError(Message("Other criteria have the name %1.", wanted->name));
    }
    for (const auto& [criterion, limits] : wanted.value_or(EntryCriteria()).limits) {
        change.run("INSERT INTO entry_limits VALUES (?, ?, ?, ?, ?)", wanted->name, wanted->date, criterion,
                   limits.least, limits.most);
    }
    if (before && wanted) {
        change.log(Message("Changed the entry criteria from \"%1\" to \"%2\".", wordsOn(*before), wordsOn(*wanted)));
    } else {
        change.log(wanted ? Message("Added entry criteria: %1", wordsOn(*wanted))
                          : Message("Removed entry criteria: %1", wordsOn(*before)));
    }
    change.commit();
}

} // namespace retinacast
