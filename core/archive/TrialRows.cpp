#include "archive/TrialRows.h"

#include "archive/Packing.h"

namespace retinacast {

std::map<CaseKey, std::vector<TrialReading>> storage::readingsIn(Database& database, const std::string& from,
                                                                 const QVariantList& arguments) {
    std::map<CaseKey, std::vector<TrialReading>> found;
    for (Row& row : database.execute("SELECT task, key, measure, number, lower_bound, grader, signed_at, is_verified, "
                                     "first_reading, content, author, version, ungradable, reason, outlines FROM " +
                                         from + " ORDER BY key",
                                     arguments)) {
        std::vector<TrialReading>& readings = found[row.take<CaseKey>()];
        if (const auto key = row.take<ReadingKey>(); readings.empty() || readings.back().key != key) {
            readings.emplace_back().key = key;
        }
        TrialReading& reading = readings.back();
        const auto measure = row.take<std::optional<Measure>>();
        Value value;
        row.takeInto(value.number, value.lowerBound, reading.grader, reading.signedAt, reading.isVerified,
                     reading.isAdjudication, reading.hash, reading.author, reading.version, reading.ungradable,
                     reading.reason, reading.packedOutlines);
        if (measure) {
            reading.values[*measure] = value;
        }
    }
    return found;
}

// Each measure's name and then its mask, deflated and in Base64.
std::string storage::packedOutlinesOf(const std::map<Measure, Mask>& outlines) {
    Packer packer;
    for (const auto& [measure, mask] : outlines) {
        packer(std::string(nameOf(measure)), mask);
    }
    return QByteArray::fromStdString(deflated(packer.take())).toBase64().toStdString();
}

std::map<Measure, Mask> TrialReading::outlines() const {
    const std::string bytes = inflated(QByteArray::fromBase64(QByteArray::fromStdString(packedOutlines)));
    std::map<Measure, Mask> masks;
    for (Unpacker unpacker(bytes); !unpacker.isAtEnd();) {
        std::string name;
        unpacker(name);
        unpacker(masks[storage::valueOf<Measure>(QString::fromStdString(name))]);
    }
    return masks;
}

const TrialReading* TrialCase::countingReading(std::size_t seat) const {
    const auto found = std::ranges::find(readings, counting.at(seat).value_or(ReadingKey()), &TrialReading::key);
    return found == readings.end() ? nullptr : &*found;
}

std::string_view nameOf(CaseState state) {
    constexpr std::array<std::string_view, 5> names{"reading", "agreed", "disputed", "adjudicated", "withdrawn"};
    return names.at(std::to_underlying(state));
}

} // namespace retinacast
